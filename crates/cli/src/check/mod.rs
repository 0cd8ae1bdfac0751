mod text;

pub use text::written;

use crate::deadline::Deadline;
use crate::exit::{self, Exit};
use crate::input::{self, Input, ReadOptions};
use crate::instance;
use crate::options::{ReportFormat, SearchOptions};
use anyhow::{Result, bail, ensure};
use clap::Args;
use queens_core::review::{Demand, Ruling, review_from};
use queens_core::{Position, Setting};
use std::path::PathBuf;
use std::time::Duration;

/// The time for asking whether unfinished boards can be finished, unless there is a `--time-limit`.
pub const LOOK_AHEAD_TIME: Duration = Duration::from_secs(2);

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
    format: ReportFormat,
    #[command(flatten)]
    reading: ReadOptions,
    #[command(flatten)]
    options: SearchOptions,
}

impl Check {
    pub fn run(&self) -> Result<Exit> {
        let (file, limit) = (&self.file, self.options.time_limit);
        let is_typed = input::is_typed(file) || self.puzzle.as_deref().is_some_and(input::is_typed);
        let ((puzzle, mut source), deadline) =
            Deadline::with_input(limit, is_typed, || Ok((self.puzzle()?, Input::open(file)?)))?;
        let demand = if self.all { Demand::AllSolutions } else { Demand::EachBoard };
        let (demand, search) =
            (puzzle.as_ref().map_or(demand, Demand::Solves), self.options.search(deadline));
        let mut report = deadline
            .enforce(|| source.read(|text| review_from(text, self.reading.reader(), demand, &search)))??;
        let deadline = if limit.is_some() { deadline } else { Deadline::after(Some(LOOK_AHEAD_TIME)) };
        report.look_ahead(&self.options.search(deadline))?;
        let is_tried = |setting| matches!(setting, Setting::Format(_)) && self.reading.input_format.is_some();
        let text = written(&report, |setting| match setting {
            // --all knows nothing of the puzzle, and would call a right "no solution" wrong.
            Setting::WholeAnswer | Setting::AllSolutions if puzzle.is_some() => {
                Some("`queens count --input` counts the puzzle's solutions".into())
            }
            _ => input::advice(setting).filter(|_| !is_tried(setting)),
        });
        let verdict = match report.verdict {
            Ruling::Right => Exit::Done,
            Ruling::Wrong => Exit::No,
            Ruling::CannotTell if matches!(self.format, ReportFormat::Json) => Exit::BadInput,
            Ruling::CannotTell => bail!("{}: {text}", source.name),
        };
        exit::after_verdict(self.format.print(text.trim_end(), &serde_json::to_value(&report)?), verdict)
    }

    fn puzzle(&self) -> Result<Option<Position>> {
        let Some(file) = &self.puzzle else { return Ok(None) };
        ensure!(file != "-" || self.file != *"-", "the boards and --puzzle cannot both be on standard input");
        let reading = ReadOptions { input_format: None, ..self.reading };
        instance::read("--puzzle", Input::open(file)?, &reading, self.options.quiet).map(Some)
    }
}
