//! The last three queens, which are counted and never placed.
//!
//! Three columns go to three rows in six orders. For each order, an AND of three planes leaves the states in
//! which all three squares are free, and a population count adds them up for every slot at once.
//!
//! What limits the speed is the vector arithmetic: three operations an order with AVX-512.

use super::buckets::Row;
use super::planes::Planes;
use crate::bits;
use crate::count::lattice::{MAX_LINES, Set};
use fearless_simd::prelude::*;

/// The rows that the first, second and third column go to.
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [1, 0, 2], [0, 2, 1], [2, 0, 1], [1, 2, 0], [2, 1, 0]];

/// For each two gaps between three columns, and each order: all ones if the queens share no diagonal.
pub(super) struct Peace([[u32; 8]; MAX_LINES * MAX_LINES]);

impl Peace {
    pub(super) fn new(rows: [Row; 3]) -> Box<Self> {
        let apart = |a: usize, b: usize| rows[a].rising.abs_diff(rows[b].rising) as usize;
        let mut peace = Box::new(Self([[0; _]; _]));
        for (gaps, masks) in peace.0.iter_mut().enumerate() {
            let (left, right) = (gaps / MAX_LINES, gaps % MAX_LINES);
            for (mask, [a, b, c]) in masks.iter_mut().zip(ORDERS) {
                *mask = u32::from(apart(a, b) != left && apart(b, c) != right && apart(a, c) != left + right)
                    .wrapping_neg();
            }
        }
        peace
    }
}

/// The threes of columns that a bucket leaves and that lead to a wanted cell.
#[derive(Default)]
pub(super) struct Triples {
    pub unused: Vec<u8>,
    /// Two places in `unused`, and how many of `thirds` go with them.
    pairs: Vec<[u8; 3]>,
    thirds: Vec<Third>,
}

#[derive(Clone, Copy, Default)]
struct Third {
    place: u8,
    gaps: u8,
    cell: u16,
}

impl Triples {
    /// Cells from `wanted` on are left out. Returns whether any is left.
    #[inline(always)]
    pub(super) fn set(&mut self, used: Set, open: Set, cell_of: &[u16], wanted: usize) -> bool {
        self.unused.clear();
        self.unused.extend(bits::members(open ^ used).map(|column| column as u8));
        let len = self.unused.len();
        self.thirds.resize(len * len * len / 6 + 1, Third::default());
        self.pairs.clear();
        let mut end = 0;
        for (i, &a) in (0u8..).zip(&self.unused) {
            for (j, &b) in (i + 1..).zip(&self.unused[usize::from(i) + 1..]) {
                let start = end;
                for (place, &c) in (j + 1..).zip(&self.unused[usize::from(j) + 1..]) {
                    let cell = cell_of[(used | 1 << a | 1 << b | 1 << c) as usize];
                    self.thirds[end] = Third { place, gaps: (b - a) * MAX_LINES as u8 + (c - b), cell };
                    end += usize::from(usize::from(cell) < wanted);
                }
                if end > start {
                    self.pairs.push([i, j, (end - start) as u8]);
                }
            }
        }
        end > 0
    }

    /// Adds to each cell the ways to fill three rows. A full lane stays full.
    #[inline(always)]
    pub(super) fn count<S: Simd>(
        &self,
        simd: S,
        planes: &Planes<S>,
        rows: [usize; 3],
        peace: &Peace,
        cells: &mut [S::u16s],
    ) {
        let rows = [&planes[rows[0] % MAX_LINES], &planes[rows[1] % MAX_LINES], &planes[rows[2] % MAX_LINES]];
        let mut thirds = &self.thirds[..];
        for &[a, b, count] in &self.pairs {
            let mut pairs = [rows[0][0]; 6];
            for order in 0..6 {
                let [first, second, _] = ORDERS[order];
                pairs[order] =
                    rows[first][usize::from(a) % MAX_LINES] & rows[second][usize::from(b) % MAX_LINES];
            }
            let (ours, rest) = thirds.split_at(count.into());
            thirds = rest;
            for third in ours {
                let mut sum = S::u16s::splat(simd, 0);
                for order in 0..6 {
                    let peaceful: S::u16s =
                        S::u32s::splat(simd, peace.0[usize::from(third.gaps)][order]).bitcast();
                    sum += (pairs[order]
                        & rows[ORDERS[order][2]][usize::from(third.place) % MAX_LINES]
                        & peaceful)
                        .count_ones();
                }
                let cell = &mut cells[usize::from(third.cell)];
                *cell = cell.saturating_add(sum);
            }
        }
    }
}
