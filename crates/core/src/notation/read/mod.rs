//! One reader for positions as people write them. `docs/formats.md` states its rules.
//!
//! It is a pipeline, and each stage knows only those before it:
//!
//! 1. [`text`] gives the input a piece at a time, with one spelling for each thing.
//! 2. [`tokens`] cuts that into tokens, each with its span and its line.
//! 3. [`records`] accounts for every line, as data, as one of the [`statements`], or as a note. After this stage
//!    the text is gone, so a long answer takes less memory than its file.
//! 4. [`forms`] make boards of the records of a [`section`], and [`settle`] fixes their sizes and numbering.
//! 5. [`choice`] takes the best of those readings, and refuses a tie.
//! 6. [`reading`] adds the [`blocks`], the [`counts`] and the lines that were passed over.
//!
//! A SAT solver's output goes from the first stage to [`sat`].

mod blocks;
mod choice;
mod counts;
mod entry;
mod error;
mod forms;
#[cfg(feature = "lines")]
pub(super) mod instance;
mod items;
mod names;
mod reading;
mod records;
#[allow(missing_docs)]
mod remark;
mod sat;
mod section;
mod settle;
mod statements;
mod text;
mod tokens;

pub use error::{Assumption, Problem, ReadError};
pub(crate) use reading::Reading;
pub use remark::Remark;
pub(crate) use statements::{TotalKind, count as stated_count};
pub use text::MAX_BYTES;
pub(crate) use {entry::Entry, records::Total, section::Purpose};

use crate::{InputFormat, Position, Size};
use std::io::{self, Read};
use {text::Text, tokens::Lexer};

/// Reads one board or many, in any [`Format`](crate::Format) but SVG and in most forms that programs print.
///
/// ```
/// # use queens_core as queens;
/// let (boards, assumptions) = queens::Reader::new().read("Solution 1: [1, 3, 0, 2]")?;
/// assert_eq!(boards[0].queens()[0], queens::Square::new(0, 1));
/// assert_eq!(assumptions, [queens::Assumption::FromZero]);
/// # Ok::<(), queens::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Reader {
    format: Option<InputFormat>,
    pub(crate) size: Option<Size>,
    pub(crate) purpose: Purpose,
}

impl Reader {
    /// A reader that works out the notation and the size from the text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads only this notation.
    #[must_use]
    pub fn format(self, format: InputFormat) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Gives this size to boards that do not tell theirs, and refuses those that tell another.
    #[must_use]
    pub fn size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Expects a board that is still to be solved. It is stricter: it refuses a list of squares unless it can tell
    /// whether they are queens or blocked.
    #[must_use]
    pub fn puzzle(self) -> Self {
        self.purpose(Purpose::Puzzle)
    }

    pub(crate) fn purpose(self, purpose: Purpose) -> Self {
        Self { purpose, ..self }
    }

    /// All boards in `text`, and the choices made in reading them. Only an empty list, `[]`, has no board.
    ///
    /// # Errors
    /// A [`ReadError`] for the first thing that is malformed or ambiguous.
    pub fn read(&self, text: &str) -> Result<(Vec<Position>, Vec<Assumption>), ReadError> {
        let mut boards = Vec::new();
        let assumptions = self.for_each(text, |board, _| {
            boards.push(board);
            Ok::<(), ReadError>(())
        })?;
        Ok((boards, assumptions))
    }

    /// Hands each board to `visit`, with the line on which it starts.
    ///
    /// # Errors
    /// As for [`read`](Self::read), or the first error of `visit`.
    pub fn for_each<E: From<ReadError>>(
        &self,
        text: &str,
        visit: impl FnMut(Position, usize) -> Result<(), E>,
    ) -> Result<Vec<Assumption>, E> {
        let mut reading = self.reading(text)?;
        self.visit(&mut reading, visit)?;
        Ok(reading.assumptions)
    }

    /// Moves each board of `reading` to `visit`. If any is malformed, this fails before the first is visited.
    pub(crate) fn visit<E: From<ReadError>>(
        &self,
        reading: &mut Reading,
        mut visit: impl FnMut(Position, usize) -> Result<(), E>,
    ) -> Result<(), E> {
        // A board must have the caller's size or, without one, the size that the text states for it.
        let other_size = |entry: &Entry| {
            let (found, expected) = (entry.size.index(), self.size.or(entry.stated)?.index());
            (found != expected).then(|| Problem::WrongSize { found, expected }.on(entry.line))
        };
        let fault =
            reading.entries.iter().find_map(|entry| entry.fault().cloned().or_else(|| other_size(entry)));
        reading.no_boards_error().or(fault).map_or(Ok(()), Err)?;
        reading.entries.drain(..).try_for_each(|entry| {
            let line = entry.line as usize;
            visit(entry.into_board()?, line)
        })
    }

    pub(crate) fn reading(&self, text: &str) -> Result<Reading, ReadError> {
        self.reading_from(&mut text.as_bytes()).expect("memory can be read")
    }

    /// `source` is UTF-8.
    pub(crate) fn reading_from(&self, source: &mut dyn Read) -> io::Result<Result<Reading, ReadError>> {
        self.of_tokens(Lexer::new(Text::new(source, text::PIECE), self.format == Some(InputFormat::Fen)))
    }

    fn of_tokens(&self, mut lexer: Lexer) -> io::Result<Result<Reading, ReadError>> {
        if self.format.is_none() && sat::is_output(&mut lexer) {
            let reading = sat::read(&mut lexer, self.size);
            return unless_cut_short(lexer, reading);
        }
        let records = records::scan(&mut lexer, self.purpose);
        let records = unless_cut_short(lexer, records)?;
        Ok(records.and_then(|records| reading::assemble(&records, self.size, self.format, self.purpose)))
    }
}

/// What was read counts only if the whole text could be read.
fn unless_cut_short<T>(mut lexer: Lexer, read: Result<T, ReadError>) -> io::Result<Result<T, ReadError>> {
    lexer.text.failure.take().map_or(Ok(()), Err)?;
    Ok(if lexer.text.is_too_long() { Err(Problem::TooLong.on(lexer.line)) } else { read })
}

#[cfg(test)]
mod tests;
