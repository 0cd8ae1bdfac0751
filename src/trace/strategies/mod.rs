//! Backtracking strategies differ only in which squares they try for the next queen.

mod fewest;
mod forward;
mod partial;
mod rows;
mod squares;

pub(crate) use partial::Partial;

use super::Strategy;
use crate::Square;
use serde::Serialize;
use std::ops::Range;

/// The squares to try.
#[derive(Clone, Debug)]
pub(super) struct Choice {
    /// They are numbered row by row.
    pub squares: Range<u32>,
    pub row: Option<u32>,
    /// Whether those that are not safe are passed over, and not tried and rejected.
    only_safe: bool,
}

impl Choice {
    fn whole(row: Option<u32>, board: &Partial) -> Self {
        Self { squares: row.map_or(0..0, |row| row * board.n..(row + 1) * board.n), row, only_safe: false }
    }

    pub(super) fn next(&mut self, board: &Partial) -> Option<Square> {
        let mut squares = self.squares.by_ref().map(|index| Square::new(index / board.n, index % board.n));
        squares.find(|&square| !self.only_safe || board.is_safe(square))
    }
}

pub(super) fn choose(strategy: Strategy, board: &Partial) -> Choice {
    match strategy {
        Strategy::Rows => rows::choose(board),
        Strategy::Squares => squares::choose(board),
        Strategy::Fewest => fewest::choose(board),
        Strategy::Forward => forward::choose(board),
    }
}

/// What a strategy sees of the rows that are still empty.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Foresight {
    /// Each row's number of safe squares, or none where it has its queen.
    pub remaining: Vec<Option<u32>>,
    /// The row that comes next because it has the fewest, from 1 at the top.
    pub tightest: Option<u32>,
}

pub(crate) fn foresight(strategy: Strategy, board: &Partial) -> Option<Foresight> {
    let tightest = match strategy {
        Strategy::Rows | Strategy::Squares => return None,
        Strategy::Fewest => fewest::choose(board).row.map(|row| row + 1),
        Strategy::Forward => None,
    };
    let mut remaining = vec![None; board.n as usize];
    board.empty_rows().for_each(|row| remaining[row as usize] = Some(board.safe_squares_in(row)));
    Some(Foresight { remaining, tightest })
}
