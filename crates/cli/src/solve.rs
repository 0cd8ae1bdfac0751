use crate::batch::Solving;
use crate::deadline::Deadline;
use crate::exit::{self, Exit};
use crate::explain;
use crate::instance::{BatchOption, Instances, PuzzleOptions};
use crate::options::SearchOptions;
use crate::output::{Boards, FormatOption};
use crate::progress::Progress;
use anyhow::{Result, bail, ensure};
use clap::{Args, ValueEnum};
use queens_core::puzzle::{End, Reasoning};
use queens_core::{Format, Method, Position, Search, Size, cover::Shortage};

/// A solution up to this size takes moments to print, so the time limit never cuts it short.
const MAX_PRINTED_WHOLE: u32 = 10_000_000;

/// Find one solution, several random ones, or one for each instance of a batch
#[derive(Args)]
pub struct Solve {
    /// The size of the board: up to 100,000,000, or 1,000,000 with a puzzle [default: 8, or that of --input]
    #[arg(allow_negative_numbers = true)]
    n: Option<Size>,
    /// Which solution to find [default: auto, or random with --seed or --count]
    #[arg(long, value_name = "NAME", value_enum, ignore_case = true)]
    method: Option<MethodName>,
    /// Makes --method random or uniform repeatable [default: a new seed, which is printed]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Draw this many solutions, by --method random or uniform. The draws are independent, so some may be equal
    #[arg(long, value_name = "C", conflicts_with = "explain", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    /// Reason step by step, in sentences, and search only where the rules of `queens puzzle` run out
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    format: FormatOption,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    batch: BatchOption,
    #[command(flatten)]
    options: SearchOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum MethodName {
    /// The first on an empty board up to n = 29; otherwise one that is quick to find, the same on every run
    Auto,
    /// The first in backtracking order
    First,
    /// A closed-form construction, for an empty board
    Formula,
    /// Greedy placement and repair: solutions vary with the seed, but are not equally likely
    Random,
    /// Every solution with exactly the same chance. It counts them first: up to 24 rows left to fill, or 64 if few
    /// squares are free
    Uniform,
}

impl Solve {
    pub fn run(self) -> Result<Exit> {
        let is_picture = self.format.format == Some(Format::Svg);
        ensure!(
            !(self.explain && is_picture),
            "--explain writes sentences, so it cannot go with --format svg"
        );
        let (method, quiet) = (self.method()?, self.options.quiet);
        let (puzzle, deadline) =
            match self.puzzle.start_one_or_many(self.n, &self.batch, quiet, self.options.time_limit)? {
                Instances::One(puzzle, deadline) => (puzzle, deadline),
                Instances::Many(_) if self.explain => {
                    bail!("--explain takes one instance, and this is a batch")
                }
                Instances::Many(_) if self.count.is_some() => {
                    bail!("--count takes one instance, and this is a batch")
                }
                Instances::Many(batch) => {
                    return batch.run(&Solving::new(method, self.format.for_boards()?)?, &self.options);
                }
            };
        let (n, search) = (puzzle.size(), self.options.search(deadline));
        let mut boards = self.format.open(n, false)?;
        if let Some(count) = self.count {
            return self.draw(count, &puzzle, method, deadline, boards);
        } else if self.explain {
            let reasoning = deadline.enforce(|| Reasoning::of(&puzzle, &search))?;
            explain::print(&reasoning, &puzzle, self.format.format == Some(Format::Json))?;
            if let End::Empty(_) = reasoning.end {
                return Ok(Exit::No);
            }
        }
        let solve = |search: &Search| deadline.enforce(|| search.solve(&puzzle, method));
        let Some(solution) = Progress::new(n, quiet).show(&search, solve)? else {
            return Ok(no_solution(&puzzle));
        };
        let print = move || boards.solution(&solution).and_then(|()| boards.finish());
        if n.get() <= MAX_PRINTED_WHOLE { print() } else { deadline.enforce(print) }?;
        Ok(Exit::Done)
    }

    fn draw(
        &self,
        count: u64,
        puzzle: &Position,
        method: Method,
        deadline: Deadline,
        mut boards: Boards,
    ) -> Result<Exit> {
        let (search, progress) =
            (self.options.search(deadline), Progress::new(puzzle.size(), self.options.quiet));
        let mut samples = progress.show(&search, |search| search.samples(puzzle, method, count))?;
        let Some(first) = deadline.enforce(|| samples.next()) else { return Ok(no_solution(puzzle)) };
        boards.solution(&first?)?;
        boards.solutions(samples)?;
        boards.finish()?;
        Ok(Exit::Done)
    }

    fn method(&self) -> Result<Method> {
        let seed = || {
            self.seed.unwrap_or_else(|| {
                let seed = crate::options::fresh_seed();
                if !self.options.quiet {
                    crate::options::note_seed(seed);
                }
                seed
            })
        };
        let wants_random = self.seed.map(|_| "--seed").or(self.count.map(|_| "--count"));
        Ok(match (self.method, wants_random) {
            (Some(MethodName::Random), _) | (None, Some(_)) => Method::Random { seed: seed() },
            (Some(MethodName::Uniform), _) => Method::Uniform { seed: seed() },
            (Some(_), Some(option)) => bail!("{option} goes only with --method random or uniform"),
            (None | Some(MethodName::Auto), None) => Method::Auto,
            (Some(MethodName::First), None) => Method::First,
            (Some(MethodName::Formula), None) => {
                self.puzzle.refuse_for("--method formula")?;
                Method::Formula
            }
        })
    }
}

pub fn no_solution(puzzle: &Position) -> Exit {
    let mut verdict = queens_core::check(puzzle);
    let why = if puzzle.is_empty() {
        format!("{0} queens do not fit on a {0}×{0} board", puzzle.size())
    } else if verdict.is_peaceful() {
        Shortage::of(puzzle).map_or("this board cannot be finished".into(), |shortage| shortage.to_string())
    } else {
        verdict.empty_row_count = 0;
        verdict.to_string().replace('\n', "; ")
    };
    exit::say(format_args!("no solution: {why}"));
    Exit::No
}

/// Tells why a puzzle has turned out to have no solution, if some rows share too few free columns, or the reverse.
pub fn note_shortage(puzzle: &Position, quiet: bool) {
    if !quiet && let Some(shortage) = Shortage::of(puzzle) {
        exit::say(format_args!("note: {shortage}"));
    }
}
