//! The colour split with no vectors and no tricks, on the board's own rows and columns. It searches both
//! colours of every board afresh. It shares the scheme's weights and boards with the other counters, but no search
//! code, which makes it their oracle in tests and audits. A uniform draw takes its queens from here, so the order of
//! the search must never change.

use crate::control::Control;
use crate::split::{Counter, EVEN, ODD, Piece, Product, Set, Split, Squares};
use crate::{Error, Square, bits};
use std::ops::ControlFlow;

pub struct Plain<'a>(pub &'a Split);

/// The columns and the diagonals that hold a queen.
#[derive(Clone, Copy, Default)]
struct Taken {
    columns: u32,
    rising: u64,
    falling: u64,
}

/// One colour of one product: for each of its rows, the row's number and the columns that it may use.
struct Placer<'a> {
    rows: Vec<(usize, u32)>,
    /// The column of the queen in each of those rows so far.
    columns: [u32; 32],
    control: &'a Control,
}

/// One set of odd columns of a product.
pub(crate) struct Term {
    /// Those of colour 0.
    pub odd_columns: Set,
    /// For each colour.
    pub placements: [u64; 2],
    pub weight: u32,
}

/// A set of even or odd lines, by their numbers on the board.
fn lines(set: Set, parity: usize) -> u32 {
    bits::members(set).map(|line| 1 << (2 * line + parity)).sum()
}

impl Counter for Plain<'_> {
    fn subtotal(&mut self, piece: Piece, control: &Control) -> Result<u128, Error> {
        let mut total = 0;
        for product in self.0.weighting.products_of(piece) {
            for Term { placements: [first, second], weight, .. } in self.terms(product, control)? {
                total += u128::from(first) * u128::from(second) * u128::from(weight);
            }
        }
        Ok(total)
    }
}

impl Plain<'_> {
    pub(crate) fn terms(
        &self,
        product: Product,
        control: &Control,
    ) -> Result<impl Iterator<Item = Term>, Error> {
        let Squares { open_columns, .. } = &self.0.squares;
        let mut tables = [(); 2].map(|()| vec![0; 1 << (self.0.squares.size() / 2)]);
        for (colour, table) in tables.iter_mut().enumerate() {
            let mut placer = self.placer(product, colour, open_columns[ODD], control);
            _ = placer.place(0, Taken::default(), 0, &mut |odd_columns| {
                table[odd_columns as usize] += 1;
                ControlFlow::Continue(())
            })?;
        }
        Ok(bits::subsets(open_columns[ODD]).map(move |set| Term {
            odd_columns: set,
            placements: [tables[0][set as usize], tables[1][(open_columns[ODD] ^ set) as usize]],
            weight: product.weights.at(self.0.ranks[set as usize]),
        }))
    }

    /// The queens of a colour's placement with this `index` in the [`Term`] that has these odd columns.
    pub(crate) fn placement(
        &self,
        product: Product,
        colour: usize,
        odd_columns: Set,
        index: u64,
        control: &Control,
    ) -> Result<Vec<Square>, Error> {
        let odd_columns = self.0.squares.columns_of(colour, ODD, odd_columns);
        let (mut placer, mut seen) = (self.placer(product, colour, odd_columns, control), 0);
        let flow = placer.place(0, Taken::default(), 0, &mut |_| {
            seen += 1;
            if seen > index { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        assert!(flow.is_break(), "a term has fewer placements than were counted");
        Ok(placer
            .rows
            .iter()
            .zip(placer.columns)
            .map(|(&(row, _), it)| Square::new(row as u32, it))
            .collect())
    }

    /// For the placements on `colour` that fill its rows and its even columns, and use only these odd columns.
    fn placer<'c>(
        &self,
        product: Product,
        colour: usize,
        odd_columns: Set,
        control: &'c Control,
    ) -> Placer<'c> {
        let Squares { open_rows, open_columns, allowed, .. } = &self.0.squares;
        let own = |set: Set, open: Set| if colour == 0 { set } else { open ^ set };
        let columns = [own(product.even_columns, open_columns[EVEN]), odd_columns];
        let usable = |row: usize| {
            let parity = (row + colour) % 2;
            (row, lines(allowed[row % 2][parity][row / 2] & columns[parity], parity))
        };
        let rows = lines(own(product.even_rows, open_rows[EVEN]), 0)
            | lines(own(product.odd_rows, open_rows[ODD]), 1);
        let mut rows: Vec<(usize, u32)> = bits::members(rows).map(usable).collect();
        rows.sort_by_key(|&(row, _)| ((row + colour) % 2, (2 * row + 1).abs_diff(self.0.squares.size())));
        Placer { rows, columns: [0; 32], control }
    }
}

impl Placer<'_> {
    /// Tells `visit` the odd columns of each placement. If it breaks, that placement stays in `columns`.
    fn place(
        &mut self,
        placed: usize,
        taken: Taken,
        odd_columns: Set,
        visit: &mut impl FnMut(Set) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, Error> {
        let Some(&(row, usable)) = self.rows.get(placed) else { return Ok(visit(odd_columns)) };
        if placed == self.rows.len().saturating_sub(12) {
            self.control.fail_if_cancelled()?;
        }
        let attacked = (taken.rising >> row | taken.falling >> (31 - row)) as u32;
        for column in bits::members(usable & !taken.columns & !attacked) {
            self.columns[placed] = column as u32;
            let taken = Taken {
                columns: taken.columns | 1 << column,
                rising: taken.rising | 1 << (row + column),
                falling: taken.falling | 1 << (31 - row + column),
            };
            let odd_columns = odd_columns | (column as Set % 2) << (column / 2);
            if self.place(placed + 1, taken, odd_columns, visit)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }
}
