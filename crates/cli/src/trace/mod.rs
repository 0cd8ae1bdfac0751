//! `queens trace`: a search, step by step.

mod backtracking;
mod local;

use crate::deadline::Deadline;
use crate::exit::Exit;
use crate::instance::PuzzleOptions;
use crate::options::{self, ReportFormat};
use crate::{areas, strategies};
use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum};
use queens_core::trace::compare::AnyStrategy;
use queens_core::trace::local::{LocalSearch, LocalStrategy};
use queens_core::{Position, Size, Strategy};
use std::io::{self, Write};
use std::time::Duration;

const MAX_SHOWN: u32 = 32;

/// Watch backtracking or a local search, step by step
#[derive(Args)]
pub struct Trace {
    /// The size of the board, up to 32, or 1,000 for the --summary of a local search [default: 8, or that of --input]
    #[arg(allow_negative_numbers = true)]
    n: Option<Size>,
    /// Go on after the first solution, to all of them
    #[arg(long)]
    all: bool,
    /// How to search
    #[arg(long, value_name = "NAME", value_parser = strategies::parser(), default_value = "rows", ignore_case = true)]
    strategy: AnyStrategy,
    /// Makes a local search repeatable [default: a new seed, which is printed]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Where a local search's queens start, such as "a8 c7"; the other rows get theirs at random
    #[arg(long, value_name = "SQUARES")]
    start: Vec<String>,
    /// Print only the counters: squares tried, queens placed or moved, and what was found
    #[arg(long)]
    summary: bool,
    /// How to print the steps
    #[arg(long, short, value_name = "NAME", value_enum, default_value_t, ignore_case = true)]
    format: TraceFormat,
    /// Give up after this long, such as 30s or 2h, with exit status 3
    #[arg(long, value_name = "TIME", value_parser = options::duration)]
    time_limit: Option<Duration>,
    /// Show no notes
    #[arg(long, short)]
    quiet: bool,
    #[command(flatten)]
    puzzle: PuzzleOptions,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum TraceFormat {
    /// Plain words, and the board with its attacked squares after each queen
    #[default]
    Text,
    /// One object a step
    Json,
    /// A storyboard with the search tree or a plot, for up to 300 queens placed or moved
    Svg,
}

impl Trace {
    pub fn run(self) -> Result<Exit> {
        let (puzzle, deadline) = self.puzzle.start(self.n, self.quiet, self.time_limit)?;
        match self.strategy {
            AnyStrategy::Backtracking(strategy) => self.backtrack(&puzzle, strategy, deadline),
            AnyStrategy::Local(strategy) => {
                self.search_locally(&puzzle, strategy, deadline).map(|()| Exit::Done)
            }
        }
    }

    /// The format in which to print the steps, or `None` for an SVG picture.
    fn report(&self) -> Result<Option<ReportFormat>> {
        ensure!(
            !self.summary || self.format != TraceFormat::Svg,
            "--summary prints text or json, and has no picture"
        );
        Ok(match self.format {
            TraceFormat::Text => Some(ReportFormat::Text),
            TraceFormat::Json => Some(ReportFormat::Json),
            TraceFormat::Svg => None,
        })
    }

    fn backtrack(&self, puzzle: &Position, strategy: Strategy, deadline: Deadline) -> Result<Exit> {
        ensure!(self.start.is_empty(), "--start goes with a local search; backtracking takes --queens");
        let trace = queens_core::Trace::new(puzzle, strategy)?.with_all(self.all);
        if !queens_core::check(puzzle).is_peaceful() {
            return Ok(crate::solve::no_solution(puzzle));
        }
        match self.report()? {
            Some(report) => {
                backtracking::print(trace, self.summary, strategy == Strategy::Forward, report, deadline)?
            }
            None => io::stdout().write_all(trace.storyboard()?.as_bytes())?,
        }
        Ok(Exit::Done)
    }

    fn search_locally(&self, puzzle: &Position, strategy: LocalStrategy, deadline: Deadline) -> Result<()> {
        let (size, report) = (puzzle.size(), self.report()?);
        ensure!(!self.all, "a local search finds one solution at most, so it cannot go with --all");
        ensure!(
            puzzle.is_empty(),
            "a local search moves any queen to any square, so it takes no puzzle; --start sets its first board"
        );
        let start = areas::squares(&self.start, size).context("--start")?;
        let sorted = Position::new(size).with_queens(start.iter().copied())?;
        if let Some(pair) = sorted.queens().windows(2).find(|pair| pair[0].row == pair[1].row) {
            bail!(
                "--start takes one queen a row, and {} shares hers with {}",
                pair[0].name(size),
                pair[1].name(size)
            );
        }
        let seed = self.seed.unwrap_or_else(options::fresh_seed);
        let search = LocalSearch::new(size, &start, strategy, seed)?;
        ensure!(
            size.get() <= MAX_SHOWN || self.summary,
            "a trace is limited to n = {MAX_SHOWN}; with --summary, a local search goes up to n = 1,000"
        );
        if self.seed.is_none() && !self.quiet {
            options::note_seed(seed);
        }
        match report {
            Some(report) if self.summary => local::summarise(search, seed, report, deadline),
            Some(report) => local::narrate(search, report, deadline),
            None => {
                let picture = search.storyboard().ok().context(
                    "a picture is limited to 300 steps; try a smaller board, or another strategy or --seed",
                )?;
                Ok(io::stdout().write_all(picture.as_bytes())?)
            }
        }
    }
}
