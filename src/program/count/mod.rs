mod estimate;
mod long;

use crate::program::deadline::Deadline;
use crate::program::devices::DeviceOptions;
use crate::program::exit::Exit;
use crate::program::instance::PuzzleOptions;
use crate::program::options::{Report, SearchOptions, Sizes};
use crate::program::progress::Progress;
use anyhow::{Result, anyhow, ensure};
use clap::Args;
use queens::ledger::{Scheme, Shard};
use queens::{Error, Estimate, Position, Search, Size};
use serde_json::json;
use std::path::PathBuf;

/// Count the solutions
#[derive(Args)]
pub struct Count {
    /// The size of the board, up to 32 if it is empty and 256 for an estimate, or a range of sizes with both ends
    /// included [default: 8, or that of --input]
    #[arg(value_name = "N|A..B", allow_negative_numbers = true)]
    sizes: Option<Sizes>,
    /// Count solutions that are rotations or reflections of each other once
    #[arg(long, conflicts_with_all = ["estimate", "ledger", "scheme"])]
    unique: bool,
    /// How to print the count
    #[arg(long, short, value_name = "NAME", value_enum, default_value_t, ignore_case = true)]
    format: Report,
    /// Only estimate the count, and its time and memory here; this takes about 10 s on two cores
    #[arg(long, help_heading = "Long counts", group = "in_pieces")]
    estimate: bool,
    /// Makes an estimate repeatable [default: a new seed, which is printed]
    #[arg(long, value_name = "S", help_heading = "Long counts", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Estimate from this many samples; four times as many halve the interval [default: enough for 0.5%, or as many
    /// as there is time for]
    #[arg(long, value_name = "K", help_heading = "Long counts", value_parser = clap::value_parser!(u32).range(2..=10_000_000))]
    samples: Option<u32>,
    /// Record finished work in this folder; the same command then resumes
    #[arg(long, value_name = "DIR", help_heading = "Long counts", group = "in_pieces")]
    ledger: Option<PathBuf>,
    /// Do only share I of K, from 0, and print no count
    #[arg(long, value_name = "I/K", help_heading = "Long counts", requires = "ledger")]
    shard: Option<Shard>,
    /// How a ledger or an estimate cuts the work into pieces [default: as in the folder, or else the
    /// fastest for the board]
    #[arg(long, value_name = "NAME", help_heading = "Long counts", requires = "in_pieces", value_parser = crate::program::ledger::schemes())]
    scheme: Option<Scheme>,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    options: SearchOptions,
    #[command(flatten)]
    device: DeviceOptions,
}

impl Count {
    pub fn run(self) -> Result<Exit> {
        ensure!(self.estimate || self.seed.is_none(), "--seed goes only with --estimate");
        ensure!(self.estimate || self.samples.is_none(), "--samples goes only with --estimate");
        if self.unique {
            self.puzzle.refuse_for("--unique")?;
        }
        let n = match self.sizes {
            Some(Sizes::Range(first, last)) => return self.range(first, last),
            Some(Sizes::One(n)) => Some(n),
            None => None,
        };
        let (puzzle, deadline) = self.puzzle.start(n, self.options.quiet, self.options.time_limit)?;
        let search = self.search(deadline)?;
        match &self.ledger {
            Some(folder) => long::count(&self, folder, &puzzle, &search),
            None if self.estimate => estimate::print(&self, &puzzle, &search, deadline),
            None => self.print(&search, &puzzle, None).map_err(|error| self.advise_estimate(error, &puzzle)),
        }
    }

    fn advise_estimate(&self, error: anyhow::Error, puzzle: &Position) -> anyhow::Error {
        let is_past_limit =
            matches!(error.downcast_ref(), Some(Error::TooLarge { .. } | Error::TooManyRows { .. }));
        if is_past_limit && !self.unique && Estimate::admits(puzzle.size()).is_ok() {
            anyhow!("{error}; --estimate takes this board")
        } else {
            error
        }
    }

    fn search(&self, deadline: Deadline) -> Result<Search> {
        deadline.enforce(|| self.device.apply(self.options.search(deadline)))
    }

    fn range(&self, first: Size, last: Size) -> Result<Exit> {
        self.puzzle.refuse_for("a range of sizes")?;
        ensure!(self.ledger.is_none(), "a ledger holds one size, not a range");
        let deadline = Deadline::after(self.options.time_limit);
        let search = self.search(deadline)?;
        // A listing is lazy and has a count's limit, so this refuses a range before its first count.
        if self.estimate { Estimate::admits(last) } else { search.solutions(&last.into()).map(drop) }?;
        let mut worst = Exit::Done;
        for n in first.get()..=last.get() {
            let board = Size::new(n)?.into();
            worst = worst.max(match self.estimate {
                true => estimate::print(self, &board, &search, deadline)?,
                false => self.print(&search, &board, Some(n))?,
            });
        }
        Ok(worst)
    }

    /// In a range, the size comes before the count.
    fn print(&self, search: &Search, puzzle: &Position, label: Option<u32>) -> Result<Exit> {
        let (n, quiet) = (puzzle.size(), self.options.quiet);
        let suggest_ledger = !self.unique && label.is_none() && Estimate::admits(n).is_ok();
        let count = Progress { suggest_ledger, ..Progress::new(n, quiet) }
            .show(search, |search| if self.unique { search.count_unique(n) } else { search.count(puzzle) })?;
        let mut line = json!({ "n": n.get(), "solutions": count.to_string() });
        if self.unique {
            line["unique"] = true.into();
        }
        self.format.print(label.map_or(count.to_string(), |n| format!("{n}\t{count}")), &line)?;
        crate::program::solve::note_shortage(puzzle, quiet || count > 0);
        Ok(Exit::Done)
    }
}
