//! The verdict of `queens check` on pasted text.

use super::play::Verdict;
use super::{Answer, MAX_SIZE, marks};
use crate::notation::Problem;
use crate::review::{Boards, Demand, Failure, Finding, Review, Stated, review};
use crate::{
    Assumption, Cause, Error, Grade, InputFormat, Method, Position, ReadError, Reader, Search, Size, Solution,
};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Paste {
    text: String,
    /// Without it, the shape of the text decides.
    all: Option<bool>,
    size: Option<u32>,
    format: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Checked {
    #[serde(flatten)]
    found: Found,
    assumptions: Vec<Assumption>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    wrong_total: Option<Total>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    unchecked_total: Option<Total>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Found {
    /// Line 0 is the whole text.
    Unreadable(ReadError),
    Boards(Judged),
    Answer(Box<Graded>),
    Count(Counted),
    Nothing {
        correct: bool,
        nothing: ReadError,
        cause: Option<Cause>,
    },
}

/// A total that the text states.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Total {
    line: usize,
    count: String,
}

/// Boards that are judged one by one.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Judged {
    /// Unlike `size`, it is null where sizes are mixed.
    n: Option<u32>,
    size: u32,
    valid: bool,
    boards: u64,
    invalid: u64,
    repeated: u64,
    solutions: Option<String>,
    cause: Option<Cause>,
    shown: Example,
}

/// A list that should have every solution.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Graded {
    n: u32,
    correct: bool,
    boards: u64,
    solutions: String,
    invalid: u64,
    invalid_example: Option<Invalid>,
    repeated: u64,
    repeated_example: Option<Repeat>,
    missing: String,
    missing_example: Option<Drawn>,
    cause: Option<Cause>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Counted {
    n: u32,
    correct: bool,
    count: String,
    solutions: String,
    cause: Option<Cause>,
}

/// The board with this number.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Example {
    #[serde(flatten)]
    verdict: Verdict,
    board: u64,
    can_be_finished: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
enum Invalid {
    Wrong(Example),
    Malformed(ReadError),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Repeat {
    board: u64,
    repeats: u64,
    #[serde(flatten)]
    solution: Drawn,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Drawn {
    columns: Vec<u32>,
    marks: String,
}

impl Paste {
    pub(super) fn answer(&self, search: &Search) -> Answer<Checked> {
        let size = self.size.map(|n| Size::new(n)?.at_most(MAX_SIZE, "the page")).transpose()?;
        let format = self.format.as_deref().map(str::parse::<InputFormat>).transpose()?;
        let reader = size.map_or(Reader::new(), |size| Reader::new().size(size));
        let reader = format.map_or(reader, |format| reader.format(format));
        let demand = match self.all {
            Some(true) => Demand::AllSolutions,
            Some(false) => Demand::EachBoard,
            None => Demand::ByShape,
        };
        let fault =
            match review(&self.text, reader, demand, search).and_then(|it| Ok(Checked::of(it, search)?)) {
                Ok(checked) => return Ok(checked),
                Err(Failure::Unreadable(fault)) => fault,
                Err(Failure::Search(Error::TooLarge { limit, .. })) => Problem::TooLarge { limit }.on(0),
                Err(Failure::Search(error)) => return Err(error.into()),
            };
        Ok(Checked {
            found: Found::Unreadable(fault),
            assumptions: Vec::new(),
            wrong_total: None,
            unchecked_total: None,
        })
    }
}

impl Checked {
    fn of(review: Review, search: &Search) -> Result<Self, Error> {
        let (correct, cause) = (review.is_right(), review.finding.cause());
        let found = match review.finding {
            Finding::Boards(boards) => Found::Boards(Judged::of(&boards, correct, search)?),
            Finding::Answer(grade, malformed) => {
                Found::Answer(Box::new(Graded::of(*grade, malformed, correct)?))
            }
            Finding::Count { size, stated, solutions, .. } => {
                let [count, solutions] = [stated, solutions].map(|count| count.to_string());
                Found::Count(Counted { n: size.get(), correct, count, solutions, cause })
            }
            Finding::Nothing(nothing) => Found::Nothing { correct, nothing, cause },
        };
        let total = |Stated { line, count }| Total { line, count: count.to_string() };
        let (wrong_total, unchecked_total) =
            (review.totals.wrong.map(total), review.totals.unchecked.map(total));
        Ok(Self { found, assumptions: review.assumptions, wrong_total, unchecked_total })
    }
}

impl Judged {
    fn of(boards: &Boards, valid: bool, search: &Search) -> Result<Self, Error> {
        let size = boards.size.at_most(MAX_SIZE, "the page")?.get();
        // The first board is left out only if it is too large, and then it is a fault or has the size above.
        let first = &boards.shown[0];
        let mut shown = Example::of(first.number, &first.board)?;
        if first.verdict.is_peaceful() && !first.verdict.is_solution() {
            shown.can_be_finished =
                search.solve(&first.board, Method::Auto).ok().map(|found| found.is_some());
        }
        Ok(Self {
            n: (boards.cause != Some(Cause::MixedSizes)).then_some(size),
            size,
            valid,
            boards: boards.count,
            invalid: boards.invalid,
            repeated: boards.repeats,
            solutions: boards.solutions.map(|count| count.to_string()),
            cause: boards.cause,
            shown,
        })
    }
}

impl Graded {
    fn of(grade: Grade, malformed: Option<ReadError>, correct: bool) -> Result<Self, Error> {
        let wrong = grade.invalid_example.map(|(number, board)| Example::of(number, &board)).transpose()?;
        let repeat = |(board, repeats, solution)| Repeat { board, repeats, solution: Drawn::of(solution) };
        Ok(Self {
            n: grade.size.get(),
            correct,
            boards: grade.boards,
            solutions: grade.solutions.to_string(),
            invalid: grade.invalid,
            invalid_example: wrong.map(Invalid::Wrong).or(malformed.map(Invalid::Malformed)),
            repeated: grade.repeated,
            repeated_example: grade.repeated_example.map(repeat),
            missing: grade.missing.to_string(),
            missing_example: grade.missing_example.map(Drawn::of),
            cause: grade.cause,
        })
    }
}

impl Example {
    fn of(number: u64, board: &Position) -> Result<Self, Error> {
        board.size().at_most(MAX_SIZE, "the page")?;
        Ok(Self { verdict: Verdict::of(board), board: number, can_be_finished: None })
    }
}

impl Drawn {
    fn of(solution: Solution) -> Self {
        Self {
            columns: solution.columns().map(|column| column + 1).collect(),
            marks: marks(&(&solution).into()),
        }
    }
}
