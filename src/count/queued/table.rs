//! Where the two colours meet: one tallies its finished placements, and the other looks them up.
//!
//! An index is 16 bits: the odd columns of colour 0, and above them the slot of the even-column set.

use crate::count::scheme::Weights;

const CELLS: usize = 1 << 16;

/// What becomes of finished placements.
#[derive(Clone, Copy)]
pub(super) enum Leaves {
    Tally,
    LookUp,
}

pub(super) struct Table {
    cells: Box<[u32; CELLS]>,
    column_bits: u32,
    tallied: u64,
    looked_up: u128,
}

impl Table {
    pub(super) fn new(odd_columns: usize) -> Self {
        let cells = vec![0; CELLS].try_into().expect("the same length");
        Self { cells, column_bits: odd_columns as u32, tallied: 0, looked_up: 0 }
    }

    pub(super) fn column_bits(&self) -> u32 {
        self.column_bits
    }

    /// Tallies or looks up the index in the low half of each word.
    #[inline(always)]
    pub(super) fn visit(&mut self, leaves: Leaves, words: &[u32]) {
        match leaves {
            Leaves::Tally => {
                self.tallied += words.len() as u64;
                tally(&mut self.cells, words);
            }
            Leaves::LookUp => self.looked_up += u128::from(look_up(&self.cells, words)),
        }
    }

    /// Multiplies a slot's tallies by their weights, and tells whether any is left. `ranks` has the
    /// rank of each odd-column set, and `top` is that of the unit's even rows.
    #[inline(always)]
    pub(super) fn weigh(&mut self, slot: usize, weights: Weights, ranks: &[u32], top: u32) -> bool {
        let (mut tallies, mut weighted) = (0, 0);
        for (cell, &rank) in self.slot(slot).iter_mut().zip(ranks) {
            let weight = u32::from(rank < top) * weights.below + u32::from(rank == top) * weights.level;
            tallies |= *cell;
            *cell = cell.wrapping_mul(weight);
            weighted |= *cell;
        }
        // The first bound shows that no tally has wrapped, and the second that no product has.
        assert!(self.tallied >> 32 == 0 && tallies >> 24 == 0, "a tally passed 32 bits");
        weighted != 0
    }

    /// The sum of everything looked up. Leaves the table empty, given the slots that hold anything.
    #[inline(always)]
    pub(super) fn finish(&mut self, slots: impl Iterator<Item = usize>) -> u128 {
        slots.for_each(|slot| self.slot(slot).fill(0));
        self.tallied = 0;
        std::mem::take(&mut self.looked_up)
    }

    #[inline(always)]
    fn slot(&mut self, slot: usize) -> &mut [u32] {
        &mut self.cells[slot << self.column_bits..(slot + 1) << self.column_bits]
    }
}

// These two stay out of the vector code, where the compiler would use gathers, which are slower.

#[inline(never)]
fn tally(cells: &mut [u32; CELLS], words: &[u32]) {
    for &word in words {
        let cell = &mut cells[word as usize % CELLS];
        *cell = cell.wrapping_add(1);
    }
}

#[inline(never)]
fn look_up(cells: &[u32; CELLS], words: &[u32]) -> u64 {
    words.iter().map(|&word| u64::from(cells[word as usize % CELLS])).sum()
}
