//! What the reader has to say: why it stopped, and what it had to choose. Both are data, with only numbers and
//! the user's own text in them. `notation::wording` puts them into English, and the page into its languages.

use crate::basics::excerpt;
use serde::Serialize;

pub(super) type Parsed<T = ()> = Result<T, ReadError>;

/// Text that is malformed or ambiguous. Its message names the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReadError {
    /// An address in the text, until reading ends.
    pub(crate) line: usize,
    pub(crate) problem: Problem,
    /// Where one board of several is at fault, its number and that of the row. Both count from 1.
    pub(crate) board: Option<usize>,
    pub(crate) row: Option<usize>,
}

impl ReadError {
    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// With line numbers in place of addresses.
    pub(super) fn located(mut self, line_of: &mut impl FnMut(usize) -> usize) -> Self {
        if let Problem::Disagree { other } | Problem::NotAsStated { other, .. } = &mut self.problem {
            *other = line_of(*other);
        }
        Self { line: line_of(self.line), ..self }
    }

    pub(super) fn in_row(self, row: usize) -> Self {
        Self { row: Some(row + 1), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Problem {
    Empty,
    NoBoard,
    EmptyList,
    OnlyCount { count: String },
    Nothing { text: String },
    Crash { text: String },
    Address { text: String },
    NotText { text: String },
    Unclosed,
    TooDeep { limit: usize },
    Unexpected { text: String },
    Stray { text: String },
    Ragged { found: usize, expected: usize },
    NotSquare { rows: usize, width: usize },
    WhichSymbol { text: String },
    OnlyQueens,
    OffBoard { text: String, n: usize },
    OtherLength { text: String, n: usize, expected: usize },
    MixedBases { n: usize },
    WrongSize { found: usize, expected: usize },
    NotAsStated { found: usize, expected: usize, other: usize },
    UnknownSize { queens: usize, reach: u32 },
    NoSize,
    TwoSizes { first: usize, second: usize },
    TwoForms,
    Disagree { other: usize },
    Repeated { text: String },
    TooLarge { limit: u32 },
}

impl Problem {
    /// `part` is a slice of the text being read.
    pub(super) fn at(self, part: &str) -> ReadError {
        self.on(part.as_ptr().addr())
    }

    pub(crate) fn on(self, line: usize) -> ReadError {
        ReadError { line, problem: self, board: None, row: None }
    }
}

pub(super) fn unexpected(part: &str) -> ReadError {
    Problem::Unexpected { text: excerpt(part.trim()) }.at(part)
}

pub(super) fn stray(part: &str) -> ReadError {
    Problem::Stray { text: excerpt(part.trim()) }.at(part)
}

/// A choice that the reader made where the text did not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Assumption {
    /// A 0 appears, so rows and columns count from 0.
    FromZero,
    /// Neither 0 nor n appears, and rows and columns were counted from 1.
    FromOne,
    /// The board does not tell its size, and was taken as 8×8.
    ChessBoard,
    /// `#` was read as a queen, because that makes a solution.
    HashIsQueen,
    /// `#` was read as an empty square, because nothing else could be one, or because it shades one colour.
    HashIsEmpty,
    /// `#` was read as a blocked square, though each row has one and there is no queen.
    HashIsBlocked,
    /// `x` was read as a queen or as an attacked square, on a board that is not full.
    CrossIsNotBlocked,
    /// A number on a line of its own was read as a heading or a total.
    LoneNumber,
    /// In a puzzle, `*` was read as a queen, because none attacks another.
    StarIsQueen,
    /// In a puzzle, `*` was read as a blocked square.
    StarIsBlocked,
}
