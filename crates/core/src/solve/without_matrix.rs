//! Exact cover for puzzles too open for a [`Matrix`](crate::cover::Matrix). It keeps no table and counts
//! free squares afresh at each node, which is slow but takes memory only in proportion to the board.
//!
//! Repair solves nearly all such puzzles. This search is for the rest, where a few tight lines decide.

use super::outcome::Outcome;
use crate::control::Control;
use crate::cover::Remainder;
use crate::{Error, Line, Square};

/// Lines with at least this many free squares count as equally open.
const PLENTY: usize = 8;

/// An open row or column, and how far along it the search has come.
#[derive(Clone, Copy)]
struct Cursor {
    line: Line,
    number: u32,
    next: usize,
}

/// Searches until it has looked at about `budget` lines.
pub(super) fn run(control: &Control, remainder: &Remainder, budget: u64) -> Result<Outcome, Error> {
    let mut board = remainder.clone();
    let mut path: Vec<(Cursor, Square)> = Vec::new();
    for _ in 0..=budget / board.rows.len().max(1) as u64 {
        let Some(mut cursor) = tightest(control, &board)? else {
            return Ok(Outcome::Found(path.into_iter().map(|(_, queen)| queen).collect()));
        };
        loop {
            if let Some(queen) = cursor.advance(&board) {
                board.taken.add(queen);
                path.push((cursor, queen));
                control.add_nodes(1);
                break;
            }
            let Some((earlier, queen)) = path.pop() else { return Ok(Outcome::Impossible) };
            board.taken.remove(queen);
            cursor = earlier;
        }
    }
    Ok(Outcome::Undecided)
}

/// The open line with the fewest free squares, or `None` on a full board.
fn tightest(control: &Control, board: &Remainder) -> Result<Option<Cursor>, Error> {
    let mut best = (PLENTY + 1, None);
    for (line, numbers) in [(Line::Row, &board.rows), (Line::Column, &board.columns)] {
        for (seen, &number) in numbers.iter().enumerate() {
            if seen % 64 == 0 {
                control.fail_if_cancelled()?;
            }
            if !board.taken.has(line, number as usize) {
                let start = Cursor { line, number, next: 0 };
                let mut cursor = start;
                let free = std::iter::from_fn(|| cursor.advance(board)).take(best.0.min(PLENTY)).count();
                if free < best.0 {
                    best = (free, Some(start));
                }
            }
        }
    }
    Ok(best.1)
}

impl Cursor {
    /// The next free square of the line.
    fn advance(&mut self, board: &Remainder) -> Option<Square> {
        loop {
            let (crossing, square) = match self.line {
                Line::Row => (Line::Column, Square::new(self.number, *board.columns.get(self.next)?)),
                _ => (Line::Row, Square::new(*board.rows.get(self.next)?, self.number)),
            };
            self.next += 1;
            if !board.taken.covers(crossing, square) && board.is_free(square) {
                return Some(square);
            }
        }
    }
}
