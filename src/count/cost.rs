//! The time and memory that a count will take, from random parts of its pieces.

use super::cover::Tree;
use super::split::{Piece, Split};
use super::{Engine, Plan};
use crate::control::Control;
use crate::cover::{Choice, Walker};
use crate::parallel::{self, Shared};
use crate::{Error, statistics};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// No trial starts after the first of these, and the last ones are given up at the second.
const TIMING: [Duration; 2] = [Duration::from_secs(4), Duration::from_secs(12)];
/// Timing ends early once so many trials put the time within this share.
const ENOUGH: (usize, f64) = (256, 0.1);
/// The most nodes of exact cover in a trial.
const NODES_A_TRIAL: u64 = 1 << 14;
/// Counts up to these take less time than sampling would.
const QUICK_SIZE: usize = 19;
const QUICK_COMBINATIONS: f64 = 1.5e8;
const QUICK_NODES: f64 = 1e8;
/// A tree's size is only a guess, so its count is given up after so many polls, which come every 1,024 nodes.
const QUICK_POLLS: u64 = 150_000;

/// This serves the `queens` program and is no part of the library's interface.
#[doc(hidden)]
#[derive(Debug)]
pub struct Cost {
    pub threads: usize,
    /// `None` if no trial ended in time.
    pub seconds: Option<f64>,
    pub bytes: usize,
}

impl Engine<'_> {
    /// The count and its cost, if that is small. Work decides this and not time, so every machine agrees. Only under a
    /// deadline does it leave half of the time for sampling.
    pub(crate) fn count_if_quick(&self, plan: &Plan) -> Result<Option<(u128, Cost)>, Error> {
        let (start, mut search) = (Instant::now(), self.search.clone());
        search.control = search.control.with_half_the_time();
        let is_quick = match plan {
            Plan::Split(split) if split.is_symmetric() => split.squares.size() <= QUICK_SIZE,
            Plan::Split(split) => split.pieces.combinations() <= QUICK_COMBINATIONS,
            Plan::Cover(cover) => {
                let polls = AtomicU64::new(0);
                search = search.cancel_when(move || polls.fetch_add(1, Relaxed) > QUICK_POLLS);
                cover.parts().is_none_or(|(tree, _)| tree.likely_nodes(self.level) <= QUICK_NODES)
            }
        };
        match is_quick.then(|| Engine::new(&search)?.count(plan)) {
            None | Some(Err(Error::Cancelled)) => Ok(None),
            Some(count) => Ok(Some((
                count?,
                Cost { seconds: Some(start.elapsed().as_secs_f64()), ..self.untimed(plan) },
            ))),
        }
    }

    /// Cancelling only leaves it fewer trials.
    pub(crate) fn cost(&self, plan: &Plan, seed: u64) -> Result<Cost, Error> {
        let (start, cost) = (Instant::now(), self.untimed(plan));
        let state = Shared::new((Xoshiro256PlusPlus::seed_from_u64(seed), Vec::new()));
        let next = || {
            state.with(|(random, times)| {
                let is_enough = times.len().is_multiple_of(ENOUGH.0)
                    && statistics::relative_margin(times).is_some_and(|margin| margin < ENOUGH.1);
                (start.elapsed() < TIMING[0] && !is_enough).then(|| Xoshiro256PlusPlus::from_rng(random))
            })
        };
        let record = |seconds| state.with(|(_, times)| times.push(seconds));
        let outcome =
            parallel::sum(cost.threads, &self.control().clone().until(start + TIMING[1]), |control| {
                match plan {
                    Plan::Split(split) => {
                        let (mut counter, all) = (self.counter(split), split.pieces.combinations());
                        let most = split.pieces.most_combinations();
                        while let Some(mut random) = next().filter(|_| all > 0.0) {
                            let (part, begun) =
                                (draw(split, most, self.is_gpu(), &mut random), Instant::now());
                            control.go_on()?;
                            counter.subtotal(part, control)?;
                            record(begun.elapsed().as_secs_f64() * all / part.combinations());
                        }
                    }
                    Plan::Cover(cover) => {
                        let Some((tree, paths)) = cover.parts() else { return Ok(0) };
                        let mut walker = Walker::new(&tree.matrix, self.level);
                        while let Some(mut random) = next() {
                            record(time_of_a_twig(tree, paths, &mut walker, &mut random, control)?);
                        }
                    }
                }
                Ok(0)
            });
        let times = state.into_inner().1;
        // The trials that were given up are the long ones, so a few short ones say nothing.
        let is_fair = match outcome {
            Ok(_) => !times.is_empty(),
            Err(Error::Cancelled) => times.len() >= 4 * cost.threads,
            Err(error) => return Err(error),
        };
        Ok(Cost { seconds: is_fair.then(|| statistics::mean(&times) / cost.threads as f64), ..cost })
    }

    /// The memory is that of the measured peaks, with a margin.
    fn untimed(&self, plan: &Plan) -> Cost {
        let threads = self.threads_for(plan, plan.pieces());
        let bytes = match plan {
            #[cfg(feature = "gpu")]
            Plan::Split(_) if self.is_gpu() => threads * super::counters::gpu::BYTES_A_THREAD,
            Plan::Split(split) => match split.squares.size() {
                ..=24 => threads * (24 << 20),
                25..=30 => threads * (192 << 20),
                _ => threads * (640 << 20),
            },
            Plan::Cover(cover) => (16 << 20) + 256 * cover.pieces() as usize + (threads << 18),
        };
        Cost { threads, seconds: None, bytes }
    }
}

/// A part of a piece, drawn so that every combination of the split is equally likely to stand for the whole.
/// Whole pieces of large boards take a CPU too long. Their parts share less work, so the time errs on the long side.
fn draw<'a>(split: &'a Split, most: f64, is_gpu: bool, random: &mut Xoshiro256PlusPlus) -> Piece<'a> {
    let (rows, columns) = match split.squares.size() {
        ..=24 => (usize::MAX, usize::MAX),
        ..=30 if is_gpu => (usize::MAX, usize::MAX),
        25 | 26 => (usize::MAX, 4),
        27 | 28 => (10, 2),
        29 | 30 => (2, 2),
        31 => (1, 2),
        _ => (1, 1),
    };
    let piece = loop {
        let piece = split.pieces.get(random.random_range(0..split.pieces.count()));
        if random.random::<f64>() * most < piece.combinations() {
            break piece;
        }
    };
    let mut part = |sets: &'a [u32], most: usize| {
        let chunks: Vec<&[u32]> = sets.chunks(most).collect();
        *chunks.choose_weighted(random, |chunk| chunk.len()).expect("a piece has sets of every kind")
    };
    Piece {
        even_rows: part(piece.even_rows, rows),
        odd_rows: part(piece.odd_rows, rows),
        even_columns: part(piece.even_columns, columns),
        ..piece
    }
}

/// Goes down from a random piece to a subtree that is small enough to walk, and scales its time up to the whole tree.
fn time_of_a_twig(
    tree: &Tree,
    pieces: &[Vec<Choice>],
    walker: &mut Walker,
    random: &mut Xoshiro256PlusPlus,
    control: &Control,
) -> Result<f64, Error> {
    let (mut path, mut twigs) =
        (pieces.choose(random).expect("a tree has a piece").clone(), pieces.len() as f64);
    loop {
        control.go_on()?;
        let begun = Instant::now();
        if tree.count(walker, &path, NODES_A_TRIAL, control)?.is_some() {
            return Ok(begun.elapsed().as_secs_f64() * twigs);
        }
        let branches = walker.branches(&tree.matrix, &path);
        path.extend(branches.choose(random));
        twigs *= branches.len() as f64;
    }
}
