//! What the reader has to say: why it stopped, and what it had to choose. Both are data, with only numbers and
//! the user's own text in them, so that the page can put them into its other languages.

use crate::basics::excerpt;
use serde::Serialize;
use std::fmt;

pub(super) type Parsed<T = ()> = Result<T, ReadError>;

/// Text that is malformed or ambiguous. Its message names the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReadError {
    pub(crate) line: usize,
    pub(crate) problem: Problem,
    /// Where one board of several is at fault, its number, from 1.
    pub(crate) board: Option<usize>,
    /// The faulty row for programs, from 1 at the top.
    pub(crate) row: Option<usize>,
    /// The same row for people, as a drawn board numbers it: from 1 at the bottom.
    pub(crate) rank: Option<usize>,
}

impl ReadError {
    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// `row` counts from 0 at the top of a board with `rows` of them.
    pub(super) fn in_row(self, row: usize, rows: usize) -> Self {
        Self { row: Some(row + 1), rank: Some(rows - row), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs)]
pub enum Problem {
    #[error("the input is empty")]
    Empty,
    #[error("found no board")]
    NoBoard,
    #[error("this is an empty list")]
    EmptyList,
    #[error("this is a count of {count} and no board")]
    OnlyCount { count: String },
    #[error("found no board and no total; if \"{text}\" is a total, write it as in \"Total: 92\"")]
    OnlyRemarks { text: String },
    #[error("the program gave {text} and no board; does its function return the list?")]
    Nothing { text: String },
    #[error("the program failed: \"{text}\"")]
    Crash { text: String },
    #[error("\"{text}\" names an object and does not show it; print its contents")]
    Address { text: String },
    #[error(
        "this is not text: it has the control character {text}; save it as UTF-8, with a visible symbol for \
         each square"
    )]
    NotText { text: String },
    #[error("this bracket is never closed; is the input cut off?")]
    Unclosed,
    #[error("brackets are nested more than {limit} deep")]
    TooDeep { limit: usize },
    #[error("this is a formula; give it to a SAT solver, and check the model that it prints")]
    Formula,
    #[error(
        "this is not a whole model of a board, or is one of another size: a model has one variable for each square, \
         from 1 to n² in order, and no others"
    )]
    NotAModel,
    #[error("input is limited to 1 GiB")]
    TooLong,
    #[error("\"{text}\" does not fit here")]
    Unexpected { text: String },
    #[error("\"{text}\" stands outside any row or board")]
    Stray { text: String },
    #[error(
        "\"{text}\" does not say what these squares are; the names for queens are {queens}, and those for \
         blocked squares are {blocked}"
    )]
    UnknownName { text: String, queens: &'static str, blocked: &'static str },
    #[error("the row \"{text}\" has {found} squares, the other rows have {expected}")]
    Ragged { text: String, found: usize, expected: usize },
    #[error("a board is square, and this one is {width} wide and {rows} high")]
    NotSquare { rows: usize, width: usize },
    #[error(
        "the empty squares hold the character U+0000, as an array of char does until it is filled; fill the \
         board with dots first"
    )]
    Unset,
    #[error("cannot tell which of the symbols {text} is the queen; write her as Q")]
    WhichSymbol { text: String },
    #[error("the rows show only queens; write the empty squares too, as dots")]
    OnlyQueens,
    #[error("{text} is off the {n}×{n} board")]
    OffBoard { text: String, n: usize },
    #[error("{text} is off the {n}×{n} board: this list has length {n}, and the one before has {expected}")]
    OtherLength { text: String, n: usize, expected: usize },
    #[error("the input has a 0, so it counts from 0, and then {n} is off the {n}×{n} board")]
    MixedBases { n: usize },
    #[error("this is for {found}×{found}, but the size given is {expected}")]
    WrongSize { found: usize, expected: usize },
    #[error("this board is {found}×{found}, but the size given is {expected}, on line {other}")]
    NotAsStated { found: usize, expected: usize, other: usize },
    #[error("{queens} queens that reach line {reach} of the board do not tell its size")]
    UnknownSize { queens: usize, reach: u32 },
    #[error("the input does not tell the size of the board")]
    NoSize,
    #[error("this can be read as {first}×{first} or as {second}×{second}")]
    TwoSizes { first: usize, second: usize },
    #[error("this can be read in two ways, which give different boards")]
    TwoForms,
    #[error("this and line {other} are in different forms, and do not give the same board")]
    Disagree { other: usize },
    #[error("{text} is named twice")]
    Repeated { text: String },
    #[error("a board in this form is limited to n = {limit}")]
    TooLarge { limit: u32 },
    #[error(
        "\"{text}\" may be a wrong total, or some other figure; write a total as \"Total: 92\", and give any \
         other figure its name or unit"
    )]
    MayBeTotal { text: String },
    #[error(
        "this may be a step of the search or a faulty answer; print only the boards that are meant as \
         solutions"
    )]
    MayBeSteps,
    #[error("solutions come again here, as repeats or as a second answer; print one answer")]
    MayBeSecondAnswer,
    #[error(
        "this {second}×{second} board after one of {first}×{first} may be a faulty one or another answer; \
         put \"n = {second}\" above another answer"
    )]
    MayBeTwoAnswers { first: usize, second: usize },
    #[error(
        "this answer and that on line {other} are for the same size, and only one is right; leave one out"
    )]
    RivalAnswers { other: usize },
}

impl Problem {
    /// The error that this problem makes on a line.
    pub fn on(self, line: u32) -> ReadError {
        ReadError { line: line as usize, problem: self, board: None, row: None, rank: None }
    }
}

pub(super) fn unexpected(part: &str, line: u32) -> ReadError {
    Problem::Unexpected { text: excerpt(part.trim()) }.on(line)
}

pub(super) fn stray(part: &str, line: u32) -> ReadError {
    Problem::Stray { text: excerpt(part.trim()) }.on(line)
}

/// A choice that the reader made where the text did not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Assumption {
    /// A 0 appears, so rows and columns count from 0.
    #[strum(to_string = "counted from 0, since the input has a 0")]
    FromZero,
    /// Neither 0 nor n appears, and rows and columns were counted from 1.
    #[strum(to_string = "counted from 1, not from 0")]
    FromOne,
    /// The board does not tell its size, and was taken as 8×8.
    #[strum(to_string = "assumed an 8×8 board")]
    ChessBoard,
    /// `#` was read as a queen, because that makes a solution.
    #[strum(to_string = "read # as a queen, not as a blocked square")]
    HashIsQueen,
    /// `#` was read as an empty square, because nothing else could be one, or because it shades one colour.
    #[strum(to_string = "read # as an empty square, not as a blocked one")]
    HashIsEmpty,
    /// `#` was read as a blocked square, though each row has one and there is no queen.
    #[strum(to_string = "read # as a blocked square; write a queen as Q")]
    HashIsBlocked,
    /// `x` was read as a queen or as an attacked square, on a board that is not full.
    #[strum(to_string = "did not read x as a blocked square; write those as #")]
    CrossIsNotBlocked,
    /// A number on a line of its own was read as a heading or a total.
    #[strum(to_string = "read a number on a line of its own as a heading or a total")]
    LoneNumber,
    /// In a puzzle, `*` was read as a queen, because none attacks another.
    #[strum(to_string = "read * as a queen, not as a blocked square")]
    StarIsQueen,
    /// In a puzzle, `*` was read as a blocked square.
    #[strum(to_string = "read * as a blocked square")]
    StarIsBlocked,
}

impl std::error::Error for ReadError {}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.problem)?;
        match (self.board, self.rank) {
            (Some(board), Some(row)) => write!(f, " (board {board}, row {row})"),
            (Some(board), None) => write!(f, " (board {board})"),
            (None, Some(row)) => write!(f, " (row {row})"),
            (None, None) => Ok(()),
        }
    }
}
