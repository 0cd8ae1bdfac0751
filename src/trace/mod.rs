//! Backtracking to learn from.

mod backtracker;

pub use backtracker::backtrack;
