//! The boards of one answer, and how often each is there.

use crate::{Size, Solution, Square};
use std::collections::HashMap;

/// Grading counts all solutions, and the answer for a larger board would not fit a file anyway.
pub(super) const MAX_GRADED: u32 = 20;

/// A solution's columns, in a form that is small and quick to hash.
pub(super) type Key = [u8; MAX_GRADED as usize];

pub(super) fn key(columns: impl Iterator<Item = u32>) -> Key {
    let mut key = Key::default();
    key.iter_mut().zip(columns).for_each(|(slot, column)| *slot = column as u8);
    key
}

/// A board's queens in order. It is `None` for a misshapen board: one that is malformed, or of another size.
pub(super) type Queens = Option<Vec<Square>>;

#[derive(Debug)]
pub(super) struct Listed {
    pub size: Size,
    pub boards: u64,
    /// For each valid solution, the number of the board that first had it, and how many have it.
    solutions: HashMap<Key, (u64, u32)>,
    pub invalid: HashMap<Queens, u64>,
    pub has_other_sizes: bool,
    /// Whether the list starts over, in the same order, each time that it has repeats.
    pub comes_in_rounds: bool,
}

impl Listed {
    pub(super) fn new(size: Size) -> Self {
        let (solutions, invalid) = Default::default();
        Self { size, boards: 0, solutions, invalid, has_other_sizes: false, comes_in_rounds: true }
    }

    /// Returns the number of the board that this one repeats.
    pub(super) fn add_solution(&mut self, key: Key) -> Option<u64> {
        self.boards += 1;
        let (first, times) = self.solutions.entry(key).or_insert((self.boards, 0));
        *times = times.saturating_add(1);
        let first = *first;
        self.comes_in_rounds &= (self.boards - 1) % self.distinct() + 1 == first;
        (first != self.boards).then_some(first)
    }

    pub(super) fn add_invalid(&mut self, queens: Queens) {
        self.boards += 1;
        *self.invalid.entry(queens).or_default() += 1;
    }

    /// How many different solutions there are.
    pub(super) fn distinct(&self) -> u64 {
        self.solutions.len() as u64
    }

    pub(super) fn has(&self, solution: &Solution) -> bool {
        self.solutions.contains_key(&key(solution.columns()))
    }

    pub(super) fn solutions(&self) -> impl Iterator<Item = Solution> {
        self.solutions.keys().map(|key| Solution::new(key[..self.size.index()].iter().map(|&it| it.into())))
    }

    pub(super) fn times(&self, board: &Queens) -> u64 {
        let full = board.as_ref().filter(|queens| queens.iter().map(|it| it.row).eq(0..self.size.get()));
        let solution = full.and_then(|queens| self.solutions.get(&key(queens.iter().map(|it| it.column))));
        solution.map(|&(_, times)| times.into()).or(self.invalid.get(board).copied()).unwrap_or(0)
    }
}
