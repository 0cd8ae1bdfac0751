//! The three rules. Each only ever uses that a square is not free, so whatever a rule finds stays true as the board
//! fills, and the order of the steps does not matter. Seeds depend on what the rules can finish: it must not change.

use super::Level;
use super::grid::{Cell, Grid, Sight};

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
