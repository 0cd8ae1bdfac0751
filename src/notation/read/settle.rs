//! Fixes what one board alone may not tell: its size, and whether its numbers count from 0 or from 1.

use super::error::{Assumption, Parsed, Problem, ReadError};
use super::scan::Scan;
use crate::{InputFormat, Line, Position, Size, Square};

/// How the rows or the columns of a draft are numbered.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Axis {
    #[default]
    FromZero,
    FromOne,
    /// From 0 or from 1. One choice holds for the whole text.
    Open,
    /// Ranks: from 1, at the bottom.
    Upwards,
}

/// A board as a form has read it.
#[derive(Clone, Default)]
pub(super) struct Draft {
    pub at: usize,
    pub size: Option<usize>,
    pub axes: [Axis; 2],
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
    pub diagonals: Vec<(Line, usize)>,
    /// It stands in a list of boards.
    pub listed: bool,
    pub notes: Vec<Assumption>,
    pub fault: Option<Box<ReadError>>,
}

pub(crate) struct Entry {
    pub line: usize,
    pub size: Size,
    pub listed: bool,
    pub board: Result<Position, Box<ReadError>>,
}

impl Draft {
    pub(super) fn new(text: &str, size: Option<usize>) -> Self {
        Self { at: text.as_ptr().addr(), size, ..Self::default() }
    }

    pub(super) fn faulty(self, fault: ReadError) -> Self {
        Self { fault: self.fault.or(Some(Box::new(fault))), ..self }
    }

    /// Whether this number stands on an open axis.
    pub(super) fn has(&self, number: usize) -> bool {
        let is = |axis: usize, found: u32| self.axes[axis] == Axis::Open && found as usize == number;
        let mut squares = self.queens.iter().chain(&self.blocked);
        self.axes.contains(&Axis::Open) && squares.any(|square| is(0, square.row) || is(1, square.column))
    }

    /// A list of queens is a full board if it has as many queens as it reaches lines.
    fn implied_size(&mut self, firsts: [u32; 2], is_puzzle: bool) -> Parsed<usize> {
        let reach =
            |at: &Square| at.row.saturating_add(1 - firsts[0]).max(at.column.saturating_add(1 - firsts[1]));
        let reach = self.queens.iter().chain(&self.blocked).map(reach).fold(0, u32::max);
        let queens = self.queens.len();
        if (queens != reach as usize || is_puzzle && reach < 4) && reach <= Size::CHESS.get() {
            self.notes.push(Assumption::ChessBoard);
            return Ok(Size::CHESS.index());
        }
        let unknown = || Problem::UnknownSize { queens, reach }.on(self.at);
        (queens >= reach as usize).then_some(reach as usize).ok_or_else(unknown)
    }

    /// `off` words the fault of a number or a chess name that is off the board.
    fn position(mut self, size: Size, firsts: [u32; 2], off: impl Fn(String) -> Problem) -> Parsed<Position> {
        self.fault.map_or(Ok(()), |fault| Err(*fault))?;
        for square in self.queens.iter_mut().chain(&mut self.blocked) {
            let [row, column] = [square.row.wrapping_sub(firsts[0]), square.column.wrapping_sub(firsts[1])];
            let named = |number: u32| match self.axes[0] {
                Axis::Upwards => format!("{}{}", Square::new(0, column).file(), square.row),
                _ => number.to_string(),
            };
            if row >= size.get() {
                return Err(off(named(square.row)).on(self.at));
            }
            let row = if self.axes[0] == Axis::Upwards { size.get() - square.row } else { row };
            if column >= size.get() {
                return Err(off(named(square.column)).on(self.at).in_row(row as usize));
            }
            *square = Square::new(row, column);
        }
        self.queens.sort_unstable();
        if let Some(pair) = self.queens.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(Problem::Repeated { text: pair[0].name(size).to_string() }.on(self.at));
        }
        let board = Position::new(size).with_queens(self.queens).and_then(|it| it.with_blocked(self.blocked));
        Ok(board.expect("the squares are on the board").with_blocked_lines(self.diagonals))
    }
}

/// `beside` is the size of the boards that the text gives in another form.
pub(super) fn settle(
    drafts: Vec<Draft>,
    scan: &Scan,
    beside: Option<usize>,
) -> Parsed<(Vec<Entry>, Vec<Assumption>)> {
    let (reader, sizes, given) = (scan.reader, &scan.claims.sizes, scan.reader.size.map(Size::index));
    let forced = matches!(reader.format, Some(InputFormat::ColumnsFromZero | InputFormat::PairsFromZero));
    // A stray 0 among boards that count from 1 is a fault of its own board, and so is a stray n.
    let zeros = drafts.iter().filter(|draft| draft.has(0)).count();
    let lasts = drafts.iter().filter(|draft| draft.size.is_some_and(|n| draft.has(n))).count();
    let from_zero = forced || zeros > 0 && zeros >= lasts;
    let mut is_guess = !from_zero && drafts.iter().any(|draft| draft.axes.contains(&Axis::Open));
    let (mut entries, mut notes) = (Vec::<Entry>::with_capacity(drafts.len()), Vec::new());
    for mut draft in drafts {
        let firsts =
            draft.axes.map(|axis| u32::from(axis != Axis::FromZero && !(axis == Axis::Open && from_zero)));
        // A stated size speaks of the boards before it or of those after it.
        let next = sizes.partition_point(|&(address, _)| address <= draft.at);
        let mut near =
            sizes[next.saturating_sub(1)..].iter().take(1 + next.min(1)).map(|&(at, n)| (at, n as usize));
        let stated = near.clone().find(|&(_, n)| Some(n) == draft.size.or(given)).or(near.next());
        let before = entries.last().map(|entry| entry.size.index());
        let n = match draft.size.or(given).or(stated.map(|(_, n)| n)).or(beside) {
            Some(n) => n,
            None => draft.implied_size(firsts, reader.puzzle).or_else(|error| before.ok_or(error))?,
        };
        // A few bytes must not ask for gigabytes.
        let limit = if draft.queens.len() >= n { Size::MAX.get() } else { Size::MAX_PUZZLE };
        let (line, listed, size) =
            (draft.at, draft.listed, Size::try_from(n).ok().filter(|n| n.get() <= limit));
        let size = size.ok_or(Problem::TooLarge { limit }.on(line))?;
        if let Some(expected) = given.filter(|&given| given != n) {
            draft = draft.faulty(Problem::WrongSize { found: n, expected }.on(line));
        } else if let Some((other, expected)) = stated.filter(|&(_, stated)| stated != n) {
            draft = draft.faulty(Problem::NotAsStated { found: n, expected, other }.on(line));
        }
        is_guess &= !draft.has(n);
        notes.append(&mut draft.notes);
        let off = |text: String| match before {
            Some(expected) if expected != n => Problem::OtherLength { text, n, expected },
            _ if text == n.to_string() && !forced && lasts >= zeros => Problem::MixedBases { n },
            _ => Problem::OffBoard { text, n },
        };
        let board = draft.position(size, firsts, off).map_err(Box::new);
        entries.push(Entry { line, size, listed, board });
    }
    notes.extend(
        (from_zero && !forced).then_some(Assumption::FromZero).or(is_guess.then_some(Assumption::FromOne)),
    );
    Ok((entries, notes))
}
