//! The bit-sliced kernel. It counts a whole batch of `ce` at once, each in lanes of its own, and shares the
//! search among the units of a piece.

mod buckets;
mod colour;
mod planes;
mod products;
mod triples;

use super::counter::Counter;
use super::lattice::{MAX_LINES, Set};
use super::queued::Queued;
use super::scheme::Weights;
use super::split::{Piece, Split};
use crate::{Error, Search, bits};
use colour::{Searcher, Target, Task};
use fearless_simd::prelude::*;

/// A piece whose colour 0 has more cells than fit this many bytes is counted in parts.
const MAX_KEPT_BYTES: usize = 96 << 20;

pub(super) struct Sliced<'a, S: Simd> {
    simd: S,
    split: &'a Split,
    searcher: Searcher<'a, S>,
    /// For each size of `co` and each colour, the cell of every set of odd columns.
    cell_of: [Option<[Vec<u16>; 2]>; MAX_LINES + 1],
    /// Colour 0's cells for every unit, and colour 1's for the units of one `ro`.
    cells: [Vec<S::u16s>; 2],
}

/// A unit that has anything to count.
#[derive(Clone, Copy)]
struct Unit {
    re: Set,
    ro: Set,
    slots: u32,
    /// How many `co` rank below `re`, and how many no higher.
    ranked: [usize; 2],
    /// Where colour 0's cells start.
    start: usize,
}

impl<S: Simd> Counter for Sliced<'_, S> {
    fn subtotal(&mut self, piece: Piece, search: &Search) -> Result<u128, Error> {
        let height = MAX_KEPT_BYTES / (piece.odd_rows.len() * piece.odd_columns.len() * size_of::<S::u16s>());
        let mut total = 0;
        for even_rows in
            piece.even_rows.chunks(piece.even_rows.len().div_ceil(piece.even_rows.len().div_ceil(height)))
        {
            for even_columns in piece.even_columns.chunks(1 << self.searcher.lanes.slots) {
                let batch = Piece { even_rows, even_columns, ..piece };
                total += match self.batch(batch, search)? {
                    Some(sum) => sum,
                    None => Queued::new(self.simd, self.split).subtotal(batch, search)?,
                };
            }
        }
        Ok(total)
    }
}

impl<'a, S: Simd> Sliced<'a, S> {
    pub(super) fn new(simd: S, split: &'a Split) -> Self {
        Self {
            simd,
            split,
            searcher: Searcher::new(simd, split),
            cell_of: Default::default(),
            cells: Default::default(),
        }
    }

    /// `None` if a count has passed 16 bits.
    fn batch(&mut self, batch: Piece, search: &Search) -> Result<Option<u128>, Error> {
        let (mut units, sets) = (self.units(batch), batch.odd_columns.len());
        let zero = S::u16s::splat(self.simd, 0);
        self.cells[0].resize(self.cells[0].len().max(units.len() * sets), zero);
        self.cells[1].resize(batch.even_rows.len() * sets, zero);
        for group in units.chunk_by(|a, b| a.re == b.re) {
            self.count_colour(0, group, batch, search)?;
        }

        units.sort_by_key(|unit| unit.ro);
        let mut total = 0;
        for group in units.chunk_by(|a, b| a.ro == b.ro) {
            self.count_colour(1, group, batch, search)?;
            for (unit, second) in group.iter().zip(self.cells[1].chunks(sets)) {
                let mut weights = [Weights::default(); planes::MAX_LANES];
                for slot in bits::members(unit.slots) {
                    weights[slot] = self
                        .split
                        .scheme
                        .weights(unit.re, unit.ro, batch.even_columns[slot])
                        .unwrap_or_default();
                }
                let cells = [&self.cells[0][unit.start..], second];
                let sum = self.simd.vectorize(
                    #[inline(always)]
                    || products::weighed(self.simd, cells, unit.ranked, &weights, self.searcher.lanes),
                );
                let Some(sum) = sum else { return Ok(None) };
                total += sum;
            }
        }
        Ok(Some(total))
    }

    fn units(&self, batch: Piece) -> Vec<Unit> {
        let (sets, mut units) = (batch.odd_columns, Vec::new());
        let slots = self.split.wanted_slots(batch);
        for (&re, slots) in batch.even_rows.iter().zip(slots.chunks(batch.odd_rows.len())) {
            let ranked = self.split.ranked(batch, re);
            for (&ro, &slots) in batch.odd_rows.iter().zip(slots).filter(|&(_, &slots)| slots != 0) {
                units.push(Unit { re, ro, slots, ranked, start: units.len() * sets.len() });
            }
        }
        units
    }

    /// Fills the cells of units in which this colour has the same rows on the even columns.
    fn count_colour(
        &mut self,
        colour: usize,
        group: &[Unit],
        batch: Piece,
        search: &Search,
    ) -> Result<(), Error> {
        let (split, sets, lattices) = (self.split, batch.odd_columns, &self.split.scheme.lattices);
        let cell_of = self.cell_of[bits::len(sets[0])].get_or_insert_with(|| {
            [0, split.open_columns[1]].map(|flip| {
                let mut cell_of = vec![u16::MAX; 1 << lattices[1].width()];
                (0..).zip(sets).for_each(|(cell, co)| cell_of[(co ^ flip) as usize] = cell);
                cell_of
            })
        });
        let rows = |unit: &Unit| split.rows(unit.re, unit.ro)[colour];
        let target = |(place, unit)| Target {
            rows: lattices[1 - colour].key(rows(unit)[1]),
            start: place * sets.len(),
        };
        let targets: Vec<Target> = group.iter().enumerate().map(target).collect();
        let cells = &mut self.cells[colour][[group[0].start, 0][colour]..][..group.len() * sets.len()];
        self.simd.vectorize(
            #[inline(always)]
            || cells.fill(S::u16s::splat(self.simd, 0)),
        );

        let wanted = group.iter().map(|unit| unit.ranked[1]).fold(0, usize::max);
        let slots = bits::members(group.iter().fold(0, |all, unit| all | unit.slots));
        let slots =
            slots.map(|slot| (slot, batch.even_columns[slot] ^ (colour as Set * split.open_columns[0])));
        let mut task = Task { colour, cell_of: &cell_of[colour], wanted, cells, search };
        self.searcher.count(rows(&group[0])[0], slots, &targets, &mut task)
    }
}
