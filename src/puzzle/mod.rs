//! Puzzles for people: the rules of deduction, and the generator that uses them.

mod generate;
mod grid;
mod reason;
mod rules;
mod step;
mod worksheet;

pub use generate::{Puzzle, SIZES};
pub use reason::{End, MAX_OPEN_ROWS, Reasoning};
pub use rules::Level;
pub use step::{Deduction, Forced, Lane, NamedDeduction};
pub use worksheet::{MAX_ON_A_SHEET, Paper, worksheet};
