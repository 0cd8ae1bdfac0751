//! From a text to its report, and from the report to sentences.
//!
//! `answers` groups the text's boards and totals into answers. `judge` finds what is right and wrong in each, and
//! `totals` checks the counts that it states. `layout` turns the report into the `sentences` that all interfaces show.

pub(super) mod answers;
pub(super) mod judge;
mod layout;
mod report;
mod sentences;
mod totals;

pub use layout::{Part, Place};
pub use report::{Finding, Report, Ruling};
pub use sentences::Sentence;

use super::{Cause, Grader};
use crate::notation::{Problem, Purpose, Reading, Remark, TotalKind};
use crate::{Error, Position, ReadError, Reader, Search};
use answers::Answer;
use judge::Judge;
pub(super) use report::Failure;
use report::PassedOver;
use std::io::{self, Read};

/// A report describes at most this many answers, plus the first wrong one if it comes later.
const MAX_DESCRIBED_ANSWERS: usize = 40;

/// What a text must contain to be right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand<'a> {
    /// Every board is a solution.
    EachBoard,
    /// It has every solution once, or their number.
    AllSolutions,
    /// `AllSolutions` if the text is a list of boards, as LeetCode 51 asks for, and otherwise `EachBoard`.
    ByShape,
    /// Every board is a solution that keeps this puzzle's queens and avoids its blocked squares.
    Solves(&'a Position),
}

/// Checks a text. `Err` means only that the search failed: faults in the text are in the report.
pub fn review(text: &str, reader: Reader, demand: Demand, search: &Search) -> Result<Report, Error> {
    review_from(&mut text.as_bytes(), reader, demand, search).expect("memory can be read")
}

/// As [`review`], for UTF-8 that need not fit in memory.
pub fn review_from(
    source: &mut dyn Read,
    reader: Reader,
    demand: Demand,
    search: &Search,
) -> io::Result<Result<Report, Error>> {
    let reader = match demand {
        Demand::AllSolutions => reader.purpose(Purpose::WholeAnswer),
        Demand::Solves(puzzle) => reader.size(puzzle.size()),
        Demand::EachBoard | Demand::ByShape => reader,
    };
    let report = reader
        .reading_from(source)?
        .map_err(Failure::from)
        .and_then(|it| report(&it, reader, demand, search));
    Ok(match report {
        Ok(report) => Ok(report),
        Err(Failure::CannotTell(obstacle)) => Ok(Report::of(Finding::Obstacle(obstacle))),
        Err(Failure::Search(error)) => Err(error),
    })
}

/// Hands each board of a text to `visit`, with its line. Returns the notes on how the text was read.
pub fn for_each_board<E: From<ReadError>>(
    source: &mut dyn Read,
    reader: Reader,
    visit: impl FnMut(Position, usize) -> Result<(), E>,
) -> io::Result<Result<Vec<Sentence>, E>> {
    let reader = if reader.purpose == Purpose::default() { reader.purpose(Purpose::Showing) } else { reader };
    Ok(reader.reading_from(source)?.map_err(E::from).and_then(|mut reading| {
        reader.visit(&mut reading, visit)?;
        let assumed = reading.assumptions.iter().map(|&assumption| Sentence::Assumed { assumption });
        Ok(assumed
            .chain(passed_over(reading.passed_over.iter()).iter().flat_map(PassedOver::sentences))
            .collect())
    }))
}

fn report(reading: &Reading, reader: Reader, demand: Demand, search: &Search) -> Result<Report, Failure> {
    let may_need_all_solutions = matches!(demand, Demand::AllSolutions | Demand::ByShape);
    let size = reader.size.or(reading.stated);
    if let Some(nothing) =
        reading.null_answer.clone().filter(|_| reading.totals.is_empty() || !reading.entries.is_empty())
    {
        // Where there is no solution, `None` may be the way to say so.
        let is_wrong = size.map_or(demand == Demand::AllSolutions, |size| {
            may_need_all_solutions && !matches!(size.get(), 2 | 3)
        });
        let is_only_answer = reading.entries.is_empty() || reading.has_expected_answer;
        return if is_wrong && is_only_answer {
            Ok(Report::of(returns_nothing(nothing)))
        } else {
            Err(nothing.into())
        };
    }
    if reading.entries.is_empty() && (!may_need_all_solutions || reading.totals.is_empty()) {
        return Err(reading.no_boards_error().unwrap_or_else(|| Problem::EmptyList.on(1)).into());
    }
    let (mut judge, mut reports) = (Judge::new(reading, search), Vec::<(&Answer, Report)>::new());
    let answers = answers::split(reading, reader.size, may_need_all_solutions)?;
    let mut tally = [0, 0];
    for answer in &answers {
        let is_listed =
            answer.entries.first().is_some_and(|it| it.is_listed) && Grader::new(answer.size).is_ok();
        let finding = match demand {
            _ if answer.entries.is_empty() && answers.len() > 1 && judge.would_take_long(answer.size) => {
                judge.leave_unchecked(answer);
                continue;
            }
            // The usual answer for n = 0 is an empty list, though the empty board is a solution.
            _ if answer.size.get() == 0 && answer.totals.iter().any(|it| it.kind == TotalKind::EmptyList) => {
                judge.diagnosed_list(&Answer { totals: Vec::new(), ..*answer })?
            }
            _ if answer.entries.is_empty() => judge.diagnosed_count(answer)?,
            Demand::Solves(puzzle) => judge.boards(answer, Some(puzzle))?,
            Demand::AllSolutions => judge.diagnosed_list(answer)?,
            Demand::ByShape if is_listed => judge.diagnosed_list(answer)?,
            _ => {
                answer.refuse_other_sizes(reader.size)?;
                judge.boards(answer, None)?
            }
        };
        let report = judge.with_totals(finding, answer)?;
        let has_other_verdict = |(other, its): &&(&Answer, Report)| {
            may_need_all_solutions && other.size == answer.size && its.verdict != report.verdict
        };
        if let Some((other, _)) = reports.iter().find(has_other_verdict) {
            return Err(Problem::RivalAnswers { other: other.line() as usize }.on(answer.line()).into());
        }
        tally[usize::from(!report.is_right())] += 1;
        let is_first_wrong = !report.is_right() && tally[1] == 1;
        reports.extend((reports.len() < MAX_DESCRIBED_ANSWERS || is_first_wrong).then_some((answer, report)));
    }
    let reports: Vec<Report> = reports.into_iter().map(|(_, report)| report).collect();
    let deciding =
        reports.iter().min_by_key(|report| report.is_right()).ok_or(Problem::TooLarge { limit: 20 }.on(1))?;
    let mut report = Report { assumptions: reading.assumptions.clone(), tally, ..deciding.clone() };
    report.answers = if reports.len() > 1 { reports } else { Vec::new() };
    report.unchecked_total = report.unchecked_total.or(judge.unchecked);
    report.passed_over = passed_over(reading.passed_over.iter().chain(&judge.left_out));
    report.odd_row = reading.odd_row.as_ref().filter(|_| report.is_right()).map(Remark::shown);
    match (&report.finding, &reading.unanswered_size) {
        (Finding::Count(_), _) if report.odd_row.is_some() => {
            return Err(reading.no_boards_error().unwrap_or(Problem::NoBoard.on(1)).into());
        }
        // If the text shows an expected answer drawn as rows, a row in any other format makes the answer wrong.
        _ if report.odd_row.is_some() && reading.expects_rows => report.mark_wrong(),
        (Finding::Answer(_) | Finding::Count(_), Some(size)) if report.is_right() => {
            return Err(Problem::NoBoard.on(size.line).into());
        }
        _ => {}
    }
    Ok(report)
}

fn returns_nothing(nothing: ReadError) -> Finding {
    Finding::Nothing { correct: false, nothing, cause: Cause::ReturnsNothing }
}

/// Keeps the first and the last few remarks as examples. The last matter because a total usually ends a text.
fn passed_over<'a>(remarks: impl Iterator<Item = &'a Remark>) -> Option<PassedOver> {
    const AT_EACH_END: usize = 3;
    let mut all: Vec<&Remark> = remarks.collect();
    all.sort_by_key(|remark| remark.line);
    let lines = all.iter().map(|remark| u64::from(remark.lines)).sum();
    all.drain(
        AT_EACH_END.min(all.len())..all.len().saturating_sub(AT_EACH_END).max(AT_EACH_END.min(all.len())),
    );
    (lines > 0).then(|| PassedOver { lines, examples: all.into_iter().map(Remark::shown).collect() })
}
