//! The even or the odd lines of the board, numbered at half resolution.

use crate::bits;

/// Some even rows, odd rows, even columns or odd columns: line `2 * i + parity` is bit `i`.
pub(super) type Set = u32;

/// A lattice of a board up to n = 32 has at most this many lines.
pub(super) const MAX_LINES: usize = 16;

/// The even lines of `lines` and the odd ones, each as a [`Set`].
pub(super) fn halves(lines: u32) -> [Set; 2] {
    [0, 1].map(|parity| {
        bits::members(lines).filter(|line| line % 2 == parity).map(|line| 1 << (line / 2)).sum()
    })
}

pub(super) struct Lattice {
    /// For each line, the square of its distance from the board's centre in half squares.
    spread: Vec<u32>,
    centre_first: Vec<usize>,
}

impl Lattice {
    pub(super) fn new(n: usize, parity: usize) -> Self {
        let spread: Vec<u32> =
            (parity..n).step_by(2).map(|line| (2 * line + 1).abs_diff(n).pow(2) as u32).collect();
        let mut centre_first: Vec<usize> = (0..spread.len()).collect();
        centre_first.sort_by_key(|&line| spread[line]);
        Self { spread, centre_first }
    }

    pub(super) fn width(&self) -> usize {
        self.spread.len()
    }

    /// The members of `set` from the centre outwards. Central rows have the fewest free squares, so
    /// filling them first keeps the search narrow.
    pub(super) fn outwards(&self, set: Set) -> impl DoubleEndedIterator<Item = usize> {
        self.centre_first.iter().copied().filter(move |line| set >> line & 1 == 1)
    }

    /// How far the members of `set` lie from the centre: the sum of the squared distances.
    pub(super) fn spread(&self, set: Set) -> u32 {
        bits::members(set).map(|line| self.spread[line]).sum()
    }

    /// The greatest [`spread`](Self::spread) of any `count` lines.
    pub(super) fn widest_spread(&self, count: usize) -> u32 {
        self.centre_first.iter().rev().take(count).map(|&line| self.spread[line]).sum()
    }
}

/// The least spread of rows plus columns that leaves room for this many queens on one colour.
///
/// The squared distances of the queens' rows and columns from the centre add up to half those of their
/// diagonals. Diagonals of one colour lie two apart, and each holds one queen at most.
pub(super) fn least_spread(queens: usize) -> u32 {
    (4 * (queens.pow(3) - queens) / 3) as u32
}
