//! One reader for positions as people write them. `docs/formats.md` states its rules.
//!
//! [`scan`] walks the text once. It offers each statement to the strict [`grammars`], and cuts the rest with the
//! [`lexer`] into records of data, and labels and remarks, whose [`claims`] it keeps. The table of [`forms`] gives
//! each record to a form, or refuses it. [`settle`] fixes the size of each board and where its numbers start.

mod claims;
mod error;
mod forms;
mod grammars;
mod labels;
mod lexer;
mod scan;
mod settle;
mod spelled;

pub use error::{Assumption, ReadError};
pub(crate) use {claims::Total, claims::Voice, error::Problem, settle::Entry};

use crate::{InputFormat, Position, Size};

/// All that a text holds. A board that is malformed on its own is an entry too, so that it can be graded.
#[derive(Default)]
pub(crate) struct Reading {
    pub entries: Vec<Entry>,
    pub totals: Vec<Total>,
    pub assumptions: Vec<Assumption>,
    /// The first size that the text states.
    pub stated: Option<Size>,
}

/// Reads one board or many, in any [`Format`](crate::Format) but SVG and in most forms that programs print.
///
/// ```
/// let (boards, assumptions) = queens::Reader::new().read("Solution 1: [1, 3, 0, 2]")?;
/// assert_eq!(boards[0].queens()[0], queens::Square::new(0, 1));
/// assert_eq!(assumptions, [queens::Assumption::FromZero]);
/// # Ok::<(), queens::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Reader {
    format: Option<InputFormat>,
    pub(crate) size: Option<Size>,
    puzzle: bool,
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

    /// Expects a board that is still to be solved, where `*` may be a blocked square and `a1` is no 1×1 board.
    #[doc(hidden)]
    #[must_use]
    pub fn puzzle(self) -> Self {
        Self { puzzle: true, ..self }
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
        mut visit: impl FnMut(Position, usize) -> Result<(), E>,
    ) -> Result<Vec<Assumption>, E> {
        let reading = self.reading(text)?;
        reading.refuse_all_but_boards()?;
        reading
            .entries
            .into_iter()
            .try_for_each(|entry| visit(entry.board.map_err(|fault| *fault)?, entry.line))?;
        Ok(reading.assumptions)
    }

    pub(crate) fn reading(&self, text: &str) -> Result<Reading, ReadError> {
        let mut line_of = line_finder(text);
        let scan = scan::scan(text, *self);
        if let Some(comments) =
            scan.as_ref().ok().map(|scan| &scan.inner_comments).filter(|all| !all.is_empty())
        {
            return self.reading(&blanked(text, comments));
        }
        let read = |scan: scan::Scan| {
            let n =
                scan.claims.sizes.first().map(|&(_, n)| n).or(scan.claims.totals.iter().find_map(|it| it.n));
            let stated = n.and_then(|n| Size::new(n).ok());
            Ok(Reading { stated, ..forms::choose(&scan)? })
        };
        let mut reading = scan.and_then(read).map_err(|error| error.located(&mut line_of))?;
        let mut seen = std::collections::HashSet::new();
        reading.assumptions.retain(|note| seen.insert(*note));
        let several = reading.entries.len() > 1;
        for (number, entry) in (1..).zip(&mut reading.entries) {
            entry.line = line_of(entry.line);
            if let Err(fault) = &mut entry.board {
                **fault =
                    ReadError { board: several.then_some(number), ..fault.clone().located(&mut line_of) };
            }
        }
        reading.totals.iter_mut().for_each(|total| total.line = line_of(total.line));
        Ok(reading)
    }
}

impl Reading {
    /// A malformed board is an error, and so is a count that stands alone.
    pub(crate) fn refuse_all_but_boards(&self) -> Result<(), ReadError> {
        let count =
            self.totals.iter().find(|total| self.entries.is_empty() && total.voice != Voice::EmptyList);
        let count = count.map(|total| Problem::OnlyCount { count: total.count.to_string() }.on(total.line));
        let fault =
            self.entries.iter().find_map(|entry| entry.board.as_ref().err().map(|fault| *fault.clone()));
        count.or(fault).map_or(Ok(()), Err)
    }
}

/// The text with spaces in place of these parts of it.
fn blanked(text: &str, parts: &[&str]) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for part in parts {
        bytes[part.as_ptr().addr() - text.as_ptr().addr()..][..part.len()].fill(b' ');
    }
    String::from_utf8(bytes).expect("whole characters were replaced")
}

/// Turns addresses in `text` into line numbers, in time that grows with the distance between them.
fn line_finder(text: &str) -> impl FnMut(usize) -> usize {
    let (bytes, mut offset, mut line) = (text.as_bytes(), 0, 1);
    let has_returns = text.contains('\r');
    let ends = move |part: std::ops::Range<usize>| {
        let is_lone_return = |&at: &usize| bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
        let feeds = bytes.get(part.clone()).unwrap_or_default().iter().filter(|&&byte| byte == b'\n').count();
        feeds + if has_returns { part.filter(is_lone_return).count() } else { 0 }
    };
    move |address| {
        let to = address.saturating_sub(bytes.as_ptr().addr()).min(bytes.len());
        line = line + ends(offset..to) - ends(to..offset);
        offset = to;
        line
    }
}
