//! The likely total and cost of a count, from a random sample of its work.

use super::{Engine, Piece, SCALE, Scheme, Split};
use crate::parallel::{self, Shared};
use crate::{Error, Position, Search};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::time::{Duration, Instant};

/// A count that ends within this time is simply done.
const TRIAL: Duration = Duration::from_millis(700);
/// No sample starts after the first of these, and the last ones are given up at the second.
const SAMPLING: [Duration; 2] = [Duration::from_secs(9), Duration::from_secs(18)];
/// Sampling ends early once the interval is this narrow, relative to the total.
const PRECISE: f64 = 0.03;

/// This serves the `queens` program and is no part of the library's interface.
#[doc(hidden)]
#[derive(Debug)]
pub struct Estimate {
    /// The likely count, between the ends of its 95% confidence interval.
    pub solutions: [u128; 3],
    /// 0 if the count is exact.
    pub samples: usize,
    pub threads: usize,
    pub seconds: f64,
    pub bytes: usize,
}

/// What one sample says that the whole comes to.
#[derive(Clone, Copy)]
struct Sample {
    solutions: f64,
    seconds: f64,
}

impl Estimate {
    /// A given scheme must [suit](Scheme::suits) the puzzle.
    pub fn of(puzzle: &Position, scheme: Option<Scheme>, search: &Search) -> Result<Self, Error> {
        let engine = Engine::new(search)?;
        let split = Split::of(puzzle, scheme.unwrap_or(engine.quickest_scheme(puzzle)), "an estimate")?;
        let (start, threads) = (Instant::now(), engine.threads_for(split.pieces.count()));
        let bytes = threads * engine.bytes_a_thread(&split);
        match search.clone().cancel_when(move || start.elapsed() > TRIAL).count(puzzle) {
            Err(Error::Cancelled) => search.go_on()?,
            exact => {
                return Ok(Self {
                    solutions: [exact?; 3],
                    samples: 0,
                    threads,
                    seconds: start.elapsed().as_secs_f64(),
                    bytes,
                });
            }
        }

        let (combinations, state) =
            (split.pieces.combinations(), Shared::new((Xoshiro256PlusPlus::seed_from_u64(0), Vec::new())));
        let outcome = parallel::sum(
            threads,
            &search.clone().cancel_when(move || start.elapsed() > SAMPLING[1]),
            |search| {
                let mut counter = engine.counter(&split);
                while let Some(part) = state.with(|(random, samples)| {
                    wants_more(samples, start).then(|| draw(&split, &engine, random))
                }) {
                    let (begun, scale) = (Instant::now(), combinations / part.combinations());
                    let solutions = counter.subtotal(part, search)? as f64 * scale / f64::from(SCALE);
                    state.with(|(_, samples)| {
                        samples.push(Sample { solutions, seconds: begun.elapsed().as_secs_f64() * scale })
                    });
                }
                Ok(0)
            },
        );
        search.go_on()?;
        let samples = state.into_inner().1;
        if let Err(error) = outcome
            && (error != Error::Cancelled || samples.len() < 2)
        {
            return Err(error);
        }
        let (mean, margin) = interval(&samples);
        let seconds =
            samples.iter().map(|sample| sample.seconds).sum::<f64>() / (samples.len() * threads) as f64;
        Ok(Self {
            solutions: [mean - margin, mean, mean + margin].map(|count| count as u128),
            samples: samples.len(),
            threads,
            seconds,
            bytes,
        })
    }
}

fn wants_more(samples: &[Sample], start: Instant) -> bool {
    let is_precise = || matches!(interval(samples), (mean, margin) if margin < PRECISE * mean);
    samples.len() < 2 || start.elapsed() < SAMPLING[0] && !(samples.len().is_multiple_of(256) && is_precise())
}

/// The mean, and half the width of its 95% interval.
fn interval(samples: &[Sample]) -> (f64, f64) {
    let count = samples.len() as f64;
    let mean = samples.iter().map(|sample| sample.solutions).sum::<f64>() / count;
    let variance =
        samples.iter().map(|sample| (sample.solutions - mean).powi(2)).sum::<f64>() / (count - 1.0);
    // The start of the series for Student's t.
    let quantile = 1.96 + 2.37 / (count - 1.0) + 2.82 / (count - 1.0).powi(2) + 5.56 / (count - 1.0).powi(3);
    (mean, quantile * (variance / count).sqrt())
}

/// A part of a piece, drawn so that every combination of the split is equally likely to stand for the whole.
/// Whole pieces of large boards take a CPU too long. Their parts share less work, so the time errs on the long side.
fn draw<'a>(split: &'a Split, engine: &Engine, random: &mut Xoshiro256PlusPlus) -> Piece<'a> {
    let (rows, columns) = match split.squares.size() {
        ..=26 => (usize::MAX, usize::MAX),
        ..=30 if engine.is_gpu() => (usize::MAX, usize::MAX),
        27 | 28 => (10, 2),
        29 | 30 => (2, 2),
        _ => (1, 2),
    };
    let most = split.pieces.most_combinations();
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
