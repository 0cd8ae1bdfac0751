//! Finishes a puzzle, or proves that it cannot be finished.
//!
//! Repair is quick on open boards but proves nothing, and exact cover can sink its time into one barren
//! subtree. So the two take turns with growing budgets. Budgets count steps, never time, which makes the
//! answer the same on any machine and any number of threads.

use super::{outcome::Outcome, repair, wide};
use crate::cover::{self, Choice, End, Matrix, Remainder, Shortage, Walker};
use crate::parallel::{self, Shared};
use crate::{Error, Position, Search, Solution};
use rand::{SeedableRng, seq::SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Nodes that one part of an exact cover may use in its first turn.
const FIRST_BUDGET: u64 = 1 << 14;
/// Each turn may take this many times as long as the one before.
const GROWTH: u64 = 8;

pub(super) fn solve(search: &Search, puzzle: &Position, seed: u64) -> Result<Option<Solution>, Error> {
    search.control.go_on()?;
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
                        cover::parts(matrix, &mut Walker::new(matrix, search.level()?), cover::PARTS);
                    budget = FIRST_BUDGET;
                }
                search_parts(search, matrix, &mut parts, budget)?
            }
            None => wide::run(&search.control, &remainder, repair_steps)?,
        };
        match outcome {
            Outcome::Found(queens) => return Ok(Some(cover::verified(puzzle, queens))),
            Outcome::Impossible => break,
            Outcome::Undecided => {}
        }
        budget = budget.saturating_mul(GROWTH);
        repair_steps =
            repair_steps.saturating_mul(GROWTH).max(budget.saturating_mul(parts.len() as u64) / 64);
        if let Some(queens) = repair::run(&search.control, &remainder, &mut random, repair_steps)? {
            return Ok(Some(cover::verified(puzzle, queens)));
        }
    }
    Ok(None)
}

/// Gives each part `budget` nodes, and keeps only the parts that need more. Of several solutions it returns
/// that of the earliest part, whichever thread came first.
fn search_parts(
    search: &Search,
    matrix: &Matrix,
    parts: &mut Vec<Vec<Choice>>,
    budget: u64,
) -> Result<Outcome, Error> {
    let level = search.level()?;
    let mut results = vec![(End::Interrupted, Vec::new()); parts.len()];
    let earliest = AtomicUsize::new(usize::MAX);
    let cancelled = Shared::new(Ok(()));
    let jobs = Shared::new(parts.iter().zip(&mut results).enumerate());
    parallel::run(0..search.control.threads_for(parts.len() as u64), |_| {
        let mut walker = Walker::new(matrix, level);
        let wanted = |number| {
            let asked = search.control.go_on().map_err(|error| cancelled.with(|slot| *slot = Err(error)));
            asked.is_ok() && number < earliest.load(Relaxed)
        };
        while let Some((number, (part, (end, queens)))) = jobs.with(Iterator::next)
            && wanted(number)
        {
            *end = walker.walk(matrix, part, &mut |nodes| nodes < budget && wanted(number), &mut |path| {
                queens.extend(matrix.squares(path));
                earliest.fetch_min(number, Relaxed);
                ControlFlow::Break(())
            });
        }
    });
    cancelled.into_inner()?;
    if let Some((_, queens)) = results.get_mut(earliest.into_inner()) {
        return Ok(Outcome::Found(std::mem::take(queens)));
    }
    let mut ends = results.iter();
    parts.retain(|_| ends.next().is_some_and(|(end, _)| *end != End::Exhausted));
    Ok(if parts.is_empty() { Outcome::Impossible } else { Outcome::Undecided })
}
