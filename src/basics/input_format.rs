use crate::Error;
use std::{fmt, str::FromStr};

/// A notation to read, for text that would fit more than one.
///
/// ```
/// assert_eq!("columns0".parse(), Ok(queens::InputFormat::ColumnsFromZero));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InputFormat {
    /// A symbol a square, where `#` is always a blocked square.
    Board,
    /// A symbol a square, with any two symbols.
    Grid,
    /// Lists of rows, read as [`Grid`](Self::Grid).
    Leetcode,
    /// The column in each row, from 1 unless a 0 appears.
    Columns,
    /// The column in each row, from 0.
    ColumnsFromZero,
    /// A row and a column for each queen, from 1 unless a 0 appears.
    Pairs,
    /// A row and a column for each queen, from 0.
    PairsFromZero,
    /// Chess names.
    Squares,
    /// Forsyth–Edwards notation.
    Fen,
    /// The objects that [`Format::Json`](crate::Format::Json) writes.
    Json,
    /// A parameter file of CSPLib problem 079 or 080.
    Csplib,
    /// Facts of answer set programming: `queen(1,2).` and `block(3,4).`
    Asp,
    /// A symbol a square, where `#` and `*` are always blocked squares.
    Blocked,
}

impl InputFormat {
    const NAMED: [(Self, &str); 13] = [
        (Self::Board, "board"),
        (Self::Grid, "grid"),
        (Self::Leetcode, "leetcode"),
        (Self::Columns, "columns"),
        (Self::ColumnsFromZero, "columns0"),
        (Self::Pairs, "pairs"),
        (Self::PairsFromZero, "pairs0"),
        (Self::Squares, "squares"),
        (Self::Fen, "fen"),
        (Self::Json, "json"),
        (Self::Csplib, "csplib"),
        (Self::Asp, "asp"),
        (Self::Blocked, "blocked"),
    ];

    pub(crate) fn names() -> String {
        Self::NAMED.map(|(_, name)| name).join(", ")
    }
}

impl fmt::Display for InputFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::NAMED[*self as usize].1)
    }
}

impl FromStr for InputFormat {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let named = Self::NAMED.into_iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
        named.map(|(format, _)| format).ok_or(Error::UnknownInputFormat)
    }
}
