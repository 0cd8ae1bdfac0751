//! The reader's errors and notes in English, and which setting would change each. No option is named here,
//! since the program and the page have their own names for them.

use super::read::Problem;
use super::{Assumption, InputFormat, ReadError};
use std::fmt;

/// What would make the reader choose otherwise. Each interface has its own name for it.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Size,
    WholeAnswer,
    Format(&'static [InputFormat]),
}

impl ReadError {
    #[doc(hidden)]
    pub fn setting(&self) -> Option<Setting> {
        use Problem::*;
        match self.problem {
            NoSize | UnknownSize { .. } | TwoSizes { .. } => Some(Setting::Size),
            EmptyList | OnlyCount { .. } => Some(Setting::WholeAnswer),
            NotSquare { rows, .. } if rows <= 2 => Some(Setting::Format(&[InputFormat::Columns])),
            Disagree { .. } => Some(Setting::Format(&[InputFormat::Grid, InputFormat::Columns])),
            TwoForms => Some(Setting::Format(&[InputFormat::Columns, InputFormat::Pairs])),
            _ => None,
        }
    }
}

impl Assumption {
    #[doc(hidden)]
    pub fn setting(self) -> Option<Setting> {
        use InputFormat::*;
        match self {
            Self::FromOne => Some(Setting::Format(&[ColumnsFromZero, PairsFromZero])),
            Self::ChessBoard => Some(Setting::Size),
            Self::HashIsQueen | Self::HashIsEmpty => Some(Setting::Format(&[Board])),
            Self::StarIsQueen => Some(Setting::Format(&[Blocked])),
            Self::StarIsBlocked => Some(Setting::Format(&[Grid])),
            _ => None,
        }
    }
}

impl std::error::Error for ReadError {}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.problem)?;
        match (self.board, self.row) {
            (Some(board), Some(row)) => write!(f, " (board {board}, row {row})"),
            (Some(board), None) => write!(f, " (board {board})"),
            (None, Some(row)) => write!(f, " (row {row})"),
            (None, None) => Ok(()),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "the input is empty"),
            Self::EmptyList => write!(f, "this is an empty list"),
            Self::NoBoard => write!(f, "found no board"),
            Self::OnlyCount { count } => write!(f, "this is a count of {count} and no board"),
            Self::Nothing { text } => {
                write!(f, "the program gave {text} and no board; does its function return the list?")
            }
            Self::Crash { text } => write!(f, "the program failed: \"{text}\""),
            Self::Address { text } => {
                write!(f, "\"{text}\" names an object and does not show it; print its contents")
            }
            Self::NotText { text } => {
                write!(f, "this is not text: it has the control character {text}; save it as UTF-8")
            }
            Self::Unclosed => write!(f, "this bracket is never closed; is the input cut off?"),
            Self::TooDeep { limit } => write!(f, "brackets are nested more than {limit} deep"),
            Self::Unexpected { text } => write!(f, "\"{text}\" does not fit here"),
            Self::Stray { text } => write!(f, "\"{text}\" stands outside any row or board"),
            Self::Ragged { found, expected } => {
                write!(f, "this row has {found} squares, the other rows have {expected}")
            }
            Self::NotSquare { rows, width } => {
                write!(f, "a board is square, and this one is {width} wide and {rows} high")
            }
            Self::WhichSymbol { text } => {
                write!(f, "cannot tell which of the symbols {text} is the queen; write her as Q")
            }
            Self::OnlyQueens => write!(f, "the rows show only queens; write the empty squares too, as dots"),
            Self::OffBoard { text, n } => write!(f, "{text} is off the {n}×{n} board"),
            Self::OtherLength { text, n, expected } => write!(
                f,
                "{text} is off the {n}×{n} board: this list has length {n}, and the one before has {expected}"
            ),
            Self::MixedBases { n } => {
                write!(f, "the input has a 0, so it counts from 0, and then {n} is off the {n}×{n} board")
            }
            Self::WrongSize { found, expected } => {
                write!(f, "this board is {found}×{found}, but the size given is {expected}")
            }
            Self::NotAsStated { found, expected, other } => {
                write!(f, "this board is {found}×{found}, but the size given is {expected}, on line {other}")
            }
            Self::UnknownSize { queens, reach } => {
                write!(f, "{queens} queens that reach line {reach} of the board do not tell its size")
            }
            Self::NoSize => write!(f, "the input does not tell the size of the board"),
            Self::TwoSizes { first, second } => {
                write!(f, "this can be read as {first}×{first} or as {second}×{second}")
            }
            Self::TwoForms => write!(f, "this can be read in two ways, which give different boards"),
            Self::Disagree { other } => {
                write!(f, "this differs from the board that line {other} gives in another form")
            }
            Self::Repeated { text } => write!(f, "{text} is named twice"),
            Self::TooLarge { limit } => write!(f, "a board in this form is limited to n = {limit}"),
        }
    }
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::FromZero => "counted from 0, since the input has a 0",
            Self::FromOne => "counted from 1, not from 0",
            Self::ChessBoard => "assumed an 8×8 board",
            Self::HashIsQueen => "read # as a queen, not as a blocked square",
            Self::HashIsEmpty => "read # as an empty square, not as a blocked one",
            Self::HashIsBlocked => "read # as a blocked square; write a queen as Q",
            Self::CrossIsNotBlocked => "did not read x as a blocked square; write those as #",
            Self::LoneNumber => "read a number on a line of its own as a heading or a total",
            Self::StarIsQueen => "read * as a queen, not as a blocked square",
            Self::StarIsBlocked => "read * as a blocked square",
        })
    }
}
