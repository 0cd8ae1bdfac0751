//! Verdicts on one board and on a whole answer.

mod answer;
mod cause;
mod verdict;

pub use answer::{Grade, Grader};
pub use cause::Cause;
pub use verdict::{Clash, Verdict, check};
