//! Extends placements over the odd columns, with one queue for each number of rows left.
//!
//! A state is a table index and the free columns of each row left, 16 bits each. A queue keeps each word of
//! its states in an array of its own, so a vector holds one word of many states. With four rows left:
//!
//! ```text
//!            word 0            word 1            word 2
//!        | index | row 1 | | row 2 | row 3 | | row 4 | spare |      row 4 is filled next
//! ```
//!
//! What limits the speed is the unaligned store after each compaction, hence two fields to a word.

use super::table::{Leaves, Table};
use crate::count::lattice::{MAX_LINES, Set};
use crate::count::listing::Listing;
use fearless_simd::prelude::*;

const MAX_WORDS: usize = words(MAX_LINES);
/// A queue this long is worked on before more is added.
const FULL: usize = 1024;
/// Positions are reduced modulo this, which lets the compiler drop the bounds checks.
const SPAN: usize = 2 * FULL;
const LOW: u32 = 0xffff;

/// One word of every state of a queue. The extra room takes a vector stored at the last position, and
/// keeps neighbouring arrays in different cache sets.
#[derive(Clone)]
#[repr(align(64))]
struct Words([u32; SPAN + 48]);

/// A vector of states. Only the first [`words`] entries are used.
type State<S> = [<S as Simd>::u32s; MAX_WORDS];

const fn words(rows_left: usize) -> usize {
    rows_left / 2 + 1
}

/// Where a queue's arrays start.
const fn start(rows_left: usize) -> usize {
    (rows_left + 1) * (rows_left + 1) / 4
}

/// One colour's search on the odd columns.
pub(super) struct Task<'a> {
    pub colour: usize,
    /// The rows to fill, the first of them last.
    pub rows: &'a [usize],
    /// The usable columns of each row.
    pub allowed: &'a [Set],
    /// The table index of slot 0 before any queen. Each queen flips her column's bit.
    pub index: u32,
    /// The slots of the batch to search, as a set.
    pub slots: u32,
    pub leaves: Leaves,
}

pub(super) struct Queues<S> {
    simd: S,
    words: Box<[Words; start(MAX_LINES + 1)]>,
    len: [usize; MAX_LINES + 1],
    /// The row that each queue fills.
    rows: [u32; MAX_LINES + 1],
    leaves: Leaves,
    pub table: Table,
}

/// Calls `$method` with the number of rows left as a constant, compiled for the vector instructions.
macro_rules! with_rows_left {
    ($rows:expr, $queues:ident.$method:ident$arguments:tt) => {
        with_rows_left!($rows, $queues.$method$arguments, 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16)
    };
    ($rows:expr, $queues:ident.$method:ident$arguments:tt, $($each:literal)*) => {
        match $rows {
            0 => $queues.simd.vectorize(#[inline(always)] || $queues.$method::<0>$arguments),
            $($each => $queues.simd.vectorize(#[inline(always)] || $queues.$method::<$each>$arguments),)*
            _ => unreachable!("a lattice has at most MAX_LINES rows"),
        }
    };
}

impl<S: Simd> Queues<S> {
    pub(super) fn new(simd: S, table: Table) -> Self {
        let words = vec![Words([0; _]); start(MAX_LINES + 1)].try_into().ok().expect("the same length");
        Self { simd, words, len: [0; _], rows: [0; _], leaves: Leaves::Tally, table }
    }

    /// Takes every way to extend a placement of `listing` to the table.
    pub(super) fn run(&mut self, listing: &Listing, task: &Task) {
        self.leaves = task.leaves;
        self.rows[1..].iter_mut().zip(task.rows).for_each(|(slot, &row)| *slot = row as u32);
        with_rows_left!(task.rows.len(), self.seed(listing, task));
        for rows_left in (0..=task.rows.len()).rev() {
            self.work(rows_left, 1);
        }
    }

    /// Works on a queue until it is shorter than `limit`.
    fn work(&mut self, rows_left: usize, limit: usize) {
        while self.len[rows_left] >= limit {
            with_rows_left!(rows_left, self.pass());
        }
    }

    /// Queues the placements that leave a free square in each of the `ROWS` rows.
    #[inline(always)]
    fn seed<const ROWS: usize>(&mut self, listing: &Listing, task: &Task) {
        let simd = self.simd;
        let offsets = S::u32s::from_fn(simd, |lane| lane as u32);
        let slot_shift = self.table.column_bits();
        for at in (0..listing.len()).step_by(S::u32s::LEN) {
            let listed = listing.load(simd, at);
            let mut state = [S::u32s::splat(simd, 0); MAX_WORDS];
            state[0] = listed.slot << slot_shift | task.index;
            let mut least = S::u32s::splat(simd, task.slots) >> (listed.slot & 31) & 1;
            for (field, &row) in (1..).zip(&task.rows[..ROWS]) {
                let free = !listed.attacks(task.colour, row) & task.allowed[row];
                state[field / 2] |= free << (16 * (field as u32 % 2));
                least = least.min(free);
            }
            let alive = least.simd_ne(0) & offsets.simd_lt((listing.len() - at) as u32);
            self.len[ROWS] +=
                append::<S>(&mut self.words[start(ROWS)..][..words(ROWS)], self.len[ROWS], &state, alive);
            if self.len[ROWS] >= FULL {
                self.work(ROWS, FULL / 2);
            }
        }
    }

    /// Places the lowest free square of every state with `ROWS` rows left.
    #[inline(always)]
    fn pass<const ROWS: usize>(&mut self) {
        let len = std::mem::take(&mut self.len[ROWS]);
        if ROWS == 0 {
            return self.table.visit(self.leaves, &self.words[0].0[..len]);
        }
        // Zeros are states with no square to try, so a last vector that is not full needs no care.
        for word in &mut self.words[start(ROWS)..][..words(ROWS)] {
            word.0[len % SPAN..][..2 * S::u32s::LEN].fill(0);
        }
        if ROWS == 1 { self.last_pass(len) } else { self.inner_pass::<ROWS>(len) }
    }

    /// A living child moves to the next queue, and a parent with more squares to try stays.
    #[inline(always)]
    fn inner_pass<const ROWS: usize>(&mut self, len: usize) {
        let below = ROWS.saturating_sub(1);
        let (mut read, mut kept) = (0, 0);
        while read < len {
            let mover = Mover::<S, ROWS>::new(self.simd, &self.rows);
            let (children, parents) = self.words[start(below)..].split_at_mut(words(below));
            let mut born = self.len[below];
            while read < len && born < FULL {
                // Each move is one long chain of dependent steps, so two run side by side.
                let moves = [mover.step(parents, read), mover.step(parents, read + S::u32s::LEN)];
                for step in &moves {
                    kept += append::<S>(&mut parents[..words(ROWS)], kept, &step.parent, step.more);
                }
                for step in &moves {
                    born += append::<S>(children, born, &step.child, step.alive);
                }
                read += 2 * S::u32s::LEN;
            }
            self.len[below] = born;
            if born >= FULL {
                self.work(below, FULL / 2);
            }
        }
        self.len[ROWS] = kept;
    }

    /// In the last row every child is a finished placement, so only the parents are compacted.
    #[inline(always)]
    fn last_pass(&mut self, len: usize) {
        let simd = self.simd;
        let [leaves, parents, ..] = &mut *self.words;
        let mut kept = 0;
        for read in (0..len).step_by(S::u32s::LEN) {
            let state = parents.load(simd, read);
            let rest = state & ((state - (LOW + 1)) | LOW);
            leaves.store(read, state ^ (state ^ rest) >> 16);
            let more = (rest >> 16).simd_ne(0);
            parents.store(kept, rest.compress(more));
            kept += more.to_bitmask().count_ones() as usize;
        }
        self.len[1] = kept;
        self.table.visit(self.leaves, &leaves.0[..len]);
    }
}

/// Places queens in the states that have `ROWS` rows left.
struct Mover<S: Simd, const ROWS: usize> {
    simd: S,
    /// For each field, how far its row lies from the one being filled.
    distances: [u32; MAX_LINES],
    /// For each word, what turns a queen in both halves into her column and one diagonal in both rows.
    factors: State<S>,
}

struct Move<S: Simd> {
    child: State<S>,
    /// Where the child leaves each later row a free square.
    alive: S::mask32s,
    /// The state without the square that was tried.
    parent: State<S>,
    more: S::mask32s,
}

impl<S: Simd, const ROWS: usize> Mover<S, ROWS> {
    #[inline(always)]
    fn new(simd: S, rows: &[u32; MAX_LINES + 1]) -> Self {
        let mut mover = Self { simd, distances: [0; _], factors: [S::u32s::splat(simd, 0); _] };
        for field in 1..ROWS {
            mover.distances[field] = rows[ROWS].abs_diff(rows[field]) % 16;
            mover.factors[field / 2] |= (1 | 1 << mover.distances[field]) << (16 * (field % 2));
        }
        mover
    }

    #[inline(always)]
    fn step(&self, queue: &[Words], at: usize) -> Move<S> {
        let zero = S::u32s::splat(self.simd, 0);
        let mut parent = [zero; MAX_WORDS];
        for word in 0..words(ROWS) {
            parent[word] = queue[word].load(self.simd, at);
        }
        let mut child = parent;
        let free = parent[ROWS / 2] & if ROWS % 2 == 1 { !LOW } else { LOW };
        let queen = free & (zero - free);
        parent[ROWS / 2] ^= queen;

        let halves = if ROWS % 2 == 1 { [queen >> 16, queen] } else { [queen, queen << 16] };
        let twice: S::u16s = (halves[0] | halves[1]).bitcast();
        let mut least: S::u16s = (!zero).bitcast();
        for word in 0..words(ROWS.saturating_sub(1)) {
            let mut attacks = twice * self.factors[word].bitcast::<S::u16s>();
            for field in (2 * word).max(1)..(2 * word + 2).min(ROWS) {
                attacks |= halves[field % 2].bitcast::<S::u16s>() >> self.distances[field];
            }
            child[word] &= !attacks.bitcast::<S::u32s>();
            // An index may be zero. A spare half still holds the row just filled, which is not.
            least = least.min((child[word] | u32::from(word == 0)).bitcast::<S::u16s>());
        }
        child[0] ^= halves[0];
        let alive = match ROWS {
            2 => child[0].simd_gt(LOW),
            _ => least.simd_eq(0).to_vector().bitcast::<S::u32s>().simd_eq(0),
        };
        Move { child, alive, parent, more: free.simd_ne(queen) }
    }
}

/// Stores the chosen lanes of `state` in `queue` from `at` on, and returns their number.
#[inline(always)]
fn append<S: Simd>(queue: &mut [Words], at: usize, state: &State<S>, chosen: S::mask32s) -> usize {
    for (words, word) in queue.iter_mut().zip(state) {
        words.store(at, word.compress(chosen));
    }
    chosen.to_bitmask().count_ones() as usize
}

impl Words {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, at: usize) -> S::u32s {
        S::u32s::from_slice(simd, &self.0[at % SPAN..][..S::u32s::LEN])
    }

    #[inline(always)]
    fn store<S: Simd, V: SimdBase<S, Element = u32>>(&mut self, at: usize, vector: V) {
        vector.store_slice(&mut self.0[at % SPAN..][..V::LEN]);
    }
}
