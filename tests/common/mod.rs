#![allow(dead_code, reason = "each test crate uses the helpers that it needs")]

pub mod known;
pub mod puzzles;
pub mod rules;

use queens_core::{Position, Size, Solution, Square};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::{collections::HashMap, hash::Hash, ops::ControlFlow};

pub type Random = Xoshiro256PlusPlus;

pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

pub fn size(n: u32) -> Size {
    Size::new(n).unwrap()
}

pub fn empty(n: u32) -> Position {
    size(n).into()
}

pub fn by_backtracking(puzzle: &Position) -> Vec<Solution> {
    let mut all = Vec::new();
    let _ = queens_core::backtrack(puzzle, |solution| {
        all.push(solution);
        ControlFlow::<()>::Continue(())
    });
    all
}

pub fn all_squares(n: u32) -> impl Iterator<Item = Square> {
    (0..n * n).map(move |index| Square::new(index / n, index % n))
}

/// Each square, with this probability.
pub fn some_squares(random: &mut Random, n: u32, probability: f64) -> Vec<Square> {
    all_squares(n).filter(|_| random.random_bool(probability)).collect()
}

/// Up to `count` queens that do not attack each other.
pub fn peaceful_queens(random: &mut Random, n: u32, count: usize) -> Vec<Square> {
    let mut queens: Vec<Square> = Vec::new();
    for _ in 0..200 * count {
        let square = Square::new(random.random_range(0..n), random.random_range(0..n));
        if queens.len() < count
            && queens.iter().all(|&queen| queen != square && queen.attacks(square).is_none())
        {
            queens.push(square);
        }
    }
    queens
}

/// The rules, checked pair by pair.
pub fn solves(solution: &Solution, puzzle: &Position) -> bool {
    let queens: Vec<Square> = solution.queens().collect();
    solution.size() == puzzle.size()
        && queens.iter().all(|a| !puzzle.is_blocked(*a) && queens.iter().all(|b| a.attacks(*b).is_none()))
        && puzzle.queens().iter().all(|queen| queens.contains(queen))
}

/// Pearson's chi-square test, which a fair sample fails about once in 10,000 times.
pub fn fits_chances<T: Hash + Eq>(seen: &HashMap<T, u32>, chances: &HashMap<T, f64>) -> bool {
    let (draws, freedom) = (f64::from(seen.values().sum::<u32>()), chances.len() as f64 - 1.0);
    let term = |(outcome, chance): (&T, &f64)| {
        (f64::from(seen.get(outcome).copied().unwrap_or(0)) - draws * chance).powi(2) / (draws * chance)
    };
    // By Wilson and Hilferty, the cube root of the statistic is nearly normal.
    let variance = 2.0 / (9.0 * freedom.max(1.0));
    let limit = freedom.max(1.0) * (1.0 - variance + 3.72 * variance.sqrt()).powi(3);
    seen.keys().all(|outcome| chances.contains_key(outcome)) && chances.iter().map(term).sum::<f64>() < limit
}
