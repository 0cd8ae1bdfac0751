//! `queens trace`: a search, step by step.

mod backtracking;
mod local;

use crate::program::areas;
use crate::program::deadline::Deadline;
use crate::program::exit::{self, Exit};
use crate::program::instance::PuzzleOptions;
use crate::program::options::{self, Report};
use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum};
use queens::compare::Contender;
use queens::local::{Local, LocalSearch};
use queens::{Position, Size, Strategy};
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
    #[arg(long, value_name = "NAME", value_enum, default_value_t, ignore_case = true)]
    strategy: StrategyName,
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
    format: Style,
    /// Give up after this long, such as 30s or 2h, with exit status 3
    #[arg(long, value_name = "TIME", value_parser = options::duration)]
    time_limit: Option<Duration>,
    /// Show no notes
    #[arg(long, short)]
    quiet: bool,
    #[command(flatten)]
    puzzle: PuzzleOptions,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum StrategyName {
    /// Backtracking, one queen a row
    #[default]
    Rows,
    /// Backtracking over every square after the last queen
    Squares,
    /// Backtracking, with the row that has the fewest safe squares first
    Fewest,
    /// Forward checking, row by row
    Forward,
    /// Hill climbing: take a best move, and stop when none improves
    Climb,
    /// Hill climbing with up to 100 level moves in a row
    Sideways,
    /// Min-conflicts: move an attacked queen to the best square of her row
    Conflicts,
    /// Simulated annealing: random moves, and ever fewer that are worse
    Anneal,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Style {
    /// Plain words, and the board with its attacked squares after each queen
    #[default]
    Text,
    /// One object a step
    Json,
    /// A storyboard with the search tree or a plot, for up to 300 queens placed or moved
    Svg,
}

impl StrategyName {
    fn contender(self) -> Contender {
        match self {
            Self::Rows => Contender::Backtracking(Strategy::Rows),
            Self::Squares => Contender::Backtracking(Strategy::Squares),
            Self::Fewest => Contender::Backtracking(Strategy::Fewest),
            Self::Forward => Contender::Backtracking(Strategy::Forward),
            Self::Climb => Contender::Local(Local::Climb),
            Self::Sideways => Contender::Local(Local::Sideways),
            Self::Conflicts => Contender::Local(Local::Conflicts),
            Self::Anneal => Contender::Local(Local::Anneal),
        }
    }
}

impl Trace {
    pub fn run(self) -> Result<Exit> {
        let (puzzle, deadline) = self.puzzle.start(self.n, self.quiet, self.time_limit)?;
        match self.strategy.contender() {
            Contender::Backtracking(strategy) => self.backtrack(&puzzle, strategy, deadline),
            Contender::Local(strategy) => self.wander(&puzzle, strategy, deadline).map(|()| Exit::Done),
        }
    }

    /// Or none, for a picture.
    fn report(&self) -> Result<Option<Report>> {
        ensure!(
            !self.summary || self.format != Style::Svg,
            "--summary prints text or json, and has no picture"
        );
        Ok(match self.format {
            Style::Text => Some(Report::Text),
            Style::Json => Some(Report::Json),
            Style::Svg => None,
        })
    }

    fn backtrack(&self, puzzle: &Position, strategy: Strategy, deadline: Deadline) -> Result<Exit> {
        ensure!(self.start.is_empty(), "--start goes with a local search; backtracking takes --queens");
        let trace = queens::Trace::new(puzzle, strategy)?.with_all(self.all);
        if !queens::check(puzzle).is_peaceful() {
            return Ok(crate::program::solve::no_solution(puzzle));
        }
        match self.report()? {
            Some(report) => {
                backtracking::print(trace, self.summary, strategy == Strategy::Forward, report, deadline)?
            }
            None => io::stdout().write_all(trace.storyboard()?.as_bytes())?,
        }
        Ok(Exit::Done)
    }

    fn wander(&self, puzzle: &Position, strategy: Local, deadline: Deadline) -> Result<()> {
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
            exit::say(format_args!("note: --seed {seed} repeats this run"));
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
