mod answer;
mod boards;

use crate::draw;
use crate::exit::{self, Exit};
use crate::input::{self, ReadOptions};
use crate::options::{Report, SearchOptions};
use anyhow::Result;
use clap::Args;
use queens::{Assumption, Line, Position, Square, Verdict};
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
    /// The boards should be all solutions of one size, up to 20, in any order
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

/// A verdict in both formats.
struct Outcome {
    right: bool,
    text: String,
    json: serde_json::Value,
    assumptions: Vec<Assumption>,
}

impl Check {
    pub fn run(self) -> Result<Exit> {
        let Outcome { right, mut text, mut json, assumptions } =
            if self.all { answer::grade(&self) } else { boards::judge(&self) }?;
        text.extend(assumptions.iter().map(|assumption| format!("note: {assumption}\n")));
        json["assumptions"] = serde_json::to_value(assumptions)?;
        exit::after_verdict(
            self.format.print(text.trim_end(), &json),
            if right { Exit::Done } else { Exit::No },
        )
    }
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
