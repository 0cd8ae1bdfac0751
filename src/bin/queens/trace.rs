use crate::deadline::Deadline;
use crate::exit::Exit;
use crate::instance::PuzzleOptions;
use crate::options::{self, Report};
use crate::{draw, output};
use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use queens::{Error, Format, Size, Step, Strategy, Writer};
use serde_json::json;
use std::io::{self, Write};
use std::time::Duration;

/// Watch backtracking, step by step
#[derive(Args)]
pub struct Trace {
    /// The size of the board, up to 32 [default: 8, or that of --input]
    #[arg(allow_negative_numbers = true)]
    n: Option<Size>,
    /// Go on after the first solution, to all of them
    #[arg(long)]
    all: bool,
    /// Which squares to try for the next queen
    #[arg(long, value_name = "NAME", value_enum, default_value_t, ignore_case = true)]
    strategy: StrategyName,
    /// Print only how many squares were tried, queens placed and removed, and solutions found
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
    /// Those of the first empty row
    #[default]
    Rows,
    /// Every square after the last queen
    Squares,
    /// Those of the row with the fewest safe squares
    Fewest,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Style {
    /// Plain words, and the board with its attacked squares after each queen
    #[default]
    Text,
    /// One object a step
    Json,
    /// A storyboard and the search tree, for up to 300 queens placed
    Svg,
}

impl Trace {
    pub fn run(self) -> Result<Exit> {
        let (puzzle, deadline) = self.puzzle.start(self.n, self.quiet, self.time_limit)?;
        let strategy = match self.strategy {
            StrategyName::Rows => Strategy::Rows,
            StrategyName::Squares => Strategy::Squares,
            StrategyName::Fewest => Strategy::Fewest,
        };
        let trace = queens::Trace::new(&puzzle, strategy)?.with_all(self.all);
        if !queens::check(&puzzle).is_peaceful() {
            return Ok(crate::solve::no_solution(&puzzle));
        }
        match self.format {
            Style::Text => self.print(trace, Report::Text, deadline)?,
            Style::Json => self.print(trace, Report::Json, deadline)?,
            Style::Svg => {
                ensure!(!self.summary, "--summary prints text or json, and has no picture");
                io::stdout().write_all(trace.storyboard()?.as_bytes())?;
            }
        }
        Ok(Exit::Done)
    }

    fn print(&self, mut trace: queens::Trace, report: Report, deadline: Deadline) -> Result<()> {
        let (size, mut out) = (trace.position().size(), output::stdout());
        let colours = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        for count in 0u64.. {
            if count % 256 == 0 && deadline.has_passed() {
                return Err(Error::Cancelled.into());
            }
            match (trace.next(), report) {
                (None, _) => break,
                _ if self.summary => {}
                (Some(step), Report::Text) => narrate(&mut out, step, &trace, size, colours)?,
                (Some(step), Report::Json) => {
                    let mut line = json!(step.named(size));
                    if step == Step::Solution {
                        line["columns"] =
                            trace.position().queens().iter().map(|queen| queen.column + 1).collect();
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
            Report::Json if self.summary => {
                let solutions = solutions.to_string();
                let summary = json!({ "n": size.get(), "tried": tried, "placed": placed, "removed": removed, "solutions": solutions });
                writeln!(out, "{summary}")?;
            }
            Report::Json => {}
        }
        Ok(out.flush()?)
    }
}

fn narrate(out: &mut impl Write, step: Step, trace: &queens::Trace, size: Size, colours: bool) -> Result<()> {
    let words = step.describe(size);
    match step {
        Step::Try(_) => write!(out, "{words}, ")?,
        Step::Place(square) => {
            let position = trace.position();
            let board =
                draw::Board { attacks: true, stressed: &[square], ..draw::Board::of(&position) }.to_string();
            let board = if colours { board } else { anstream::adapter::strip_str(&board).to_string() };
            writeln!(out, "{words}\n\n{board}")?;
        }
        Step::Solution => {
            writeln!(out, "{words}\n")?;
            Writer::new(&mut *out, Format::Grid).position(&trace.position())?;
            writeln!(out)?;
        }
        _ => writeln!(out, "{words}")?,
    }
    Ok(())
}
