//! Counts one colour's placements for many sets of rows at once. Rows are filled from the centre outwards,
//! so sets that differ only in their outer rows share all of the search before those.

use super::buckets::{Buckets, Row};
use super::planes::{self, Hands, Lanes, Planes};
use super::triples::{Peace, Triples};
use crate::count::lattice::{self, MAX_LINES, Set};
use crate::count::listing::Listing;
use crate::count::split::Split;
use crate::{Error, Search, bits};
use fearless_simd::prelude::*;
use std::collections::HashMap;

/// A level is searched on once it has this many states. Less would leave the buckets below it part empty.
const MAX_LEVEL: usize = 1 << 21;
/// The last level is counted while it is still in the cache.
const MAX_LAST_LEVEL: usize = 1 << 10;

/// One set of rows on the odd columns.
pub(super) struct Target {
    /// Its key, whose highest bit is filled first.
    pub rows: u32,
    /// Where its cells start.
    pub start: usize,
}

/// What a search is for.
pub(super) struct Task<'a, S: Simd> {
    pub colour: usize,
    /// For each set of odd columns, the number of its cell.
    pub cell_of: &'a [u16],
    /// The cells from here on are not wanted.
    pub wanted: usize,
    /// A vector for each cell of each target.
    pub cells: &'a mut [S::u16s],
    pub search: &'a Search,
}

/// One thread's working memory.
pub(super) struct Searcher<'a, S: Simd> {
    simd: S,
    split: &'a Split,
    /// For each colour, the row on the odd columns of each bit of a key.
    rows: [[Row; MAX_LINES]; 2],
    /// The sets of open odd columns, by size.
    sets: Vec<Vec<Set>>,
    pub lanes: Lanes,
    listings: [Listing; 2],
    /// The states for each number of queens on the odd columns.
    levels: Vec<Buckets>,
    hands: Hands,
    planes: Box<Planes<S>>,
    triples: Triples,
    /// By colour and by the key of three rows.
    peace: HashMap<(usize, u32), Box<Peace>>,
}

impl<'a, S: Simd> Searcher<'a, S> {
    pub(super) fn new(simd: S, split: &'a Split) -> Self {
        let lattices = &split.scheme.lattices;
        let mut rows = [[Row::default(); MAX_LINES]; 2];
        for (colour, rows) in rows.iter_mut().enumerate() {
            for (row, &line) in rows.iter_mut().zip(&lattices[1 - colour].inwards) {
                let [rising, falling] = lattice::odd_shifts(colour, line);
                *row = Row { rising, falling, allowed: split.allowed[1 - colour][1][line] };
            }
        }
        let mut sets = vec![Vec::new(); MAX_LINES + 1];
        bits::subsets(split.open_columns[1]).for_each(|set| sets[bits::len(set)].push(set));
        let n = split.size();
        let all = S::u16s::LEN.ilog2();
        // A colour has at most n rising diagonals, and the rest of their word holds the slot.
        let slots = all.min(32 - n as u32);
        let lanes = Lanes { slots, a_slot: all - slots };
        let levels = (0..=lattices[1].width()).map(|_| Buckets::new(lattices[1].width())).collect();
        Self {
            simd,
            split,
            rows,
            sets,
            lanes,
            listings: [Listing::new(), Listing::new()],
            levels,
            hands: Hands::new(),
            planes: Box::new([[S::u16s::splat(simd, 0); _]; _]),
            triples: Triples::default(),
            peace: HashMap::new(),
        }
    }

    /// Adds to each target's cells the placements that fill its rows on the odd columns, and the rows `first`
    /// on each `(slot, even columns)`. Targets with the same inner rows are neighbours.
    pub(super) fn count(
        &mut self,
        first: Set,
        slots: impl Iterator<Item = (usize, Set)>,
        targets: &[Target],
        task: &mut Task<S>,
    ) -> Result<(), Error> {
        let [listing, scratch] = &mut self.listings;
        listing.fill(self.simd, scratch, self.split, (task.colour, first), slots);
        let tag = |slot: u32| (u64::from(slot) << 32 >> self.lanes.slots) as u32;
        self.levels[0]
            .start(listing.placements().map(|[slot, rising, falling]| [tag(slot) | rising, falling]));
        self.descend(0, u32::MAX, targets, task)
    }

    /// The states with so many `queens` have filled the rows that the targets have outside `open`.
    fn descend(
        &mut self,
        queens: usize,
        open: u32,
        targets: &[Target],
        task: &mut Task<S>,
    ) -> Result<(), Error> {
        match bits::len(targets[0].rows & open) {
            _ if self.levels[queens].len == 0 => {}
            0 => self.count_states(queens, &targets[0], task),
            3 => self.count_triples(queens, open, targets, task),
            _ => self.branch(queens, open, targets, task)?,
        }
        Ok(())
    }

    /// Places a queen in each row that some targets fill next.
    fn branch(
        &mut self,
        queens: usize,
        open: u32,
        targets: &[Target],
        task: &mut Task<S>,
    ) -> Result<(), Error> {
        let left = bits::len(targets[0].rows & open);
        let next = |target: &Target| (target.rows & open).ilog2();
        for group in targets.chunk_by(|a, b| next(a) == next(b)) {
            let (simd, row, mut done) = (self.simd, self.rows[task.colour][next(&group[0]) as usize], 0);
            let limit = if left == 4 { MAX_LAST_LEVEL } else { MAX_LEVEL };
            while done < self.sets[queens + 1].len() {
                task.search.go_on()?;
                let ((above, below), wanted) = (self.levels.split_at_mut(queens + 1), &self.sets[queens + 1]);
                done = wanted.len()
                    - simd.vectorize(
                        #[inline(always)]
                        || below[0].pull(simd, &above[queens], row, &wanted[done..], limit).len(),
                    );
                self.descend(queens + 1, bits::first(next(&group[0]) as usize), group, task)?;
            }
        }
        Ok(())
    }

    fn count_triples(&mut self, queens: usize, open: u32, targets: &[Target], task: &mut Task<S>) {
        let (simd, rows, states) = (self.simd, &self.rows[task.colour], &self.levels[queens]);
        let last = |target: &Target| {
            let mut keys = bits::members(target.rows & open);
            [(); 3].map(|()| keys.next().expect("three rows are left"))
        };
        for target in targets {
            self.peace
                .entry((task.colour, target.rows & open))
                .or_insert_with(|| Peace::new(last(target).map(|key| rows[key])));
        }
        let needed = targets.iter().fold(0, |all, target| all | target.rows & open);
        let targets: Vec<_> = targets
            .iter()
            .map(|target| (last(target), &*self.peace[&(task.colour, target.rows & open)], target.start))
            .collect();
        for &used in &states.filled {
            if !simd.vectorize(
                #[inline(always)]
                || self.triples.set(used, self.split.open_columns[1], task.cell_of, task.wanted),
            ) {
                continue;
            }
            let (len, [rising, falling]) = states.bucket(used);
            for (rising, falling) in
                rising[..len].chunks(planes::MAX_STATES).zip(falling.chunks(planes::MAX_STATES))
            {
                let layers = simd.vectorize(
                    #[inline(always)]
                    || self.hands.deal([rising, falling], self.lanes),
                );
                for layer in 0..layers {
                    simd.vectorize(
                        #[inline(always)]
                        || {
                            self.hands.turn(
                                simd,
                                layer,
                                (rows, needed),
                                &self.triples.unused,
                                &mut self.planes,
                            )
                        },
                    );
                    simd.vectorize(
                        #[inline(always)]
                        || {
                            for &(rows, peace, start) in &targets {
                                self.triples.count(simd, &self.planes, rows, peace, &mut task.cells[start..]);
                            }
                        },
                    );
                }
            }
        }
    }

    /// With fewer than three queens on the odd columns, the states are finished placements.
    fn count_states(&mut self, queens: usize, target: &Target, task: &mut Task<S>) {
        for &used in self.levels[queens]
            .filled
            .iter()
            .filter(|&&used| usize::from(task.cell_of[used as usize]) < task.wanted)
        {
            let (len, [rising, _]) = self.levels[queens].bucket(used);
            let cell = task.cells[target.start + usize::from(task.cell_of[used as usize])].as_mut_slice();
            for &word in &rising[..len] {
                let lane =
                    &mut cell[((u64::from(word) << self.lanes.slots >> 32) as usize) << self.lanes.a_slot];
                *lane = lane.saturating_add(1);
            }
        }
    }
}
