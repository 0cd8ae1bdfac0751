//! One reader for positions as people write them. `docs/formats.md` states its rules.
//!
//! Text loses its comments ([`prose`]) and is cut into records ([`records`]). The first records tell the
//! kind of notation ([`survey`]), and that kind's module turns all of them into boards.

mod cells;
mod error;
mod facts;
mod fen;
mod grid;
mod json;
mod names;
mod numbers;
mod options;
mod parameters;
mod prose;
mod records;
mod respell;
mod sink;
mod survey;
mod symbols;

pub use error::{Assumption, ReadError};
pub use options::InputFormat;

use crate::{Position, Size};
use error::Problem;
use records::Records;
use sink::{Sink, Stop};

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
    size: Option<Size>,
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

    /// Hands each board to `visit`, with the line on which it starts, and keeps none.
    ///
    /// # Errors
    /// As for [`read`](Self::read), or the first error of `visit`.
    pub fn for_each<E: From<ReadError>>(
        &self,
        text: &str,
        mut visit: impl FnMut(Position, usize) -> Result<(), E>,
    ) -> Result<Vec<Assumption>, E> {
        let mut refusal = None;
        let mut accept = |board, line| visit(board, line).map_err(|error| refusal = Some(error)).is_ok();
        let mut sink = Sink::new(self.size, &mut accept);
        match self.feed(text, &mut sink) {
            Ok(()) => Ok(sink.assumptions),
            Err(Stop::Malformed(error)) => Err(error.into()),
            Err(Stop::Refused) => Err(refusal.expect("only the visitor refuses")),
        }
    }

    fn feed(&self, text: &str, sink: &mut Sink) -> Result<(), Stop> {
        let text = &prose::without_comments(text)?;
        let compact = || text.chars().filter(|c| !c.is_whitespace());
        if compact().next().is_none() {
            return match self.size {
                Some(size) if size.get() == 0 => sink.board(size.into(), 1),
                _ => Err(Problem::Empty.at(1).into()),
            };
        } else if compact().eq("[]".chars()) {
            return Ok(());
        }
        sink.size = sink.size.or_else(|| prose::stated_size(text));
        let records = Records::new(text);
        let format = match self.format {
            Some(format) => format,
            None if json::is_ours(text) => InputFormat::Json,
            None if parameters::are_in(text) => InputFormat::Csplib,
            None if facts::are_in(text) => InputFormat::Asp,
            None => survey::format(records.clone(), sink.size)?,
        };
        match format {
            InputFormat::Board => grid::read(records, true, sink),
            InputFormat::Grid | InputFormat::Leetcode => grid::read(records, false, sink),
            InputFormat::Columns => numbers::columns(records, false, sink),
            InputFormat::ColumnsFromZero => numbers::columns(records, true, sink),
            InputFormat::Pairs => numbers::pairs(records, false, sink),
            InputFormat::PairsFromZero => numbers::pairs(records, true, sink),
            InputFormat::Squares => names::read(records, sink),
            InputFormat::Fen => fen::read(records, sink),
            InputFormat::Json => json::read(text, sink),
            InputFormat::Csplib => parameters::read(text, sink),
            InputFormat::Asp => facts::read(text, sink),
        }?;
        if sink.boards == 0 { Err(Problem::NoBoard.at(1).into()) } else { Ok(()) }
    }
}
