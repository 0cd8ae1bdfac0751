//! Every sentence of a verdict, as facts and in English. The page puts the facts into its other languages.

use crate::{Assumption, Cause, Line, ReadError, Setting};
use serde::Serialize;
use std::fmt;

/// A `row` is numbered as on a drawn board, from 1 at the bottom.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "key", rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[rustfmt::skip]
pub enum Sentence {
    ValidOne { n: u32, of_puzzle: bool },
    AllValid { boards: u64, n: u32, of_puzzle: bool },
    NotASolution { n: u32, of_puzzle: bool },
    SomeInvalid { invalid: u64, boards: u64 },
    AnswerCorrect { boards: u64, n: u32, are_unique: bool },
    AnswerCounts { boards: u64, n: u32, solutions: String, invalid: u64, repeated: u64, missing: String, are_unique: bool },
    CountCorrect { n: u32, solutions: String, are_unique: bool },
    CountWrong { total: String, n: u32, solutions: String, are_unique: bool },
    TotalWrong { line: u32, total: String },
    TotalUnchecked { line: u32, total: String },
    AnswersCorrect { answers: usize },
    AnswersWrong { wrong: usize, answers: usize },
    OnlyPositions { line: u32, text: String },
    GaveNothing { fault: ReadError },
    CannotTell { fault: ReadError },
    Malformed { fault: ReadError },
    SomeRepeated { repeated: u64 },
    PartOfAll { listed: u64, solutions: String },
    FaultyBoard { board: u64, line: u32, row: Option<u32> },
    InvalidExample { board: u64, row: Option<u32> },
    BoardEmpty { board: u64 },
    OtherSize { board: u64, found: u32, n: u32 },
    MoreFaulty { count: u64 },
InvalidBoards { boards: String },
    RepeatedExample { board: u64, repeats: u64 },
    MissingExample,
    Attacks { first: String, second: String, along: Line },
    AttackCount { count: u64 },
    OnBlocked { square: String },
    /// Here and in `LostGivens`, the list is cut short if `count` is larger than `listed`.
    EmptyRows { rows: String, listed: usize, count: usize },
    LostGivens { squares: String, listed: usize, count: usize },
    Finishable,
    Lost { why: Option<String> },
    Undecided,
    Likely { cause: Cause },
    Assumed { assumption: Assumption },
    PassedOver { line: u32, last: u32, text: String },
    MorePassedOver { count: u64 },
}

fn counted(count: impl fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

fn noun(are_unique: bool) -> &'static str {
    if are_unique { "unique solution" } else { "solution" }
}

fn solutions_in_words(count: impl fmt::Display, are_unique: bool) -> String {
    if count.to_string() == "0" { "no solution".into() } else { counted(count, noun(are_unique)) }
}

fn task(n: u32, of_puzzle: bool) -> String {
    if of_puzzle { "of the puzzle".into() } else { format!("for n = {n}") }
}

fn in_row(row: Option<u32>) -> String {
    row.map(|row| format!(", row {row}")).unwrap_or_default()
}

impl Sentence {
    /// The setting to suggest to the user along with this sentence. Each interface has its own name for a setting.
    fn setting(&self) -> Option<Setting> {
        match self {
            Self::CannotTell { fault } => Setting::for_error(fault),
            Self::Assumed { assumption } => Setting::for_assumption(*assumption),
            Self::PartOfAll { .. } => Some(Setting::AllSolutions),
            Self::TotalUnchecked { .. } => Some(Setting::Counting),
            Self::Finishable => Some(Setting::Solving),
            _ => None,
        }
    }

    /// The sentence in English, with advice. `advice` says how to change a setting, or `None` if the caller lacks it.
    pub fn with_advice(&self, advice: impl Fn(Setting) -> Option<String>) -> String {
        Setting::advised(self, self.setting(), advice)
    }

    /// The verdict that starts the sentence, such as "wrong", if it has one.
    fn ruling(&self) -> Option<&'static str> {
        use Sentence::*;
        match self {
            ValidOne { .. } | AllValid { .. } => Some("valid"),
            AnswerCorrect { .. } | CountCorrect { .. } | AnswersCorrect { .. } => Some("correct"),
            AnswerCounts { .. }
            | CountWrong { .. }
            | TotalWrong { .. }
            | AnswersWrong { .. }
            | GaveNothing { .. } => Some("wrong"),
            CannotTell { .. } => Some("cannot tell"),
            _ => None,
        }
    }

    /// The sentence in English, without the leading verdict.
    pub fn gist(&self) -> String {
        use Sentence::*;
        match self {
            ValidOne { n, of_puzzle } => format!("a solution {}", task(*n, *of_puzzle)),
            AllValid { boards, n, of_puzzle } => format!("all {boards} boards are solutions {}", task(*n, *of_puzzle)),
            NotASolution { n, of_puzzle } => format!("not a solution {}", task(*n, *of_puzzle)),
            SomeInvalid { invalid: 1, boards } => format!("1 of {boards} boards is not a solution"),
            SomeInvalid { invalid, boards } => format!("{invalid} of {boards} boards are not solutions"),
            AnswerCorrect { boards, n, are_unique } => {
                format!("{}, every {} for n = {n} once", counted(boards, "board"), noun(*are_unique))
            }
            AnswerCounts { boards, n, solutions, invalid, repeated, missing, are_unique } => format!(
                "{}, where n = {n} has {}: {invalid} invalid, {repeated} repeated, {missing} missing",
                counted(boards, "board"),
                solutions_in_words(solutions, *are_unique),
            ),
            CountCorrect { n, solutions, are_unique } => format!("n = {n} has {}", solutions_in_words(solutions, *are_unique)),
            CountWrong { total, n, solutions, are_unique } => {
                let [said, true_count] = [total, solutions].map(|count| solutions_in_words(count, *are_unique));
                format!("{said}, where n = {n} has {true_count}")
            }
            TotalWrong { line, total } => format!(
                "line {line} gives a total of {total}, which is neither the number of boards nor that of the solutions"
            ),
            TotalUnchecked { line, total } => format!("the total of {total} on line {line} was not checked"),
            AnswersCorrect { answers } => format!("all {answers} answers, each at its own size"),
            AnswersWrong { wrong, answers } => format!("{wrong} of {answers} answers, each judged at its own size"),
            OnlyPositions { line, text } => format!(
                "the positions are right, but the shape is not LeetCode's: it takes each row as one string of Q and \
                 dots, and line {line} has the row {text}"
            ),
            GaveNothing { fault } | CannotTell { fault } => fault.to_string(),
            Malformed { fault } => format!("invalid, such as on {fault}"),
            SomeRepeated { repeated: 1 } => "1 is a repeat".into(),
            SomeRepeated { repeated } => format!("{repeated} are repeats"),
            PartOfAll { listed, solutions } => format!("these are {listed} of the {solutions} solutions"),
            FaultyBoard { board, line, row } => format!("board {board}, line {line}{}", in_row(*row)),
            InvalidExample { board, row } => format!("invalid, such as board {board}{}", in_row(*row)),
            BoardEmpty { board } => format!("board {board} is an empty list"),
            OtherSize { board, found, n } => format!("board {board} is {found}×{found}, where n = {n}"),
            InvalidBoards { boards } => format!("boards {boards} are invalid"),
            MoreFaulty { count } => format!("and {} more", counted(count, "faulty board")),
            RepeatedExample { board, repeats } => format!("repeated, such as board {board}, which is board {repeats} again"),
            MissingExample => "missing, such as".into(),
            Attacks { first, second, along } => format!("{first} attacks {second} along a {along}"),
            AttackCount { count } => format!("and more: {count} attacking pairs in all"),
            OnBlocked { square } => format!("{square} stands on a blocked square"),
            EmptyRows { rows, count: 1, .. } => format!("row {rows} is empty"),
            EmptyRows { rows, listed, count } if listed == count => format!("rows {rows} are empty"),
            EmptyRows { rows, count, .. } => format!("{count} rows are empty, among them {rows}"),
            LostGivens { squares, count: 1, .. } => format!("the given queen on {squares} is missing"),
            LostGivens { squares, listed, count } if listed == count => format!("the given queens on {squares} are missing"),
            LostGivens { squares, count, .. } => format!("{count} given queens are missing, first those on {squares}"),
            Finishable => "no queen attacks another, and the board can be finished".into(),
            Lost { why } => {
                let why = why.as_ref().map(|why| format!(": {why}")).unwrap_or_default();
                format!("no queen attacks another, but the board cannot be finished{why}")
            }
            Undecided => "no queen attacks another, and it would take too long to tell whether the board can be finished".into(),
            Likely { cause } => format!("likely cause: {cause}"),
            Assumed { assumption } => assumption.to_string(),
            PassedOver { line, last, text } if line == last => format!("passed over line {line}: {text}"),
            PassedOver { line, last, text } => format!("passed over lines {line} to {last}: {text}"),
            MorePassedOver { count } => format!("passed over {} with data in all", counted(count, "line")),
        }
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.ruling().map_or(Ok(()), |ruling| write!(f, "{ruling}: "))?;
        f.write_str(&self.gist())
    }
}
