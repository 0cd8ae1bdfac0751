//! Random choices that a seed gives alike on every machine and in every release.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// Only the generator's raw numbers are used, since `rand` may change how it shuffles and samples.
#[derive(Clone, Debug)]
pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(crate) fn roll(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub(crate) fn below(&mut self, limit: u32) -> u32 {
        ((u128::from(self.roll()) * u128::from(limit)) >> 64) as u32
    }

    /// Unlike [`below`](Self::below), this has no bias at all: it draws bits until they are below `limit`.
    pub(crate) fn exactly_below(&mut self, limit: u128) -> u128 {
        loop {
            let bits = (u128::from(self.roll()) << 64 | u128::from(self.roll())) >> limit.leading_zeros();
            if bits < limit {
                return bits;
            }
        }
    }

    /// Panics if `items` is empty.
    pub(crate) fn one_of<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize]
    }

    pub(crate) fn happens(&mut self, chance: f64) -> bool {
        ((self.roll() >> 11) as f64) < chance * (1u64 << 53) as f64
    }

    pub(crate) fn shuffled<T>(&mut self, items: impl Iterator<Item = T>) -> Vec<T> {
        let mut keyed: Vec<(u64, T)> = items.map(|item| (self.roll(), item)).collect();
        keyed.sort_by_key(|&(key, _)| key);
        keyed.into_iter().map(|(_, item)| item).collect()
    }
}

/// The seed at this place in the series that starts with `first`. Counting up would make the series of seeds 1 and 2
/// nearly the same. Later seeds have 53 bits, so that any JSON reader keeps them whole.
pub fn seed_at(first: u64, place: u64) -> u64 {
    if place == 0 { first } else { Dice::new(Dice::new(first).roll() ^ place).roll() >> 11 }
}

/// The endless series of seeds that starts with `first`.
pub fn seeds(first: u64) -> impl Iterator<Item = u64> {
    (0..).map(move |place| seed_at(first, place))
}
