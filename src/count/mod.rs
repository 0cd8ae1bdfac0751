//! Counting by the colour split. `docs/counting.md` explains the method.

mod counter;
mod estimate;
#[cfg(feature = "gpu")]
mod gpu;
mod lattice;
mod listing;
mod plain;
mod puzzle;
mod queued;
mod rotations;
mod scheme;
mod sliced;
mod split;
#[cfg(test)]
mod tests;

pub(crate) use counter::{Counter, Engine};
pub use estimate::Estimate;
#[cfg(feature = "gpu")]
pub use gpu::Gpu;
pub(crate) use plain::Plain;
pub(crate) use scheme::SCALE;
pub(crate) use split::{Piece, Split};

use crate::cover::Remainder;
use crate::parallel::{self, Jobs};
use crate::{Error, Position, Search, Size};
use rotations::Turn;

pub(crate) fn solutions(search: &Search, puzzle: &Position) -> Result<u128, Error> {
    if puzzle.is_empty() {
        return sum(search, &Split::symmetric(puzzle.size().searchable()?));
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
    Ok((all + half + 2 * quarter) / 8)
}

fn sum(search: &Search, split: &Split) -> Result<u128, Error> {
    let (engine, jobs) = (Engine::new(search)?, Jobs::new(split.pieces()));
    let share = |search: &Search| {
        let (mut counter, mut share) = (engine.counter(split), 0);
        while let Some((number, done)) = jobs.take() {
            search.go_on()?;
            search.report(done);
            share += counter.subtotal(split.piece(number), search)?;
        }
        Ok::<_, Error>(share)
    };
    Ok(parallel::sum(engine.threads_for(split.pieces()), search, share)? / u128::from(SCALE))
}
