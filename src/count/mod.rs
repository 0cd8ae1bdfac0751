//! Counting by the colour split. `docs/counting.md` has the method, a glossary and a worked example.
//!
//! `split` says what there is to count, and `counters` count it.

mod counters;
mod estimate;
mod puzzle;
mod rotations;
mod split;
#[cfg(test)]
mod tests;

#[cfg(feature = "gpu")]
pub use counters::gpu::Gpu;
pub(crate) use counters::{Counter, Engine, Plain};
pub use estimate::Estimate;
pub use split::Scheme;
pub(crate) use split::{Piece, SCALE, Split};

use crate::cover::Remainder;
use crate::parallel::{self, Jobs};
use crate::{Error, Position, Search, Size};
use rotations::Turn;

pub(crate) fn solutions(search: &Search, puzzle: &Position) -> Result<u128, Error> {
    if puzzle.is_empty() {
        let scheme = Engine::new(search)?.quickest_scheme(puzzle);
        return sum(search, &Split::empty(puzzle.size().searchable()?, scheme));
    }
    search.level()?;
    Remainder::to_enumerate(puzzle)?.map_or(Ok(0), |remainder| puzzle::completions(search, &remainder))
}

/// Burnside's lemma: the number of classes is the mean number of solutions that a symmetry leaves
/// unchanged. A reflection would put two queens on one line, unless there is only one.
pub(crate) fn unique_solutions(search: &Search, size: Size) -> Result<u128, Error> {
    let all = solutions(search, &size.into())?;
    if size.get() <= 1 {
        return Ok(all);
    }
    let half = rotations::unchanged_by(Turn::Half, search, size)?;
    let quarter = rotations::unchanged_by(Turn::Quarter, search, size)?;
    Ok(exactly_divided(all + half + 2 * quarter, 8))
}

fn sum(search: &Search, split: &Split) -> Result<u128, Error> {
    let (engine, jobs) = (Engine::new(search)?, Jobs::new(split.pieces.count()));
    let share = |search: &Search| {
        let (mut counter, mut share) = (engine.counter(split), 0);
        while let Some((number, done)) = jobs.take() {
            search.go_on()?;
            search.report(done);
            share += counter.subtotal(split.pieces.get(number), search)?;
        }
        Ok::<_, Error>(share)
    };
    Ok(exactly_divided(parallel::sum(engine.threads_for(split.pieces.count()), search, share)?, SCALE))
}

/// A remainder means a wrong term, which rounding would hide.
fn exactly_divided(sum: u128, by: u32) -> u128 {
    assert!(sum.is_multiple_of(by.into()), "a count has failed its check: {sum} is no multiple of {by}");
    sum / u128::from(by)
}
