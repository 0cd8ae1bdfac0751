//! Options that several commands share.

use crate::deadline::Deadline;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use queens_core::{Kernel, Search, Size};
use std::fmt;
use std::io::Write;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct SearchOptions {
    /// Use this many threads [default: one for each core]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Use these vector instructions; `queens devices` lists the ones that this CPU has
    #[arg(long, value_name = "NAME")]
    kernel: Option<Kernel>,
    /// Give up after this long, such as 30s or 2h, with exit status 3
    #[arg(long, value_name = "TIME", value_parser = duration)]
    pub time_limit: Option<Duration>,
    /// Show no progress and no notes
    #[arg(long, short)]
    pub quiet: bool,
}

impl SearchOptions {
    pub fn search(&self, deadline: Deadline) -> Search {
        let search = Search::new()
            .threads(self.threads.map_or(0, usize::from))
            .cancel_when(|| crate::exit::signalled().is_some());
        deadline.apply(self.kernel.into_iter().fold(search, Search::kernel))
    }
}

/// Parses one of these values by its name, and gives `--help` a line on each.
pub fn one_of<T: Copy + fmt::Display + Send + Sync + 'static>(
    values: &[T],
    help: fn(T) -> Option<&'static str>,
) -> impl TypedValueParser<Value = T> + use<T> {
    let values = values.to_vec();
    let names =
        PossibleValuesParser::new(values.iter().map(|&it| PossibleValue::new(it.to_string()).help(help(it))));
    names.map(move |name| {
        *values.iter().find(|it| it.to_string().eq_ignore_ascii_case(&name)).expect("it is listed")
    })
}

/// A different seed on every run, and short enough to type.
pub fn fresh_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()) % 1_000_000_000
}

pub fn note_seed(seed: u64) {
    crate::exit::say(format_args!("note: --seed {seed} repeats this run"));
}

/// A bare number is seconds.
pub fn duration(text: &str) -> Result<Duration, &'static str> {
    let unit = if text.ends_with(|c: char| c.is_ascii_digit()) { "s" } else { "" };
    humantime::parse_duration(&format!("{text}{unit}")).map_err(|_| "write a time such as 500ms, 30s or 2h")
}

/// `N`, or `A..B` with both ends included.
#[derive(Clone, Copy)]
pub enum Sizes {
    One(Size),
    Range(Size, Size),
}

impl Sizes {
    pub fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::One(size) => size.get()..=size.get(),
            Self::Range(first, last) => first.get()..=last.get(),
        }
    }
}

impl FromStr for Sizes {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        if let Some((first, last)) = text.split_once(['-', ':'])
            && [first, last].iter().all(|end| end.parse::<Size>().is_ok())
        {
            anyhow::bail!("write a range as {first}..{last}");
        }
        let Some((first, last)) = text.split_once("..") else { return Ok(Self::One(text.parse()?)) };
        let (first, last) = (first.parse()?, last.trim_start_matches('=').parse()?);
        anyhow::ensure!(first <= last, "a range runs upwards, as in {last}..{first}");
        Ok(Self::Range(first, last))
    }
}

impl fmt::Display for Sizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(size) => write!(f, "{size}"),
            Self::Range(first, last) => write!(f, "{first}..{last}"),
        }
    }
}

/// The `--format` of a command whose result is not a board.
#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum ReportFormat {
    #[default]
    Text,
    Json,
}

impl ReportFormat {
    pub fn print(self, text: impl std::fmt::Display, json: &serde_json::Value) -> anyhow::Result<()> {
        match self {
            Self::Text => writeln!(anstream::stdout(), "{text}")?,
            Self::Json => writeln!(std::io::stdout(), "{json}")?,
        }
        Ok(())
    }
}
