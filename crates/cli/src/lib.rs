//! The `queens` program, with a file or a folder for each command. Only this crate prints. It is a library so that
//! the Python package can run it too.

mod areas;
mod batch;
mod check;
mod compare;
mod count;
mod deadline;
mod devices;
mod draw;
mod exit;
mod explain;
mod generate;
mod grade;
mod input;
mod instance;
mod ledger;
mod list;
mod manual;
mod options;
mod output;
mod parallel;
mod play;
mod progress;
mod puzzle;
mod shells;
mod show;
mod solve;
mod spreadsheet;
mod strategies;
mod submit;
mod test;
mod trace;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use exit::Exit;
use std::ffi::OsString;
use std::path::PathBuf;

pub use areas::{covered, squares};
pub use check::{LOOK_AHEAD_TIME, written as written_report};
pub use test::{describe_note, describe_unjudged, describe_wrong, refuse_past_limits, verdict_in_words};

const LIMITS_AND_EXITS: &str = "\
Limits:
  count, list                    n ≤ 32; a puzzle: at most 64 rows left to fill
  solve with a puzzle            n ≤ 1,000,000
  solve, check                   n ≤ 100,000,000
  solve --method uniform         n ≤ 24; a puzzle: 24 rows left to fill, or 64 if few squares are free
  generate                       n ≤ 1,000; --placed: 1,000,000
  check --all                    n ≤ 20
  test, grade                    n ≤ 14; a count: 20; one solution: 1,000
  count --estimate, --by-square  n ≤ 256
  a ledger                       as for count, and n ≤ 256
  trace, play                    n ≤ 32
  compare, trace --summary       n ≤ 1,000 for a local search
  puzzle                         6 ≤ n ≤ 16; 1,000 at a time, or 12 on a worksheet
  solve --explain                reasons with at most 64 rows left to fill
  --blocked                      10,000,000 squares
  input                          1 GiB; a batch: 1 GiB a line
  board, grid, leetcode formats  n ≤ 10,000
  svg format                     n ≤ 256, and a million squares a sheet
  dimacs format                  n ≤ 7,000, and 50 million clauses

Exit status:
  0 done   1 the answer is no   2 bad usage or input   3 unfinished   130, 143 stopped by a signal";

/// Place n queens on an n×n board so that none attacks another.
#[derive(Parser)]
#[command(name = "queens", after_help = LIMITS_AND_EXITS, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    List(list::List),
    Count(count::Count),
    Check(check::Check),
    Test(test::Test),
    Grade(grade::Grade),
    Show(show::Show),
    Trace(trace::Trace),
    Compare(compare::Compare),
    Puzzle(puzzle::Puzzles),
    Generate(generate::Generate),
    Play(play::Play),
    #[command(subcommand)]
    Ledger(ledger::LedgerCommand),
    Submit(submit::Submit),
    Devices(devices::Devices),
    Completions(manual::Completions),
    /// Print the man page
    Man,
}

fn command() -> clap::Command {
    let (version, kernels) = (env!("CARGO_PKG_VERSION"), devices::kernels().join(", "));
    Cli::command().version(format!("{version}\nkernels on this CPU: {kernels}"))
}

/// Takes over the process's signals and panics, and returns the exit status. `exe` is the path that Slurm jobs run.
pub fn run(arguments: impl IntoIterator<Item = OsString>, exe: Option<PathBuf>) -> u8 {
    // A panic aborts. Otherwise the other threads would count on for hours, and then have no total to give.
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        report(panic);
        std::process::abort();
    }));
    let exit =
        match command().try_get_matches_from(arguments).and_then(|matches| Cli::from_arg_matches(&matches)) {
            Ok(cli) => dispatch(cli.command, exe).unwrap_or_else(|error| exit::after_error(&error)),
            Err(error) => exit::after_usage_error(error),
        };
    // Rust flushes standard output when its own `main` returns, which never happens if Python is the caller.
    std::io::Write::flush(&mut std::io::stdout()).ok();
    exit as u8
}

fn dispatch(command: Command, exe: Option<PathBuf>) -> anyhow::Result<Exit> {
    exit::on_signals()?;
    match command {
        Command::Solve(solve) => solve.run(),
        Command::List(list) => list.run(),
        Command::Count(count) => count.run(),
        Command::Check(check) => check.run(),
        Command::Test(test) => test.run(),
        Command::Grade(grade) => grade.run(),
        Command::Show(show) => show.run(),
        Command::Trace(trace) => trace.run(),
        Command::Compare(compare) => compare.run(),
        Command::Puzzle(puzzles) => puzzles.run(),
        Command::Generate(generate) => generate.run(),
        Command::Play(play) => play.run(),
        Command::Ledger(ledger) => ledger.run(),
        Command::Submit(submit) => submit.run(exe),
        Command::Devices(devices) => devices.run(),
        Command::Completions(completions) => completions.run(self::command()),
        Command::Man => manual::man_page(self::command()),
    }
}
