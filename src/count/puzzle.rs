//! Counts a puzzle's completions by whichever is cheaper: the colour split, which suits open boards, or
//! exact cover, which suits tight ones. A small sample of each method's work decides.

use super::batch::Counter;
use super::scheme::Scheme;
use super::split::Split;
use crate::cover::{self, End, Matrix, Remainder, Walker};
use crate::parallel::{self, Jobs};
use crate::{Error, Search};
use fearless_simd::dispatch;
use rand::{SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::ops::ControlFlow;

/// A node of exact cover takes about as long as this many steps of the colour split.
const STEPS_A_NODE: f64 = 25.0;
/// Below this many steps, exact cover is done before the colour split is set up.
const TRIVIAL_STEPS: f64 = 1e6;
const PROBES: u32 = 200;
const SAMPLED_JOBS: u64 = 400;

pub(super) fn completions(search: &Search, remainder: &Remainder) -> Result<u128, Error> {
    let matrix = Matrix::new(remainder, |_| {}).expect("a puzzle to enumerate has at most 64 rows left");
    let mut walker = Walker::new(&matrix, search.level()?);
    let cover_steps = STEPS_A_NODE * likely_nodes(&matrix, &mut walker);
    if cover_steps > TRIVIAL_STEPS
        && let Some(split) = split(remainder)
        && is_cheaper(search, &split, cover_steps)?
    {
        return super::sum(search, &split);
    }
    by_cover(search, &matrix, &mut walker)
}

pub(super) fn split(remainder: &Remainder) -> Option<Split> {
    let mut free = vec![0; remainder.puzzle.size().searchable().ok()?];
    for square in remainder.rows.iter().flat_map(|&row| remainder.free_in_row(row)) {
        free[square.row as usize] |= 1 << square.column;
    }
    let set = |lines: &[u32]| lines.iter().map(|line| 1 << line).sum();
    Some(Split::new(&free, set(&remainder.rows), set(&remainder.columns), Scheme::Plain))
}

pub(super) fn by_cover(search: &Search, matrix: &Matrix, walker: &mut Walker) -> Result<u128, Error> {
    let (level, parts) = (search.level()?, cover::parts(matrix, walker));
    let jobs = Jobs::new(parts.len() as u64);
    parallel::sum(search.threads_for(parts.len() as u64), || {
        let (mut walker, mut count) = (Walker::new(matrix, level), 0);
        while let Some((number, done)) = jobs.take() {
            search.go_on()?;
            search.report(done);
            let end =
                walker.walk(matrix, &parts[number as usize], &mut |_| search.go_on().is_ok(), &mut |_| {
                    count += 1;
                    ControlFlow::Continue(())
                });
            if end == End::Interrupted {
                return Err(Error::Cancelled);
            }
        }
        Ok(count)
    })
}

/// Knuth's estimate of a search tree's size: random descents, each multiplying the choices on its way.
fn likely_nodes(matrix: &Matrix, walker: &mut Walker) -> f64 {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut nodes = 0.0;
    for _ in 0..PROBES {
        let (mut path, mut width) = (Vec::new(), 1.0);
        while path.len() < matrix.rows() {
            let branches = walker.branches(matrix, &path);
            let Some(&choice) = branches.choose(&mut random) else { break };
            path.push(choice);
            width *= branches.len() as f64;
            nodes += width;
        }
    }
    nodes / f64::from(PROBES)
}

fn is_cheaper(search: &Search, split: &Split, rival_steps: f64) -> Result<bool, Error> {
    let jobs = Jobs::new(split.jobs());
    dispatch!(search.level()?, simd => {
        let (mut counter, mut sampled) = (Counter::new(simd, split), 0);
        // A split with very few jobs is not sampled: it is small enough to be the right choice.
        while sampled < SAMPLED_JOBS.min(split.jobs() / 50) && (counter.steps() as f64) < rival_steps / 50.0 {
            search.go_on()?;
            if let Some(job) = jobs.take().and_then(|(number, _)| split.job(number)) {
                counter.subtotal(job);
            }
            sampled += 1;
        }
        Ok(counter.steps() as f64 * split.jobs() as f64 <= rival_steps * sampled as f64)
    })
}
