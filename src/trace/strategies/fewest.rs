//! Minimum remaining values: the row with the fewest safe squares fails soonest, so it comes first.

use super::{Choice, Partial};

pub(super) fn choose(board: &Partial) -> Choice {
    Choice::whole(board.empty_rows().min_by_key(|&row| board.safe_squares_in(row)), board)
}
