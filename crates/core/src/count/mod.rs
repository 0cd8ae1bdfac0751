//! Counting. `docs/counting.md` has the method, a glossary and a worked example.
//!
//! A board gets a `plan` from `choice`: `by_split` if it is open, and `by_cover` if it is tight. The `counters` are the
//! inner loops of `by_split`.

#![allow(missing_docs)]

mod by_cover;
mod by_split;
mod by_square;
mod choice;
mod cost;
mod counters;
mod plan;
mod rotations;

pub(crate) use by_cover::{ByCover, CoverTree};
pub use by_square::SquareCounts;
pub use choice::{plan, recorded_plan};
pub use cost::Cost;
pub(crate) use cost::count_if_quick;
pub use counters::{Multiplier, Plain};
pub use plan::{Hardware, Plan};

use crate::{Error, Position, Search, Size, Symmetry};

impl Search {
    /// The number of solutions of `puzzle`.
    ///
    /// ```
    /// # use queens_core as queens;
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
        let search = self.started();
        let hardware = Hardware::of(&search)?;
        plan(puzzle, None)?.count(hardware, &search.control)
    }

    /// The number of solutions, where those that differ only by a [`Symmetry`](crate::Symmetry) count once.
    ///
    /// ```
    /// # use queens_core as queens;
    /// assert_eq!(queens::Search::new().count_unique(queens::Size::CHESS)?, 12);
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`unique_solutions`](Self::unique_solutions), and [`Error::Cancelled`].
    pub fn count_unique(&self, size: Size) -> Result<u128, Error> {
        let search = self.started();
        let all = search.count(&size.into())?;
        if size.get() <= 1 {
            return Ok(all);
        }
        // Burnside's lemma: the number of classes is the mean number of solutions that a symmetry leaves unchanged.
        // A reflection leaves none unchanged, since two queens would share a line.
        let half = rotations::unchanged_by(Symmetry::HalfTurn, &search.control, size)?;
        let quarter = rotations::unchanged_by(Symmetry::QuarterTurn, &search.control, size)?;
        Ok(plan::exactly_divided(all + half + 2 * quarter, 8))
    }
}
