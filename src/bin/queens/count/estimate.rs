//! `queens count --estimate`.

use crate::options::Report;
use crate::progress::roughly;
use anyhow::Result;
use queens::ledger::{LedgerError, Scheme};
use queens::{Estimate, Position, Search};
use serde_json::json;

pub(super) fn print(
    puzzle: &Position,
    scheme: Option<Scheme>,
    search: &Search,
    format: Report,
) -> Result<()> {
    LedgerError::unless_suited(scheme, puzzle)?;
    let Estimate { solutions: [low, likely, high], samples, threads, seconds, bytes } =
        Estimate::of(puzzle, scheme, search)?;
    let total = match (samples, [low, likely, high].map(|count| count as f64)) {
        (0, _) => format!("{likely}, counted exactly"),
        (_, [low, likely, high]) => {
            format!("about {likely:.2e} (95% interval {low:.2e} to {high:.2e}, from {samples} samples)")
        }
    };
    let hours = seconds * threads as f64 / 3600.0;
    let in_all = if hours >= 10.0 { format!(", or {hours:.0} thread-hours") } else { String::new() };
    let text = format!(
        "n = {}\nsolutions  {total}\ntime       about {} on {threads} thread(s){in_all}\nmemory     up to about {} MB",
        puzzle.size(),
        roughly(seconds),
        bytes.div_ceil(1_000_000),
    );
    let json = json!({
        "n": puzzle.size().get(),
        "solutions": likely.to_string(),
        "solutions_low": low.to_string(),
        "solutions_high": high.to_string(),
        "exact": samples == 0,
        "samples": samples,
        "seconds": seconds,
        "threads": threads,
        "memory_bytes": bytes,
    });
    format.print(text, &json)
}
