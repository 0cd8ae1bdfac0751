//! Verdicts on one board and on a whole answer.

mod answer;
mod answers;
mod cause;
mod diagnosis;
mod listed;
/// This serves the `queens` program and is no part of the library's interface.
#[doc(hidden)]
pub mod review;
mod totals;
/// This serves the `queens` program and is no part of the library's interface.
#[doc(hidden)]
pub mod trial;
mod verdict;

pub use answer::{Grade, Grader};
pub use answers::review_answers;
pub use cause::Cause;
pub(crate) use verdict::NamedVerdict;
pub use verdict::{Clash, Verdict, check};
