//! What a player is told about their board.

use super::gallery::{self, Class};
use super::{Answer, Board, marks, name};
use crate::check::NamedVerdict;
use crate::{Method, Position, Search, Square};
use serde::Serialize;

/// What can be seen at a glance.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Verdict {
    #[serde(flatten)]
    verdict: NamedVerdict,
    /// A character a square, row by row: Q, # for blocked, x for attacked, or a dot.
    marks: String,
    /// Each queen that is attacked, and one attacker. Unlike `attacks`, it is never cut short.
    attacked: Vec<[String; 2]>,
}

/// Whether the board can be finished, and a hint: a square that keeps it so, or the move that lost it.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Outlook {
    finishable: bool,
    place: Option<String>,
    take_back: Option<String>,
    class: Option<Class>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Count {
    solutions: String,
}

impl Verdict {
    pub(super) fn of(position: &Position) -> Self {
        let with_attacker = |&queen: &Square| {
            let attacker =
                position.queens().iter().find(|&&other| other != queen && other.attacks(queen).is_some())?;
            Some([queen, *attacker].map(|square| name(square, position.size())))
        };
        let attacked = position.queens().iter().filter_map(with_attacker).collect();
        Self { verdict: crate::check(position).with_names(), marks: marks(position), attacked }
    }
}

pub(super) fn verdict(board: &Board, _: &Search) -> Answer<Verdict> {
    Ok(Verdict::of(&board.position()?))
}

pub(super) fn count(board: &Board, search: &Search) -> Answer<Count> {
    Ok(Count { solutions: search.count(&board.position()?)?.to_string() })
}

pub(super) fn outlook(board: &Board, search: &Search) -> Answer<Outlook> {
    let (position, moves) = (board.position()?, board.squares()?);
    let size = position.size();
    if let Some(solution) = search.solve(&position, Method::Auto)? {
        let next = solution.queens().find(|&queen| !position.has_queen(queen));
        let class = if next.is_none() { gallery::class_of(&solution, search)? } else { None };
        return Ok(Outlook {
            finishable: true,
            place: next.map(|square| name(square, size)),
            take_back: None,
            class,
        });
    }
    // Boards with more queens are quicker to decide, so the search goes backwards.
    for kept in (0..moves.len().min(size.index() + 1)).rev() {
        let earlier = board.without_queens()?.with_queens(moves[..kept].iter().copied())?;
        if search.solve(&earlier, Method::Auto)?.is_some() {
            return Ok(Outlook { take_back: Some(name(moves[kept], size)), ..Outlook::default() });
        }
    }
    Ok(Outlook::default())
}
