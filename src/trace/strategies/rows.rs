//! One queen a row: every row needs exactly one, so fill them in turn.

use super::{Choice, Partial};

pub(super) fn choose(board: &Partial) -> Choice {
    Choice::whole(board.empty_rows().next(), board)
}
