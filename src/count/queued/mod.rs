//! The queue kernel, for vectors of up to 256 bits. It places every queen, one unit at a time: one colour
//! tallies its placements in a table, and the other looks them up.

mod queues;
mod table;

use super::counter::Counter;
use super::lattice::{MAX_LINES, Set};
use super::listing::Listing;
use super::split::{MAX_SLOTS, Piece, Split};
use crate::{Error, Search, bits};
use fearless_simd::Simd;
use queues::{Queues, Task};
use table::{Leaves, Table};

/// Table index bits to fill. A larger table would drain the queues less often, but miss the cache more.
const INDEX_BITS: usize = 14;

pub(super) struct Queued<'a, S> {
    simd: S,
    split: &'a Split,
    /// The rank of every set of odd columns.
    ranks: Vec<u32>,
    /// Colour 0's placements for the `re` in hand, and then colour 1's for each `ro`.
    listings: Vec<Listing>,
    scratch: Listing,
    queues: Queues<S>,
}

impl<S: Simd> Counter for Queued<'_, S> {
    fn subtotal(&mut self, piece: Piece, search: &Search) -> Result<u128, Error> {
        let slots = MAX_SLOTS.min(1 << INDEX_BITS.saturating_sub(self.split.scheme.lattices[1].width()));
        piece
            .even_columns
            .chunks(slots)
            .map(|even_columns| self.batch(Piece { even_columns, ..piece }, search))
            .sum()
    }
}

impl<'a, S: Simd> Queued<'a, S> {
    pub(super) fn new(simd: S, split: &'a Split) -> Self {
        let width = split.scheme.lattices[1].width();
        let ranks = (0..1 << width).map(|set| split.scheme.rank(1, set)).collect();
        Self {
            simd,
            split,
            ranks,
            listings: Vec::new(),
            scratch: Listing::new(),
            queues: Queues::new(simd, Table::new(width)),
        }
    }

    fn batch(&mut self, batch: Piece, search: &Search) -> Result<u128, Error> {
        let (slots, width) = (self.split.wanted_slots(batch), batch.odd_rows.len());
        self.listings.resize_with(self.listings.len().max(1 + width), Listing::new);
        for (j, &ro) in batch.odd_rows.iter().enumerate() {
            let wanted = slots[j..].iter().step_by(width).fold(0, |all, slots| all | slots);
            self.list(1, 1 + j, self.split.open_rows[1] ^ ro, batch.even_columns, wanted);
        }
        let mut total = 0;
        for (&re, slots) in batch.even_rows.iter().zip(slots.chunks(width)) {
            self.list(0, 0, re, batch.even_columns, slots.iter().fold(0, |all, slots| all | slots));
            for (j, &ro) in batch.odd_rows.iter().enumerate().filter(|&(j, _)| slots[j] != 0) {
                search.go_on()?;
                total += self.unit([re, ro], [0, 1 + j], batch.even_columns, slots[j]);
            }
        }
        Ok(total)
    }

    fn list(&mut self, colour: usize, place: usize, rows: Set, batch: &[Set], slots: u32) {
        let (simd, split) = (self.simd, self.split);
        let slots =
            bits::members(slots).map(|slot| (slot, batch[slot] ^ (colour as Set * split.open_columns[0])));
        self.listings[place].fill(simd, &mut self.scratch, split, (colour, rows), slots);
    }

    /// `places` says where the unit's listing of each colour is.
    fn unit(&mut self, [re, ro]: [Set; 2], places: [usize; 2], batch: &[Set], slots: u32) -> u128 {
        let (scheme, rows) = (&self.split.scheme, self.split.rows(re, ro));
        // The colour with more queens has fewer placements, and a tally costs more than a look-up.
        let queens = rows.map(|[first, second]| bits::len(first) + bits::len(second));
        let first = usize::from(queens[1] > queens[0]);
        self.search(first, places[first], rows[first][1], slots, Leaves::Tally);
        let tallied = self.simd.vectorize(
            #[inline(always)]
            || {
                let mut tallied = 0;
                for slot in bits::members(slots) {
                    let weights = scheme.weights(re, ro, batch[slot]).unwrap_or_default();
                    tallied |=
                        u32::from(self.queues.table.weigh(slot, weights, &self.ranks, scheme.rank(0, re)))
                            << slot;
                }
                tallied
            },
        );
        if tallied != 0 {
            self.search(1 - first, places[1 - first], rows[1 - first][1], tallied, Leaves::LookUp);
        }
        self.queues.table.finish(bits::members(tallied))
    }

    fn search(&mut self, colour: usize, place: usize, rows: Set, slots: u32, leaves: Leaves) {
        let split = self.split;
        let mut order = [0; MAX_LINES];
        let inwards = split.scheme.lattices[1 - colour].outwards(rows).rev();
        order.iter_mut().zip(inwards).for_each(|(slot, row)| *slot = row);
        let task = Task {
            colour,
            rows: &order[..bits::len(rows)],
            allowed: &split.allowed[1 - colour][1],
            // Colour 1 starts from the complement, so that both colours end on the same index.
            index: colour as Set * split.open_columns[1],
            slots,
            leaves,
        };
        self.queues.run(&self.listings[place], &task);
    }
}
