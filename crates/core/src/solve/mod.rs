//! Finding one solution.

mod completion;
mod first;
mod formula;
mod method;
mod outcome;
mod repair;
mod samples;
mod without_matrix;

pub use method::Method;
pub use samples::Samples;

use crate::uniform::Lottery;
use crate::{Error, Position, Search, Solution};

/// Up to this size, the first solution of an empty board takes only a moment.
const MAX_FIRST_BY_DEFAULT: u32 = 29;

impl Search {
    /// One solution of `puzzle`, or `None` when it is proved that there is none.
    ///
    /// ```
    /// # use queens_core as queens;
    /// use queens::{Method, Search, Size};
    ///
    /// let solution = Search::new().solve(&Size::new(1000)?.into(), Method::Random { seed: 7 })?;
    /// assert_eq!(solution.map(|solution| solution.queens().len()), Some(1000));
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::TooLarge`] for a puzzle above n = 1,000,000, [`Error::FormulaNeedsEmptyBoard`], the limits of
    /// [`Method::Uniform`], [`Error::KernelUnavailable`] or [`Error::Cancelled`].
    pub fn solve(&self, puzzle: &Position, method: Method) -> Result<Option<Solution>, Error> {
        let (search, size) = (&self.started(), puzzle.size());
        search.simd_level()?;
        match (method, puzzle.is_empty()) {
            (Method::Auto, true) if size.get() <= MAX_FIRST_BY_DEFAULT => first::solve(search, puzzle),
            (Method::Auto | Method::Formula, true) => Ok(formula::solve(size)),
            (Method::Formula, false) => Err(Error::FormulaNeedsEmptyBoard),
            (Method::Auto, false) => completion::solve(search, puzzle, 0),
            (Method::Random { seed }, _) => completion::solve(search, puzzle, seed),
            (Method::Uniform { seed }, _) => Lottery::new(search, puzzle)?.draw(seed, &search.control),
            (Method::First, _) => first::solve(search, puzzle),
        }
    }
}
