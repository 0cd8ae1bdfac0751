//! Counts a puzzle's completions by whichever is cheaper: the colour split, which suits open boards, or
//! exact cover, which suits tight ones. Random probes of the exact cover decide.

use super::{Scheme, Split};
use crate::cover::{self, End, Matrix, Remainder, Walker};
use crate::parallel::{self, Jobs};
use crate::{Error, Search};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::ops::ControlFlow;

/// A node of exact cover takes about as long as this many combinations of sets in the colour split.
const COMBINATIONS_A_NODE: f64 = 2.0;
/// Below this many nodes, exact cover is done before the colour split is set up.
const TRIVIAL_NODES: f64 = 4e4;
const PROBES: u32 = 200;

pub(super) fn completions(search: &Search, remainder: &Remainder) -> Result<u128, Error> {
    let matrix = Matrix::new(remainder, |_| {}).expect("a puzzle to enumerate has at most 64 rows left");
    let mut walker = Walker::new(&matrix, search.level()?);
    let nodes = likely_nodes(&matrix, &mut walker);
    if nodes > TRIVIAL_NODES
        && let Ok(split) = Split::of(remainder.puzzle, Scheme::CentreFirst, "the colour split")
        && split.pieces.combinations() < COMBINATIONS_A_NODE * nodes
    {
        return super::sum(search, &split);
    }
    by_cover(search, &matrix, &mut walker)
}

fn by_cover(search: &Search, matrix: &Matrix, walker: &mut Walker) -> Result<u128, Error> {
    let (level, parts) = (search.level()?, cover::parts(matrix, walker));
    let jobs = Jobs::new(parts.len() as u64);
    parallel::sum(search.threads_for(parts.len() as u64), search, |search| {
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
