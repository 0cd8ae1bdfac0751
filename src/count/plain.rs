//! The colour split with no vectors and no tricks, on the board's own rows and columns. It shares only the
//! weights with the kernels, which makes it their oracle in tests and their auditor in long counts.

use super::counter::Counter;
use super::lattice::Set;
use super::split::{Piece, Split};
use crate::{Error, Search, bits};

pub(crate) struct Plain<'a>(pub &'a Split);

/// The columns and the diagonals that hold a queen.
#[derive(Clone, Copy, Default)]
struct Taken {
    columns: u32,
    rising: u64,
    falling: u64,
}

/// One colour of one unit: for each of its rows, the row's number and the columns that it may use.
struct Placer<'a> {
    rows: Vec<(usize, u32)>,
    search: &'a Search,
}

/// A set of even or odd lines, by their numbers on the board.
fn lines(set: Set, parity: usize) -> u32 {
    bits::members(set).map(|line| 1 << (2 * line + parity)).sum()
}

impl Counter for Plain<'_> {
    fn subtotal(&mut self, piece: Piece, search: &Search) -> Result<u128, Error> {
        let (split, scheme, mut total) = (self.0, &self.0.scheme, 0);
        let units = piece.even_rows.iter().flat_map(|&re| piece.odd_rows.iter().map(move |&ro| (re, ro)));
        for ((re, ro), &ce) in units.flat_map(|unit| piece.even_columns.iter().map(move |ce| (unit, ce))) {
            let Some(weights) = scheme.weights(re, ro, ce) else { continue };
            let first = self.placements(0, [re, ro], ce, search)?;
            let second = self.placements(
                1,
                [split.open_rows[0] ^ re, split.open_rows[1] ^ ro],
                split.open_columns[0] ^ ce,
                search,
            )?;
            for co in
                bits::subsets(split.open_columns[1]).filter(|&co| scheme.rank(1, co) <= scheme.rank(0, re))
            {
                let weight =
                    if scheme.rank(1, co) < scheme.rank(0, re) { weights.below } else { weights.level };
                let [a, b] =
                    [first[co as usize], second[(split.open_columns[1] ^ co) as usize]].map(u128::from);
                total += a * b * u128::from(weight);
            }
        }
        Ok(total)
    }
}

impl Plain<'_> {
    /// For each set of odd columns, the placements on `colour` that fill it, these even and odd rows, and
    /// these even columns.
    fn placements(
        &self,
        colour: usize,
        rows: [Set; 2],
        even_columns: Set,
        search: &Search,
    ) -> Result<Vec<u64>, Error> {
        let n = self.0.size();
        let usable = |row: usize| {
            let parity = (row + colour) % 2;
            let allowed = self.0.allowed[row % 2][parity][row / 2];
            (row, lines(if parity == 0 { allowed & even_columns } else { allowed }, parity))
        };
        let mut rows: Vec<(usize, u32)> =
            bits::members(lines(rows[0], 0) | lines(rows[1], 1)).map(usable).collect();
        rows.sort_by_key(|&(row, _)| ((row + colour) % 2, (2 * row + 1).abs_diff(n)));
        let mut counts = vec![0; 1 << (n / 2)];
        Placer { rows, search }.place(0, Taken::default(), 0, &mut counts)?;
        Ok(counts)
    }
}

impl Placer<'_> {
    fn place(&self, placed: usize, taken: Taken, odd_columns: Set, counts: &mut [u64]) -> Result<(), Error> {
        let Some(&(row, usable)) = self.rows.get(placed) else {
            counts[odd_columns as usize] += 1;
            return Ok(());
        };
        if placed == self.rows.len().saturating_sub(12) {
            self.search.go_on()?;
        }
        let attacked = (taken.rising >> row | taken.falling >> (31 - row)) as u32;
        for column in bits::members(usable & !taken.columns & !attacked) {
            let taken = Taken {
                columns: taken.columns | 1 << column,
                rising: taken.rising | 1 << (row + column),
                falling: taken.falling | 1 << (31 - row + column),
            };
            self.place(placed + 1, taken, odd_columns | (column as Set % 2) << (column / 2), counts)?;
        }
        Ok(())
    }
}
