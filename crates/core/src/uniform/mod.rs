//! Draws every solution with exactly the same chance. `docs/batches.md` has the method.
//!
//! One count gives each piece its share of the tickets, and every solution owns equally many. A draw takes a ticket,
//! and counts its piece again to find the owner.
//!
//! A seed's solution must never change, and so neither may the choice of a scheme here, nor the order of the tickets.

mod by_cover;
mod by_split;

use crate::basics::at_most;
use crate::control::Control;
use crate::count::{ByCover, CoverTree, Hardware, Plan};
use crate::dice::Dice;
use crate::parallel::Shared;
use crate::scheme::Scheme;
use crate::split::Split;
use crate::{Error, Position, Search, Solution, Square, Symmetry, cover};
use fearless_simd::Level;

/// The largest empty board, whose count is projected to take one core two hours. A puzzle may have as many rows left.
const MAX_OPEN_ROWS: u32 = 24;
/// A puzzle with more rows left is taken if exact cover likely needs at most so many nodes, which is about as long.
const MAX_NODES: f64 = 4e11;
/// Exact cover serves up to so many nodes, or while it has at most half as many as the colour split has combinations.
const FEW_NODES: f64 = 1e6;

pub(crate) struct Lottery {
    puzzle: Position,
    pieces: Pieces,
    /// For each piece, the number of tickets in it and in those before it.
    ends: Vec<u128>,
    level: Level,
}

enum Pieces {
    Cover(ByCover),
    Split(Box<Split>),
}

impl Pieces {
    fn of(puzzle: &Position, level: Level) -> Result<Self, Error> {
        if puzzle.is_empty() {
            at_most(puzzle.size(), MAX_OPEN_ROWS, "a uniform draw on an empty board")?;
        }
        let left = puzzle.size().index().saturating_sub(puzzle.queens().len());
        let too_open = || Error::TooOpen { left, limit: MAX_OPEN_ROWS as usize };
        let tree = CoverTree::of(puzzle)
            .map_err(|error| if matches!(error, Error::TooManyRows { .. }) { too_open() } else { error })?;
        let Some(tree) = tree else { return Ok(Self::Cover(ByCover::default())) };
        let mut dice = Dice::new(0);
        let nodes = tree.likely_nodes_by(level, |branches| dice.one_of(branches));
        if left > MAX_OPEN_ROWS as usize && nodes > MAX_NODES {
            return Err(too_open());
        }
        let may_split = nodes > FEW_NODES && Scheme::CentreFirst.suits(puzzle);
        Ok(match may_split.then(|| Split::of(puzzle)).transpose()? {
            Some(split) if split.pieces.combinations() < 2.0 * nodes => Self::Split(Box::new(split)),
            // Small pieces make each draw quick.
            _ => Self::Cover(tree.cut((nodes as u64 / 256).clamp(1, 1 << 16))),
        })
    }

    fn plan(&self) -> &dyn Plan {
        match self {
            Self::Cover(plan) => plan,
            Self::Split(plan) => &**plan,
        }
    }
}

impl Lottery {
    pub(crate) fn new(search: &Search, puzzle: &Position) -> Result<Self, Error> {
        let level = search.simd_level()?;
        Self::of_pieces(puzzle, Pieces::of(puzzle, level)?, level, &search.control)
    }

    fn of_pieces(puzzle: &Position, pieces: Pieces, level: Level, control: &Control) -> Result<Self, Error> {
        let subtotals = Shared::new(vec![0; pieces.plan().pieces() as usize]);
        let keep = |piece: u64, subtotal| subtotals.with(|subtotals| subtotals[piece as usize] = subtotal);
        pieces.plan().sum_of_pieces(Hardware { level, device: None }, control, &keep)?;
        let mut ends = subtotals.into_inner();
        (1..ends.len()).for_each(|piece| ends[piece] += ends[piece - 1]);
        Ok(Self { puzzle: puzzle.clone(), pieces, ends, level })
    }

    fn tickets(&self) -> u128 {
        self.ends.last().copied().unwrap_or(0)
    }

    /// `None` if there is no solution.
    pub(crate) fn draw(&self, seed: u64, control: &Control) -> Result<Option<Solution>, Error> {
        control.fail_if_cancelled()?;
        if self.tickets() == 0 {
            return Ok(None);
        }
        let mut dice = Dice::new(seed);
        let ticket = dice.exactly_below(self.tickets());
        self.owner(ticket, dice.one_of(&Symmetry::ALL), control).map(Some)
    }

    /// On an empty board the colour split gives the tickets of eight symmetric solutions to only some of them. A random
    /// `symmetry` shares those out again.
    fn owner(&self, ticket: u128, symmetry: Symmetry, control: &Control) -> Result<Solution, Error> {
        let piece = self.ends.partition_point(|&end| end <= ticket);
        let ticket = ticket - piece.checked_sub(1).map_or(0, |before| self.ends[before]);
        let queens: Vec<Square> = match &self.pieces {
            Pieces::Cover(plan) => by_cover::owner(plan, piece as u64, ticket, self.level, control)?,
            Pieces::Split(split) => by_split::owner(split, piece as u64, ticket, self.level, control)?,
        };
        let symmetry = if self.puzzle.is_empty() { symmetry } else { Symmetry::Identity };
        let queens = queens.into_iter().map(|queen| symmetry.apply(queen, self.puzzle.size()));
        Ok(cover::verified(&self.puzzle, queens))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Size, split::SCALE};
    use std::{collections::BTreeMap, ops::ControlFlow};

    /// Tries every ticket with every symmetry, so this proves the chances equal where a sample could only suggest it.
    #[test]
    fn every_solution_has_equally_many_tickets() {
        let (level, control, mut dice) = (Level::new(), Control::default(), Dice::new(3));
        let empty = |n| Position::new(Size::new(n).unwrap());
        let puzzles = [6, 8, 9, 10, 11, 14, 15].map(|n| {
            let mut some =
                |count| (0..count).map(|_| Square::new(dice.below(n), dice.below(n))).collect::<Vec<_>>();
            empty(n).with_blocked(some(n * n * (n - 5) / 13)).unwrap().with_queens(some(n % 2)).unwrap()
        });
        let mut solvable = 0;
        for puzzle in (0..=9).map(empty).chain(puzzles) {
            let mut expected = BTreeMap::new();
            _ = crate::backtrack(&puzzle, |solution| {
                expected.insert(solution.columns().collect::<Vec<_>>(), 8 * SCALE);
                ControlFlow::<()>::Continue(())
            });
            solvable += usize::from(!expected.is_empty());
            let cover = CoverTree::of(&puzzle).unwrap().map(|tree| tree.cut(20)).unwrap_or_default();
            for pieces in [Pieces::Cover(cover), Pieces::Split(Split::of(&puzzle).unwrap().into())] {
                let (lottery, mut found) =
                    (Lottery::of_pieces(&puzzle, pieces, level, &control).unwrap(), BTreeMap::new());
                for ticket in 0..lottery.tickets() {
                    let owner = lottery.owner(ticket, Symmetry::Identity, &control).unwrap();
                    for symmetry in Symmetry::ALL {
                        let image =
                            if puzzle.is_empty() { owner.transformed(symmetry) } else { owner.clone() };
                        *found.entry(image.columns().collect()).or_default() += 1;
                    }
                }
                assert_eq!(found, expected, "{puzzle:?}");
            }
        }
        assert!(solvable >= 12, "{solvable}");
    }
}
