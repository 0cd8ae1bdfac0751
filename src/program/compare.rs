//! `queens compare`: the strategies side by side.

use crate::program::deadline::Deadline;
use crate::program::exit::Exit;
use crate::program::options::{self, Report};
use crate::program::output::joined;
use anyhow::{Result, ensure};
use clap::Args;
use queens::compare::{Contender, GROWTH, GROWTH_RUNS, Record, Stop};
use queens::local::{Local, MAX_SIZE};
use queens::{Search, Size, Strategy};
use serde_json::json;
use std::io::{self, Write};
use std::time::Duration;

/// Run the strategies of `queens trace` side by side
#[derive(Args)]
pub struct Compare {
    /// The size of the board, up to 1,000
    #[arg(default_value = "8", allow_negative_numbers = true)]
    n: Size,
    /// Run each local search this many times, up to 1,000,000
    #[arg(long, value_name = "K", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    runs: u32,
    /// The seed of the first run; the others take those that follow
    #[arg(long, value_name = "S", default_value_t = 1, allow_negative_numbers = true)]
    seed: u64,
    /// How to print the results
    #[arg(long, short, value_name = "NAME", value_enum, default_value_t, ignore_case = true)]
    format: Report,
    /// Give up after this long, such as 30s or 2h, with exit status 3
    #[arg(long, value_name = "TIME", value_parser = options::duration)]
    time_limit: Option<Duration>,
}

impl Compare {
    pub fn run(&self) -> Result<Exit> {
        ensure!(self.n.get() <= MAX_SIZE, "a comparison is limited to n = 1,000");
        let (deadline, mut out) = (Deadline::after(self.time_limit), io::stdout());
        let search = deadline.apply(Search::new());
        if self.format == Report::Text {
            writeln!(out, "n = {}; a step places or moves a queen, and the figures are means\n", self.n)?;
            writeln!(out, "strategy      runs   solved  steps if solved  steps if not  squares tried")?;
        }
        let mut chart = Vec::new();
        for contender in Contender::ALL {
            let record = deadline.enforce(|| contender.race(self.n, self.runs, self.seed, &search))?;
            let (name, growth) = (name(contender), contender.growth(self.seed, &search)?);
            let mut line = joined(json!({ "strategy": contender }), json!(record));
            (line["seed"], line["why"], line["growth"]) =
                (json!(self.seed), json!(why(contender)), json!(growth));
            self.format.print(format_args!("{name:9}{}", row(&record)), &line)?;
            chart.push(format!(
                "{name:9} {:8}{}",
                bars(&growth),
                growth.iter().map(point).collect::<String>()
            ));
        }
        if self.format == Report::Text {
            writeln!(
                out,
                "\nsteps to a solution as n grows, in the solved among {GROWTH_RUNS} runs; the bars have a log scale\n"
            )?;
            writeln!(
                out,
                "{:>18}{}\n{}\n",
                "n =",
                GROWTH.map(|n| format!("{n:>7}")).concat(),
                chart.join("\n")
            )?;
            writeln!(out, "slow: given up, and not run on larger boards; none: no run solved it\n")?;
            for contender in Contender::ALL {
                writeln!(out, "{:9} {}", name(contender), why(contender))?;
            }
        }
        Ok(Exit::Done)
    }
}

fn name(contender: Contender) -> String {
    json!(contender).as_str().unwrap_or_default().into()
}

fn row(record: &Record) -> String {
    let Record { runs, solved, stopped, .. } = *record;
    let mean = |mean: Option<f64>| {
        mean.map_or("-".into(), |mean| format!("{mean:.*}", usize::from(mean < 1000.0 && runs > 1)))
    };
    match stopped {
        Some(Stop::TooLarge) => " not run: backtracking is traced up to n = 32".into(),
        Some(Stop::TooSlow) if runs == 0 => " too slow for this size: no run ended".into(),
        _ => format!(
            "{runs:>9}{:>8.1}%{:>17}{:>14}{:>15}{}",
            percent(solved, runs),
            mean(record.mean_steps_solved),
            mean(record.mean_steps_failed),
            mean(record.mean_tried),
            if stopped.is_some() { "  too slow for more runs" } else { "" },
        ),
    }
}

/// Rounding must not make it all or none.
fn percent(solved: u32, runs: u32) -> f64 {
    let share = 100.0 * f64::from(solved) / f64::from(runs);
    if solved == 0 || solved == runs { share } else { share.clamp(0.1, 99.9) }
}

fn point(record: &Record) -> String {
    let unsolved = if record.runs == 0 { "slow" } else { "none" };
    format!("{:>7}", record.mean_steps_solved.map_or(unsolved.into(), |steps| format!("{steps:.0}")))
}

/// Each height is five times the steps of the one below.
fn bars(growth: &[Record]) -> String {
    let bar = |record: &Record| match record.mean_steps_solved {
        Some(steps) => ['▁', '▂', '▃', '▄', '▅', '▆', '▇'][((steps / 2.0).log(5.0) as usize).min(6)],
        None if record.runs == 0 => '█',
        None => ' ',
    };
    growth.iter().map(bar).collect()
}

fn why(contender: Contender) -> &'static str {
    match contender {
        Contender::Backtracking(Strategy::Squares) => {
            "It may skip a row, and then works on boards that can never be finished."
        }
        Contender::Backtracking(Strategy::Forward) => {
            "It sees a dead end rows ahead, but keeps the order of the rows."
        }
        Contender::Backtracking(Strategy::Fewest) => {
            "It fills the tightest row first, so a bad choice fails early."
        }
        Contender::Backtracking(_) => {
            "It never misses a solution, but an early mistake shows only rows later."
        }
        Contender::Local(Local::Climb) => "It is quick, but stops at the first local minimum.",
        Contender::Local(Local::Sideways) => {
            "Most local minima are level ground with a way down, and it walks there."
        }
        Contender::Local(Local::Conflicts) => {
            "A step weighs only one row, so it scales to the largest boards."
        }
        Contender::Local(Local::Anneal) => {
            "It can climb out of a local minimum, and pays with many random moves."
        }
    }
}

#[test]
fn a_share_is_all_or_none_only_if_it_is() {
    let shown = [0, 1, 5000, 9999, 10_000].map(|solved| format!("{:.1}", percent(solved, 10_000)));
    assert_eq!(shown, ["0.0", "0.1", "50.0", "99.9", "100.0"]);
}
