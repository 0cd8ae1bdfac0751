//! Which terms of the colour split are computed, and how many terms each one stands for.
//!
//! A term is named by the lines that colour 0 fills: even rows `re`, odd rows `ro`, even columns `ce`
//! and odd columns `co`. The board's eight symmetries map terms to terms of equal value.
//!
//! Ledgers store sums under these weights, so they must never change: see `docs/ledger-format.md`.

use super::lattice::{Lattice, Set};
use crate::bits;

/// Weights are multiplied by this, so that ties among up to four sets divide evenly.
pub(crate) const SCALE: u32 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Symmetries {
    /// Every term counts once. Given queens and blocked squares break the symmetry.
    Unused,
    /// Odd n: they reverse `re`, reverse `ce` or swap the two, so one pair stands for its orbit.
    Odd,
    /// Even n: they permute the keys of the four sets and complement them, so only terms with no set
    /// ranked above `re` are computed.
    Even,
}

pub(crate) struct Scheme {
    symmetries: Symmetries,
    /// The even lines and the odd ones.
    pub lattices: [Lattice; 2],
}

/// The weights of the terms that share `re`, `ro` and `ce`, times [`SCALE`].
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Weights {
    /// Where `co` ranks below `re`.
    pub below: u32,
    /// Where `co` ranks level with `re`. Above that the weight is 0.
    pub level: u32,
}

impl Scheme {
    pub(crate) fn plain(n: usize) -> Self {
        Self { symmetries: Symmetries::Unused, lattices: [0, 1].map(|parity| Lattice::new(n, parity)) }
    }

    pub(crate) fn symmetric(n: usize) -> Self {
        let symmetries = match n {
            // With no lines, a set is its own complement.
            0 => Symmetries::Unused,
            _ if n % 2 == 1 => Symmetries::Odd,
            _ => Symmetries::Even,
        };
        Self { symmetries, ..Self::plain(n) }
    }

    /// For even n, the lesser key of a set of this parity and its complement. Otherwise all sets are level.
    pub(crate) fn rank(&self, parity: usize, set: Set) -> u32 {
        let lattice = &self.lattices[parity];
        match self.symmetries {
            Symmetries::Even => lattice.key(set).min(lattice.key(set) ^ bits::first(lattice.width())),
            Symmetries::Odd | Symmetries::Unused => 0,
        }
    }

    /// The keys of a set of even lines and of its reverse.
    fn both_ways(&self, set: Set) -> [u32; 2] {
        let even = &self.lattices[0];
        [even.key(set), even.key(set.reverse_bits() >> (32 - even.width()))]
    }

    /// Whether any term with this `re` has weight.
    pub(super) fn keeps_even_rows(&self, re: Set) -> bool {
        match self.symmetries {
            Symmetries::Unused => true,
            Symmetries::Odd => self.both_ways(re).is_sorted(),
            Symmetries::Even => self.rank(0, re) == self.lattices[0].key(re),
        }
    }

    /// A term has weight only if `ce` has a place, and it is no later than that of `re`.
    pub(super) fn place(&self, even_lines: Set) -> Option<u32> {
        match self.symmetries {
            Symmetries::Odd => self.keeps_even_rows(even_lines).then(|| self.lattices[0].key(even_lines)),
            Symmetries::Even | Symmetries::Unused => Some(self.rank(0, even_lines)),
        }
    }

    /// `None` where all are 0.
    pub(crate) fn weights(&self, re: Set, ro: Set, ce: Set) -> Option<Weights> {
        let top = self.rank(0, re);
        if !self.keeps_even_rows(re) || self.rank(1, ro) > top || self.place(ce)? > self.place(re)? {
            return None;
        }
        Some(match self.symmetries {
            Symmetries::Unused => Weights { below: 0, level: SCALE },
            Symmetries::Odd => {
                let lopsided = |[forwards, backwards]: [u32; 2]| u32::from(forwards != backwards);
                let doublings =
                    lopsided(self.both_ways(re)) + lopsided(self.both_ways(ce)) + u32::from(re != ce);
                Weights { below: 0, level: SCALE << doublings }
            }
            Symmetries::Even => {
                let tied = 1 + u32::from(self.rank(1, ro) == top) + u32::from(self.rank(0, ce) == top);
                Weights { below: 8 * SCALE / tied, level: 8 * SCALE / (tied + 1) }
            }
        })
    }
}
