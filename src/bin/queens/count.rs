use crate::exit::Exit;
use crate::options::{Report, SearchOptions};
use crate::progress;
use crate::puzzle::PuzzleOptions;
use anyhow::{Result, ensure};
use clap::Args;
use queens::{Position, Search, Size};
use serde_json::json;
use std::io::{self, Write};

/// Count the solutions
#[derive(Args)]
pub struct Count {
    /// The size of the board, up to 32 if it is empty, or a range of sizes with both ends included [default: 8, or that of --input]
    #[arg(value_name = "N|A..B", value_parser = sizes, allow_negative_numbers = true)]
    sizes: Option<Sizes>,
    /// Count solutions that are rotations or reflections of each other once
    #[arg(long)]
    unique: bool,
    /// How to print the count
    #[arg(long, short, value_name = "NAME", value_enum, default_value_t, ignore_case = true)]
    format: Report,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    options: SearchOptions,
}

#[derive(Clone, Copy)]
enum Sizes {
    One(Size),
    Range(Size, Size),
}

fn sizes(text: &str) -> Result<Sizes> {
    let Some((first, last)) = text.split_once("..") else { return Ok(Sizes::One(text.parse()?)) };
    let (first, last) = (first.parse()?, last.trim_start_matches('=').parse()?);
    ensure!(first <= last, "a range runs upwards, as in {last}..{first}");
    Ok(Sizes::Range(first, last))
}

impl Count {
    pub fn run(self) -> Result<Exit> {
        let search = self.options.search();
        if self.unique {
            self.puzzle.refuse_for("--unique")?;
        }
        match self.sizes {
            None => self.print(&search, &self.puzzle.position(None, self.options.quiet)?, "")?,
            Some(Sizes::One(n)) => {
                self.print(&search, &self.puzzle.position(Some(n), self.options.quiet)?, "")?
            }
            Some(Sizes::Range(first, last)) => {
                self.puzzle.refuse_for("a range of sizes")?;
                // A listing is lazy and has the same limit, so this refuses a range before its first count.
                search.solutions(&last.into())?;
                for n in first.get()..=last.get() {
                    self.print(&search, &Size::new(n)?.into(), &format!("{n}\t"))?;
                }
            }
        }
        Ok(Exit::Done)
    }

    fn print(&self, search: &Search, puzzle: &Position, prefix: &str) -> Result<()> {
        let n = puzzle.size();
        let count = |search: &Search| if self.unique { search.count_unique(n) } else { search.count(puzzle) };
        let count = progress::showing(&format!("n = {n}"), search, self.options.quiet, count)?;
        match self.format {
            Report::Text => writeln!(io::stdout(), "{prefix}{count}")?,
            Report::Json => {
                let mut line = json!({ "n": n.get(), "solutions": count.to_string() });
                if self.unique {
                    line["unique"] = true.into();
                }
                writeln!(io::stdout(), "{line}")?;
            }
        }
        Ok(())
    }
}
