//! Tells which symbol of a grid is the queen.

use super::cells::BLANK;
use super::error::{Assumption, Problem, ReadError};
use super::sink::{self, Sink};
use crate::board::Taken;
use crate::error::excerpt;
use crate::{Position, Size, Square};

/// In order of precedence. Letters are in lower case by now.
const QUEENS: &str = "q♛♕👑👸后1";
const SURELY_EMPTY: &str = " ._-0·•∙□▢⬜";
/// Beside a sure queen: empty squares of the other colour, and attacked ones.
const ALSO_EMPTY: &str = "x×*o+■⬛░▒▓█";
const MAX_SYMBOLS: usize = 6;

pub(super) fn is_surely_empty(symbol: char) -> bool {
    SURELY_EMPTY.contains(symbol)
}

/// The rows of one board so far.
#[derive(Default)]
pub(super) struct Sheet {
    pub width: usize,
    pub rows: usize,
    pub line: usize,
    /// Each square's place in `symbols`.
    squares: Vec<u8>,
    /// Each symbol and how often it appears.
    symbols: Vec<(char, usize)>,
}

impl Sheet {
    pub(super) fn start(&mut self, width: usize, line: usize) {
        (self.width, self.line) = (width, line);
        self.squares.clear();
        self.symbols.clear();
    }

    pub(super) fn add_row(&mut self, row: &[char]) -> Result<(), ReadError> {
        for &symbol in row {
            let place =
                self.symbols.iter().position(|&(known, _)| known == symbol).unwrap_or(self.symbols.len());
            if place == MAX_SYMBOLS {
                return Err(self.unclear());
            } else if place == self.symbols.len() {
                self.symbols.push((symbol, 0));
            }
            self.symbols[place].1 += 1;
            self.squares.push(place as u8);
        }
        self.rows += 1;
        Ok(())
    }

    /// With `hash_blocks`, `#` is a blocked square whatever else it might be.
    pub(super) fn finish(
        &mut self,
        size: Size,
        hash_blocks: bool,
        sink: &mut Sink,
    ) -> Result<Position, ReadError> {
        self.rows = 0;
        let mut hashes = self.showing(Some('#'));
        let others: Vec<(char, usize)> =
            self.symbols.iter().copied().filter(|&(symbol, _)| symbol != '#').collect();
        let lone_queen =
            matches!(others[..], [(only, count)] if !is_surely_empty(only) && count < hashes.len());
        let mut queens = self.showing(if lone_queen { Some(others[0].0) } else { self.queen(&others)? });
        let one_a_row = hashes.len() > 1 && hashes.iter().map(|square| square.row).eq(0..size.get());
        if hash_blocks || hashes.is_empty() {
        } else if lone_queen {
            sink.assume(Assumption::HashIsEmpty);
            hashes.clear();
        } else if queens.is_empty() && one_a_row && Taken::by(size, hashes.iter().copied()).1 {
            sink.assume(Assumption::HashIsQueen);
            std::mem::swap(&mut queens, &mut hashes);
        } else if queens.is_empty() && one_a_row {
            sink.assume(Assumption::HashIsBlocked);
        }
        if queens.len() < self.width
            && ['x', '.'].iter().all(|wanted| others.iter().any(|(symbol, _)| symbol == wanted))
        {
            sink.assume(Assumption::CrossIsNotBlocked);
        }
        sink::position(size, queens, hashes, self.line)
    }

    /// The queen's symbol, or `None` on a board without one.
    fn queen(&self, symbols: &[(char, usize)]) -> Result<Option<char>, ReadError> {
        let present = |wanted: &char| symbols.iter().any(|(symbol, _)| symbol == wanted);
        let unknown =
            symbols.iter().filter(|(symbol, _)| !is_surely_empty(*symbol) && !ALSO_EMPTY.contains(*symbol));
        match (QUEENS.chars().find(present), symbols) {
            (Some(queen), _) if symbols.len() <= 2 || unknown.count() == 1 => Ok(Some(queen)),
            (None, []) => Ok(None),
            (None, &[(only, _)]) if is_surely_empty(only) => Ok(None),
            (None, &[(only, 1)]) if only == 'x' => Ok(Some(only)),
            (None, &[(a, _), (b, _)]) if is_surely_empty(a) != is_surely_empty(b) => {
                Ok(Some(if is_surely_empty(a) { b } else { a }))
            }
            (None, &[(a, many_a), (b, many_b)]) if many_a != many_b => {
                Ok(Some(if many_a < many_b { a } else { b }))
            }
            _ => Err(self.unclear()),
        }
    }

    fn showing(&self, symbol: Option<char>) -> Vec<Square> {
        let Some(place) = self.symbols.iter().position(|&(known, _)| Some(known) == symbol) else {
            return Vec::new();
        };
        let found = self.squares.iter().enumerate().filter(|&(_, &square)| usize::from(square) == place);
        found.map(|(at, _)| Square::new((at / self.width) as u32, (at % self.width) as u32)).collect()
    }

    fn unclear(&self) -> ReadError {
        let symbols = self.symbols.iter().filter(|&&(symbol, _)| symbol != BLANK);
        let listed: Vec<String> = symbols.map(|(symbol, _)| symbol.to_string()).collect();
        Problem::WhichSymbol { text: excerpt(&listed.join(" ")) }.at(self.line)
    }
}
