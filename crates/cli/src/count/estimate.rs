//! `queens count --estimate`.

use super::Count;
use crate::deadline::Deadline;
use crate::exit::{self, Exit};
use crate::options::fresh_seed;
use crate::progress::{Progress, roughly};
use anyhow::Result;
use queens_core::count::Cost;
use queens_core::estimate::{Sampling, estimate};
use queens_core::{Estimate, Interval, Magnitude, Position, Search, Size};
use queens_ledger::LedgerError;
use serde_json::{Value, json};

/// Up to this size, the JSON has all the digits of an estimate, and no power of ten.
const MAX_ALL_DIGITS: u32 = 32;
/// Fewer samples than this often miss the rare large ones.
const FEW_SAMPLES: usize = 16;

pub(super) fn print(args: &Count, puzzle: &Position, search: &Search, deadline: Deadline) -> Result<Exit> {
    let quiet = args.options.quiet;
    LedgerError::refuse_unsuited_scheme(args.scheme, puzzle)?;
    let (n, seed) = (puzzle.size(), args.seed.unwrap_or_else(fresh_seed));
    let sampling = Sampling { seed, samples: args.samples.map(|samples| samples as usize) };
    let (total, cost) = Progress::new(n, quiet)
        .show(search, |search| estimate(puzzle, args.scheme, sampling, search, true))?;
    let (mut text, mut json) =
        (format!("n = {n}\nsolutions  {}", in_words(&total, seed)), as_json(&total, n, seed));
    if let Some(cost) = cost {
        text += &cost_in_words(&cost);
        json["seconds"] = cost.seconds.into();
        json["threads"] = cost.threads.into();
        json["memory_bytes"] = cost.bytes.into();
    }
    args.report().print(text, &json)?;
    match total {
        Estimate::Exact(0) => crate::solve::note_shortage(puzzle, quiet),
        Estimate::Likely { samples, .. } if deadline.has_passed() && !quiet => exit::say(format_args!(
            "note: the time limit was reached; --seed {seed} --samples {samples} gives these figures again"
        )),
        Estimate::Unknown { .. } => return Ok(Exit::Unfinished),
        _ => {}
    }
    Ok(Exit::Done)
}

fn in_words(total: &Estimate, seed: u64) -> String {
    match *total {
        Estimate::Exact(count) => format!("{count}, counted exactly"),
        Estimate::Likely { likely, interval: None, samples, .. } => format!(
            "perhaps {}, with no interval: one of the {samples} samples with --seed {seed} outweighs the others, so take more with --samples",
            readable(likely)
        ),
        Estimate::Likely { likely, interval: Some(Interval { low, high, margin, .. }), samples, .. } => {
            // A wide interval is lopsided, so a ± figure would mislead.
            let share = if margin < 0.1 {
                format!(" ± {:.1}%", (1000.0 * margin).ceil() / 10.0)
            } else {
                String::new()
            };
            let [low, likely, high] =
                [low.rounded(f64::floor), likely, high.rounded(f64::ceil)].map(readable);
            let interval = if samples < FEW_SAMPLES { "rough 95% interval" } else { "95% interval" };
            format!(
                "about {likely}{share} ({interval} {low} to {high}, from {samples} samples with --seed {seed})"
            )
        }
        Estimate::Unknown { samples, .. } => format!(
            "not known: none of {samples} samples with --seed {seed} reached a solution; `queens solve` tells whether there is one"
        ),
    }
}

/// Three digits, and a power of ten only where it helps.
fn readable(count: Magnitude) -> String {
    match count.rounded(f64::round).as_float() {
        small @ ..999.5 => format!("{small:.*}", usize::from(small < 99.95) + usize::from(small < 9.995)),
        _ => count.to_string(),
    }
}

fn as_json(total: &Estimate, n: Size, seed: u64) -> Value {
    let written = |count: Magnitude, round: fn(f64) -> f64| match n.get() {
        ..=MAX_ALL_DIGITS => format!("{:.0}", round(count.as_float())),
        _ => count.rounded(round).to_string(),
    };
    let ([low, likely, high], margin, samples) = match *total {
        Estimate::Exact(count) => ([(); 3].map(|()| Some(count.to_string())), Some(0.0), 0),
        Estimate::Likely { likely, interval, samples, .. } => {
            let (low, high) =
                interval.map(|it| (written(it.low, f64::floor), written(it.high, f64::ceil))).unzip();
            ([low, Some(written(likely, f64::round)), high], interval.map(|it| it.margin), samples)
        }
        Estimate::Unknown { samples, .. } => ([None, None, None], None, samples),
    };
    json!({
        "n": n.get(),
        "solutions": likely,
        "solutions_low": low,
        "solutions_high": high,
        "exact": samples == 0,
        "margin": margin,
        "samples": samples,
        "seed": (samples > 0).then_some(seed),
    })
}

fn cost_in_words(&Cost { threads, seconds, bytes }: &Cost) -> String {
    let time = seconds.map_or("not known: too few trials of the count ended in time".into(), |seconds| {
        let hours = seconds * threads as f64 / 3600.0;
        let in_all = if (10.0..1e9).contains(&hours) {
            format!(", or {hours:.0} thread-hours")
        } else {
            String::new()
        };
        format!("about {} on {threads} thread(s){in_all}", roughly(seconds))
    });
    format!("\ntime       {time}\nmemory     up to about {} MB", bytes.div_ceil(1_000_000))
}
