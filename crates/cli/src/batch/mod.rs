//! `solve` and `count` on JSON Lines: an answer for each line, in order.

mod lines;
mod questions;
mod tally;

pub use lines::is_batch;
pub use questions::{Counting, Solving};

use crate::deadline::Deadline;
use crate::exit::{self, Exit};
use crate::input::Input;
use crate::instance::PuzzleOptions;
use crate::options::SearchOptions;
use anyhow::Result;
use lines::{Line, Lines};
use queens_core::batch::{self, Status, Turn};
use queens_core::count::Hardware;
use queens_core::notation::{InstanceLine, LineNote};
use queens_core::{Position, Search, Size};
use std::convert::Infallible;
use std::fmt::Write as _;
use std::io::{self, Write};
use std::ops::ControlFlow;
use tally::Tally;

/// What is asked of each instance.
pub trait Question: Sync {
    /// Adds the answer to `text`: as members of a JSON object from `status` on, or else as whole lines. It adds nothing
    /// if it fails, or if [`no_answer`](Self::no_answer) should stand in its place.
    fn answer(&self, puzzle: &Position, turn: &Turn, text: &mut String) -> Result<Status>;
    fn is_json(&self) -> bool;
    /// The lines for an instance with no answer to print, unless the format is JSON.
    fn no_answer(&self, status: Status) -> String;
}

pub struct Batch<'a> {
    pub input: Input,
    pub puzzle: &'a PuzzleOptions,
    pub size: Option<Size>,
}

/// All that is printed for one line.
struct Reply {
    line: u64,
    text: String,
    status: Status,
    error: Option<String>,
    notes: Vec<LineNote>,
}

impl Batch<'_> {
    pub fn run(self, question: &impl Question, options: &SearchOptions) -> Result<Exit> {
        let Self { input, puzzle, size } = self;
        let search =
            options.time_limit.into_iter().fold(options.search(Deadline::after(None)), Search::time_limit);
        // A kernel that this CPU lacks is one error, and not one for each line.
        Hardware::of(&search)?;
        let mut tally = Tally::new(input.name.clone(), options.quiet);
        let work = |line: Line, turn: Turn| {
            let reply = Reply::to(&line, question, &turn, |object| puzzle.of_line(object, size));
            let bytes = reply.text.capacity();
            (reply, bytes)
        };
        let flow = batch::run(&search, Lines::of(input), work, |reply| {
            tally.add(&reply);
            // Standard output passes on each line at once, so a reader never waits for an answer that is known.
            if let Err(error) = io::stdout().write_all(reply.text.as_bytes()) {
                // Another thread may be waiting for input, and nothing else can stop that.
                let exit = exit::after_verdict(Err(error.into()), tally.exit());
                std::process::exit(exit.unwrap_or_else(|error| exit::after_error(&error)) as i32);
            }
            ControlFlow::<Infallible>::Continue(())
        });
        let ControlFlow::Continue(()) = flow;
        Ok(tally.finish())
    }
}

impl Reply {
    fn to(
        line: &Line,
        question: &impl Question,
        turn: &Turn,
        read: impl FnOnce(&InstanceLine) -> Result<(Position, Vec<LineNote>)>,
    ) -> Self {
        let (is_json, mut notes) = (question.is_json(), Vec::new());
        let mut text = if is_json { format!("{{\"line\":{},", line.number) } else { String::new() };
        let answer = || {
            let object = InstanceLine::parse(line.text.as_ref().map_err(|why| anyhow::anyhow!("{why}"))?)?;
            for (key, value) in object.labels().filter(|_| is_json) {
                write!(text, "\"{key}\":{value},")?;
            }
            let puzzle;
            (puzzle, notes) = read(&object)?;
            if is_json {
                write!(text, "\"n\":{},", puzzle.size())?;
            }
            question.answer(&puzzle, turn, &mut text)
        };
        let (status, error) = match answer() {
            Ok(status) => (status, None),
            Err(error) => (Status::Error, Some(exit::one_line(&format!("{error:#}")))),
        };
        match (is_json, &error) {
            (true, Some(error)) => {
                text +=
                    &format!("\"status\":\"error\",\"error\":{}}}\n", serde_json::Value::from(&error[..]));
            }
            (true, None) => text += "}\n",
            (false, _) if text.is_empty() => text = question.no_answer(status),
            (false, _) => {}
        }
        Self { line: line.number, text, status, error, notes }
    }
}
