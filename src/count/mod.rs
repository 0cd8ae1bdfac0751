//! Counting by the colour split. `docs/counting.md` explains the method.

mod batch;
mod lattice;
mod listing;
mod puzzle;
mod queues;
mod rotations;
mod scheme;
mod split;
mod table;
#[cfg(test)]
mod tests;

use crate::cover::Remainder;
use crate::parallel::{self, Jobs};
use crate::{Error, Position, Search, Size};
use batch::Counter;
use fearless_simd::{Simd, dispatch};
use rotations::Turn;
use split::Split;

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
    let level = search.level()?;
    let jobs = Jobs::new(split.jobs());
    let share = || dispatch!(level, simd => work(simd, search, split, &jobs));
    Ok(parallel::sum(search.threads_for(split.jobs()), share)? / u128::from(scheme::SCALE))
}

fn work<S: Simd>(simd: S, search: &Search, split: &Split, jobs: &Jobs) -> Result<u128, Error> {
    let mut counter = Counter::new(simd, split);
    let mut share = 0;
    while let Some((number, done)) = jobs.take() {
        if let Some(job) = split.job(number) {
            search.go_on()?;
            search.report(done);
            share += counter.subtotal(job);
        }
    }
    Ok(share)
}
