#![doc = include_str!("../docs/library.md")]
#![deny(missing_docs, missing_debug_implementations)]

// The program uses the library by its name, as any other would.
#[cfg(feature = "cli")]
extern crate self as queens;

mod basics;
mod bits;
mod board;
mod check;
mod control;
mod count;
mod cover;
mod dice;
mod estimate;
mod frontier;
#[cfg(test)]
#[path = "../tests/common/known.rs"]
mod known;
#[doc(hidden)]
pub mod ledger;
mod list;
mod notation;
#[doc(hidden)]
pub mod page;
mod parallel;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod program;
#[doc(hidden)]
pub mod puzzle;
mod search;
#[cfg(feature = "serde")]
mod serialise;
mod solve;
mod statistics;
mod trace;

pub use basics::{Error, Format, InputFormat, Kernel, Size};
pub use board::{Line, Mark, Marks, Position, Solution, Square, Symmetry};
pub use check::{Cause, Clash, Grade, Grader, Verdict, check};
#[doc(hidden)]
pub use check::{review, review_answers, trial};
#[doc(hidden)]
pub use count::Cost;
#[cfg(feature = "gpu")]
pub use count::Gpu;
#[doc(hidden)]
pub use cover::Shortage;
#[doc(hidden)]
pub use estimate::{Estimate, Magnitude, Sampling, Total};
pub use list::Solutions;
#[doc(hidden)]
pub use notation::Setting;
pub use notation::{Assumption, ReadError, Reader, WriteError, Writer};
pub use search::Search;
pub use solve::Method;
pub use trace::{Step, Strategy, Tally, Trace, backtrack};
#[doc(hidden)]
pub use trace::{compare, local};

/// A solution for `n` queens, or `None` for 2 and 3. Up to n = 29 it is the first in backtracking order.
///
/// ```
/// assert!(queens::solve(3)?.is_none());
/// assert!(queens::solve(1_000_000)?.is_some());
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// [`Error::TooLarge`] above [`Size::MAX`].
pub fn solve(n: u32) -> Result<Option<Solution>, Error> {
    Search::new().solve(&Size::new(n)?.into(), Method::Auto)
}

/// All solutions for `n` queens in backtracking order, found as they are asked for.
///
/// ```
/// let boards: Vec<Vec<String>> = queens::solutions(4)?.map(|solution| solution.rows().collect()).collect();
/// assert_eq!(boards, [[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]]);
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// [`Error::TooLarge`] above n = 32.
pub fn solutions(n: u32) -> Result<impl Iterator<Item = Solution>, Error> {
    // Only cancelling ends a listing with an error, and nothing can cancel this one.
    Ok(Search::new().solutions(&Size::new(n)?.into())?.flatten())
}

/// The number of solutions for `n` queens, counted on all cores.
///
/// ```
/// assert_eq!(queens::count(8)?, 92);
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// [`Error::TooLarge`] above n = 32.
pub fn count(n: u32) -> Result<u128, Error> {
    Search::new().count(&Size::new(n)?.into())
}

#[cfg(doctest)]
#[doc = include_str!("../docs/teaching.md")]
struct TheLessonRuns;
