//! Which terms of the colour split are computed, and how many terms each one stands for.
//!
//! A term is named by the lines that colour 0 fills: even rows `re`, odd rows `ro`, even columns `ce`
//! and odd columns `co`. The board's eight symmetries map terms to terms of equal value.

use super::lattice::Set;
use crate::bits;

/// Weights are multiplied by this, so that ties among up to four sets divide evenly.
pub(super) const SCALE: u8 = 12;

#[derive(Clone, Copy)]
pub(super) enum Scheme {
    /// Every term counts once. Given queens and blocked squares break the symmetry.
    Plain,
    /// Odd n, with this many even lines. The symmetries reverse `re`, reverse `ce` or swap the two, so
    /// one pair stands for its orbit.
    Odd(usize),
    /// Even n, with this many even lines. The symmetries permute the four sets, reversing and
    /// complementing them, so only terms with no set ranked above `re` are computed.
    Even(usize),
}

/// The weights of the terms that share `re`, `ro` and `ce`, times [`SCALE`].
#[derive(Clone, Copy, Default)]
pub(super) struct Weights {
    /// Where `co` ranks below `re`.
    pub below: u8,
    /// Where `co` ranks level with `re`. Above that the weight is 0.
    pub level: u8,
}

fn reversed(set: Set, width: usize) -> Set {
    set.reverse_bits() >> (32 - width)
}

impl Scheme {
    pub(super) fn symmetric(n: usize) -> Self {
        match n {
            // With no lines, a set is its own complement.
            0 => Self::Plain,
            _ if n % 2 == 1 => Self::Odd(n.div_ceil(2)),
            _ => Self::Even(n / 2),
        }
    }

    /// For even n, the least of a set, its reverse and their complements. Otherwise all sets are level.
    pub(super) fn rank(self, set: Set) -> u32 {
        let Self::Even(width) = self else { return 0 };
        let (reverse, all) = (reversed(set, width), bits::first(width));
        set.min(reverse).min(all ^ set).min(all ^ reverse)
    }

    /// Whether any term with this `re` has weight.
    pub(super) fn keeps_even_rows(self, re: Set) -> bool {
        match self {
            Self::Plain => true,
            Self::Odd(width) => re <= reversed(re, width),
            Self::Even(width) => re < bits::first(width) ^ re,
        }
    }

    pub(super) fn keeps_odd_rows(self, re: Set, ro: Set) -> bool {
        self.rank(ro) <= self.rank(re)
    }

    pub(super) fn keeps_even_columns(self, re: Set, ce: Set) -> bool {
        match self {
            Self::Odd(_) => self.keeps_even_rows(ce) && ce <= re,
            Self::Plain | Self::Even(_) => self.rank(ce) <= self.rank(re),
        }
    }

    /// The weights for three sets that are kept.
    pub(super) fn weights(self, re: Set, ro: Set, ce: Set) -> Weights {
        match self {
            Self::Plain => Weights { below: 0, level: SCALE },
            Self::Odd(width) => {
                let lopsided = |set: Set| u8::from(set != reversed(set, width));
                Weights { below: 0, level: SCALE << (lopsided(re) + lopsided(ce) + u8::from(re != ce)) }
            }
            Self::Even(_) => {
                let level = |set: Set| u8::from(self.rank(set) == self.rank(re));
                let tied = 1 + level(ro) + level(ce);
                Weights { below: 8 * SCALE / tied, level: 8 * SCALE / (tied + 1) }
            }
        }
    }
}
