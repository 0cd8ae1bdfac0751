//! A puzzle as an exact cover of its open rows and columns, laid out for vectors.
//!
//! Each open line numbers its own free squares, so a tight puzzle needs only a byte or two a line however
//! large its board. A state has one block for each 64 lines and each byte of their masks, and before those
//! a block that marks the lines still open:
//!
//! ```text
//! | open, lines 0-63 | squares 0-7, lines 0-63 | squares 8-15, lines 0-63 | open, lines 64-127 | ...
//! ```

use super::Remainder;
use crate::{Line, Square};
use foldhash::HashMap;

pub(super) const BLOCK_LINES: usize = 64;
/// A line's free squares fit one 64-bit mask.
const MAX_LINE_SQUARES: usize = 64;
const MAX_TABLE_BYTES: usize = 48 << 20;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Block(pub [u8; BLOCK_LINES]);

/// A free square's index in [`Matrix::free_squares`].
pub(crate) type SquareId = u32;

pub(crate) struct Matrix {
    squares: Vec<Square>,
    /// The free squares of each open row, and then of each open column.
    pub(super) lines: Vec<Vec<SquareId>>,
    /// How many blocks a state has for each 64 lines: the open marks, and one for each byte of the masks.
    pub(super) planes: usize,
    pub(super) root: Vec<Block>,
    /// For each square, the state that a queen there alone would leave.
    keeps: Vec<Block>,
}

impl Matrix {
    /// `None` if a line has too many free squares or the table would be too large, which never happens
    /// with at most 64 rows left. A search tries each line's squares in the order that `arrange` leaves.
    pub(crate) fn new(remainder: &Remainder, arrange: impl FnOnce(&mut [Square])) -> Option<Self> {
        let rows = remainder.rows.len();
        let groups = (2 * rows).div_ceil(BLOCK_LINES);
        let fits = |squares: usize, planes: usize| squares * groups * planes <= MAX_TABLE_BYTES / BLOCK_LINES;
        let mut squares = Vec::new();
        for &row in &remainder.rows {
            let before = squares.len();
            squares.extend(remainder.free_in_row(row).take(MAX_LINE_SQUARES + 1));
            if squares.len() - before > MAX_LINE_SQUARES || !fits(squares.len().max(rows), 2) {
                return None;
            }
        }
        arrange(&mut squares);

        // For each square, its two lines and its place in each.
        let mut lines = vec![Vec::new(); 2 * rows];
        let mut places = Vec::with_capacity(squares.len());
        for (choice, square) in (0..).zip(&squares) {
            let row = remainder.rows.partition_point(|&row| row < square.row);
            let column = rows + remainder.columns.partition_point(|&column| column < square.column);
            places.push([row, column].map(|line| {
                lines[line].push(choice);
                (line, lines[line].len() - 1)
            }));
        }
        let longest = lines.iter().map(Vec::len).max().unwrap_or(0);
        let planes = 1 + longest.div_ceil(8);
        if longest > MAX_LINE_SQUARES || !fits(squares.len(), planes) {
            return None;
        }

        let root = vec![Block([0; _]); groups * planes];
        let mut matrix = Self { squares, lines, planes, root, keeps: Vec::new() };
        matrix.fill(remainder, &places);
        Some(matrix)
    }

    fn fill(&mut self, remainder: &Remainder, places: &[[(usize, usize); 2]]) {
        let planes = self.planes;
        let byte = |line: usize, plane: usize| (line / BLOCK_LINES * planes + plane, line % BLOCK_LINES);
        let mut crossing: HashMap<(Line, usize), Vec<usize>> = HashMap::default();
        let lines_of =
            |square: Square| Line::ALL.map(|line| (line, line.through(square, remainder.puzzle.size())));
        for line in 0..self.lines.len() {
            let (block, lane) = byte(line, 0);
            self.root[block].0[lane] = u8::MAX;
        }
        for (choice, &square) in self.squares.iter().enumerate() {
            lines_of(square).into_iter().for_each(|line| crossing.entry(line).or_default().push(choice));
            for (line, place) in places[choice] {
                let (block, lane) = byte(line, 1 + place / 8);
                self.root[block].0[lane] |= 1 << (place % 8);
            }
        }
        self.keeps = self.root.repeat(self.squares.len());
        for (choice, keeps) in self.keeps.chunks_mut(self.root.len().max(1)).enumerate() {
            for (line, _) in places[choice] {
                let (block, lane) = byte(line, 0);
                keeps[block].0[lane] = 0;
            }
            let attacked = lines_of(self.squares[choice]).into_iter().flat_map(|line| &crossing[&line]);
            for (line, place) in attacked.flat_map(|&other| places[other]) {
                let (block, lane) = byte(line, 1 + place / 8);
                keeps[block].0[lane] &= !(1 << (place % 8));
            }
        }
    }

    /// The number of queens to place.
    pub(crate) fn rows(&self) -> usize {
        self.lines.len() / 2
    }

    pub(crate) fn free_squares(&self) -> &[Square] {
        &self.squares
    }

    pub(crate) fn squares(&self, path: &[SquareId]) -> impl Iterator<Item = Square> {
        path.iter().map(|&choice| self.squares[choice as usize])
    }

    #[inline(always)]
    pub(super) fn keeps(&self, choice: SquareId) -> &[Block] {
        &self.keeps[choice as usize * self.root.len()..][..self.root.len()]
    }

    /// Which of a line's squares are free in `state`.
    #[inline(always)]
    pub(super) fn mask(&self, state: &[Block], line: usize) -> u64 {
        let bytes = &state[line / BLOCK_LINES * self.planes..][1..self.planes];
        bytes.iter().rev().fold(0, |mask, block| mask << 8 | u64::from(block.0[line % BLOCK_LINES]))
    }
}
