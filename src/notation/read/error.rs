//! What the reader has to say: why it stopped, and what it had to choose.

use serde::Serialize;
use std::fmt;

/// Text that is malformed or ambiguous. Its message names the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct ReadError {
    line: usize,
    pub(crate) problem: Problem,
}

impl ReadError {
    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

/// Text from the input is held as an [`excerpt`](crate::error::excerpt).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Problem {
    #[error("the input is empty")]
    Empty,
    #[error("found no board; `queens check --help` lists the forms that can be read")]
    NoBoard,
    #[error("this is not text: it has the control character {text}; save it as UTF-8")]
    NotText { text: String },
    #[error("this bracket is never closed; is the input cut off?")]
    Unclosed,
    #[error("brackets are nested more than {limit} deep")]
    TooDeep { limit: usize },
    #[error("\"{text}\" does not fit here, in a board read as {format}; --input-format chooses another form")]
    Unexpected { text: String, format: String },
    #[error("\"{text}\" stands outside any row or board")]
    Stray { text: String },
    #[error("this row has {found} squares, the rows above have {expected}")]
    Ragged { found: usize, expected: usize },
    #[error(
        "a board is square, and this one is {width} wide and {rows} high; if it is a list of columns, \
         use --input-format columns"
    )]
    NotSquare { rows: usize, width: usize },
    #[error("cannot tell which of the symbols {text} is the queen; write her as Q")]
    WhichSymbol { text: String },
    #[error("the rows show only queens; write the empty squares too, as dots")]
    OnlyQueens,
    #[error("{text} is off the {n}×{n} board")]
    OffBoard { text: String, n: u32 },
    #[error("the input has a 0, so it counts from 0, and then {n} is off the {n}×{n} board")]
    MixedBases { n: u32 },
    #[error("this board is {found}×{found}, but the size given is {expected}")]
    WrongSize { found: usize, expected: u32 },
    #[error("{queens} queens that reach line {reach} of the board do not tell its size; give it with --size")]
    UnknownSize { queens: usize, reach: u32 },
    #[error("the input does not tell the size of the board; give it with --size")]
    NoSize,
    #[error("{text} is named twice")]
    Repeated { text: String },
    #[error("a board in this form is limited to n = {limit}")]
    TooLarge { limit: u32 },
    #[error("{text}")]
    Json { text: String },
}

impl Problem {
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError { line, problem: self }
    }

    pub(super) fn unexpected(text: &str, format: super::InputFormat) -> Self {
        Self::Unexpected { text: crate::error::excerpt(text.trim()), format: format.to_string() }
    }

    pub(super) fn off_board(text: &str, size: crate::Size) -> Self {
        Self::OffBoard { text: crate::error::excerpt(text), n: size.get() }
    }
}

/// A choice that the reader made where the text did not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Assumption {
    /// A 0 appears, so rows and columns count from 0.
    FromZero,
    /// Neither 0 nor n appears, and rows and columns were counted from 1.
    FromOne,
    /// The board does not tell its size, and was taken as 8×8.
    ChessBoard,
    /// `#` was read as a queen, because that makes a solution.
    HashIsQueen,
    /// `#` was read as an empty square, because nothing else could be one.
    HashIsEmpty,
    /// `#` was read as a blocked square, though each row has one and there is no queen.
    HashIsBlocked,
    /// `x` was read as a queen or as an attacked square, on a board that is not full.
    CrossIsNotBlocked,
    /// A number on a line of its own was read as a heading or a total.
    LoneNumber,
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::FromZero => "counted from 0, since the input has a 0",
            Self::FromOne => "counted from 1; --input-format columns0 or pairs0 counts from 0",
            Self::ChessBoard => "assumed an 8×8 board; --size gives another",
            Self::HashIsQueen => "read # as a queen; --input-format board reads it as a blocked square",
            Self::HashIsEmpty => "read # as an empty square; --input-format board reads it as a blocked one",
            Self::HashIsBlocked => "read # as a blocked square; write a queen as Q",
            Self::CrossIsNotBlocked => "did not read x as a blocked square; write those as #",
            Self::LoneNumber => "read a number on a line of its own as a heading or a total",
        })
    }
}
