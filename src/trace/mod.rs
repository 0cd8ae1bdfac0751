//! Searches to learn from: backtracking and local search, as streams of steps, as pictures, and side by side.

mod backtracker;
#[doc(hidden)]
pub mod compare;
#[doc(hidden)]
pub mod local;
mod picture;
mod step;
mod strategies;
mod strategy;
mod stream;
mod tree;

pub use backtracker::backtrack;
pub(crate) use picture::tree_picture;
pub(crate) use step::NamedStep;
pub use step::{Step, Tally};
pub(crate) use strategies::{Foresight, Partial, foresight};
pub use strategy::Strategy;
pub use stream::Trace;
pub(crate) use tree::Tree;
