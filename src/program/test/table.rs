//! One row for each program: as text, JSON or CSV.

use super::examine::Examination;
use super::excerpt::{self, printable};
use super::program::Program;
use super::report;
use super::runner::Failure;
use crate::program::exit;
use anyhow::Result;
use clap::ValueEnum;
use queens::trial::Outcome;
use serde_json::{Value, json};
use std::io::{self, Write};

const CSV_COLUMNS: [&str; 7] = ["program", "correct", "outcome", "failed_at", "cause", "seconds", "summary"];

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

pub struct Table {
    format: Format,
    name_width: usize,
    rows: usize,
    correct: usize,
}

impl Table {
    pub fn new(format: Format, programs: &[Program]) -> Self {
        let widths = programs.iter().map(|program| printable(&program.name).chars().count());
        Self { format, name_width: widths.fold("program".len(), usize::max).min(60), rows: 0, correct: 0 }
    }

    pub fn add(&mut self, examination: &Examination, repeat: &str) -> Result<()> {
        let (row, is_first) = (json_of(examination, repeat), self.rows == 0);
        self.rows += 1;
        self.correct += usize::from(examination.is_correct());
        match self.format {
            Format::Json => writeln!(io::stdout(), "{}", escaped(&row.to_string()))?,
            Format::Csv => {
                let mut csv = csv::Writer::from_writer(Vec::new());
                is_first.then(|| csv.write_record(CSV_COLUMNS)).transpose()?;
                csv.write_record(CSV_COLUMNS.map(|column| without_formulas(&cell(&row[column]))))?;
                io::stdout().write_all(&csv.into_inner()?)?;
            }
            Format::Text => {
                is_first.then(|| self.line(["program", "result", "n", "details"])).transpose()?;
                let [name, outcome, n, cause, summary] =
                    ["program", "outcome", "failed_at", "cause", "summary"].map(|key| cell(&row[key]));
                let details = if cause.is_empty() { summary } else { cause.replace('_', " ") };
                self.line([&name, &outcome.replace('_', " "), &n, &details])?;
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        let Self { rows, correct, .. } = self;
        if self.format == Format::Text && rows > 1 {
            let advice = if correct < rows { "; `queens test PROGRAM` explains one in full" } else { "" };
            writeln!(io::stdout(), "\n{correct} of {rows} correct{advice}")?;
        }
        Ok(())
    }

    fn line(&self, [name, result, n, details]: [&str; 4]) -> io::Result<()> {
        writeln!(io::stdout(), "{name:0$}  {result:15} {n:>3}  {details}", self.name_width)
    }
}

fn json_of(examination: &Examination, repeat: &str) -> Value {
    let (outcome, message) = match examination.failure() {
        None if examination.is_correct() => ("correct", None),
        None => ("wrong_answer", None),
        Some(Failure::CompileError { message }) => ("compile_error", Some(message)),
        Some(Failure::Crash { message, .. }) => ("crash", Some(message)),
        Some(Failure::TimeOut(_)) => ("time_out", None),
        Some(Failure::TooMuchOutput { .. }) => ("too_much_output", None),
        Some(Failure::NotRun(_) | Failure::Interrupted) => ("not_run", None),
    };
    let seconds = |time: std::time::Duration| time.as_millis() as f64 / 1000.0;
    let times = examination.times.iter().map(|&(n, time)| json!({ "n": n.get(), "seconds": seconds(time) }));
    json!({
        "program": examination.program.name,
        "correct": examination.is_correct(),
        "failed_at": examination.failed_at().map(|size| size.get()),
        "cause": examination.cause(),
        "outcome": outcome,
        "expect": examination.terms.expect,
        "candidates": examination.candidates(),
        "ignores_n": matches!(&examination.result, Ok(Outcome::Wrong(wrong)) if wrong.ignores_n.is_some()),
        "summary": report::summary(examination) + &doubt(examination),
        "message": message.map(|message| excerpt::last_lines(message).join("\n")),
        "seconds": seconds(examination.times.iter().map(|&(_, time)| time).sum()),
        "times": times.collect::<Value>(),
        "repeat": repeat,
    })
}

/// Where no one cause is named.
fn doubt(examination: &Examination) -> String {
    let names: Vec<String> =
        examination.candidates().iter().map(|cause| cell(&json!(cause)).replace('_', " ")).collect();
    if names.len() > 1 { format!("; perhaps {}", names.join(" or ")) } else { String::new() }
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => printable(text),
        other => other.to_string(),
    }
}

/// JSON may hold some characters as they are that a terminal acts on.
fn escaped(json: &str) -> String {
    let escape = |c| if exit::is_active(c) { format!("\\u{:04x}", c as u32) } else { c.to_string() };
    json.chars().map(escape).collect()
}

/// Some spreadsheets split cells at semicolons.
fn without_formulas(cell: &str) -> String {
    let is_formula = |part: &str| part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
    let parts = cell.split(';').map(|part| if is_formula(part) { format!("'{part}") } else { part.into() });
    parts.collect::<Vec<_>>().join(";")
}
