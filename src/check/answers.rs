//! Boards that claim to solve a puzzle.

use super::check;
use super::review::{Boards, Failure, Finding, REPORTED, Review, Shown, Stated, is_only_of_other_size};
use super::totals;
use crate::notation::{Problem, Reading};
use crate::{Position, ReadError, Reader, Search, Square};
use std::collections::HashSet;

/// Each board must be a solution of the puzzle's size that keeps its queens and avoids its blocked squares.
pub fn review_answers(
    text: &str,
    reader: Reader,
    puzzle: &Position,
    search: &Search,
) -> Result<Review, Failure> {
    let reading = read(text, reader, puzzle)?;
    reading.refuse_all_but_boards()?;
    let all = || reading.entries.iter().filter_map(|entry| Some((entry.line, entry.board.as_ref().ok()?)));
    let (size, count) = (puzzle.size(), reading.entries.len() as u64);
    if count == 0 {
        return Err(Problem::EmptyList.on(1).into());
    }
    let (mut invalid, mut shown) = (0, Vec::new());
    for (number, (line, board)) in (1..).zip(all()) {
        search.control.go_on()?;
        let is_lost = |given: &Square| !board.has_queen(*given);
        let solves = board.size() == size
            && check(board).is_solution()
            && !puzzle.queens().iter().any(is_lost)
            && !board.queens().iter().any(|&queen| puzzle.is_blocked(queen));
        invalid += u64::from(!solves);
        if !solves && shown.len() < REPORTED {
            let lost_givens = puzzle.queens().iter().copied().filter(is_lost).collect();
            let mut board = board.clone();
            if board.size() == size {
                board = board.with_blocked(puzzle.blocked_squares().iter().copied())?;
                board = board.with_blocked_lines(puzzle.blocked_lines().iter().copied());
            }
            shown.push(Shown { number, line, verdict: check(&board), board, lost_givens });
        }
    }
    let distinct = || all().map(|(_, board)| board.queens()).collect::<HashSet<_>>().len() as u64;
    let repeats = if invalid == 0 { count - distinct() } else { 0 };
    let boards =
        Boards { count, size, invalid, shown, repeats, solutions: None, cause: None, of_puzzle: true };
    let mut review = Review::of(Finding::Boards(Box::new(boards)));
    let total = totals::meant(&reading).into_iter().find(|total| total.count != count.into());
    review.totals.unchecked = total.map(|total| Stated { line: total.line, count: total.count });
    review.assumptions = reading.assumptions;
    Ok(review)
}

/// The puzzle gives the size to boards that do not tell theirs. One that tells another is wrong, not unreadable.
fn read(text: &str, reader: Reader, puzzle: &Position) -> Result<Reading, ReadError> {
    let sized = reader.size(puzzle.size()).reading(text);
    let has_other_size = match &sized {
        Ok(reading) => {
            reading.entries.iter().any(|it| it.board.as_ref().is_err_and(|it| is_only_of_other_size(it)))
        }
        Err(fault) => is_only_of_other_size(fault),
    };
    if has_other_size { reader.reading(text) } else { sized }
}
