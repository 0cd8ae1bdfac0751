//! `queens test`: the only place that runs other people's programs.

mod build;
mod examine;
mod excerpt;
mod hints;
mod process;
mod program;
mod report;
mod runner;
mod source;
mod table;

pub use report::describe_wrong;

use crate::program::exit::{self, Exit};
use crate::program::options::{self, Sizes};
use crate::program::shells;
use anyhow::{Result, bail, ensure};
use clap::{Args, ValueEnum};
use examine::Examination;
use program::Program;
use queens::Search;
use queens::trial::{Expect, Terms};
use runner::Failure;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;
use table::{Format, Table};

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(10);
const HELP: &str = "\
Each run gets n on standard input, and a source file also as its argument. A file that only defines LeetCode's \
solveNQueens or totalNQueens gets a driver. Testing stops at a program's first failure.

This is not a sandbox: the programs run as you, and can do all that you can. Run strangers' code in a container \
or a virtual machine.

Limits: n from 1 to 14 for all and unique, 20 for count and 1,000 for one. A source file has at most 1 MiB. A run \
may print 16 MiB, and 4 bytes more for each square of the right answer.

Exit status: 0 all are correct   1 one is not   2 a file or a tool is missing";

/// Run your own solver, find where it fails, and name the bug
#[derive(Args)]
#[command(after_help = HELP)]
pub struct Test {
    /// Executables, or source files in Python, Java, C, C++ or JavaScript
    #[arg(value_name = "PROGRAM", required_unless_present = "command", conflicts_with = "command")]
    programs: Vec<PathBuf>,
    // clap takes `{n}` for a line break, unless a change of style splits it.
    #[arg(
        last = true,
        help = "A command to test, in which {\x1b[0mn} stands for the size. No shell reads it"
    )]
    command: Vec<OsString>,
    /// The sizes to run, both ends included
    #[arg(long, value_name = "N|A..B", default_value = "1..9", allow_negative_numbers = true)]
    sizes: Sizes,
    /// What the program prints [default: all, or count for totalNQueens]
    #[arg(long, value_name = "WHAT", value_enum, ignore_case = true)]
    expect: Option<Answer>,
    /// Take only LeetCode's own shape: a list of lists of strings, or a bare number
    #[arg(long)]
    strict: bool,
    /// Call solveNQueens or totalNQueens even where the file has a main program
    #[arg(long, conflicts_with = "command")]
    driver: bool,
    /// End a run after this long [default: 10s]
    #[arg(long, value_name = "TIME", value_parser = options::duration)]
    time_limit: Option<Duration>,
    /// Test this many programs at once [default: one for each core]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// How to print the results
    #[arg(long, short, value_name = "NAME", value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Answer {
    /// Every solution
    All,
    /// Any one solution
    One,
    /// The number of solutions
    Count,
    /// One solution for all its rotations and reflections, or the number of those
    Unique,
}

impl From<Answer> for Expect {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::All => Self::All,
            Answer::One => Self::One,
            Answer::Count => Self::Count,
            Answer::Unique => Self::Unique,
        }
    }
}

impl Test {
    pub fn run(self) -> Result<Exit> {
        let file = |path: &PathBuf| Program::file(path, self.expect.map(Expect::from), self.driver);
        let mut programs: Vec<Program> = shells::expanded(&self.programs).iter().map(file).collect();
        programs.extend((!self.command.is_empty()).then(|| Program::command(&self.command)));
        programs.iter().try_for_each(|program| refuse_past_limits(&self.terms(program)))?;
        ensure!(self.time_limit != Some(Duration::ZERO), "--time-limit must be above 0");

        exit::defer_signals();
        exit::treat_hangup_as_termination()?;
        let (mut verdict, is_alone) = (Exit::Done, programs.len() == 1);
        let mut table = Table::new(self.format, &programs);
        let mut printed = Ok(());
        self.examine_all(&programs, |examination| {
            verdict = verdict.max(match examination.failure() {
                Some(Failure::NotRun(error)) if is_alone => bail!("{}: {error:#}", examination.program.name),
                Some(Failure::NotRun(_)) => Exit::BadInput,
                _ if examination.is_correct() => Exit::Done,
                _ => Exit::No,
            });
            if printed.is_ok() {
                let repeat = self.repeat(examination);
                printed = match self.format {
                    Format::Text if is_alone => {
                        let text = report::describe(examination, &repeat)?;
                        write!(anstream::stdout(), "{text}").map_err(Into::into)
                    }
                    _ => table.add(examination, &repeat),
                };
            }
            Ok(())
        })?;
        if let Some(signal) = exit::signalled() {
            return Ok(signal);
        }
        exit::after_verdict(printed.and_then(|()| table.finish()), verdict)
    }

    fn terms(&self, program: &Program) -> Terms {
        let driven = program.driven();
        Terms {
            sizes: self.sizes.range(),
            expect: self.expect.map(Expect::from).or(driven.map(|it| it.returns)).unwrap_or(Expect::All),
            strict: self.strict,
            are_returned: driven.is_some(),
        }
    }

    /// Examines several at once, and hands them to `take` in their order. A signal leaves out the unfinished.
    fn examine_all(
        &self,
        programs: &[Program],
        mut take: impl FnMut(&Examination) -> Result<()>,
    ) -> Result<()> {
        let search = Search::new().cancel_when(|| exit::signalled().is_some());
        let jobs = self.jobs.map_or(thread::available_parallelism().map_or(1, usize::from), usize::from);
        let (next, (sender, finished)) = (AtomicUsize::new(0), mpsc::channel());
        let work = |sender: mpsc::Sender<_>| {
            while let place = next.fetch_add(1, Relaxed)
                && let Some(program) = programs.get(place)
            {
                let time_limit = self.time_limit.unwrap_or(DEFAULT_TIME_LIMIT);
                let examination = Examination::of(program, self.terms(program), time_limit, &search);
                if exit::signalled().is_some() || sender.send((place, examination)).is_err() {
                    break;
                }
            }
        };
        thread::scope(|scope| {
            for sender in vec![sender; jobs.min(programs.len())] {
                thread::Builder::new().spawn_scoped(scope, || work(sender))?;
            }
            let (mut waiting, mut due) = (BTreeMap::new(), 0);
            for (place, examination) in finished {
                waiting.insert(place, examination);
                while let Some(examination) = waiting.remove(&due) {
                    take(&examination)?;
                    due += 1;
                }
            }
            waiting.values().try_for_each(take)
        })
    }

    /// The command that repeats the failing run, or else all of them.
    fn repeat(&self, examination: &Examination) -> String {
        let sizes = examination.failed_at().map_or(self.sizes.to_string(), |size| size.to_string());
        let mut options = vec!["--sizes".into(), sizes];
        if let Some(value) = self.expect.and_then(|answer| answer.to_possible_value()) {
            options.extend(["--expect".into(), value.get_name().into()]);
        }
        if let Some(limit) = self.time_limit {
            options.extend(["--time-limit".into(), humantime::format_duration(limit).to_string()]);
        }
        options.extend(self.strict.then(|| "--strict".into()));
        options.extend(self.driver.then(|| "--driver".into()));
        let program = examination.program.words.clone();
        let words = if self.command.is_empty() { [program, options] } else { [options, program] }.concat();
        excerpt::printable(&format!("queens test {}", shells::quoted(&words)))
    }
}

pub fn refuse_past_limits(terms: &Terms) -> Result<()> {
    let (limit, answer) = match terms.expect {
        Expect::All | Expect::Unique => (14, "a list of solutions; --expect count goes to 20"),
        Expect::Count => (20, "a count"),
        Expect::One => (1_000, "one solution"),
    };
    ensure!(*terms.sizes.start() > 0, "--sizes starts at 1, since programs differ on the empty board");
    ensure!(*terms.sizes.end() <= limit, "--sizes is limited to n = {limit} for {answer}");
    Ok(())
}
