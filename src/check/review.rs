//! The verdict on a text, for the program and the page alike: its boards, and what it says of itself.

use super::diagnosis::{Evidence, Given, diagnose};
use super::totals::{self, Counts};
pub use super::totals::{Doubts, Stated};
use super::{Cause, Grade, Grader, Verdict, check};
use crate::notation::{Entry, Problem, Reading};
use crate::{Assumption, Error, Position, ReadError, Reader, Search, Size, Square};
use serde_json::{Value, json};
use std::collections::{BTreeMap, HashSet};

/// So many faulty boards are described, and the rest only counted.
pub(super) const REPORTED: usize = 10;
/// No interface draws a larger board.
const MAX_SHOWN: u32 = 64;

/// What a text is held to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// Every board is a solution.
    EachBoard,
    /// It has every solution once, or their number.
    AllSolutions,
    /// The second if it is a list of boards, as LeetCode 51 asks for, and otherwise the first.
    ByShape,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error(transparent)]
    Search(#[from] Error),
}

#[derive(Debug)]
pub struct Review {
    pub finding: Finding,
    pub totals: Doubts,
    pub assumptions: Vec<Assumption>,
}

#[derive(Debug)]
pub enum Finding {
    Boards(Box<Boards>),
    /// With the first invalid board, if that is malformed.
    Answer(Box<Grade>, Option<ReadError>),
    /// The text has only a count, or says that there is no solution.
    Count {
        size: Size,
        stated: u128,
        solutions: u128,
        cause: Option<Cause>,
    },
    /// The text is `None`, `null` or the like, where a whole answer should be.
    Nothing(ReadError),
}

/// Boards that are judged one by one.
#[derive(Debug)]
pub struct Boards {
    pub count: u64,
    /// The size of most of them.
    pub size: Size,
    pub invalid: u64,
    /// The first few invalid ones, or else the first board.
    pub shown: Vec<Shown>,
    /// For several valid boards: how many repeat an earlier one, and how many solutions there are.
    pub repeats: u64,
    pub solutions: Option<u128>,
    pub cause: Option<Cause>,
    /// Whether they were held to a puzzle, whose size is then `size`.
    pub of_puzzle: bool,
}

#[derive(Debug)]
pub struct Shown {
    pub number: u64,
    pub line: usize,
    pub board: Position,
    pub verdict: Verdict,
    /// The puzzle's queens that it lacks.
    pub lost_givens: Vec<Square>,
}

pub fn review(text: &str, reader: Reader, demand: Demand, search: &Search) -> Result<Review, Failure> {
    let mut reading = match reader.reading(text) {
        Err(error) if demand == Demand::AllSolutions && matches!(error.problem, Problem::Nothing { .. }) => {
            return Ok(Review::of(Finding::Nothing(error)));
        }
        reading => reading?,
    };
    let size = reader.size.or(usual_size(&reading));
    let is_list = reading.entries.first().is_none_or(|entry| entry.listed);
    let is_gradable = size.is_some_and(|size| Grader::new(size).is_ok());
    let whole = demand == Demand::AllSolutions || demand == Demand::ByShape && is_list && is_gradable;
    let (boards, totals, mut counts) = (reading.entries.len(), totals::meant(&reading), Counts::new(search));
    let assumptions = std::mem::take(&mut reading.assumptions);
    let finding = match size {
        // Several empty boards are wrong for every size.
        None if boards > 1 => judge(reading, Size::new(0)?, &mut counts, search)?,
        None if whole || boards == 1 => return Err(Problem::NoSize.on(1).into()),
        Some(size) if whole && boards == 0 && !totals.is_empty() => {
            let solutions = Grader::new(size).and_then(|_| search.count(&size.into()))?;
            if let Some(stated) =
                reading.stated.filter(|&stated| stated != size && totals.iter().all(|it| it.n.is_none()))
            {
                return Err(Problem::WrongSize { found: stated.index(), expected: size.index() }
                    .on(totals[0].line)
                    .into());
            }
            let ours = totals.iter().filter(|total| total.n.is_none_or(|n| n == size.get()));
            let stated = ours.min_by_key(|total| total.count != solutions).ok_or(Problem::NoBoard.on(1))?;
            counts.learn(size, solutions);
            let (stated, given) = (stated.count, Given::Count(stated.count));
            let evidence = Evidence { size, solutions, given, is_right: stated == solutions };
            Finding::Count { size, stated, solutions, cause: diagnose(&[evidence], search)?.cause() }
        }
        Some(size) if whole => grade(reading, size, &mut counts, search)?,
        Some(size) if boards > 0 => judge(reading, size, &mut counts, search)?,
        _ => return Err(reading.refuse_all_but_boards().err().unwrap_or(Problem::EmptyList.on(1)).into()),
    };
    let totals = size.map(|size| counts.doubts(&totals, boards as u128, size)).transpose()?;
    Ok(Review { finding, totals: totals.unwrap_or_default(), assumptions })
}

/// The stated size, or else that of most boards, where the first board wins a tie. `[]` tells none.
fn usual_size(reading: &Reading) -> Option<Size> {
    let mut counts = BTreeMap::new();
    for (place, entry) in reading.entries.iter().enumerate().filter(|(_, entry)| entry.size.get() > 0) {
        counts.entry(entry.size).or_insert((0, std::cmp::Reverse(place))).0 += 1;
    }
    let usual = counts.iter().max_by_key(|&(_, count)| count).map(|(&size, _)| size);
    let is_contradicted = |entry: &Entry| entry.board.is_err();
    reading.stated.filter(|_| reading.entries.iter().all(is_contradicted)).or(usual).or(reading.stated)
}

pub(super) fn judge(
    reading: Reading,
    size: Size,
    counts: &mut Counts,
    search: &Search,
) -> Result<Finding, Failure> {
    reading.refuse_all_but_boards()?;
    let all = || reading.entries.iter().filter_map(|entry| Some((entry.line, entry.board.as_ref().ok()?)));
    let count = reading.entries.len() as u64;
    let are_empty = count > 1 && all().all(|(_, board)| board.is_empty());
    let (mut invalid, mut shown) = (0, Vec::new());
    for (number, (line, board)) in (1..).zip(all()) {
        search.control.go_on()?;
        let verdict = check(board);
        let is_invalid = !verdict.is_solution() || board.size() != size || are_empty;
        invalid += u64::from(is_invalid);
        if is_invalid && invalid == 1 {
            shown.clear();
        }
        // Copying a huge board that will not be shown would cost as much as judging it.
        if is_invalid && shown.len() < REPORTED || number == 1 && board.size().get() <= MAX_SHOWN {
            shown.push(Shown { number, line, board: board.clone(), verdict, lost_givens: Vec::new() });
        }
    }
    let are_mixed = all().any(|(_, board)| board.size() != size);
    let cause = if are_empty { Some(Cause::BoardNotCopied) } else { are_mixed.then_some(Cause::MixedSizes) };
    let (mut repeats, mut solutions) = (0, None);
    if count > 1 && invalid == 0 {
        repeats = count - all().map(|(_, board)| board.queens()).collect::<HashSet<_>>().len() as u64;
        solutions = counts.of(size.get(), false)?;
    }
    Ok(Finding::Boards(Box::new(Boards {
        count,
        size,
        invalid,
        shown,
        repeats,
        solutions,
        cause,
        of_puzzle: false,
    })))
}

fn grade(reading: Reading, size: Size, counts: &mut Counts, search: &Search) -> Result<Finding, Failure> {
    let (mut grader, mixed) = (Grader::new(size)?, cause_of_mixed_sizes(&reading, counts)?);
    let malformed = feed(&mut grader, reading, search)?;
    let mut grade = grader.finish(search)?;
    counts.learn(size, grade.solutions);
    grade.cause = mixed.or(grade.cause);
    Ok(Finding::Answer(Box::new(grade), malformed))
}

/// Returns the fault of the first invalid board, if that is malformed.
pub(super) fn feed(
    grader: &mut Grader,
    reading: Reading,
    search: &Search,
) -> Result<Option<ReadError>, Error> {
    let mut malformed = None;
    for entry in reading.entries {
        search.control.go_on()?;
        match entry.board {
            Ok(board) => grader.add(&board),
            Err(fault) if grader.add_malformed(is_only_of_other_size(&fault)) => {
                malformed = Some(ReadError { board: Some(grader.grade.boards as usize), ..*fault })
            }
            Err(_) => {}
        }
    }
    Ok(malformed)
}

pub(super) fn is_only_of_other_size(fault: &ReadError) -> bool {
    matches!(fault.problem, Problem::WrongSize { .. } | Problem::NotAsStated { .. })
}

/// As many boards of each size in turn as it has solutions are the answers of several calls.
fn cause_of_mixed_sizes(reading: &Reading, counts: &mut Counts) -> Result<Option<Cause>, Error> {
    let is_whole =
        |entry: &Entry| entry.board.as_ref().err().is_none_or(|fault| is_only_of_other_size(fault));
    let runs = reading.entries.chunk_by(|a, b| a.size == b.size);
    if runs.clone().nth(1).is_none() || !reading.entries.iter().all(is_whole) {
        return Ok(None);
    }
    for run in runs {
        if counts.of(run[0].size.get(), false)? != Some(run.len() as u128) {
            return Ok(Some(Cause::MixedSizes));
        }
    }
    Ok(Some(Cause::StateKeptBetweenCalls))
}

impl Finding {
    pub fn cause(&self) -> Option<Cause> {
        match self {
            Self::Boards(boards) => boards.cause,
            Self::Answer(grade, _) => grade.cause,
            Self::Count { cause, .. } => *cause,
            Self::Nothing(_) => Some(Cause::ReturnsNothing),
        }
    }

    pub fn is_right(&self) -> bool {
        match self {
            Self::Boards(boards) => boards.invalid == 0,
            Self::Answer(grade, _) => grade.is_correct(),
            Self::Count { stated, solutions, .. } => stated == solutions,
            Self::Nothing(_) => false,
        }
    }
}

impl Review {
    pub(super) fn of(finding: Finding) -> Self {
        Self { finding, totals: Doubts::default(), assumptions: Vec::new() }
    }

    pub fn is_right(&self) -> bool {
        self.totals.wrong.is_none() && self.finding.is_right()
    }

    /// What the program reports. A key that is new to a verdict is left out where it is empty.
    pub fn json(&self) -> Value {
        let mut json = match &self.finding {
            Finding::Boards(boards) => {
                let n = (boards.cause != Some(Cause::MixedSizes)).then_some(boards.size.get());
                let mut json = json!({ "n": n, "valid": self.is_right(), "boards": boards.count, "invalid": boards.invalid });
                if boards.count > 1 {
                    json["repeated"] = json!(boards.repeats);
                    json["solutions"] = json!(boards.solutions.map(|count| count.to_string()));
                    json["cause"] = json!(boards.cause);
                }
                json
            }
            Finding::Answer(grade, malformed) => {
                let mut json = json!(grade);
                json["correct"] = json!(self.is_right());
                if let Some(fault) = malformed {
                    json["invalid_example"] = json!(fault);
                }
                json
            }
            Finding::Count { size, stated, solutions, cause } => {
                let [count, solutions] = [stated, solutions].map(u128::to_string);
                json!({ "n": size.get(), "correct": self.is_right(), "count": count, "solutions": solutions, "cause": cause })
            }
            Finding::Nothing(error) => {
                json!({ "correct": false, "nothing": error, "cause": Cause::ReturnsNothing })
            }
        };
        for (key, total) in [("wrong_total", self.totals.wrong), ("unchecked_total", self.totals.unchecked)] {
            if let Some(Stated { line, count }) = total {
                json[key] = json!({ "line": line, "count": count.to_string() });
            }
        }
        json
    }
}
