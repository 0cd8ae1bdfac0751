use crate::exit::Exit;
use crate::options::{fresh_seed, note_seed};
use crate::output;
use anyhow::{Result, anyhow};
use clap::{ArgGroup, Args, ValueEnum};
use queens_core::{Error, Family, Format, Size, Writer, dice, notation::generated_line};
use std::io::Write;

/// Make random instances, as JSON Lines for `solve --input` and `count --input`
#[derive(Args)]
#[command(group = ArgGroup::new("family").required(true), allow_negative_numbers = true)]
#[command(
    after_help = "The three families are those of Gent, Jefferson and Nightingale (CSPLib 079 and 080)."
)]
pub struct Generate {
    /// The size of the board: up to 1,000,000 with --placed, and otherwise 1,000
    n: Size,
    /// Place this many queens, each on a random square that none attacks
    #[arg(long, value_name = "K", group = "family")]
    placed: Option<u32>,
    /// Block this share of the squares, such as 0.75 or 75%
    #[arg(long, value_name = "P", group = "family", value_parser = share)]
    blocked_share: Option<f64>,
    /// Exclude this many diagonals
    #[arg(long, value_name = "K", group = "family")]
    diagonals: Option<u32>,
    /// Leave at least this many squares of every row and column unblocked
    #[arg(long, value_name = "D", conflicts_with = "placed", default_value_t = Family::MIN_FREE)]
    min_free: u32,
    /// Make this many independent instances
    #[arg(long, value_name = "C", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// Makes the instances repeatable [default: a new seed, which the first line has]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How to print them
    #[arg(long, short, value_name = "NAME", value_enum, default_value_t, ignore_case = true)]
    format: Form,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Form {
    #[default]
    Json,
    Board,
}

fn share(text: &str) -> Result<f64, &'static str> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |number| (number, 100.0));
    let share = number.trim().parse::<f64>().ok().map(|number| number / whole);
    share.filter(|share| (0.0..=1.0).contains(share)).ok_or("write a share from 0 to 1, such as 0.75 or 75%")
}

impl Generate {
    pub fn run(self) -> Result<Exit> {
        let family = match (self.placed, self.blocked_share, self.diagonals) {
            (Some(queens), ..) => Family::placed(self.n, queens),
            (_, Some(share), _) => Family::blocked(self.n, share, self.min_free),
            (.., diagonals) => Family::diagonals(self.n, diagonals.unwrap_or_default(), self.min_free),
        };
        let (family, first) =
            (family.map_err(|error| self.advise(error))?, self.seed.unwrap_or_else(fresh_seed));
        let instances = dice::seeds(first).zip(0..self.count).map(|(seed, _)| {
            family.instance(seed).map(|instance| (instance, seed)).map_err(|error| self.advise(error))
        });
        let mut out = output::stdout();
        if self.format == Form::Json {
            for instance in instances {
                let (instance, seed) = instance?;
                generated_line(&mut out, &instance, family.amount(), seed)?;
            }
        } else {
            Format::Board.admits(self.n)?;
            if self.seed.is_none() {
                note_seed(first);
            }
            let mut boards = Writer::new(&mut out, Format::Board);
            for instance in instances {
                boards.position(&instance?.0)?;
            }
        }
        out.flush()?;
        Ok(Exit::Done)
    }

    fn advise(&self, error: Error) -> anyhow::Error {
        match error {
            Error::NoSuchInstance(_) if self.placed.is_none() && self.min_free > 0 => {
                anyhow!("{error}; ask for fewer, or lower --min-free")
            }
            error => error.into(),
        }
    }
}
