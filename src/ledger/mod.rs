//! Long counts: finished pieces of work in a folder of text files, which `docs/ledger-format.md` specifies.
//!
//! This module serves the `queens` program and is no part of the library's interface.

mod audit;
mod book;
mod format;
mod records;
mod run;
mod shard;
mod total;
mod writer;

pub use crate::count::Scheme;
pub use audit::{Audit, Sample};
pub use book::{Book, Damage};
pub use format::Problem;
pub use records::Records;
pub use shard::Shard;
pub use total::NoTotal;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// Why a ledger cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum LedgerError {
    #[error("cannot {action} {}", path.display())]
    Io { action: &'static str, path: PathBuf, source: std::io::Error },
    #[error("{} is in ledger format {version}, which needs a newer release of queens", path.display())]
    Newer { path: PathBuf, version: String },
    #[error("{} counts {found}, not {wanted}; each problem needs a folder of its own", path.display())]
    OtherProblem { path: PathBuf, found: String, wanted: String },
    #[error("{} numbers its pieces in a way that this release does not know", path.display())]
    OtherScheme { path: PathBuf },
    #[error("{} has the scheme {found}, not {wanted}; pieces of two schemes do not add up, so each needs a folder of its own", path.display())]
    MixedSchemes { path: PathBuf, found: &'static str, wanted: &'static str },
    #[error("another run has just started {} with another problem or scheme; give every run the same", path.display())]
    Contested { path: PathBuf },
    #[error("the scheme {} counts only {}", .0.name(), .0.boards())]
    Unsuited(Scheme),
    #[error(
        "this ledger needs about {megabytes} MB of memory, which the system refuses; every record is safe, and one of K shards needs a K-th of that"
    )]
    Memory { megabytes: u64 },
    #[error("found no ledger: no file named *.ledger has a sound first line")]
    Empty,
    #[error(transparent)]
    Search(#[from] crate::Error),
}

impl LedgerError {
    /// Refuses a scheme that cannot count this board.
    pub fn unless_suited(scheme: Option<Scheme>, puzzle: &crate::Position) -> Result<(), Self> {
        let unsuited = scheme.filter(|scheme| !scheme.suits(puzzle));
        unsuited.map_or(Ok(()), |scheme| Err(Self::Unsuited(scheme)))
    }
}

fn files_in(folder: &Path) -> Result<BTreeSet<PathBuf>, LedgerError> {
    let paths = folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: BTreeSet<PathBuf> = paths.map_err(failed("read the folder", folder))?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ledger"));
    Ok(paths)
}

fn failed(action: &'static str, path: &Path) -> impl FnOnce(std::io::Error) -> LedgerError {
    move |source| LedgerError::Io { action, path: path.into(), source }
}
