//! The puzzle that a search starts from.

use crate::deadline::Deadline;
use crate::input::{self, ReadOptions};
use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use queens::{Position, Size, Square};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Args)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleOptions {
    /// Queens that are already placed, such as "a8 c7"
    #[arg(long, value_name = "SQUARES")]
    queens: Vec<String>,
    /// Squares on which no queen may stand, such as "d4 e5"
    #[arg(long, value_name = "SQUARES")]
    blocked: Vec<String>,
    /// A partial board, a CSPLib parameter file or ASP facts; - is standard input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadOptions,
}

impl PuzzleOptions {
    /// Refuses a puzzle on behalf of `option`, which cannot serve one.
    pub fn refuse_for(&self, option: &str) -> Result<()> {
        let given = !self.queens.is_empty() || !self.blocked.is_empty() || self.input.is_some();
        ensure!(
            !given,
            "{option} needs an empty board, so it cannot go with a puzzle (--queens, --blocked, --input)"
        );
        Ok(())
    }

    /// The puzzle, and the deadline that this limit sets. Reading counts against it.
    pub fn start(
        &self,
        n: Option<Size>,
        quiet: bool,
        limit: Option<Duration>,
    ) -> Result<(Position, Deadline)> {
        Deadline::with_input(limit, self.input.as_deref().is_some_and(input::is_typed), || {
            self.position(n, quiet)
        })
    }

    pub fn position(&self, n: Option<Size>, quiet: bool) -> Result<Position> {
        if let (Some(n), Some(size)) = (n, self.reading.size) {
            ensure!(n == size, "N is {n} but --size is {size}; give one of them");
        }
        let size = n.or(self.reading.size);
        let board = match &self.input {
            Some(file) => read(file, &ReadOptions { size, ..self.reading }, quiet)?,
            None if self.reading.input_format.is_some() => bail!("--input-format needs --input"),
            None => size.unwrap_or(Size::CHESS).into(),
        };
        let squares = |lists: &[String]| -> Result<Vec<Square>, queens::Error> {
            let names =
                lists.iter().flat_map(|list| list.split(|c: char| c.is_whitespace() || ",;".contains(c)));
            names.filter(|name| !name.is_empty()).map(|name| square(name, board.size())).collect()
        };
        let (queens, blocked) =
            (squares(&self.queens).context("--queens")?, squares(&self.blocked).context("--blocked")?);
        Ok(board.with_queens(queens)?.with_blocked(blocked)?)
    }
}

/// Chess players write `Qa8`.
fn square(name: &str, size: Size) -> Result<Square, queens::Error> {
    let without_piece = name.strip_prefix('Q').and_then(|rest| Square::parse(rest, size).ok());
    Square::parse(name, size).or_else(|error| without_piece.ok_or(error))
}

fn read(file: &Path, reading: &ReadOptions, quiet: bool) -> Result<Position> {
    let mut puzzle = None;
    let keep = |board, line| {
        ensure!(
            puzzle.replace(board).is_none(),
            "--input takes one board, and a second starts on line {line}"
        );
        Ok(())
    };
    let assumptions = reading.with_text(file, |text, reader| reader.puzzle().for_each(text, keep))?;
    input::note(&assumptions, quiet);
    puzzle.context("--input takes one board, and this is an empty list")
}
