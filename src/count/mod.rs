//! Counting. `docs/counting.md` has the method, a glossary and a worked example.
//!
//! A `plan` chooses between the colour `split`, whose pieces the `counters` count, and exact `cover`. The `engine` runs
//! either on the threads or the GPU of a search.

mod cost;
mod counters;
mod cover;
mod engine;
mod plan;
mod rotations;
mod scheme;
mod split;
#[cfg(test)]
mod tests;

pub use cost::Cost;
#[cfg(feature = "gpu")]
pub use counters::gpu::Gpu;
pub(crate) use engine::Engine;
pub(crate) use plan::Plan;
pub use scheme::Scheme;
pub(crate) use split::SCALE;

use crate::{Error, Position, Search, Size};
use rotations::Turn;

impl Search {
    /// The number of solutions of `puzzle`.
    ///
    /// ```
    /// use queens::{Position, Search, Size, Square};
    ///
    /// let corner = Position::new(Size::CHESS).with_queens([Square::new(0, 0)])?;
    /// assert_eq!(Search::new().count(&corner)?, 4);
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`solutions`](Self::solutions), and [`Error::Cancelled`].
    pub fn count(&self, puzzle: &Position) -> Result<u128, Error> {
        solutions(&self.started(), puzzle)
    }

    /// The number of solutions, where those that differ only by a [`Symmetry`](crate::Symmetry) count once.
    ///
    /// ```
    /// assert_eq!(queens::Search::new().count_unique(queens::Size::CHESS)?, 12);
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`unique_solutions`](Self::unique_solutions), and [`Error::Cancelled`].
    pub fn count_unique(&self, size: Size) -> Result<u128, Error> {
        unique_solutions(&self.started(), size)
    }
}

pub(crate) fn solutions(search: &Search, puzzle: &Position) -> Result<u128, Error> {
    let engine = Engine::new(search)?;
    engine.count(&engine.plan(puzzle, None)?)
}

/// Burnside's lemma: the number of classes is the mean number of solutions that a symmetry leaves
/// unchanged. A reflection would put two queens on one line, unless there is only one.
pub(crate) fn unique_solutions(search: &Search, size: Size) -> Result<u128, Error> {
    let all = solutions(search, &size.into())?;
    if size.get() <= 1 {
        return Ok(all);
    }
    let half = rotations::unchanged_by(Turn::Half, &search.control, size)?;
    let quarter = rotations::unchanged_by(Turn::Quarter, &search.control, size)?;
    Ok(exactly_divided(all + half + 2 * quarter, 8))
}

/// A remainder means a wrong term, which rounding would hide.
fn exactly_divided(sum: u128, by: u32) -> u128 {
    assert!(sum.is_multiple_of(by.into()), "a count has failed its check: {sum} is no multiple of {by}");
    sum / u128::from(by)
}
