//! Writing boards, one after another.

mod lists;
mod models;
mod rows;
mod square_counts;
pub(crate) mod svg;

pub use lists::generated_line;

use super::Format;
use crate::{Error, Position, Solution};
use std::io::{self, Write};

/// The most squares on one SVG sheet, counting each board's margin. A sheet is held in memory until its
/// last board tells its size.
const MAX_SHEET_SQUARES: usize = 1_000_000;

/// Why a board was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The destination failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The board is too large for the format.
    #[error(transparent)]
    TooLarge(#[from] Error),
    /// The format would lose something.
    #[error("the {format} format cannot hold {what}")]
    #[non_exhaustive]
    CannotHold {
        /// The format that was asked for.
        format: Format,
        /// What it cannot hold, in words.
        what: &'static str,
    },
}

/// Writes boards in one [`Format`]. It makes many small writes, so give it a buffered destination.
///
/// ```
/// # use queens_core as queens;
/// use queens::{Format, Writer};
///
/// let mut writer = Writer::new(Vec::new(), Format::Columns);
/// for solution in queens::solutions(4)? {
///     writer.solution(&solution)?;
/// }
/// assert_eq!(writer.finish()?, b"2 4 1 3\n3 1 4 2\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Writer<W> {
    out: W,
    format: Format,
    attacks: bool,
    written: u64,
    sheet: Vec<Position>,
    sheet_squares: usize,
}

impl<W: Write> Writer<W> {
    /// Starts an empty list of boards.
    pub fn new(out: W, format: Format) -> Self {
        Self { out, format, attacks: false, written: 0, sheet: Vec::new(), sheet_squares: 0 }
    }

    /// Marks the empty squares that a queen attacks: `x` in `board`, shading in `svg`, and a list in `json`.
    /// The other formats then refuse every board.
    #[must_use]
    pub fn with_attacks(self, attacks: bool) -> Self {
        Self { attacks, ..self }
    }

    /// Writes a solution. The formats that list the queens take no memory for it.
    ///
    /// # Errors
    /// See [`WriteError`].
    pub fn solution(&mut self, solution: &Solution) -> Result<(), WriteError> {
        self.format.admits(solution.size())?;
        let (out, size, queens) = (&mut self.out, solution.size(), solution.queens());
        match (self.format, self.attacks) {
            (Format::Columns, false) => lists::columns(out, queens, 1)?,
            (Format::ColumnsFromZero, false) => lists::columns(out, queens, 0)?,
            (Format::Squares, false) => lists::squares(out, size, queens)?,
            (Format::Fen, false) => lists::fen(out, size, queens)?,
            (Format::Json, false) => lists::json(out, size, queens)?,
            _ => return self.position(&solution.into()),
        }
        self.written += 1;
        Ok(())
    }

    /// Writes any position, unless the format would lose a part of it.
    ///
    /// # Errors
    /// See [`WriteError`].
    pub fn position(&mut self, position: &Position) -> Result<(), WriteError> {
        self.admit(position)?;
        let (out, size, queens) = (&mut self.out, position.size(), position.queens().iter().copied());
        match self.format {
            // The usual answer to the exercise has no board for n = 0.
            Format::Leetcode if size.get() == 0 => return Ok(()),
            Format::Leetcode => {
                out.write_all(if self.written == 0 { b"[" } else { b"," })?;
                rows::leetcode(out, position)?;
            }
            Format::Board | Format::Grid => {
                out.write_all(if self.written == 0 { b"" } else { b"\n" })?;
                let symbols = if self.format == Format::Board { rows::BOARD } else { rows::GRID };
                rows::lines(out, position, symbols, self.attacks)?;
            }
            Format::Columns => lists::columns(out, queens, 1)?,
            Format::ColumnsFromZero => lists::columns(out, queens, 0)?,
            Format::Squares => lists::squares(out, size, queens)?,
            Format::Fen => lists::fen(out, size, queens)?,
            Format::Json => lists::json_position(out, position, self.attacks)?,
            Format::Dimacs => models::dimacs(out, position)?,
            Format::Minizinc => models::minizinc(out, position)?,
            Format::Svg => {
                self.sheet_squares += (size.index() + 2).pow(2);
                self.sheet.push(position.clone());
            }
        }
        self.written += 1;
        Ok(())
    }

    /// Passes on what has been written so far. An SVG sheet waits for [`finish`](Self::finish).
    ///
    /// # Errors
    /// [`WriteError::Io`].
    pub fn flush(&mut self) -> Result<(), WriteError> {
        Ok(self.out.flush()?)
    }

    /// Ends the list, flushes the destination and returns it.
    ///
    /// # Errors
    /// [`WriteError::Io`].
    pub fn finish(mut self) -> Result<W, WriteError> {
        match self.format {
            Format::Leetcode => self.out.write_all(if self.written == 0 { b"[]\n" } else { b"]\n" })?,
            Format::Svg => self.out.write_all(svg::sheet(&self.sheet, self.attacks).as_bytes())?,
            _ => {}
        }
        self.out.flush()?;
        Ok(self.out)
    }

    fn admit(&self, position: &Position) -> Result<(), WriteError> {
        let (format, size) = (self.format, position.size());
        format.admits(size)?;
        if self.attacks || !position.blocked_diagonals().is_empty() && !format.is_model() {
            Format::Board.admits(size)?;
        }
        let shows_everything = matches!(format, Format::Board | Format::Json | Format::Svg);
        let what = match format {
            _ if self.attacks && !shows_everything => "attacked squares; board, json and svg can",
            _ if format.is_model() && self.written > 0 => "more than one board",
            _ if format.is_model() => return Ok(()),
            Format::Svg if self.sheet_squares + (size.index() + 2).pow(2) > MAX_SHEET_SQUARES => {
                "more than a million squares on one sheet, margins included"
            }
            _ if position.has_blocked() && !shows_everything && format != Format::Leetcode => {
                "blocked squares; board, json and svg can"
            }
            Format::Board | Format::Leetcode
                if position.has_blocked()
                    && position.queens().iter().any(|&queen| position.is_blocked(queen)) =>
            {
                "a blocked square under a queen; json and svg can"
            }
            Format::Columns | Format::ColumnsFromZero if !position.has_one_queen_a_row() => {
                "a board without exactly one queen in each row; board, grid, fen and json can"
            }
            _ => return Ok(()),
        };
        Err(WriteError::CannotHold { format, what })
    }
}
