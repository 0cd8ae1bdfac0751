//! The puzzle that a search starts from.

use crate::areas;
use crate::batch::{self, Batch};
use crate::deadline::Deadline;
use crate::input::{self, Input, ReadOptions};
use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use queens_core::{
    Position, Size,
    notation::{InstanceLine, LineNote},
};
use std::path::PathBuf;
use std::time::Duration;

#[derive(Args)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleOptions {
    /// Queens that are already placed, such as "a8 c7"
    #[arg(long, value_name = "SQUARES")]
    queens: Vec<String>,
    /// Squares on which no queen may stand, such as "d4 e5", "a1-c3", "row 5" or "columns c-e"
    #[arg(long, value_name = "SQUARES")]
    blocked: Vec<String>,
    /// A partial board, a CSPLib parameter file or ASP facts; - is standard input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadOptions,
}

/// For the commands that also take many instances.
#[derive(Args)]
#[command(next_help_heading = "Puzzle")]
pub struct BatchOption {
    /// Answer each line of --input, even if there is only one. Two or more lines of JSON are a batch without this. In a
    /// batch, each instance has one thread and its own --time-limit
    #[arg(long, requires = "input")]
    batch: bool,
}

pub enum Instances<'a> {
    One(Position, Deadline),
    Many(Batch<'a>),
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

    /// Reads the puzzle and starts the clock for `limit`. The time spent reading counts against the deadline.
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

    /// As [`start`](Self::start), but the input may be a batch.
    pub fn start_one_or_many(
        &self,
        n: Option<Size>,
        option: &BatchOption,
        quiet: bool,
        limit: Option<Duration>,
    ) -> Result<Instances<'_>> {
        let Some(file) = &self.input else {
            return self.start(n, quiet, limit).map(|(puzzle, deadline)| Instances::One(puzzle, deadline));
        };
        let size = self.size(n)?;
        let many = |input| Instances::Many(Batch { input, puzzle: self, size });
        if option.batch {
            return Input::open(file).map(many);
        }
        let ((input, is_batch), deadline) = Deadline::with_input(limit, input::is_typed(file), || {
            let mut input = Input::open(file)?;
            batch::is_batch(&mut input).map(|is_batch| (input, is_batch))
        })?;
        match is_batch {
            true => Ok(many(input)),
            false => Ok(Instances::One(deadline.enforce(|| self.read(input, size, quiet))?, deadline)),
        }
    }

    pub fn position(&self, n: Option<Size>, quiet: bool) -> Result<Position> {
        let size = self.size(n)?;
        match &self.input {
            Some(file) => self.read(Input::open(file)?, size, quiet),
            None if self.reading.input_format.is_some() => bail!("--input-format needs --input"),
            None => self.add_squares(size.unwrap_or(Size::CHESS).into()),
        }
    }

    pub fn of_line(&self, line: &InstanceLine, size: Option<Size>) -> Result<(Position, Vec<LineNote>)> {
        let (board, notes) = line.puzzle(ReadOptions { size, ..self.reading }.reader(), input::advice)?;
        Ok((self.add_squares(board)?, notes))
    }

    fn size(&self, n: Option<Size>) -> Result<Option<Size>> {
        if let (Some(n), Some(size)) = (n, self.reading.size) {
            ensure!(n == size, "N is {n} but --size is {size}; give one of them");
        }
        Ok(n.or(self.reading.size))
    }

    fn read(&self, input: Input, size: Option<Size>, quiet: bool) -> Result<Position> {
        self.add_squares(read("--input", input, &ReadOptions { size, ..self.reading }, quiet)?)
    }

    fn add_squares(&self, board: Position) -> Result<Position> {
        if self.queens.is_empty() && self.blocked.is_empty() {
            return Ok(board);
        }
        let queens = areas::squares(&self.queens, board.size()).context("--queens")?;
        let blocked = areas::covered(&self.blocked, board.size()).context("--blocked")?;
        Ok(board.with_queens(queens)?.with_blocked(blocked)?)
    }
}

/// The one board in the input of `option`.
pub fn read(option: &str, input: Input, reading: &ReadOptions, quiet: bool) -> Result<Position> {
    let mut puzzle = None;
    let keep = |board, line| {
        ensure!(
            puzzle.replace(board).is_none(),
            "{option} takes one board, and a second starts on line {line}; `solve` and `count` take many as JSON \
             Lines, which `queens show --format json` writes"
        );
        Ok(())
    };
    input::note(&input::boards(input, reading.reader().puzzle(), keep)?, quiet);
    puzzle.with_context(|| format!("{option} takes one board, and this is an empty list"))
}
