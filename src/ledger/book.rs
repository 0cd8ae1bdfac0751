//! What the files of a ledger say, taken together.

use super::format::{self, Header, MAGIC, MAX_LINE, Named, Problem};
use super::{LedgerError, Records, Shard, failed, files_in};
use crate::count::Scheme;
use crate::{Position, Search};
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

/// A forecast needs the work of this many mean pieces, or else this share of all.
const ENOUGH_TO_FORECAST: (f64, f64) = (30.0, 0.25);
/// So many damaged lines are named, and the rest only counted.
const NAMED: usize = 10;

/// The finished pieces of one shard of one problem.
#[derive(Debug)]
pub struct Book {
    pub problem: Problem,
    pub shard: Shard,
    pub records: Records,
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
        Self { records: Records::new(shard, problem.pieces()), problem, shard, damage: Damage::default() }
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
        let mut reading = Reading { wanted: Some(Wanted { puzzle, scheme, shard }), ..Reading::default() };
        if folder.exists() {
            reading.folder(folder, search)?;
        }
        reading.finish()
    }

    /// How many pieces the shard has.
    pub fn pieces(&self) -> u64 {
        let rounds = self.shard.rounds(self.problem.pieces());
        rounds - u64::from(rounds > 0 && self.shard.piece(rounds - 1) >= self.problem.pieces())
    }

    /// The time of one thread that the whole count still needs, once enough is done to tell. Pieces are done in a
    /// scattered order, but differ so much in size that their number alone misleads.
    pub fn seconds_left(&self) -> Option<f64> {
        let (pieces, Records { done, spent, .. }) = (self.problem.pieces(), &self.records);
        if *done == pieces {
            return Some(0.0);
        }
        let share = self.problem.plan.share_of(self.records.pieces());
        let is_enough = share * pieces as f64 >= ENOUGH_TO_FORECAST.0 || share >= ENOUGH_TO_FORECAST.1;
        is_enough.then(|| spent.as_secs_f64() * (1.0 / share - 1.0).max(0.0))
    }

    /// Reads one file's content. For fuzzing.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LedgerError> {
        let mut reading = Reading::default();
        reading.lines(Path::new("-"), bytes, &Search::new())?;
        reading.finish()
    }
}

/// What a run has asked for.
#[derive(Clone, Copy)]
struct Wanted<'a> {
    puzzle: &'a Position,
    scheme: Option<Scheme>,
    shard: Shard,
}

#[derive(Default)]
struct Reading<'a> {
    wanted: Option<Wanted<'a>>,
    /// From the first sound header on.
    book: Option<Book>,
    damage: Damage,
}

impl Reading<'_> {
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
            if number % 4096 == 1 {
                search.control.go_on()?;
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
                    headed = match Header::parse(line) {
                        Header::Sound(header) => self.header(path, &header).map(|()| true)?,
                        Header::Newer(version) => {
                            return Err(LedgerError::Newer { path: path.into(), version });
                        }
                        Header::Damaged => false,
                    };
                    headed
                }
                Some(book) if headed => {
                    book.problem.record(line).map(|record| book.records.enter(record)).transpose()?.is_some()
                }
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

    fn header(&mut self, path: &Path, header: &Named) -> Result<(), LedgerError> {
        let ours = self.book.as_ref().map(|book| (book.problem.puzzle(), Some(book.problem.scheme())));
        let (puzzle, wanted) =
            ours.or(self.wanted.map(|it| (it.puzzle, it.scheme))).unwrap_or((&header.puzzle, None));
        if !header.has_the_board_of(puzzle) {
            return Err(other_problem(path, header, puzzle));
        }
        let scheme = header.scheme.ok_or(LedgerError::OtherScheme { path: path.into() })?;
        if let Some(wanted) = wanted.filter(|&wanted| wanted != scheme) {
            return Err(LedgerError::MixedSchemes {
                path: path.into(),
                found: scheme.name(),
                wanted: wanted.name(),
            });
        }
        let Book { problem, .. } = match (&mut self.book, self.wanted) {
            (Some(book), _) => book,
            (book, Some(Wanted { puzzle, shard, .. })) => {
                book.insert(Book::new(Problem::recorded(puzzle, scheme, header.pieces)?, shard))
            }
            (book, None) => book.insert(Book::new(Problem::named(header, scheme)?, Shard::WHOLE)),
        };
        match (problem.pieces(), header.pieces) {
            _ if problem.identity() == header.identity => Ok(()),
            // Only one of the two has a block under a queen.
            (0, _) | (_, 0) => Err(other_problem(path, header, problem.puzzle())),
            _ => Err(LedgerError::OtherScheme { path: path.into() }),
        }
    }

    fn finish(self) -> Result<Book, LedgerError> {
        let book = match (self.book, self.wanted) {
            (Some(book), _) => book,
            (None, Some(Wanted { puzzle, scheme, shard })) => Book::new(Problem::new(puzzle, scheme)?, shard),
            (None, None) => return Err(LedgerError::Empty),
        };
        Ok(Book { damage: self.damage, ..book })
    }
}

fn other_problem(path: &Path, header: &Named, puzzle: &Position) -> LedgerError {
    let (found, wanted) = (format::describe(&header.puzzle), format::describe(puzzle));
    let wanted = if found == wanted { "this puzzle".into() } else { wanted };
    LedgerError::OtherProblem { path: path.into(), found, wanted }
}
