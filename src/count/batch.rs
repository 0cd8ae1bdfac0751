//! One job's subtotal: both colours of each unit, for a batch of even-column sets that share a table.

use super::lattice::{self, MAX_LINES, Set};
use super::listing::Listing;
use super::queues::{Queues, Search};
use super::split::{Job, MAX_SLOTS, Split, TILE};
use super::table::{Leaves, Table};
use crate::bits;
use fearless_simd::Simd;

/// What a unit costs before it has any state.
const STEPS_A_UNIT: usize = 1000;

/// The rows of one colour of a unit.
#[derive(Clone, Copy)]
struct Rows {
    on_even_columns: Set,
    on_odd_columns: Set,
}

/// One thread's working memory.
pub(super) struct Counter<'a, S> {
    simd: S,
    split: &'a Split,
    /// Colour 0's placements for each `re` of the tile, and colour 1's for each `ro`.
    listings: [[Listing; TILE]; 2],
    scratch: Listing,
    queues: Queues<S>,
    /// Work outside the queues, in steps of theirs.
    overhead: u64,
}

impl<'a, S: Simd> Counter<'a, S> {
    pub(super) fn new(simd: S, split: &'a Split) -> Self {
        Self {
            simd,
            split,
            listings: [(); 2].map(|()| [(); TILE].map(|()| Listing::new())),
            scratch: Listing::new(),
            queues: Queues::new(simd, Table::new(split.lattices[1].width())),
            overhead: 0,
        }
    }

    /// The work done so far. A step is about the time that it takes to place one queen in one state.
    pub(super) fn steps(&self) -> u64 {
        self.queues.steps + self.overhead
    }

    /// The weighted sum of the job's terms.
    pub(super) fn subtotal(&mut self, job: Job) -> u128 {
        let (slots, batch) = (wanted_slots(self.split, job), job.even_columns);
        for (i, &re) in job.even_rows.iter().enumerate() {
            self.list(0, i, re, batch, slots[i].iter().fold(0, |all, slots| all | slots));
        }
        for (j, &ro) in job.odd_rows.iter().enumerate() {
            self.list(
                1,
                j,
                self.split.open_rows[1] ^ ro,
                batch,
                slots.iter().fold(0, |all, slots| all | slots[j]),
            );
        }
        let mut total = 0;
        for (i, &re) in job.even_rows.iter().enumerate() {
            for (j, &ro) in job.odd_rows.iter().enumerate().filter(|&(j, _)| slots[i][j] != 0) {
                total += self.unit([re, ro], [i, j], batch, slots[i][j]);
            }
        }
        total
    }

    fn list(&mut self, colour: usize, place: usize, rows: Set, batch: &[Set], slots: u32) {
        let (simd, split) = (self.simd, self.split);
        let complement = colour as Set * split.open_columns[0];
        simd.vectorize(
            #[inline(always)]
            || {
                let column_sets = bits::members(slots).map(|slot| (slot, batch[slot] ^ complement));
                let (rows, allowed) = (split.lattices[colour].outwards(rows), &split.allowed[colour][0]);
                self.listings[colour][place].fill(simd, &mut self.scratch, rows, allowed, column_sets);
            },
        );
    }

    /// `places` says where the unit's listing of each colour is.
    fn unit(&mut self, [re, ro]: [Set; 2], places: [usize; 2], batch: &[Set], slots: u32) -> u128 {
        let split = self.split;
        let rows = colour_rows(split, re, ro);
        // The colour with more queens has fewer placements, and a tally costs more than a look-up.
        let first = usize::from(rows[1].len() > rows[0].len());
        self.overhead += (STEPS_A_UNIT + bits::len(slots) * split.ranks.len() / 4) as u64;
        self.search(first, places[first], rows[first], slots, Leaves::Tally);
        let tallied = self.simd.vectorize(
            #[inline(always)]
            || {
                let mut tallied = 0;
                for slot in bits::members(slots) {
                    let weights = split.scheme.weights(re, ro, batch[slot]);
                    let any = self.queues.table.weigh(slot, weights, &split.ranks, split.scheme.rank(re));
                    tallied |= u32::from(any) << slot;
                }
                tallied
            },
        );
        if tallied != 0 {
            self.search(1 - first, places[1 - first], rows[1 - first], tallied, Leaves::LookUp);
        }
        self.queues.table.finish(bits::members(tallied))
    }

    fn search(&mut self, colour: usize, place: usize, rows: Rows, slots: u32, leaves: Leaves) {
        let split = self.split;
        let mut order = [0; MAX_LINES];
        let inwards = split.lattices[1 - colour].outwards(rows.on_odd_columns).rev();
        order.iter_mut().zip(inwards).for_each(|(slot, row)| *slot = row);
        let search = Search {
            colour,
            rows: &order[..bits::len(rows.on_odd_columns)],
            allowed: &split.allowed[1 - colour][1],
            // Colour 1 starts from the complement, so that both colours end on the same index.
            index: colour as Set * split.open_columns[1],
            slots,
            leaves,
        };
        self.queues.run(&self.listings[colour][place], &search);
    }
}

impl Rows {
    fn len(self) -> usize {
        bits::len(self.on_even_columns) + bits::len(self.on_odd_columns)
    }
}

fn colour_rows(split: &Split, re: Set, ro: Set) -> [Rows; 2] {
    [
        Rows { on_even_columns: re, on_odd_columns: ro },
        Rows { on_even_columns: split.open_rows[1] ^ ro, on_odd_columns: split.open_rows[0] ^ re },
    ]
}

/// For each unit, the slots that have weight and leave both colours enough diagonals.
///
/// The second test saves little time. It keeps memory small, since the most crowded colours, which have no
/// placement at all, have by far the most on the even columns alone.
fn wanted_slots(split: &Split, job: Job) -> [[u32; TILE]; TILE] {
    let batch = job.even_columns;
    let [even, odd] = &split.lattices;
    let mut spreads = [[0; 2]; MAX_SLOTS];
    for (spreads, &ce) in spreads.iter_mut().zip(batch) {
        *spreads = [ce, split.open_columns[0] ^ ce].map(|columns| even.spread(columns));
    }
    let mut slots = [[0; TILE]; TILE];
    for (slots, &re) in slots.iter_mut().zip(job.even_rows) {
        let kept = (0..batch.len()).filter(|&slot| split.scheme.keeps_even_columns(re, batch[slot]));
        let kept: u32 = kept.map(|slot| 1 << slot).sum();
        for (slots, &ro) in slots.iter_mut().zip(job.odd_rows) {
            let rows = colour_rows(split, re, ro);
            let needed = [0, 1].map(|colour| {
                let spread = split.lattices[colour].spread(rows[colour].on_even_columns)
                    + split.lattices[1 - colour].spread(rows[colour].on_odd_columns)
                    + odd.widest_spread(bits::len(rows[colour].on_odd_columns));
                lattice::least_spread(rows[colour].len()).saturating_sub(spread)
            });
            if split.scheme.keeps_odd_rows(re, ro) {
                let roomy = |&slot: &usize| spreads[slot][0] >= needed[0] && spreads[slot][1] >= needed[1];
                *slots = bits::members(kept).filter(roomy).map(|slot| 1 << slot).sum();
            }
        }
    }
    slots
}
