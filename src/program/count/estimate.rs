//! `queens count --estimate`.

use super::Count;
use crate::program::deadline::Deadline;
use crate::program::exit::{self, Exit};
use crate::program::options;
use crate::program::progress::{Progress, roughly};
use anyhow::Result;
use queens::ledger::LedgerError;
use queens::{Cost, Estimate, Magnitude, Position, Sampling, Search, Size, Total};
use serde_json::{Value, json};

/// Up to this size, the JSON has whole numbers.
const MAX_WHOLE: u32 = 32;
/// Fewer samples than this often miss the rare large ones.
const FEW_SAMPLES: usize = 16;

pub(super) fn print(count: &Count, puzzle: &Position, search: &Search, deadline: Deadline) -> Result<Exit> {
    LedgerError::unless_suited(count.scheme, puzzle)?;
    let (n, quiet, seed) =
        (puzzle.size(), count.options.quiet, count.seed.unwrap_or_else(options::fresh_seed));
    let sampling = Sampling { seed, samples: count.samples.map(|samples| samples as usize) };
    let Estimate { total, cost } = Progress::new(n, quiet)
        .show(search, |search| Estimate::of(puzzle, count.scheme, sampling, search))?;
    let (mut text, mut json) =
        (format!("n = {n}\nsolutions  {}", in_words(&total, seed)), as_json(&total, n, seed));
    if let Some(cost) = cost {
        text += &cost_in_words(&cost);
        json["seconds"] = cost.seconds.into();
        json["threads"] = cost.threads.into();
        json["memory_bytes"] = cost.bytes.into();
    }
    count.format.print(text, &json)?;
    match total {
        Total::Exact(0) => crate::program::solve::note_shortage(puzzle, quiet),
        Total::Likely { samples, .. } if deadline.has_passed() && !quiet => exit::say(format_args!(
            "note: the time limit was reached; --seed {seed} --samples {samples} gives these figures again"
        )),
        Total::Unknown { .. } => return Ok(Exit::Unfinished),
        _ => {}
    }
    Ok(Exit::Done)
}

fn in_words(total: &Total, seed: u64) -> String {
    match *total {
        Total::Exact(count) => format!("{count}, counted exactly"),
        Total::Likely { low, likely, high, margin, samples } => {
            // A wide interval is lopsided.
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
        Total::Unknown { samples } => format!(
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

fn as_json(total: &Total, n: Size, seed: u64) -> Value {
    let written = |count: Magnitude, round: fn(f64) -> f64| match n.get() {
        ..=MAX_WHOLE => Some(format!("{:.0}", round(count.as_float()))),
        _ => Some(count.rounded(round).to_string()),
    };
    let ([low, likely, high], margin, samples) = match *total {
        Total::Exact(count) => ([(); 3].map(|()| Some(count.to_string())), Some(0.0), 0),
        Total::Likely { low, likely, high, margin, samples } => (
            [written(low, f64::floor), written(likely, f64::round), written(high, f64::ceil)],
            Some(margin),
            samples,
        ),
        Total::Unknown { samples } => ([None, None, None], None, samples),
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
