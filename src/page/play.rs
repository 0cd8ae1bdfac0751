//! What a player is told about their board.

use super::{Answer, Board, gallery, marks, name};
use crate::{Method, Position, Search};
use serde_json::{Value, json};

/// What can be seen at a glance: the marks, and the verdict.
pub(super) fn board(position: &Position) -> Value {
    let mut answer = crate::check(position).json();
    answer["marks"] = marks(position).into();
    answer
}

/// Whether the board can be finished, and a hint: a square that keeps it so, or the move that lost it.
pub(super) fn outlook(board: &Board, search: &Search) -> Answer {
    let (position, moves) = (board.position()?, board.squares()?);
    let size = position.size();
    if let Some(solution) = search.solve(&position, Method::Auto)? {
        let next = solution.queens().find(|&queen| !position.has_queen(queen));
        let class = if next.is_none() { gallery::class_of(&solution, search)? } else { None };
        return Ok(
            json!({ "finishable": true, "place": next.map(|square| name(square, size)), "class": class }),
        );
    }
    // Boards with more queens are quicker to decide, so the search goes backwards.
    for kept in (0..moves.len().min(size.index() + 1)).rev() {
        let earlier = Position::new(size).with_queens(moves[..kept].iter().copied())?;
        if search.solve(&earlier, Method::Auto)?.is_some() {
            return Ok(json!({ "finishable": false, "take_back": name(moves[kept], size) }));
        }
    }
    Ok(json!({ "finishable": false }))
}
