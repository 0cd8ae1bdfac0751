//! The lines of a ledger file.

use crate::count::{Scheme, Split};
use crate::{Error, Position, Size, Square};
use std::{fmt, time::Duration};

pub(super) const MAGIC: &str = "queens-ledger";
/// No sound line is longer.
pub(super) const MAX_LINE: u64 = 4096;
const VERSION: &str = "1";

/// What a ledger counts, and its pieces.
pub struct Problem {
    puzzle: Position,
    pub scheme: Scheme,
    pub(super) split: Split,
    /// The header's fields that name the problem and its pieces.
    identity: String,
    /// Every record's checksum goes on from that of the identity, so it fits no other problem.
    identity_sum: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Record {
    pub piece: u64,
    pub subtotal: u128,
    pub time: Duration,
}

pub(super) enum Header {
    /// The puzzle, its scheme if this release knows that, and the identity that the header gives it.
    Sound(Position, Option<Scheme>, String),
    Newer(String),
    Damaged,
}

impl Problem {
    /// The scheme must [suit](Scheme::suits) the puzzle.
    pub fn new(puzzle: &Position, scheme: Scheme) -> Result<Self, Error> {
        let split = Split::of(puzzle, scheme, "a ledger")?;
        let board = if puzzle.is_empty() { "empty".into() } else { rows(puzzle) };
        let identity = format!(
            "n={} board={board} scheme={} pieces={}",
            puzzle.size(),
            scheme.name(),
            split.pieces.count()
        );
        Ok(Self {
            puzzle: puzzle.clone(),
            scheme,
            split,
            identity_sum: crc32fast::hash(identity.as_bytes()),
            identity,
        })
    }

    pub fn puzzle(&self) -> &Position {
        &self.puzzle
    }

    pub fn pieces(&self) -> u64 {
        self.split.pieces.count()
    }

    pub(super) fn identity(&self) -> &str {
        &self.identity
    }

    pub(super) fn header(&self) -> String {
        let fields = format!("{MAGIC} {VERSION} {} program={}", self.identity, env!("CARGO_PKG_VERSION"));
        format!("{fields} {:08x}\n", crc32fast::hash(fields.as_bytes()))
    }

    fn checksum(&self, fields: &str) -> u32 {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.identity_sum);
        hasher.update(fields.as_bytes());
        hasher.finalize()
    }

    pub(super) fn line(&self, record: Record) -> String {
        let fields = format!("{} {} {}", record.piece, record.subtotal, record.time.as_micros());
        format!("{fields} {:08x}\n", self.checksum(&fields))
    }

    pub(super) fn record(&self, line: &str) -> Option<Record> {
        let (fields, checksum) = with_checksum(line)?;
        let mut numbers = fields.split(' ');
        let record = Record {
            piece: numbers.next()?.parse().ok()?,
            subtotal: numbers.next()?.parse().ok()?,
            time: Duration::from_micros(numbers.next()?.parse().ok()?),
        };
        // No true subtotal comes near this bound, and below it no total can wrap.
        let possible = record.piece < self.pieces() && record.subtotal >> 96 == 0;
        (checksum == self.checksum(fields) && numbers.next().is_none() && possible).then_some(record)
    }
}

/// A queen hides a block under her.
fn rows(puzzle: &Position) -> String {
    let symbol = |square| match (puzzle.has_queen(square), puzzle.is_blocked(square)) {
        (true, _) => 'Q',
        (false, true) => '#',
        (false, false) => '.',
    };
    let lines = 0..puzzle.size().get();
    let row = |row| lines.clone().map(|column| symbol(Square::new(row, column))).collect();
    lines.clone().map(row).collect::<Vec<String>>().join("/")
}

/// The reverse of [`rows`]. A hidden block leaves no piece, whichever queen it is under, and that gives it away.
fn puzzle_of(rows: &str, size: Size, has_no_pieces: bool) -> Option<Position> {
    let is_row = |row: &str| row.len() == size.index() && row.bytes().all(|symbol| b"Q#.".contains(&symbol));
    (rows.split('/').count() == size.index() && rows.split('/').all(is_row)).then_some(())?;
    let squares = |symbol| {
        let width = size.get() + 1;
        rows.match_indices(symbol).map(move |(at, _)| Square::new(at as u32 / width, at as u32 % width))
    };
    let puzzle = Position::new(size).with_queens(squares('Q')).ok()?.with_blocked(squares('#')).ok()?;
    let hides_a_block = has_no_pieces
        && Split::of(&puzzle, Scheme::CentreFirst, "a ledger").is_ok_and(|split| split.pieces.count() > 0);
    puzzle.with_blocked(squares('Q').take(hides_a_block.into())).ok()
}

fn with_checksum(line: &str) -> Option<(&str, u32)> {
    let (fields, checksum) = line.rsplit_once(' ').filter(|(_, checksum)| checksum.len() == 8)?;
    Some((fields, u32::from_str_radix(checksum, 16).ok()?))
}

impl Header {
    pub(super) fn parse(line: &str) -> Self {
        match line.split(' ').nth(1) {
            Some(VERSION) => Self::sound(line).unwrap_or(Self::Damaged),
            Some(version) if version.parse::<u32>().is_ok_and(|version| version > 1) => {
                Self::Newer(version.into())
            }
            _ => Self::Damaged,
        }
    }

    fn sound(line: &str) -> Option<Self> {
        let (fields, checksum) = with_checksum(line)?;
        let fields: Vec<&str> =
            (checksum == crc32fast::hash(fields.as_bytes())).then(|| fields.split(' ').collect())?;
        let identity = fields.get(2..6)?;
        let size: Size = identity[0].strip_prefix("n=")?.parse().ok()?;
        let puzzle = match identity[1].strip_prefix("board=")? {
            "empty" => size.into(),
            rows => puzzle_of(rows, size, identity[3] == "pieces=0")?,
        };
        let is_named = |scheme: &Scheme| identity[2].strip_prefix("scheme=") == Some(scheme.name());
        let scheme = Scheme::ALL.into_iter().find(is_named).filter(|scheme| scheme.suits(&puzzle));
        Some(Self::Sound(puzzle, scheme, identity.join(" ")))
    }
}

pub(super) fn describe(puzzle: &Position) -> String {
    match puzzle.queens() {
        _ if puzzle.is_empty() => format!("n = {}", puzzle.size()),
        queens => {
            let names: Vec<String> =
                queens.iter().map(|queen| queen.name(puzzle.size()).to_string()).collect();
            let blocked = if puzzle.has_blocked() { "some" } else { "no" };
            format!(
                "n = {} with the queens [{}] and {blocked} blocked squares",
                puzzle.size(),
                names.join(" ")
            )
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&describe(&self.puzzle))
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.identity)
    }
}
