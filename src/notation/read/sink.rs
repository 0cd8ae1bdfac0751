//! Where every notation delivers its boards, and the checks that they share.

use super::error::{Assumption, Problem, ReadError};
use crate::{Position, Size, Square};

pub(super) enum Stop {
    Malformed(ReadError),
    /// The visitor wants no more boards.
    Refused,
}

impl From<ReadError> for Stop {
    fn from(error: ReadError) -> Self {
        Self::Malformed(error)
    }
}

pub(super) struct Sink<'a> {
    /// The size that the caller gave.
    pub size: Option<Size>,
    pub assumptions: Vec<Assumption>,
    pub boards: u64,
    accept: &'a mut dyn FnMut(Position, usize) -> bool,
}

impl<'a> Sink<'a> {
    pub(super) fn new(size: Option<Size>, accept: &'a mut dyn FnMut(Position, usize) -> bool) -> Self {
        Self { size, assumptions: Vec::new(), boards: 0, accept }
    }

    pub(super) fn assume(&mut self, assumption: Assumption) {
        if !self.assumptions.contains(&assumption) {
            self.assumptions.push(assumption);
        }
    }

    pub(super) fn board(&mut self, board: Position, line: usize) -> Result<(), Stop> {
        self.boards += 1;
        if (self.accept)(board, line) { Ok(()) } else { Err(Stop::Refused) }
    }

    /// The size of a board that tells it.
    pub(super) fn told_size(&self, n: usize, line: usize) -> Result<Size, ReadError> {
        let size = Size::try_from(n).map_err(|_| Problem::TooLarge { limit: Size::MAX.get() }.at(line))?;
        match self.size {
            Some(given) if given != size => {
                Err(Problem::WrongSize { found: n, expected: given.get() }.at(line))
            }
            _ => Ok(size),
        }
    }

    /// The size of a board that merely claims it. Above the largest puzzle it must have the queens to show
    /// for it, so that a few bytes cannot ask for gigabytes.
    pub(super) fn claimed_size(&self, n: usize, queens: usize, line: usize) -> Result<Size, ReadError> {
        if n > queens.max(Size::MAX_PUZZLE as usize) {
            return Err(Problem::TooLarge { limit: Size::MAX_PUZZLE }.at(line));
        }
        self.told_size(n, line)
    }

    /// The size of a board that only lists its queens, whose rows and columns go up to `reach`, from 1.
    pub(super) fn implied_size(&mut self, queens: usize, reach: u32, line: usize) -> Result<Size, ReadError> {
        match self.size {
            Some(size) => Ok(size),
            None if queens != reach as usize && reach <= Size::CHESS.get() => {
                self.assume(Assumption::ChessBoard);
                Ok(Size::CHESS)
            }
            None if queens >= reach as usize => self.told_size(reach as usize, line),
            None => Err(Problem::UnknownSize { queens, reach }.at(line)),
        }
    }
}

/// A board with these queens and blocked squares. Two queens on one square are a fault worth reporting.
pub(super) fn position(
    size: Size,
    mut queens: Vec<Square>,
    blocked: Vec<Square>,
    line: usize,
) -> Result<Position, ReadError> {
    if let Some(square) = queens.iter().chain(&blocked).find(|square| !square.is_on(size)) {
        return Err(Problem::off_board(&square.in_numbers(), size).at(line));
    }
    queens.sort_unstable();
    if let Some(pair) = queens.windows(2).find(|pair| pair[0] == pair[1]) {
        return Err(Problem::Repeated { text: pair[0].name(size).to_string() }.at(line));
    }
    let board = Position::new(size).with_queens(queens).and_then(|board| board.with_blocked(blocked));
    Ok(board.expect("the squares are on the board"))
}

/// The line, from 1, on which the byte at `offset` stands.
pub(super) fn line_of(text: &str, offset: usize) -> usize {
    1 + text.as_bytes()[..offset].iter().filter(|&&byte| byte == b'\n').count()
}
