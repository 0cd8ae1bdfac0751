//! Boards on standard output.

use crate::draw;
use anyhow::{Context, Result, bail};
use clap::Args;
use queens_core::notation::MAX_DRAWN;
use queens_core::{Error, Format, Position, Size, Solution, Writer};
use serde_json::Value;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

#[derive(Args)]
pub struct FormatOption {
    /// board, grid, leetcode, columns, columns0, squares, fen, json or svg [default: board up to n = 64, then columns]
    #[arg(long, short, value_name = "NAME")]
    pub format: Option<Format>,
}

pub fn stdout() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

pub enum Boards {
    Written(Writer<BufWriter<StdoutLock<'static>>>),
    /// With colours and coordinates, for a person at a terminal.
    Drawn {
        attacks: bool,
        separator: &'static str,
    },
}

impl FormatOption {
    /// As [`open`](Self::open), but the default for a large board is JSON if `columns` cannot express the board.
    pub fn open_for(&self, board: &Position, attacks: bool) -> Result<Boards> {
        let lossy = || Writer::new(io::sink(), Format::Columns).position(board).is_err();
        if self.format.is_none() && !attacks && board.size().get() > MAX_DRAWN && lossy() {
            return Self { format: Some(Format::Json) }.open(board.size(), false);
        }
        self.open(board.size(), attacks)
    }

    /// The format, if one is given. It must be able to show solutions.
    pub fn for_boards(&self) -> Result<Option<Format>> {
        match self.format {
            Some(model) if model.is_model() => {
                bail!("{model} states a puzzle for another solver: use `queens show FILE --format {model}`")
            }
            format => Ok(format),
        }
    }

    /// Refuses a size that the format cannot take, before any search.
    pub fn open(&self, size: Size, attacks: bool) -> Result<Boards> {
        let small = size.get() <= MAX_DRAWN;
        if self.format.is_none() && small && io::stdout().is_terminal() {
            return Ok(Boards::Drawn { attacks, separator: "" });
        }
        let format =
            self.for_boards()?.unwrap_or(if small || attacks { Format::Board } else { Format::Columns });
        format.admits(size).with_context(|| format!("--format {format}"))?;
        Ok(Boards::Written(Writer::new(stdout(), format).with_attacks(attacks)))
    }
}

impl Boards {
    pub fn solution(&mut self, solution: &Solution) -> Result<()> {
        match self {
            Self::Written(writer) => Ok(writer.solution(solution)?),
            Self::Drawn { .. } => self.position(&solution.into()),
        }
    }

    pub fn position(&mut self, position: &Position) -> Result<()> {
        match self {
            Self::Written(writer) => writer.position(position)?,
            Self::Drawn { attacks, separator } => {
                // Refuses what the `board` format cannot show, since the drawing cannot show it either.
                Writer::new(io::sink(), Format::Board).position(position)?;
                let board = draw::Drawing { attacks: *attacks, ..draw::Drawing::of(position) };
                write!(anstream::stdout(), "{}{board}", std::mem::replace(separator, "\n"))?;
            }
        }
        Ok(())
    }

    /// Writes solutions as they are found, and returns how many there were.
    pub fn solutions(&mut self, mut solutions: impl Iterator<Item = Result<Solution, Error>>) -> Result<u64> {
        let mut written = 0;
        loop {
            // The next solution needs a search, which may be long, and the reader should not wait for it.
            if solutions.size_hint().0 == 0 {
                self.flush()?;
            }
            let Some(solution) = solutions.next() else { return Ok(written) };
            self.solution(&solution?)?;
            written += 1;
        }
    }

    fn flush(&mut self) -> Result<()> {
        match self {
            Self::Written(writer) => Ok(writer.flush()?),
            Self::Drawn { .. } => Ok(()),
        }
    }

    pub fn finish(self) -> Result<()> {
        if let Self::Written(writer) = self {
            writer.finish()?;
        }
        Ok(())
    }
}

/// Two JSON objects as one.
pub fn joined(mut first: Value, second: Value) -> Value {
    second.as_object().into_iter().flatten().for_each(|(key, value)| first[key] = value.clone());
    first
}
