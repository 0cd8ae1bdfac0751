//! What there is to count: a board as the colour split sees it, and its terms in numbered pieces.
//!
//! Ledgers store subtotals by the number of their piece, so a scheme's weights and numbering must never change:
//! see `docs/ledger-format.md`.

mod centre_first;
mod lattice;
mod pieces;
mod slide;

pub(super) use centre_first::CentreFirst;
pub(super) use lattice::{EVEN, MAX_LINES, ODD, Row, Set};
pub(super) use pieces::Piece;
pub(super) use slide::{Board, Ring, Slide};

use crate::cover::Remainder;
use crate::{Error, Position, bits};
use lattice::Lattice;
use pieces::Pieces;
use std::cmp::Reverse;

/// Weights are multiplied by this, so that ties among up to four sets divide evenly.
pub(crate) const SCALE: u32 = 12;

/// A scheme, worked out for one size.
pub(super) enum Rules {
    CentreFirst(CentreFirst),
    Slide(Slide),
}

pub(crate) struct Split {
    pub(super) squares: Squares,
    pub(super) rules: Rules,
    /// The rank of every set of odd columns.
    pub(super) ranks: Vec<u32>,
    pub(super) pieces: Pieces,
}

/// The squares that may get a queen. Arrays of two are by parity.
pub(super) struct Squares {
    pub lattices: [Lattice; 2],
    /// The lines that still need a queen.
    pub open_rows: [Set; 2],
    pub open_columns: [Set; 2],
    /// `allowed[p][q][i]` has the columns of parity `q` that row `2 * i + p` may use.
    pub allowed: [[[Set; MAX_LINES]; 2]; 2],
}

/// The terms in which colour 0 has these lines, and any odd columns.
#[derive(Clone, Copy)]
pub(super) struct Product {
    pub even_rows: Set,
    pub odd_rows: Set,
    pub even_columns: Set,
    pub weights: Weights,
}

/// The weight of a term, times [`SCALE`], by the rank of its odd columns.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Weights {
    /// Above this rank the weight is 0.
    pub top: u32,
    pub below_top: u32,
    pub at_top: u32,
}

impl Weights {
    /// A term stands for `terms`, and shares them among the sets of top rank, of which `tied` are known.
    fn shared(terms: u32, top: u32, tied: u32) -> Self {
        Self { top, below_top: terms * SCALE / tied, at_top: terms * SCALE / (tied + 1) }
    }

    pub fn at(self, rank: u32) -> u32 {
        u32::from(rank < self.top) * self.below_top + u32::from(rank == self.top) * self.at_top
    }
}

impl Split {
    /// By `centre-first-1`, for any board up to n = 32.
    pub(super) fn of(puzzle: &Position) -> Result<Self, Error> {
        let n = puzzle.size().searchable()?;
        if puzzle.is_empty() {
            return Ok(Self::centre_first(n));
        }
        let mut free = vec![0; n];
        let Some(remainder) = Remainder::of(puzzle)? else {
            // With no free square there is no piece.
            return Ok(Self::unweighted(&free, bits::first(n), bits::first(n)));
        };
        for square in remainder.rows.iter().flat_map(|&row| remainder.free_in_row(row)) {
            free[square.row as usize] |= 1 << square.column;
        }
        let set = |lines: &[u32]| lines.iter().map(|line| 1 << line).sum();
        Ok(Self::unweighted(&free, set(&remainder.rows), set(&remainder.columns)))
    }

    pub(super) fn centre_first(n: usize) -> Self {
        Self::empty(n, Rules::CentreFirst(CentreFirst::symmetric(n)))
    }

    pub(super) fn slide(n: usize) -> Self {
        Self::empty(n, Rules::Slide(Slide::new(n)))
    }

    fn empty(n: usize, rules: Rules) -> Self {
        let all = bits::first(n);
        Self::new(Squares::new(&vec![all; n], all, all), rules)
    }

    /// `free` has the usable columns of each row. Only the open rows and columns get a queen.
    pub(super) fn unweighted(free: &[u32], open_rows: u32, open_columns: u32) -> Self {
        let rules = Rules::CentreFirst(CentreFirst::unweighted(free.len()));
        Self::new(Squares::new(free, open_rows, open_columns), rules)
    }

    fn new(squares: Squares, rules: Rules) -> Self {
        let sets = 0..1 << squares.lattices[ODD].width();
        let (ranks, pieces) = match &rules {
            Rules::CentreFirst(scheme) => {
                (sets.map(|set| scheme.rank(ODD, set)).collect(), scheme.pieces(&squares))
            }
            Rules::Slide(scheme) => (sets.map(|set| scheme.rank(set)).collect(), scheme.pieces()),
        };
        Self { squares, rules, ranks, pieces }
    }

    /// Whether the board is empty, so that a term stands for several.
    pub(super) fn is_symmetric(&self) -> bool {
        !matches!(&self.rules, Rules::CentreFirst(scheme) if scheme.is_unweighted())
    }

    /// All of a piece that has weight. Its subtotal is the sum of these.
    pub(super) fn products(&self, piece: Piece) -> Vec<Product> {
        match &self.rules {
            Rules::CentreFirst(scheme) => scheme.products(piece).collect(),
            Rules::Slide(scheme) => scheme.products(piece),
        }
    }
}

impl Squares {
    fn new(free: &[u32], open_rows: u32, open_columns: u32) -> Self {
        let mut allowed = [[[0; MAX_LINES]; 2]; 2];
        for row in bits::members(open_rows) {
            for (parity, columns) in lattice::halves(free[row] & open_columns).into_iter().enumerate() {
                allowed[row % 2][parity][row / 2] = columns;
            }
        }
        let (open_rows, open_columns) = (lattice::halves(open_rows), lattice::halves(open_columns));
        Self { lattices: Lattice::both(free.len()), open_rows, open_columns, allowed }
    }

    pub fn size(&self) -> usize {
        self.lattices.iter().map(Lattice::width).sum()
    }

    /// The rows that each colour fills on the even columns and on the odd ones, given the rows of colour 0.
    pub fn rows_of_colours(&self, even_rows: Set, odd_rows: Set) -> [[Set; 2]; 2] {
        [[even_rows, odd_rows], [self.open_rows[ODD] ^ odd_rows, self.open_rows[EVEN] ^ even_rows]]
    }

    /// A colour's columns of one parity, given those of colour 0.
    pub fn columns_of(&self, colour: usize, parity: usize, columns: Set) -> Set {
        if colour == 0 { columns } else { self.open_columns[parity] ^ columns }
    }

    /// A colour's rows on the columns of one parity, from the centre outwards. Central rows have the fewest free
    /// squares, and so are filled first.
    pub fn rows(&self, colour: usize, parity: usize, rows: Set) -> impl DoubleEndedIterator<Item = Row> {
        let allowed = &self.allowed[colour ^ parity][parity];
        let lines = self.lattices[colour ^ parity].outwards(rows);
        lines.map(move |line| Row::new(colour, parity, line, allowed[line]))
    }

    /// A colour's rows on the odd columns, towards the middle of all its rows. Its own queens leave those near that
    /// middle the fewest free squares.
    pub fn odd_rows_inwards(&self, colour: usize, rows: [Set; 2]) -> Vec<Row> {
        let number = |parity: usize, line: usize| 2 * line + (colour ^ parity);
        let sum_of = |parity| bits::members(rows[parity]).map(|line| number(parity, line)).sum::<usize>();
        // The middle is `sum / count`.
        let (sum, count) = (sum_of(EVEN) + sum_of(ODD), bits::len(rows[EVEN]) + bits::len(rows[ODD]));
        let mut odd_rows: Vec<Row> = self.rows(colour, ODD, rows[ODD]).collect();
        odd_rows.sort_unstable_by_key(|row| Reverse((number(ODD, row.line as usize) * count).abs_diff(sum)));
        odd_rows
    }

    /// The [spread](Lattice::spread) that a colour's even columns need for it to have enough diagonals. The most
    /// crowded colours have no placement, yet by far the most dead ends.
    pub fn needed_spread(&self, colour: usize, [on_even, on_odd]: [Set; 2]) -> u32 {
        let spread = self.lattices[colour].spread(on_even)
            + self.lattices[1 - colour].spread(on_odd)
            + self.lattices[ODD].widest_spread(bits::len(on_odd));
        lattice::least_spread(bits::len(on_even) + bits::len(on_odd)).saturating_sub(spread)
    }
}
