mod estimate;
mod long;

use crate::devices::DeviceOptions;
use crate::exit::Exit;
use crate::options::{Report, SearchOptions, Sizes};
use crate::progress::Progress;
use crate::puzzle::PuzzleOptions;
use anyhow::{Result, ensure};
use clap::Args;
use queens::ledger::{Scheme, Shard};
use queens::{Position, Search, Size};
use serde_json::json;
use std::path::PathBuf;

/// Count the solutions
#[derive(Args)]
pub struct Count {
    /// The size of the board, up to 32 if it is empty, or a range of sizes with both ends included
    /// [default: 8, or that of --input]
    #[arg(value_name = "N|A..B", allow_negative_numbers = true)]
    sizes: Option<Sizes>,
    /// Count solutions that are rotations or reflections of each other once
    #[arg(long, conflicts_with_all = ["estimate", "ledger", "scheme"])]
    unique: bool,
    /// How to print the count
    #[arg(long, short, value_name = "NAME", value_enum, default_value_t, ignore_case = true)]
    format: Report,
    /// Only estimate the count, and its time and memory here; this takes up to 20 s
    #[arg(long, help_heading = "Long counts", group = "in_pieces")]
    estimate: bool,
    /// Record finished work in this folder; the same command then resumes
    #[arg(long, value_name = "DIR", help_heading = "Long counts", group = "in_pieces")]
    ledger: Option<PathBuf>,
    /// Do only share I of K, from 0, and print no count
    #[arg(long, value_name = "I/K", help_heading = "Long counts", requires = "ledger")]
    shard: Option<Shard>,
    /// How a ledger or an estimate cuts the work into pieces [default: as in the folder, or else slide-1 for an
    /// empty board of even size]
    #[arg(long, value_name = "NAME", help_heading = "Long counts", requires = "in_pieces", value_parser = crate::ledger::schemes())]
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
        self.count(&self.device.apply(self.options.search())?)
    }

    fn count(&self, search: &Search) -> Result<Exit> {
        if self.unique {
            self.puzzle.refuse_for("--unique")?;
        }
        let n = match self.sizes {
            Some(Sizes::Range(first, last)) => return self.range(search, first, last),
            Some(Sizes::One(n)) => Some(n),
            None => None,
        };
        let puzzle = self.puzzle.position(n, self.options.quiet)?;
        match &self.ledger {
            Some(folder) => long::count(self, folder, &puzzle, search),
            None => self.print(search, &puzzle, "").map(|()| Exit::Done),
        }
    }

    fn range(&self, search: &Search, first: Size, last: Size) -> Result<Exit> {
        self.puzzle.refuse_for("a range of sizes")?;
        ensure!(self.ledger.is_none(), "a ledger holds one size, not a range");
        // A listing is lazy and has the same limit, so this refuses a range before its first count.
        search.solutions(&last.into())?;
        for n in first.get()..=last.get() {
            self.print(search, &Size::new(n)?.into(), &format!("{n}\t"))?;
        }
        Ok(Exit::Done)
    }

    fn print(&self, search: &Search, puzzle: &Position, prefix: &str) -> Result<()> {
        if self.estimate {
            return estimate::print(puzzle, self.scheme, search, self.format);
        }
        let n = puzzle.size();
        let progress = Progress { suggest_ledger: n.get() <= 32, ..Progress::new(n, self.options.quiet) };
        let count = progress
            .show(search, |search| if self.unique { search.count_unique(n) } else { search.count(puzzle) })?;
        let mut line = json!({ "n": n.get(), "solutions": count.to_string() });
        if self.unique {
            line["unique"] = true.into();
        }
        self.format.print(format_args!("{prefix}{count}"), &line)
    }
}
