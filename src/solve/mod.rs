//! Finding one solution.

mod completion;
mod first;
mod formula;
mod repair;
mod wide;

use crate::{Error, Position, Search, Solution};

/// Up to this size, the first solution of an empty board takes only moments.
const MAX_FIRST_BY_DEFAULT: u32 = 29;

/// Which solution to find.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The first on an empty board up to n = 29, and otherwise one that is quick to find.
    /// It is the same on every run.
    #[default]
    Auto,
    /// The first in backtracking order. The time grows steeply from n = 36.
    First,
    /// A closed-form construction, in constant time and memory. It needs an empty board.
    Formula,
    /// One found by greedy placement and repair. Solutions vary with the seed, but are not equally likely.
    Random {
        /// The same seed gives the same solution.
        seed: u64,
    },
}

pub(crate) fn solve(search: &Search, puzzle: &Position, method: Method) -> Result<Option<Solution>, Error> {
    search.level()?;
    match (method, puzzle.is_empty()) {
        (Method::Auto, true) if puzzle.size().get() <= MAX_FIRST_BY_DEFAULT => first::solve(search, puzzle),
        (Method::Auto | Method::Formula, true) => Ok(formula::solve(puzzle.size())),
        (Method::Formula, false) => Err(Error::FormulaNeedsEmptyBoard),
        (Method::Auto, false) => completion::solve(search, puzzle, 0),
        (Method::Random { seed }, _) => completion::solve(search, puzzle, seed),
        (Method::First, _) => first::solve(search, puzzle),
    }
}
