//! The answers of `solve` and `count` in a batch.

use super::Question;
use anyhow::{Result, ensure};
use queens_core::batch::{Status, Turn};
use queens_core::{Answer, Format, Method, Position, Writer};
use std::fmt::Write;

pub struct Solving {
    method: Method,
    format: Format,
}

impl Solving {
    pub fn new(method: Method, format: Option<Format>) -> Result<Self> {
        let format = format.unwrap_or(Format::Columns);
        ensure!(
            !matches!(format, Format::Leetcode | Format::Svg),
            "--format {format} has no place for an instance without a solution; for a batch, use json, columns or board"
        );
        Ok(Self { method, format })
    }

    /// Boards of several lines need a blank line between them.
    fn gap(&self) -> &'static str {
        if matches!(self.format, Format::Board | Format::Grid) { "\n" } else { "" }
    }
}

impl Question for Solving {
    fn answer(&self, puzzle: &Position, turn: &Turn, text: &mut String) -> Result<Status> {
        self.format.admits(puzzle.size())?;
        let answer = turn.solve(puzzle, self.method);
        let status = status_of(&answer, Option::is_some)?;
        let solution = answer.result.as_ref().ok().and_then(Option::as_ref);
        if self.is_json() {
            write!(text, "\"status\":\"{}\",", <&str>::from(status))?;
            if let Some(solution) = solution {
                let columns: Vec<u32> = solution.columns().map(|column| column + 1).collect();
                write!(text, "\"columns\":{},", serde_json::to_string(&columns)?)?;
            }
            write!(text, "\"nodes\":{},{}", answer.nodes, seconds(&answer))?;
        } else if let Some(solution) = solution {
            let mut writer = Writer::new(Vec::new(), self.format);
            writer.solution(solution)?;
            *text = String::from_utf8(writer.finish()?)? + self.gap();
        }
        Ok(status)
    }

    fn is_json(&self) -> bool {
        self.format == Format::Json
    }

    /// As a comment, so that `check` and `show` can read the solutions around it.
    fn no_answer(&self, status: Status) -> String {
        format!("# {}\n{}", <&str>::from(status), self.gap())
    }
}

pub struct Counting {
    pub is_json: bool,
}

impl Question for Counting {
    fn answer(&self, puzzle: &Position, turn: &Turn, text: &mut String) -> Result<Status> {
        let answer = turn.count(puzzle);
        let status = status_of(&answer, |&count| count > 0)?;
        if self.is_json {
            write!(text, "\"status\":\"{}\",", <&str>::from(status))?;
            answer.result.iter().try_for_each(|count| write!(text, "\"solutions\":\"{count}\","))?;
            write!(text, "{}", seconds(&answer))?;
        } else if let Ok(count) = answer.result {
            writeln!(text, "{count}")?;
        }
        Ok(status)
    }

    fn is_json(&self) -> bool {
        self.is_json
    }

    fn no_answer(&self, status: Status) -> String {
        format!("{}\n", <&str>::from(status))
    }
}

fn status_of<T>(answer: &Answer<T>, has_solution: impl FnOnce(&T) -> bool) -> Result<Status> {
    match (Status::of(&answer.result, has_solution), &answer.result) {
        (Status::Error, Err(error)) => Err(error.clone().into()),
        (status, _) => Ok(status),
    }
}

fn seconds<T>(answer: &Answer<T>) -> String {
    format!("\"seconds\":{}.{:06}", answer.time.as_secs(), answer.time.subsec_micros())
}
