//! The rules of N-Queens, the searches, notation and verdicts. Nothing here prints or starts a process.
//!
//! Depend on `queens`, which exports the supported part. The rest serves its other crates, and may change.

#![warn(missing_docs)]

pub mod basics;
pub mod batch;
pub mod bits;
mod board;
pub mod check;
pub mod control;
pub mod count;
pub mod cover;
pub mod dice;
pub mod estimate;
mod frontier;
mod generate;
#[cfg(test)]
#[path = "../../../tests/common/known.rs"]
mod known;
mod list;
pub mod notation;
pub mod parallel;
pub mod puzzle;
pub mod scheme;
mod search;
#[cfg(feature = "serde")]
mod serialise;
pub mod shortcuts;
mod solve;
pub mod split;
mod statistics;
pub mod trace;
mod uniform;

pub use basics::{Error, Format, InputFormat, Kernel, Size};
pub use batch::Answer;
pub use board::{Line, Mark, Marks, Position, Solution, Square, Symmetry};
pub use check::{Cause, Clash, Grade, Grader, Verdict, check, review, trial};
pub use count::SquareCounts;
pub use estimate::{Estimate, Interval, Magnitude};
pub use generate::Family;
pub use list::Solutions;
pub use notation::{Assumption, ReadError, Reader, Setting, WriteError, Writer};
pub use puzzle::{Level, Puzzle};
pub use search::Search;
pub use shortcuts::{count, solutions, solve};
pub use solve::{Method, Samples};
pub use trace::{Step, Strategy, Tally, Trace, backtrack};
