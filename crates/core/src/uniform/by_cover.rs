//! The owner of a ticket in a subtree of exact cover, whose solutions own the tickets in the order of the walk.

use crate::control::Control;
use crate::count::ByCover;
use crate::cover::{End, Walker};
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
    let ((tree, start), mut to_skip, mut queens) =
        (plan.piece(piece), ticket / u128::from(SCALE), Vec::new());
    let mut go_on = |_| control.fail_if_cancelled().is_ok();
    let end = Walker::new(&tree.matrix, level).walk(&tree.matrix, start, &mut go_on, &mut |path| {
        if to_skip > 0 {
            to_skip -= 1;
            return ControlFlow::Continue(());
        }
        queens.extend(tree.matrix.squares(path));
        ControlFlow::Break(())
    });
    if end == End::Interrupted { Err(Error::Cancelled) } else { Ok(queens) }
}
