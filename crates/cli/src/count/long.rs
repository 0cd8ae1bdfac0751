//! `queens count --ledger`.

use super::Count;
use crate::exit::{self, Exit};
use crate::ledger;
use crate::progress::{Progress, roughly};
use anyhow::Result;
use queens_core::{Error, Position, Search};
use queens_ledger::{Ledger, LedgerError, Shard};
use std::path::Path;

pub(super) fn count(args: &Count, folder: &Path, puzzle: &Position, search: &Search) -> Result<Exit> {
    let quiet = args.options.quiet;
    exit::defer_signals();
    let shard = args.shard.unwrap_or(Shard::WHOLE);
    let mut ledger = match Ledger::resume(puzzle, args.scheme, shard, folder, search) {
        Err(LedgerError::Search(Error::Cancelled)) => return Ok(stopped("nothing is lost")),
        ledger => ledger?,
    };
    ledger::warn_of_damage(&ledger);
    let pieces = ledger.pieces();
    if (1..pieces).contains(&ledger.records.done) && !quiet {
        let spent = roughly(ledger.records.spent.as_secs_f64());
        exit::say(format_args!(
            "note: resuming with {} of {pieces} pieces done, which took {spent} of thread time",
            ledger.records.done
        ));
    }

    let progress = Progress {
        already: ledger.records.done as f64 / pieces.max(1) as f64,
        ..Progress::new(puzzle.size(), quiet)
    };
    let outcome = progress.show(search, |search| ledger.complete(folder, search));
    if ledger.was_disturbed {
        exit::say(
            "warning: files of the ledger were changed or deleted during this run, so some records were written again",
        );
    }
    match outcome {
        Err(LedgerError::Search(Error::Cancelled)) => {
            Ok(stopped(&format!("{} of {pieces} pieces have been counted", ledger.records.done)))
        }
        Err(error) => Err(error.into()),
        Ok(()) if args.shard.is_some() => Ok(Exit::Done),
        Ok(()) => ledger::print_total(&ledger, args.report())
            .inspect(|_| crate::solve::note_shortage(puzzle, quiet || pieces > 0)),
    }
}

fn stopped(state: &str) -> Exit {
    let (exit, why) = exit::signalled()
        .map_or((Exit::Unfinished, "the time limit was reached"), |exit| (exit, "stopped by a signal"));
    exit::say(format_args!("unfinished: {why}, and {state}; run the same command again to resume"));
    exit
}
