//! `queens count --ledger`.

use super::Count;
use crate::program::exit::{self, Exit};
use crate::program::ledger;
use crate::program::progress::{Progress, roughly};
use anyhow::Result;
use queens::ledger::{Book, LedgerError, Shard};
use queens::{Error, Position, Search};
use std::path::Path;

pub(super) fn count(count: &Count, folder: &Path, puzzle: &Position, search: &Search) -> Result<Exit> {
    exit::defer_signals();
    let (shard, quiet) = (count.shard.unwrap_or(Shard::WHOLE), count.options.quiet);
    let mut book = match Book::resume(puzzle, count.scheme, shard, folder, search) {
        Err(LedgerError::Search(Error::Cancelled)) => return Ok(stopped("nothing is lost")),
        book => book?,
    };
    ledger::warn_of_damage(&book);
    let pieces = book.pieces();
    if (1..pieces).contains(&book.records.done) && !quiet {
        let spent = roughly(book.records.spent.as_secs_f64());
        exit::say(format_args!(
            "note: resuming with {} of {pieces} pieces done, which took {spent} of thread time",
            book.records.done
        ));
    }
    if book.records.done < pieces && count.scheme.is_none() && !quiet && book.problem.is_better_covered() {
        exit::say(
            "note: this ledger keeps its older scheme; a new folder would take cover-1, which may be far quicker",
        );
    }

    let progress = Progress {
        already: book.records.done as f64 / pieces.max(1) as f64,
        ..Progress::new(puzzle.size(), quiet)
    };
    match progress.show(search, |search| book.complete(folder, search)) {
        Err(LedgerError::Search(Error::Cancelled)) => {
            Ok(stopped(&format!("{} of {pieces} pieces are recorded", book.records.done)))
        }
        Err(error) => Err(error.into()),
        Ok(()) if count.shard.is_some() => Ok(Exit::Done),
        Ok(()) => ledger::print_total(&book, count.format)
            .inspect(|_| crate::program::solve::note_shortage(puzzle, quiet || pieces > 0)),
    }
}

fn stopped(state: &str) -> Exit {
    let (exit, why) = exit::signalled()
        .map_or((Exit::Unfinished, "the time limit was reached"), |exit| (exit, "stopped by a signal"));
    exit::say(format_args!("unfinished: {why}, and {state}; run the same command again to resume"));
    exit
}
