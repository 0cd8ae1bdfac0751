//! The owner of a ticket in a subtree of exact cover, whose solutions own the tickets in the order of the walk.

use crate::control::Control;
use crate::count::ByCover;
use crate::{Error, Square, split::SCALE};
use fearless_simd::Level;
use std::ops::ControlFlow;

pub(super) fn owner(
    plan: &ByCover,
    piece: u64,
    ticket: u128,
    level: Level,
    control: &Control,
) -> Result<Vec<Square>, Error> {
    let (mut to_skip, mut queens) = (ticket / u128::from(SCALE), Vec::new());
    plan.walk(piece, level, control, |matrix, path| {
        if to_skip > 0 {
            to_skip -= 1;
            return ControlFlow::Continue(());
        }
        queens.extend(matrix.squares(path));
        ControlFlow::Break(())
    })?;
    Ok(queens)
}
