//! The likely number of solutions, from independent populations of random boards. `docs/counting.md` has the method.
//!
//! These types serve the `queens` program and are no part of the library's interface.

mod boards;
mod magnitude;
mod population;
#[cfg(test)]
mod tests;

pub use magnitude::Magnitude;

use crate::control::Control;
use crate::count::{Cost, Engine, Scheme};
use crate::cover::{Remainder, Shortage};
use crate::parallel::{self, Shared};
use crate::{Error, Position, Search, Size, statistics};
use boards::Layout;
use fearless_simd::Level;
use population::{Population, Sample};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// Fewer samples than this say too little about their own spread.
const FIRST_ROUND: usize = 32;
/// Sampling ends at this margin, or else after about so many nanoseconds of one thread. These are reckoned from the
/// queens placed and not read from a clock, so that a seed gives the same digits everywhere.
const PRECISE: f64 = 0.005;
const EFFORT: u64 = 16_000_000_000;

#[doc(hidden)]
#[derive(Debug)]
pub struct Estimate {
    pub total: Total,
    /// `None` where the board is too large to count.
    pub cost: Option<Cost>,
}

#[doc(hidden)]
#[derive(Debug, PartialEq)]
pub enum Total {
    Exact(u128),
    /// Between the ends of a 95% interval, whose half-width is about `margin` of it.
    Likely {
        low: Magnitude,
        likely: Magnitude,
        high: Magnitude,
        margin: f64,
        samples: usize,
    },
    /// No sample reached a solution. There may still be some.
    Unknown {
        samples: usize,
    },
}

#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Sampling {
    pub seed: u64,
    /// So many populations, at least 2, even if the count is quick. Otherwise the margin decides.
    pub samples: Option<usize>,
}

impl Estimate {
    pub fn admits(size: Size) -> Result<(), Error> {
        size.at_most(256, "an estimate").map(drop)
    }

    /// A given scheme must [suit](Scheme::suits) the puzzle. If the search is stopped, this uses the samples so far.
    pub fn of(
        puzzle: &Position,
        scheme: Option<Scheme>,
        sampling: Sampling,
        search: &Search,
    ) -> Result<Self, Error> {
        Self::admits(puzzle.size())?;
        let engine = Engine::new(search)?;
        let plan = match engine.plan(puzzle, scheme) {
            Err(Error::TooLarge { .. } | Error::TooManyRows { .. }) => None,
            plan => Some(plan?),
        };
        if let Some(plan) = plan.as_ref().filter(|plan| sampling.samples.is_none() || plan.pieces() == 0)
            && let Some((count, cost)) = engine.count_if_quick(plan)?
        {
            return Ok(Self { total: Total::Exact(count), cost: Some(cost) });
        }
        let total = Total::sampled(puzzle, sampling, engine.level, &search.control)?;
        Ok(Self { total, cost: plan.map(|plan| engine.cost(&plan, sampling.seed)).transpose()? })
    }
}

impl Total {
    fn sampled(
        puzzle: &Position,
        sampling: Sampling,
        level: Level,
        control: &Control,
    ) -> Result<Self, Error> {
        let Some(remainder) = Remainder::of(puzzle)? else { return Ok(Self::Exact(0)) };
        if Shortage::in_remainder(&remainder, control)?.is_some() {
            return Ok(Self::Exact(0));
        }
        let (layout, mut samples) = (Layout::new(&remainder), Vec::new());
        let first_seed = Xoshiro256PlusPlus::seed_from_u64(sampling.seed).next_u64();
        let mut wanted = sampling.samples.unwrap_or(FIRST_ROUND);
        loop {
            let outcome = extend(&mut samples, wanted, control, || {
                let mut population = Population::new(&layout, level);
                move |number, control: &Control| {
                    population.grow(first_seed.wrapping_add(number as u64), control)
                }
            });
            if samples.len() < 2 {
                outcome.clone()?;
            }
            let total = Self::of(&samples);
            wanted = total.samples_to_want(&samples, &layout);
            if outcome.is_err() || sampling.samples.is_some() || wanted <= samples.len() {
                return Ok(total);
            }
        }
    }

    fn of(samples: &[Sample]) -> Self {
        let sum = samples.iter().fold(Magnitude::ZERO, |sum, sample| sum + sample.solutions);
        if sum == Magnitude::ZERO {
            return Self::Unknown { samples: samples.len() };
        }
        let (count, shares) = (samples.len(), samples.iter().map(|sample| sample.solutions.over(sum)));
        // Samples that all agree may have missed a rare kind, whose share is at most 3 in their number.
        let margin = statistics::relative_margin(&shares.collect::<Vec<_>>()).filter(|&margin| margin > 1e-9);
        let margin = margin.unwrap_or(3.0 / count as f64);
        // Rare large samples make the mean lean upwards, so the margin is a factor, close to e^margin.
        let factor = 1.0 + margin * (1.0 + margin * (0.5 + margin / 6.0));
        // One solution has been seen.
        let at_least_one = |count: Magnitude| if count < Magnitude::ONE { Magnitude::ONE } else { count };
        let likely = at_least_one(sum * (1.0 / count as f64));
        let (low, high) = (at_least_one(likely * (1.0 / factor)), likely * factor);
        Self::Likely { low, likely, high, margin, samples: count }
    }

    fn samples_to_want(&self, samples: &[Sample], layout: &Layout) -> usize {
        let count = samples.len() as f64;
        let growth = match *self {
            Self::Likely { margin, .. } if margin <= PRECISE => return 0,
            Self::Likely { margin, .. } => (1.1 * (margin / PRECISE) * (margin / PRECISE)).clamp(1.25, 4.0),
            _ => 4.0,
        };
        let queens: u64 = samples.iter().map(|sample| sample.queens).sum();
        let spent = queens.max(1) * (140 + 9 * layout.root.len() as u64);
        // A last round of a few samples would leave threads idle.
        let affordable = Some(EFFORT as f64 / spent as f64).filter(|&times| times > 1.1).unwrap_or(0.0);
        (count * growth.min(affordable)) as usize
    }
}

/// Adds the samples with the next numbers, up to `wanted`. If it is stopped it leaves no gap, since samples that die
/// early end first.
fn extend<W: FnMut(usize, &Control) -> Result<Sample, Error>>(
    samples: &mut Vec<Sample>,
    wanted: usize,
    control: &Control,
    worker: impl Fn() -> W + Sync,
) -> Result<(), Error> {
    let (known, added) = (samples.len(), Shared::new(Vec::new()));
    let take = |added: &mut Vec<Option<Sample>>| {
        let place = Some(added.len()).filter(|place| known + place < wanted)?;
        added.push(None);
        Some(place)
    };
    let outcome = parallel::sum(control.threads_for((wanted - known) as u64), control, |control| {
        let mut sample = worker();
        while let Some(place) = added.with(take) {
            control.go_on()?;
            let sample = sample(known + place, control)?;
            added.with(|added| added[place] = Some(sample));
        }
        Ok(0)
    });
    samples.extend(added.into_inner().into_iter().map_while(|sample| sample));
    outcome.map(drop)
}
