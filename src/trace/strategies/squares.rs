//! Every square after the last queen. It may skip a row, and then works on boards that can never be finished.

use super::{Choice, Partial};

pub(super) fn choose(board: &Partial) -> Choice {
    let first = board.placed().last().map_or(0, |last| last.row * board.n + last.column + 1);
    Choice { squares: first..board.n * board.n, row: None, only_safe: false }
}
