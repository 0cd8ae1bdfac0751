mod answer;
mod boards;

use crate::program::deadline::Deadline;
use crate::program::draw;
use crate::program::exit::{self, Exit};
use crate::program::input::{self, ReadOptions};
use crate::program::instance;
use crate::program::options::{Report, SearchOptions};
use anyhow::{Result, ensure};
use clap::Args;
use queens::review::{Demand, Failure, Finding, Review, Stated, review};
use queens::{Line, Position, Search, Square, Verdict};
use serde_json::Value;
use std::path::PathBuf;
use std::time::Duration;

/// The largest board that a report draws.
const MAX_DRAWN: u32 = 32;
/// The time for asking whether unfinished boards can be finished, unless there is a `--time-limit`.
pub const PATIENCE: Duration = Duration::from_secs(2);

/// Judge boards, or a whole answer to "list every solution"
#[derive(Args)]
#[command(after_help = input::FORMS)]
pub struct Check {
    /// The boards; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The boards should be all solutions of one size, up to 20, in any order. With --size, it may be their
    /// number, or "no solution"
    #[arg(long)]
    all: bool,
    /// The boards should solve this puzzle: keep its given queens, and use none of its blocked squares
    #[arg(long, value_name = "FILE", conflicts_with = "all")]
    puzzle: Option<PathBuf>,
    /// How to print the verdict
    #[arg(long, short, value_name = "NAME", value_enum, default_value_t, ignore_case = true)]
    format: Report,
    #[command(flatten)]
    reading: ReadOptions,
    #[command(flatten)]
    options: SearchOptions,
}

impl Check {
    pub fn run(&self) -> Result<Exit> {
        let demand = if self.all { Demand::AllSolutions } else { Demand::EachBoard };
        let (file, limit) = (&self.file, self.options.time_limit);
        let is_typed = input::is_typed(file) || self.puzzle.as_deref().is_some_and(input::is_typed);
        let ((puzzle, bytes), deadline) =
            Deadline::with_input(limit, is_typed, || Ok((self.puzzle()?, input::bytes(file)?)))?;
        let review = deadline.enforce(move || {
            self.reading.with_bytes(file, &bytes, |text, reader| {
                let search = self.options.search(deadline);
                let review = match &puzzle {
                    Some(puzzle) => queens::review_answers(text, reader, puzzle, &search),
                    None => review(text, reader, demand, &search),
                };
                review.map_err(|failure| match failure {
                    Failure::Unreadable(error) => error.into(),
                    Failure::Search(error) => error.into(),
                })
            })
        })?;
        let (right, mut json) = (review.is_right(), review.json());
        let search =
            self.options.search(if limit.is_some() { deadline } else { Deadline::after(Some(PATIENCE)) });
        let mut text = describe(&review, "solution", &search, &mut json)?;
        text.extend(review.assumptions.iter().map(|&assumption| input::note_on(assumption) + "\n"));
        if self.all {
            json["correct"] = right.into();
        }
        json["assumptions"] = serde_json::to_value(review.assumptions)?;
        exit::after_verdict(
            self.format.print(text.trim_end(), &json),
            if right { Exit::Done } else { Exit::No },
        )
    }

    fn puzzle(&self) -> Result<Option<Position>> {
        let Some(file) = &self.puzzle else { return Ok(None) };
        ensure!(file != "-" || self.file != *"-", "the boards and --puzzle cannot both be on standard input");
        let reading = ReadOptions { input_format: None, ..self.reading };
        instance::read("--puzzle", file, &reading, self.options.quiet).map(Some)
    }
}

/// The verdict in words. The faults of single boards are added to `json` too, and `search` asks whether those can
/// be finished. `noun` is what a whole answer should have all of.
pub fn describe(review: &Review, noun: &str, search: &Search, json: &mut Value) -> Result<String> {
    let finding = &review.finding;
    let mut text = wrong_total(review).map(|words| format!("wrong: {words}\n")).unwrap_or_default();
    // One verdict must not start with both "wrong" and "valid".
    let is_told = text.is_empty() || !finding.is_right();
    let verdict =
        format!("{}: {}\n", if finding.is_right() { "correct" } else { "wrong" }, summary(finding, noun));
    let verdict = match finding {
        Finding::Boards(boards) => boards::describe(boards, search, json)?,
        Finding::Answer(grade, malformed) => verdict + &answer::examples(grade, malformed.as_ref()),
        Finding::Count { .. } | Finding::Nothing(_) => verdict,
    };
    text.extend(is_told.then_some(verdict));
    text.extend(finding.cause().map(|cause| format!("\nlikely cause: {cause}\n")));
    text.extend(review.totals.unchecked.map(|Stated { line, count }| {
        format!("note: the total of {count} on line {line} was not checked; `queens count` can do that\n")
    }));
    Ok(text)
}

/// The main fault, on one line.
pub fn headline(review: &Review, noun: &str) -> String {
    let total = wrong_total(review).filter(|_| review.finding.is_right());
    total.unwrap_or_else(|| summary(&review.finding, noun))
}

fn summary(finding: &Finding, noun: &str) -> String {
    match finding {
        Finding::Boards(boards) => boards::summary(boards),
        Finding::Answer(grade, _) => answer::summary(grade, noun),
        &Finding::Count { size, stated, solutions, .. } => {
            answer::summary_of_count(size, stated, solutions, noun)
        }
        Finding::Nothing(error) => exit::one_line(&error.to_string()),
    }
}

fn wrong_total(review: &Review) -> Option<String> {
    let Stated { line, count } = review.totals.wrong.filter(|total| !restates(&review.finding, total))?;
    Some(format!(
        "line {line} gives a total of {count}, which is neither the number of boards nor that of the solutions"
    ))
}

/// Whether the verdict on a count has said it already.
fn restates(finding: &Finding, total: &Stated) -> bool {
    matches!(*finding, Finding::Count { stated, .. } if stated == total.count)
}

/// `board 3, row 2`, or without the row where none is at fault.
fn with_row(board: String, verdict: &Verdict) -> String {
    verdict.first_faulty_row().map_or(board.clone(), |row| format!("{board}, row {}", row + 1))
}

/// The faults of a board, and a drawing with the first of them marked.
fn faults(board: &Position, verdict: &Verdict) -> String {
    let mut stressed: Vec<Square> = verdict.on_blocked.clone();
    let mut path = (Vec::new(), ' ');
    if let Some(clash) = verdict.clashes.first().filter(|_| board.size().get() <= MAX_DRAWN) {
        let (from, to) = (clash.first, clash.second);
        stressed.extend([from, to]);
        let steps = from.row.abs_diff(to.row).max(from.column.abs_diff(to.column));
        let along = |from: u32, to: u32, step: u32| (from * (steps - step) + to * step) / steps;
        path.0 = (1..steps)
            .map(|i| Square::new(along(from.row, to.row, i), along(from.column, to.column, i)))
            .collect();
        path.1 = match clash.line {
            Line::Row => '-',
            Line::Column => '|',
            Line::Falling => '\\',
            Line::Rising => '/',
        };
    }
    let drawing = draw::Board { stressed: &stressed, path: (&path.0, path.1), ..draw::Board::of(board) };
    indented(&format!(
        "{verdict}\n{}",
        if board.size().get() <= MAX_DRAWN { drawing.to_string() } else { String::new() }
    ))
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("  {line}\n")).collect()
}

pub fn counted(count: impl Into<u128>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
