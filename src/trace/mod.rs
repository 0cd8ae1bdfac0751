//! Backtracking to learn from: as plain recursion, as a stream of steps, and as pictures.

mod backtracker;
mod picture;
mod step;
mod stream;
mod tree;

pub use backtracker::backtrack;
pub(crate) use picture::tree_picture;
pub(crate) use step::NamedStep;
pub use step::{Step, Strategy, Tally};
pub use stream::Trace;
pub(crate) use tree::Tree;
