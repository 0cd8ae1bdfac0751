//! What the files of a ledger say, taken together.

use super::format::{self, Header, MAGIC, MAX_LINE, Problem, Record};
use super::{LedgerError, Shard, failed, files_in};
use crate::count::Scheme;
use crate::{Position, Search};
use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// So many damaged lines are named, and the rest only counted.
const NAMED: usize = 10;

/// The finished pieces of one shard of one problem.
#[derive(Debug)]
pub struct Book {
    pub problem: Problem,
    pub shard: Shard,
    /// For each round of the shard, its piece's subtotal plus 1, or 0 until that is known.
    entries: Vec<u128>,
    /// How many pieces are finished, and the time of one thread that their first records give.
    pub done: u64,
    pub spent: Duration,
    /// Records of a piece that already had one.
    pub duplicates: u64,
    /// Pieces whose records disagree.
    pub conflicts: BTreeSet<u64>,
    pub damage: Damage,
}

/// Lines that are never counted.
#[derive(Debug, Default)]
pub struct Damage {
    pub lines: u64,
    /// The files and line numbers of the first few.
    pub first: Vec<(PathBuf, u64)>,
    /// Last lines that a crash cut short. They are expected, and are not among the damaged ones.
    pub torn: u64,
}

impl Book {
    fn new(problem: Problem, shard: Shard) -> Self {
        let (entries, spent) = (vec![0; shard.rounds(problem.pieces()) as usize], Duration::ZERO);
        Self {
            problem,
            shard,
            entries,
            done: 0,
            spent,
            duplicates: 0,
            conflicts: BTreeSet::new(),
            damage: Damage::default(),
        }
    }

    /// Reads the folders, which must hold a ledger of some one problem.
    pub fn open(folders: &[PathBuf], search: &Search) -> Result<Self, LedgerError> {
        let mut reading = Reading::default();
        folders.iter().try_for_each(|folder| reading.folder(folder, search))?;
        reading.finish()
    }

    /// Reads what `folder` has of this problem, if the folder exists. Unless a scheme is given, a ledger keeps its
    /// own, and a new one takes the best. That does not depend on the machine, so shards agree on it.
    pub fn resume(
        puzzle: &Position,
        scheme: Option<Scheme>,
        shard: Shard,
        folder: &Path,
        search: &Search,
    ) -> Result<Self, LedgerError> {
        LedgerError::unless_suited(scheme, puzzle)?;
        let problem = Problem::new(puzzle, scheme.unwrap_or(Scheme::best_for(puzzle)))?;
        let book = Some(Self::new(problem, shard));
        let mut reading = Reading { book, has_scheme: scheme.is_some(), ..Reading::default() };
        if folder.exists() {
            reading.folder(folder, search)?;
        }
        reading.finish()
    }

    /// How many pieces the shard has.
    pub fn pieces(&self) -> u64 {
        let rounds = self.entries.len() as u64;
        rounds - u64::from(rounds > 0 && self.shard.piece(rounds - 1) >= self.problem.pieces())
    }

    pub(super) fn subtotal(&self, piece: u64) -> Option<u128> {
        self.entries.get(self.shard.round(piece)? as usize)?.checked_sub(1)
    }

    pub(super) fn subtotals(&self) -> impl Iterator<Item = u128> {
        self.entries.iter().filter_map(|entry| entry.checked_sub(1))
    }

    pub(super) fn enter(&mut self, record: Record) {
        let Some(round) = self.shard.round(record.piece) else { return };
        let entry = &mut self.entries[round as usize];
        if *entry == 0 {
            *entry = record.subtotal + 1;
            self.done += 1;
            self.spent = self.spent.saturating_add(record.time);
        } else {
            self.duplicates += 1;
            self.conflicts.extend((*entry != record.subtotal + 1).then_some(record.piece));
        }
    }

    /// Reads one file's content. For fuzzing.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LedgerError> {
        let mut reading = Reading::default();
        reading.lines(Path::new("-"), bytes, &Search::new())?;
        reading.finish()
    }
}

#[derive(Default)]
struct Reading {
    book: Option<Book>,
    /// Whether the book's scheme is settled.
    has_scheme: bool,
    damage: Damage,
}

impl Reading {
    fn folder(&mut self, folder: &Path, search: &Search) -> Result<(), LedgerError> {
        for path in files_in(folder)? {
            let file = std::fs::File::open(&path).map_err(failed("read", &path))?;
            self.lines(&path, BufReader::with_capacity(1 << 16, file), search)?;
        }
        Ok(())
    }

    fn lines(&mut self, path: &Path, mut source: impl BufRead, search: &Search) -> Result<(), LedgerError> {
        let (mut bytes, mut headed) = (Vec::new(), false);
        for number in 1.. {
            if number % 65_536 == 0 {
                search.go_on()?;
            }
            bytes.clear();
            let length =
                source.by_ref().take(MAX_LINE).read_until(b'\n', &mut bytes).map_err(failed("read", path))?;
            let whole = bytes.ends_with(b"\n") || source.skip_until(b'\n').map_err(failed("read", path))? > 0;
            let line = str::from_utf8(&bytes).unwrap_or("?").trim_start_matches('\u{feff}').trim_ascii();
            let sound = match &mut self.book {
                _ if length == 0 => break,
                _ if line.is_empty() => true,
                _ if line.starts_with(MAGIC) => {
                    headed = self.header(path, line)?;
                    headed
                }
                Some(book) if headed => book.problem.record(line).map(|record| book.enter(record)).is_some(),
                _ => false,
            };
            if !sound && whole {
                self.damage.lines += 1;
                self.damage.first.extend((self.damage.first.len() < NAMED).then(|| (path.into(), number)));
            }
            self.damage.torn += u64::from(!sound && !whole);
        }
        Ok(())
    }

    /// Returns whether the header is sound.
    fn header(&mut self, path: &Path, line: &str) -> Result<bool, LedgerError> {
        let (puzzle, scheme, identity) = match Header::parse(line) {
            Header::Sound(puzzle, scheme, identity) => (puzzle, scheme, identity),
            Header::Newer(version) => return Err(LedgerError::Newer { path: path.into(), version }),
            Header::Damaged => return Ok(false),
        };
        if let Some(Book { problem: ours, .. }) = &self.book
            && identity.split(' ').take(2).ne(ours.identity().split(' ').take(2))
        {
            let (found, wanted) = (format::describe(&puzzle), ours.to_string());
            let wanted = if found == wanted { "this puzzle".into() } else { wanted };
            return Err(LedgerError::OtherProblem { path: path.into(), found, wanted });
        }
        let scheme = scheme.ok_or(LedgerError::OtherScheme { path: path.into() })?;
        let has_scheme = std::mem::replace(&mut self.has_scheme, true);
        let ours = match &mut self.book {
            Some(book) if has_scheme || book.problem.scheme == scheme => &book.problem,
            book => {
                let shard = book.take().map_or(Shard::WHOLE, |book| book.shard);
                &book.insert(Book::new(Problem::new(&puzzle, scheme)?, shard)).problem
            }
        };
        if ours.scheme != scheme {
            Err(LedgerError::MixedSchemes {
                path: path.into(),
                found: scheme.name(),
                wanted: ours.scheme.name(),
            })
        } else if identity != ours.identity() {
            Err(LedgerError::OtherScheme { path: path.into() })
        } else {
            Ok(true)
        }
    }

    fn finish(self) -> Result<Book, LedgerError> {
        Ok(Book { damage: self.damage, ..self.book.ok_or(LedgerError::Empty)? })
    }
}
