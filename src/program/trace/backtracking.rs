//! The steps of a backtracking search, in words or as JSON.

use crate::program::deadline::Deadline;
use crate::program::options::Report;
use crate::program::{draw, output};
use anyhow::Result;
use queens::{Error, Format, Size, Step, Trace, Writer};
use serde_json::json;
use std::io::{self, Write};

pub fn print(
    mut trace: Trace,
    is_summary: bool,
    shows_rows: bool,
    report: Report,
    deadline: Deadline,
) -> Result<()> {
    let (size, mut out) = (trace.position().size(), output::stdout());
    let remaining = |step, trace: &Trace| match step {
        Step::Place(_) | Step::Remove(_) | Step::DeadEnd { .. } if shows_rows => {
            trace.foresight().map(|foresight| foresight.remaining)
        }
        _ => None,
    };
    let colours = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    for count in 0u64.. {
        if count % 256 == 0 && deadline.has_passed() {
            return Err(Error::Cancelled.into());
        }
        match (trace.next(), report) {
            (None, _) => break,
            _ if is_summary => {}
            (Some(step), Report::Text) => {
                narrate(&mut out, step, &trace, size, remaining(step, &trace), colours)?
            }
            (Some(step), Report::Json) => {
                let mut line = json!(step.named(size));
                if step == Step::Solution {
                    line["columns"] =
                        trace.position().queens().iter().map(|queen| queen.column + 1).collect();
                }
                if let Some(remaining) = remaining(step, &trace) {
                    line["remaining"] = json!(remaining);
                }
                writeln!(out, "{line}")?;
            }
        }
    }
    let queens::Tally { tried, placed, removed, solutions, .. } = trace.tally();
    match report {
        Report::Text => {
            writeln!(out, "tried {tried}, placed {placed}, removed {removed}, solutions {solutions}")?
        }
        Report::Json if is_summary => {
            let solutions = solutions.to_string();
            let summary = json!({ "n": size.get(), "tried": tried, "placed": placed, "removed": removed, "solutions": solutions });
            writeln!(out, "{summary}")?;
        }
        Report::Json => {}
    }
    Ok(out.flush()?)
}

fn narrate(
    out: &mut impl Write,
    step: Step,
    trace: &Trace,
    size: Size,
    remaining: Option<Vec<Option<u32>>>,
    colours: bool,
) -> Result<()> {
    let words = step.describe(size);
    match step {
        Step::Try(_) => write!(out, "{words}, ")?,
        Step::Place(square) => {
            let position = trace.position();
            let board =
                draw::Board { attacks: true, stressed: &[square], ..draw::Board::of(&position) }.to_string();
            let board = if colours { board } else { anstream::adapter::strip_str(&board).to_string() };
            writeln!(out, "{words}\n")?;
            let mut remaining = remaining.into_iter().flatten();
            for line in board.lines() {
                let left = remaining.next().flatten().map(|count| format!(" {count:>2} left"));
                writeln!(out, "{line}{}", left.unwrap_or_default())?;
            }
            writeln!(out)?;
        }
        Step::Solution => {
            writeln!(out, "{words}\n")?;
            Writer::new(&mut *out, Format::Grid).position(&trace.position())?;
            writeln!(out)?;
        }
        Step::DeadEnd { row: Some(row) } if remaining.is_some() => {
            let skipped = remaining.iter().flatten().take(row as usize).flatten().count();
            let early = match skipped {
                0 => String::new(),
                1 => ", which is seen 1 row early".into(),
                _ => format!(", which is seen {skipped} rows early"),
            };
            writeln!(out, "{words}{early}")?
        }
        _ => writeln!(out, "{words}")?,
    }
    Ok(())
}
