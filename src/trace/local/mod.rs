//! Local search: start with a queen in every row, and move one at a time until none attacks another.
//! Links hold seeds, so what a seed draws here may not change.

mod anneal;
mod climb;
mod conflicts;
mod picture;
mod placement;
mod sideways;
mod step;

pub use placement::Placement;
pub use step::{Ending, Move, NamedMove, Reason};

use crate::dice::Dice;
use crate::{Error, Size, Square};
use serde::{Deserialize, Serialize};

pub const MAX_SIZE: u32 = 1000;
/// A search gives up after so many steps for each queen, or it could circle for ever.
const STEPS_A_QUEEN: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Local {
    Climb,
    Sideways,
    Conflicts,
    Anneal,
}

/// The moves of one run.
#[derive(Clone, Debug)]
pub struct LocalSearch {
    strategy: Local,
    board: Placement,
    dice: Dice,
    steps: u64,
    /// Squares that were weighed as a queen's next.
    tried: u64,
    /// How many of the last steps in a row left the attacks as they were.
    level_steps: u32,
    ending: Option<Ending>,
}

/// Where the queen of a row goes, and why.
type Decision = Result<(Square, Reason), Ending>;

impl LocalSearch {
    /// Rows that have no queen in `start` get one at random. Of two in a row, the later counts.
    ///
    /// # Errors
    /// [`Error::TooLarge`] above [`MAX_SIZE`], or [`Error::OffBoard`].
    pub fn new(size: Size, start: &[Square], strategy: Local, seed: u64) -> Result<Self, Error> {
        let (n, mut dice) = (size.at_most(MAX_SIZE, "local search")?.get(), Dice::new(seed));
        let random = (0..n).map(|row| Square::new(row, dice.below(n)));
        let board = Placement::new(size, &random.chain(start.iter().copied()).collect::<Vec<_>>())?;
        Ok(Self { strategy, board, dice, steps: 0, tried: 0, level_steps: 0, ending: None })
    }

    pub fn board(&self) -> &Placement {
        &self.board
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn tried(&self) -> u64 {
        self.tried
    }

    /// The next move, or why there is none.
    pub fn step(&mut self) -> Result<Move, Ending> {
        let (to, reason) = self.decide().inspect_err(|&ending| self.ending = Some(ending))?;
        let (from, before) = (self.board.queen(to.row), self.board.attacks());
        self.board.move_to(to);
        self.steps += 1;
        self.level_steps = if self.board.attacks() == before { self.level_steps + 1 } else { 0 };
        Ok(Move { from, to, attacks: self.board.attacks(), reason })
    }

    fn decide(&mut self) -> Decision {
        match (self.ending, self.strategy) {
            (Some(ending), _) => Err(ending),
            _ if self.board.attacks() == 0 => {
                assert!(crate::check(&self.board.position()).is_solution());
                Err(Ending::Solution)
            }
            _ if self.steps == STEPS_A_QUEEN * u64::from(self.board.n()) => Err(Ending::OutOfSteps),
            (None, Local::Climb) => climb::decide(self),
            (None, Local::Sideways) => sideways::decide(self),
            (None, Local::Conflicts) => conflicts::decide(self),
            (None, Local::Anneal) => anneal::decide(self),
        }
    }

    /// The fewest attacks that a move to one of these squares would leave, and all squares that give them.
    fn best_of(&mut self, squares: impl Iterator<Item = Square>) -> (u32, Vec<Square>) {
        let (mut least, mut best) = (u32::MAX, Vec::new());
        for square in squares {
            self.tried += 1;
            let attacks = self.board.attacks_after(square);
            if attacks < least {
                least = attacks;
                best.clear();
            }
            if attacks == least {
                best.push(square);
            }
        }
        (least, best)
    }

    fn best_moves(&mut self) -> (u32, Vec<Square>) {
        self.best_of(self.board.moves())
    }
}
