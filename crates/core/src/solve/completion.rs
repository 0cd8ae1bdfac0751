//! Finishes a puzzle, or proves that it cannot be finished.
//!
//! Local search (`repair`) is quick where many squares are free, but cannot prove a puzzle impossible. Exact cover can,
//! but may get stuck in a subtree with no solution. So the two take turns with growing budgets. Budgets count steps,
//! never time, which makes the answer the same on any machine and any number of threads.

use super::{outcome::Outcome, repair, without_matrix};
use crate::cover::{self, End, Matrix, Remainder, Shortage, SquareId, Walker};
use crate::parallel::{self, Shared};
use crate::{Error, Position, Search, Solution};
use rand::{SeedableRng, seq::SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Nodes that each part (a subtree of the exact-cover search) may visit in its first turn.
const FIRST_BUDGET: u64 = 1 << 14;
/// The budgets are multiplied by this after each turn.
const BUDGET_GROWTH: u64 = 8;

pub(super) fn solve(search: &Search, puzzle: &Position, seed: u64) -> Result<Option<Solution>, Error> {
    search.control.fail_if_cancelled()?;
    let Some(remainder) = Remainder::of(puzzle)? else { return Ok(None) };
    if Shortage::in_remainder(&remainder, &search.control)?.is_some() {
        return Ok(None);
    }
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut repair_steps = 2_000 + 50 * remainder.rows.len() as u64;
    if let Some(queens) = repair::run(&search.control, &remainder, &mut random, repair_steps)? {
        return Ok(Some(cover::verified(puzzle, queens)));
    }

    let matrix = Matrix::new(&remainder, |squares| squares.shuffle(&mut random));
    let mut parts = vec![Vec::new()];
    let mut budget = FIRST_BUDGET;
    for turn in 0.. {
        let outcome = match &matrix {
            Some(matrix) => {
                // Most puzzles are decided in one short turn, before they are cut up for the threads.
                if turn == 1 {
                    (parts, _) =
                        cover::parts(matrix, &mut Walker::new(matrix, search.simd_level()?), cover::PARTS);
                    budget = FIRST_BUDGET;
                }
                search_parts(search, matrix, &mut parts, budget)?
            }
            None => without_matrix::run(&search.control, &remainder, repair_steps)?,
        };
        match outcome {
            Outcome::Found(queens) => return Ok(Some(cover::verified(puzzle, queens))),
            Outcome::Impossible => break,
            Outcome::Undecided => {}
        }
        budget = budget.saturating_mul(BUDGET_GROWTH);
        repair_steps =
            repair_steps.saturating_mul(BUDGET_GROWTH).max(budget.saturating_mul(parts.len() as u64) / 64);
        if let Some(queens) = repair::run(&search.control, &remainder, &mut random, repair_steps)? {
            return Ok(Some(cover::verified(puzzle, queens)));
        }
    }
    Ok(None)
}

/// Gives each part `budget` nodes, and keeps only the parts that need more. If several parts find a solution, the
/// lowest-numbered part wins, so the result does not depend on thread timing.
fn search_parts(
    search: &Search,
    matrix: &Matrix,
    parts: &mut Vec<Vec<SquareId>>,
    budget: u64,
) -> Result<Outcome, Error> {
    let level = search.simd_level()?;
    let mut results = vec![(End::Interrupted, Vec::new()); parts.len()];
    let earliest = AtomicUsize::new(usize::MAX);
    let cancelled = Shared::new(Ok(()));
    let jobs = Shared::new(parts.iter().zip(&mut results).enumerate());
    parallel::run(0..search.control.threads_for(parts.len() as u64), |_| {
        let mut walker = Walker::new(matrix, level);
        let is_still_needed = |number| {
            let polled =
                search.control.fail_if_cancelled().map_err(|error| cancelled.with(|slot| *slot = Err(error)));
            polled.is_ok() && number < earliest.load(Relaxed)
        };
        while let Some((number, (part, (end, queens)))) = jobs.with(Iterator::next)
            && is_still_needed(number)
        {
            *end = walker.walk(
                matrix,
                part,
                &mut |nodes| nodes < budget && is_still_needed(number),
                &mut |path| {
                    queens.extend(matrix.squares(path));
                    earliest.fetch_min(number, Relaxed);
                    ControlFlow::Break(())
                },
            );
        }
        search.control.add_nodes(walker.nodes);
    });
    cancelled.into_inner()?;
    if let Some((_, queens)) = results.get_mut(earliest.into_inner()) {
        return Ok(Outcome::Found(std::mem::take(queens)));
    }
    let mut ends = results.iter();
    parts.retain(|_| ends.next().is_some_and(|(end, _)| *end != End::Exhausted));
    Ok(if parts.is_empty() { Outcome::Impossible } else { Outcome::Undecided })
}
