//! One counting problem, cut into numbered jobs.
//!
//! A unit is one choice of the rows that colour 0 fills, `(re, ro)`. A tile is a few neighbouring `re` by
//! a few neighbouring `ro`, whose units share their listed placements. A job is one tile for a batch of `ce`.

use super::lattice::{self, Lattice, MAX_LINES, Set};
use super::scheme::Scheme;
use crate::bits;

/// The most sets along each side of a tile.
pub(super) const TILE: usize = 4;
/// The most even-column sets in a batch. Each has a slot, and a set of slots is one word.
pub(super) const MAX_SLOTS: usize = 32;
/// Table index bits to fill. A larger table would drain the queues less often, but miss the cache more.
const INDEX_BITS: usize = 14;

/// Arrays of two are by parity: even, then odd.
pub(super) struct Split {
    pub scheme: Scheme,
    pub lattices: [Lattice; 2],
    /// The rows that still need a queen.
    pub open_rows: [Set; 2],
    pub open_columns: [Set; 2],
    /// `allowed[p][q][i]` has the columns of parity `q` that row `2 * i + p` may use.
    pub allowed: [[[Set; MAX_LINES]; 2]; 2],
    /// The rank of every set of odd columns.
    pub ranks: Vec<u32>,
    classes: Vec<Class>,
    batch: usize,
}

/// The sets whose sizes go together, each kind ordered by rank and then by value.
struct Class {
    even_rows: Vec<Set>,
    odd_rows: Vec<Set>,
    even_columns: Vec<Set>,
}

#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub even_rows: &'a [Set],
    pub odd_rows: &'a [Set],
    pub even_columns: &'a [Set],
}

impl Split {
    /// The empty board.
    pub(super) fn symmetric(n: usize) -> Self {
        let all = bits::first(n);
        Self::new(&vec![all; n], all, all, Scheme::symmetric(n))
    }

    /// `free` has the usable columns of each row. Only the open rows and columns get a queen.
    pub(super) fn new(free: &[u32], open_rows: u32, open_columns: u32, scheme: Scheme) -> Self {
        let mut allowed = [[[0; MAX_LINES]; 2]; 2];
        // `usable_rows[p][q]` has the rows of parity p that can use a column of parity q; and vice versa.
        let (mut usable_rows, mut usable_columns) = ([[0; 2]; 2], [[0; 2]; 2]);
        for row in bits::members(open_rows) {
            for (parity, columns) in lattice::halves(free[row] & open_columns).into_iter().enumerate() {
                allowed[row % 2][parity][row / 2] = columns;
                usable_rows[row % 2][parity] |= Set::from(columns != 0) << (row / 2);
                usable_columns[parity][row % 2] |= columns;
            }
        }
        let (open_rows, open_columns) = (lattice::halves(open_rows), lattice::halves(open_columns));

        // Each open line goes to a colour on which it has a usable square.
        let choices = |open: Set, ours: Set, theirs: Set, size: usize| {
            let fits = |set: &Set| bits::len(*set) == size && (open ^ set) & !theirs == 0;
            let mut sets: Vec<Set> = bits::subsets(ours).filter(fits).collect();
            sets.sort_by_key(|&set| scheme.rank(set));
            sets
        };
        let class = |size: usize| {
            // Colour 1 pairs the other odd rows with the other even columns, which fixes the size of `ro`.
            let odd_size = (size + bits::len(open_rows[1])).checked_sub(bits::len(open_columns[0]))?;
            let mut even_rows = choices(open_rows[0], usable_rows[0][0], usable_rows[0][1], size);
            even_rows.retain(|&set| scheme.keeps_even_rows(set));
            let odd_rows = choices(open_rows[1], usable_rows[1][1], usable_rows[1][0], odd_size);
            let mut even_columns = choices(open_columns[0], usable_columns[0][0], usable_columns[0][1], size);
            even_columns
                .retain(|&set| even_rows.last().is_some_and(|&re| scheme.keeps_even_columns(re, set)));
            Some(Class { even_rows, odd_rows, even_columns })
        };
        let classes = (0..=bits::len(open_rows[0])).filter_map(class).collect();

        let lattices = [0, 1].map(|parity| Lattice::new(free.len(), parity));
        let ranks = (0..1 << lattices[1].width()).map(|set| scheme.rank(set)).collect();
        let batch = MAX_SLOTS.min(1 << INDEX_BITS.saturating_sub(lattices[1].width()));
        Self { scheme, lattices, open_rows, open_columns, allowed, ranks, classes, batch }
    }

    pub(super) fn jobs(&self) -> u64 {
        self.classes.iter().map(|class| class.jobs(self.batch)).sum()
    }

    /// The job with this number, unless the symmetries leave it nothing to do.
    pub(super) fn job(&self, mut number: u64) -> Option<Job<'_>> {
        for class in &self.classes {
            if number < class.jobs(self.batch) {
                let job = class.job(self.batch, number);
                // The last `re` admits the most, and the first `ro` and `ce` are admitted soonest.
                let re = job.even_rows[job.even_rows.len() - 1];
                let kept = self.scheme.keeps_odd_rows(re, job.odd_rows[0])
                    && self.scheme.keeps_even_columns(re, job.even_columns[0]);
                return kept.then_some(job);
            }
            number -= class.jobs(self.batch);
        }
        None
    }
}

impl Class {
    fn jobs(&self, batch: usize) -> u64 {
        let tiles = self.even_rows.len().div_ceil(TILE) as u64 * self.odd_rows.len().div_ceil(TILE) as u64;
        tiles * self.even_columns.len().div_ceil(batch) as u64
    }

    fn job(&self, batch: usize, mut number: u64) -> Job<'_> {
        let kinds = [(&self.even_columns, batch), (&self.odd_rows, TILE), (&self.even_rows, TILE)];
        let [even_columns, odd_rows, even_rows] = kinds.map(|(sets, size)| {
            let chunks = sets.len().div_ceil(size) as u64;
            let start = (number % chunks) as usize * size;
            number /= chunks;
            &sets[start..sets.len().min(start + size)]
        });
        Job { even_rows, odd_rows, even_columns }
    }
}
