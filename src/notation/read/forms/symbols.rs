//! Tells which symbol of a drawing is the queen, and which are blocked squares.

use super::cells::BLANK;
use super::*;
use crate::{Reader, Size, board::Taken};

/// In order of precedence. Letters are in lower case by now.
const QUEENS: &str = "q♛♕👑👸后1";
const SURELY_EMPTY: &str = " ._-0·•∙□▢◻⬜";
/// Beside a sure queen: empty squares of the other colour, and attacked ones.
const ALSO_EMPTY: &str = "x×*o+■◼⬛░▒▓█";
const MAX_SYMBOLS: usize = 6;

pub(super) fn is_surely_empty(symbol: char) -> bool {
    SURELY_EMPTY.contains(symbol)
}

/// Puts the queens and the blocked squares of a square drawing into the draft.
pub(super) fn board<'a>(
    mut draft: Draft,
    rows: impl Iterator<Item = &'a [char]> + Clone,
    reader: Reader,
) -> Draft {
    let (n, mut all) = (draft.size.unwrap_or(0), Vec::<(char, usize)>::new());
    for row in rows.clone() {
        let count = |wanted: char| row.iter().filter(|&&symbol| symbol == wanted).count();
        let mut left = all.iter_mut().fold(row.len(), |left, (symbol, seen)| {
            let found = count(*symbol);
            *seen += found;
            left - found
        });
        while left > 0 && all.len() <= MAX_SYMBOLS {
            let new = row.iter().find(|&&symbol| all.iter().all(|known| known.0 != symbol));
            all.extend(new.map(|&symbol| (symbol, count(symbol))));
            left -= new.map_or(left, |&symbol| count(symbol));
        }
    }
    let has = |set: &str| all.iter().any(|&(symbol, _)| set.contains(symbol));
    let showing = |wanted: char| {
        let mut squares = Vec::new();
        let is_there = all.iter().any(|&(symbol, _)| symbol == wanted);
        for (row, symbols) in (0..).zip(rows.clone()).take_while(|_| is_there) {
            let columns = (0..).zip(symbols).filter(|&(_, &symbol)| symbol == wanted);
            squares.extend(columns.map(|(column, _)| Square::new(row, column)));
        }
        squares
    };
    let is_peaceful =
        |queens: &[Square]| Size::try_from(n).is_ok_and(|n| Taken::by(n, queens.iter().copied()).1);
    let (mut hashes, stars) = (showing('#'), showing('*'));
    let stars_may_block = reader.puzzle && reader.format.is_none() && has("*") && has(SURELY_EMPTY);
    let stars_block =
        reader.format == Some(Blocked) || stars_may_block && (has(QUEENS) || !is_peaceful(&stars));
    if stars_may_block {
        draft.notes.push(if stars_block { Assumption::StarIsBlocked } else { Assumption::StarIsQueen });
    }
    let is_block = |symbol| symbol == '#' || stars_block && symbol == '*';
    let others: Vec<(char, usize)> = all.iter().copied().filter(|&(symbol, _)| !is_block(symbol)).collect();
    let lone_queen = matches!(others[..], [(only, count)] if !is_surely_empty(only) && count < hashes.len());
    let Some(queen) = (if lone_queen { Some(Some(others[0].0)) } else { queen(&others) }) else {
        let listed: String = all.iter().filter(|it| it.0 != BLANK).flat_map(|it| [it.0, ' ']).collect();
        let problem = Problem::WhichSymbol { text: excerpt(listed.trim_end()) }.on(draft.at);
        return draft.faulty(problem);
    };
    draft.queens = queen.map_or(Vec::new(), showing);
    let one_a_row = draft.queens.is_empty() && n > 1 && hashes.iter().map(|hash| hash.row as usize).eq(0..n);
    if matches!(reader.format, Some(Board | Blocked)) || hashes.is_empty() {
    } else if lone_queen || !reader.puzzle && shade_one_colour(&hashes, &draft.queens, n) {
        draft.notes.push(Assumption::HashIsEmpty);
        hashes.clear();
    } else if one_a_row && is_peaceful(&hashes) {
        draft.notes.push(Assumption::HashIsQueen);
        std::mem::swap(&mut draft.queens, &mut hashes);
    } else if one_a_row {
        draft.notes.push(Assumption::HashIsBlocked);
    }
    draft
        .notes
        .extend((draft.queens.len() < n && has("x") && has(".")).then_some(Assumption::CrossIsNotBlocked));
    hashes.extend(stars.iter().filter(|_| stars_block));
    Draft { blocked: hashes, ..draft }
}

/// Whether, on a full board, they are all the squares of one colour that have no queen.
fn shade_one_colour(hashes: &[Square], queens: &[Square], n: usize) -> bool {
    let is_dark =
        |square: &Square| (square.row + square.column + hashes[0].row + hashes[0].column).is_multiple_of(2);
    let dark = hashes.len() + queens.iter().filter(|queen| is_dark(queen)).count();
    n >= 4 && queens.len() == n && hashes.iter().all(is_dark) && dark >= n * n / 2
}

/// The queen's symbol if it can be told, which is `None` on a board without a queen.
fn queen(symbols: &[(char, usize)]) -> Option<Option<char>> {
    let present = |wanted: &char| symbols.iter().any(|(symbol, _)| symbol == wanted);
    let unknown = symbols.iter().filter(|it| !is_surely_empty(it.0) && !ALSO_EMPTY.contains(it.0)).count();
    Some(match (QUEENS.chars().find(present), symbols) {
        (Some(queen), _) if symbols.len() <= 2 || unknown == 1 && symbols.len() < MAX_SYMBOLS => Some(queen),
        (None, []) => None,
        (None, &[(only, _)]) if is_surely_empty(only) => None,
        (None, &[(only @ 'x', 1)]) => Some(only),
        (None, &[(a, _), (b, _)]) if is_surely_empty(a) != is_surely_empty(b) => {
            Some(if is_surely_empty(a) { b } else { a })
        }
        (None, &[(a, many_a), (b, many_b)]) if many_a != many_b => Some(if many_a < many_b { a } else { b }),
        _ => return None,
    })
}
