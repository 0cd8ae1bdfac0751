mod answer;
mod boards;

use crate::draw;
use crate::exit::{self, Exit};
use crate::input::{self, ReadOptions};
use crate::options::{Report, SearchOptions};
use anyhow::Result;
use clap::Args;
use queens::review::{Demand, Failure, Finding, Stated, review};
use queens::{Line, Position, Square, Verdict};
use std::path::PathBuf;

/// The largest board that a report draws.
const MAX_DRAWN: u32 = 32;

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
    /// How to print the verdict
    #[arg(long, short, value_name = "NAME", value_enum, default_value_t, ignore_case = true)]
    format: Report,
    #[command(flatten)]
    reading: ReadOptions,
    #[command(flatten)]
    options: SearchOptions,
}

impl Check {
    pub fn run(self) -> Result<Exit> {
        let demand = if self.all { Demand::AllSolutions } else { Demand::EachBoard };
        let review = self.reading.with_text(&self.file, |text, reader| {
            review(text, reader, demand, &self.options.search()).map_err(|failure| match failure {
                Failure::Unreadable(error) => error.into(),
                Failure::Search(error) => error.into(),
            })
        })?;
        let (right, mut json) = (review.is_right(), review.json());
        let mut text = match &review.finding {
            Finding::Boards(boards) => boards::describe(&self, boards, &mut json)?,
            Finding::Answer(grade, malformed) => answer::describe(grade, malformed.as_ref()),
            &Finding::Count { size, stated, solutions } => answer::describe_count(size, stated, solutions),
        };
        if let Some(Stated { line, count }) =
            review.totals.wrong.filter(|total| !restates(&review.finding, total))
        {
            // One verdict must not start with both "wrong" and "valid".
            let verdict = if review.finding.is_right() { "" } else { &text };
            text = format!(
                "wrong: line {line} gives a total of {count}, which is neither the number of boards nor that of \
                 the solutions\n{verdict}"
            );
        }
        text.extend(review.totals.unchecked.map(|Stated { line, count }| {
            format!("note: the total of {count} on line {line} was not checked; `queens count` can do that\n")
        }));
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

fn counted(count: impl Into<u128>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
