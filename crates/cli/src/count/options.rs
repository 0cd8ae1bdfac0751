use crate::devices::DeviceOptions;
use crate::instance::{BatchOption, PuzzleOptions};
use crate::options::{ReportFormat, SearchOptions, Sizes};
use clap::{Args, ValueEnum};
use queens_core::scheme::Scheme;
use queens_ledger::Shard;
use std::path::PathBuf;
use strum::VariantArray;

/// Count the solutions of a board, or of each instance of a batch
#[derive(Args)]
pub struct Count {
    /// The size of the board, up to 32 if it is empty and 256 for an estimate, or a range of sizes with both ends
    /// included [default: 8, or that of --input]
    #[arg(value_name = "N|A..B", allow_negative_numbers = true)]
    pub(super) sizes: Option<Sizes>,
    /// Count solutions that are rotations or reflections of each other once
    #[arg(long, conflicts_with_all = ["estimate", "ledger", "scheme"])]
    pub(super) unique: bool,
    /// Count the solutions through each square. An empty board takes tens of times as long as its count, or more
    #[arg(long, conflicts_with_all = ["unique", "estimate", "ledger", "scheme"])]
    pub(super) by_square: bool,
    /// How to print the count
    #[arg(long, short, value_name = "NAME", value_enum, default_value_t, ignore_case = true)]
    pub(super) format: CountFormat,
    /// Only estimate the count, and its time and memory here; this takes about 10 s on two cores
    #[arg(help_heading = "Long counts", long, group = "in_pieces")]
    pub(super) estimate: bool,
    /// Makes an estimate repeatable [default: a new seed, which is printed]
    #[arg(help_heading = "Long counts", long, value_name = "S", allow_negative_numbers = true)]
    pub(super) seed: Option<u64>,
    /// Estimate from this many samples; four times as many halve the interval [default: enough for 0.5%, or as many
    /// as there is time for]
    #[arg(help_heading = "Long counts", long, value_name = "K", value_parser = clap::value_parser!(u32).range(2..=10_000_000))]
    pub(super) samples: Option<u32>,
    /// Record finished work in this folder; the same command then resumes
    #[arg(help_heading = "Long counts", long, value_name = "DIR", group = "in_pieces")]
    pub(super) ledger: Option<PathBuf>,
    /// Do only share I of K, from 0, and print no count. A faster machine can take several, as in 0-2/8
    #[arg(help_heading = "Long counts", long, value_name = "I/K", requires = "ledger")]
    pub(super) shard: Option<Shard>,
    /// How a ledger or an estimate cuts the work into pieces [default: as in the folder, or else the
    /// fastest for the board]
    #[arg(help_heading = "Long counts", long, value_name = "NAME", requires = "in_pieces", value_parser = crate::options::one_of(Scheme::VARIANTS, |_| None))]
    pub(super) scheme: Option<Scheme>,
    #[command(flatten)]
    pub(super) puzzle: PuzzleOptions,
    #[command(flatten)]
    pub(super) batch: BatchOption,
    #[command(flatten)]
    pub(super) options: SearchOptions,
    #[command(flatten)]
    pub(super) device: DeviceOptions,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub(super) enum CountFormat {
    #[default]
    Text,
    Json,
    /// A heat map, with --by-square
    Svg,
}

impl Count {
    pub(super) fn report(&self) -> ReportFormat {
        if self.format == CountFormat::Json { ReportFormat::Json } else { ReportFormat::Text }
    }
}
