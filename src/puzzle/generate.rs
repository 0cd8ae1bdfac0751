//! Makes a puzzle from a seed. A seed gives the same puzzle in every release, so nothing here may change what it draws.

use super::Level;
use super::grid::{Cell, Frame, Grid, Track};
use crate::cover::verified;
use crate::dice::Dice;
use crate::{Position, Size, Solution};
use std::ops::RangeInclusive;

/// Smaller boards have too few solutions to choose from.
pub const SIZES: RangeInclusive<u32> = 6..=16;

/// Given queens and blocked squares that the rules of a level finish, and simpler rules do not. Without any one of
/// them, the level's rules would not.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub position: Position,
    pub solution: Solution,
    pub level: Level,
    pub seed: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Clue {
    Queen(Cell),
    Block(Cell),
}

impl Puzzle {
    /// `None` for a size outside [`SIZES`].
    pub fn new(size: Size, level: Level, seed: u64) -> Option<Self> {
        let n = Some(size.get()).filter(|n| SIZES.contains(n))?;
        // The levels and sizes of one day must not share their solution.
        let salt = Dice::new(u64::from(n) << 8 | level as u64).roll();
        let (mut dice, frame) = (Dice::new(seed ^ salt), Frame::new((0..n).collect(), (0..n).collect()));
        let empty = frame.grid(|_| true);
        // The solution stays while clues are tried, or those that suit a level best would come up most.
        let (queens, clues) = loop {
            let queens = random_solution(&empty, 0, &mut dice)?;
            if let Some(clues) = (0..20).find_map(|_| best_draft(&queens, &empty, level, &mut dice)) {
                break (queens, clues);
            }
        };
        let (mut given, mut blocked) = (Vec::new(), Vec::new());
        for clue in clues {
            match clue {
                Clue::Queen(cell) => given.push(frame.square(cell)),
                Clue::Block(cell) => blocked.push(frame.square(cell)),
            }
        }
        let open = Position::new(size).with_blocked(blocked).ok()?;
        let solution = verified(&open, queens.into_iter().map(|cell| frame.square(cell)));
        Some(Self { position: open.with_queens(given).ok()?, solution, level, seed })
    }

    /// With all its queens.
    pub fn solved(self) -> Position {
        self.position.with_queens(self.solution.queens()).expect("both have one size")
    }
}

fn random_solution(grid: &Grid, row: usize, dice: &mut Dice) -> Option<Vec<Cell>> {
    if row == grid.frame.side() {
        return Some(Vec::new());
    }
    dice.shuffled(grid.free_in(Track::Row(row))).into_iter().find_map(|cell| {
        let mut queens = random_solution(&grid.with_queen(cell), row + 1, dice)?;
        queens.push(cell);
        Some(queens)
    })
}

/// Most large hard drafts are a slog of long chains. The shortest work is where the medium rule leaves the least.
fn best_draft(queens: &[Cell], empty: &Grid, level: Level, dice: &mut Dice) -> Option<Vec<Clue>> {
    let n = queens.len();
    let given = (n / 3).saturating_sub((dice.roll() % 3) as usize);
    let count = if level == Level::Hard { (n - 5).pow(2).min(20) } else { 1 };
    (0..count).filter_map(|_| draft(queens, given, empty, level, dice)).min_by_key(|clues| {
        let mut grid = with_clues(empty, clues);
        grid.exhaust(Level::Medium);
        grid.free_cells().count()
    })
}

fn with_clues<'a>(empty: &Grid<'a>, clues: &[Clue]) -> Grid<'a> {
    let mut grid = empty.clone();
    for &clue in clues {
        match clue {
            Clue::Queen(cell) => grid.place(cell),
            Clue::Block(cell) => grid.cross(cell),
        }
    }
    grid
}

/// Gives some queens, blocks every square off the solution, and takes back each clue that the level can do without.
fn draft(queens: &[Cell], given: usize, empty: &Grid, level: Level, dice: &mut Dice) -> Option<Vec<Clue>> {
    let n = queens.len();
    let blocks = dice.shuffled(empty.frame.cells().filter(|cell| !queens.contains(cell)));
    let givens = dice.shuffled(queens.iter().copied()).into_iter().take(given);
    let mut clues: Vec<Clue> = givens.map(Clue::Queen).chain(blocks.into_iter().map(Clue::Block)).collect();
    let finishes = |clues: &[Clue], level| with_clues(empty, clues).finishes(level);
    // One pass is enough: a clue that is needed now is needed among fewer clues too.
    for index in (0..clues.len()).rev() {
        let clue = clues.swap_remove(index);
        if !finishes(&clues, level) {
            clues.push(clue);
        }
    }
    let blocked = clues.iter().filter(|clue| matches!(clue, Clue::Block(_))).count();
    let needs_its_rule = Level::ALL.iter().all(|&simpler| simpler >= level || !finishes(&clues, simpler));
    (needs_its_rule && blocked <= n * n / 4).then_some(clues)
}
