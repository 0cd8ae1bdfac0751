//! Lists one colour's placements on the even columns, for every column set of a batch.

use super::lattice::{self, MAX_LINES, Set};
use super::split::Split;
use crate::frontier::Frontier;
use fearless_simd::prelude::*;

/// The even columns still to fill, and above them the column set's slot in the batch.
const COLUMNS: usize = 1;
/// A queen in row `i` and column `j`, both at half resolution, sets bit `i + j` here...
const RISING: usize = 2;
/// ...and bit `MAX_LINES + j - i` here.
const FALLING: usize = 3;

/// Peaceful placements that fill the same rows.
pub(super) struct Listing(Frontier<4>);

/// A vector of listed placements.
pub(super) struct Listed<S: Simd> {
    pub slot: S::u32s,
    rising: S::u32s,
    falling: S::u32s,
}

impl Listing {
    pub(super) fn new() -> Self {
        Self(Frontier::new())
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// Lists the ways to pair a colour's rows with each `(slot, even columns)`.
    pub(super) fn fill<S: Simd>(
        &mut self,
        simd: S,
        scratch: &mut Self,
        split: &Split,
        (colour, rows): (usize, Set),
        column_sets: impl Iterator<Item = (usize, Set)>,
    ) {
        let (rows, allowed) = (split.scheme.lattices[colour].outwards(rows), &split.allowed[colour][0]);
        simd.vectorize(
            #[inline(always)]
            || self.fill_rows(simd, scratch, rows, allowed, column_sets),
        );
    }

    /// The slot, the rising diagonals and the falling diagonals of each placement.
    pub(super) fn placements(&self) -> impl ExactSizeIterator<Item = [u32; 3]> {
        let [columns, rising, falling] =
            [COLUMNS, RISING, FALLING].map(|field| &self.0.field(field)[..self.len()]);
        (0..self.len()).map(move |at| [columns[at] >> MAX_LINES, rising[at], falling[at]])
    }

    #[inline(always)]
    fn fill_rows<S: Simd>(
        &mut self,
        simd: S,
        scratch: &mut Self,
        rows: impl Iterator<Item = usize>,
        allowed: &[Set],
        column_sets: impl Iterator<Item = (usize, Set)>,
    ) {
        let mut rows = rows.peekable();
        self.0.clear();
        for (slot, columns) in column_sets {
            let free = rows.peek().map_or(0, |&row| columns & allowed[row]);
            self.0.push([free, columns | (slot as u32) << MAX_LINES, 0, 0]);
        }
        while let Some(row) = rows.next() {
            let next = rows.peek().copied();
            self.0.expand(
                simd,
                &mut scratch.0,
                #[inline(always)]
                |[_, columns, rising, falling], queen, _| {
                    let columns = columns ^ queen;
                    let rising = rising | queen << row as u32;
                    let falling = falling | queen << (MAX_LINES - row) as u32;
                    let free = match next {
                        Some(next) => {
                            columns
                                & allowed[next]
                                & !(rising >> next as u32 | falling >> (MAX_LINES - next) as u32)
                        }
                        None => queen,
                    };
                    [free, columns, rising, falling]
                },
            );
            std::mem::swap(self, scratch);
        }
    }

    /// The placements from `start` on. Lanes past the end hold anything.
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S, start: usize) -> Listed<S> {
        let lanes = start..start + S::u32s::LEN;
        Listed {
            slot: S::u32s::from_slice(simd, &self.0.field(COLUMNS)[lanes.clone()]) >> MAX_LINES as u32,
            rising: S::u32s::from_slice(simd, &self.0.field(RISING)[lanes.clone()]),
            falling: S::u32s::from_slice(simd, &self.0.field(FALLING)[lanes]),
        }
    }
}

impl<S: Simd> Listed<S> {
    /// The odd columns that these placements of `colour` attack in `row` of the other lattice.
    #[inline(always)]
    pub(super) fn attacks(&self, colour: usize, row: usize) -> S::u32s {
        let [rising, falling] = lattice::odd_shifts(colour, row);
        self.rising >> rising | self.falling >> falling
    }
}
