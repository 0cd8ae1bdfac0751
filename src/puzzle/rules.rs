//! The three rules. Each only ever uses that a square is not free, so whatever a rule finds stays true as the board
//! fills, and the order of the steps does not matter. Seeds depend on what the rules can finish: it must not change.

use super::grid::{Cell, Grid, Sight};
use std::fmt;

/// A rule, and the puzzles that need it and no harder one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Level {
    /// A row or column has one free square: the queen goes there
    Easy,
    /// A queen here would leave a row or column with no free square: cross it out
    Medium,
    /// A queen here, followed by easy moves, would do so: cross it out
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["easy", "medium", "hard"][*self as usize])
    }
}

impl Grid<'_> {
    /// Makes easy moves while there are any.
    fn settle(&mut self) -> Sight {
        loop {
            match self.sight() {
                Sight::Forced((_, cell)) => self.place(cell),
                sight => return sight,
            }
        }
    }

    /// Whether this rule crosses out this free square.
    pub(super) fn rules_out(&self, cell: Cell, rule: Level) -> bool {
        match rule {
            Level::Easy => false,
            Level::Medium => self.with_queen(cell).empty_line().is_some(),
            Level::Hard => matches!(self.with_queen(cell).settle(), Sight::Empty(_)),
        }
    }

    /// Whether this rule and the simpler ones fill the board. If they do, it has no other solution.
    pub(super) fn finishes(mut self, level: Level) -> bool {
        matches!(self.exhaust(level), Sight::Finished)
    }

    /// Applies this rule and the simpler ones until they find nothing more.
    pub(super) fn exhaust(&mut self, level: Level) -> Sight {
        loop {
            match self.settle() {
                Sight::Open if self.cross_all(level.min(Level::Medium)) || self.cross_all(level) => {}
                sight => return sight,
            }
        }
    }

    /// Returns whether it crossed out any square.
    fn cross_all(&mut self, rule: Level) -> bool {
        let mut crossed = false;
        for cell in self.free_cells() {
            if self.rules_out(cell, rule) {
                self.cross(cell);
                crossed = true;
            }
        }
        crossed
    }
}
