//! Random solutions, and counts by square.

use crate::common::*;
use queens_core::{Error, Family, Kernel, Method, Position, Search, Solution, Square};
use std::collections::HashMap;

fn drawn(search: &Search, puzzle: &Position, method: Method, count: u64) -> Vec<Solution> {
    search.samples(puzzle, method, count).unwrap().collect::<Result<_, _>>().unwrap()
}

fn are_equally_likely(puzzle: &Position, method: Method) -> bool {
    let (all, mut seen) = (by_backtracking(puzzle), HashMap::new());
    for solution in drawn(&Search::new(), puzzle, method, 40 * all.len() as u64) {
        *seen.entry(solution).or_default() += 1;
    }
    fits_chances(&seen, &all.iter().map(|solution| (solution.clone(), 1.0 / all.len() as f64)).collect())
}

#[test]
fn uniform_draws_pass_a_chi_square_test_that_random_ones_fail() {
    let puzzle = Family::blocked(size(13), 0.2, 4).unwrap().instance(1).unwrap();
    let puzzle =
        puzzle.clone().with_queens(all_squares(13).filter(|&it| !puzzle.is_blocked(it)).skip(5).take(1));
    for puzzle in [empty(8), empty(10), puzzle.unwrap()] {
        assert!(are_equally_likely(&puzzle, Method::Uniform { seed: 1 }), "{puzzle:?}");
    }
    assert!(!are_equally_likely(&empty(8), Method::Random { seed: 1 }));
}

/// These boards are open enough for the colour split, with and without symmetry.
#[test]
fn the_share_of_draws_through_each_square_is_that_of_the_counts() {
    for puzzle in [empty(14), empty(15).with_queens([Square::new(3, 1)]).unwrap()] {
        let (search, n) = (Search::new(), puzzle.size().get());
        let counts = search.count_by_square(&puzzle).unwrap();
        let samples = drawn(&search, &puzzle, Method::Uniform { seed: 2 }, 3000);
        for row in 0..n {
            let mut seen = HashMap::new();
            samples
                .iter()
                .for_each(|it| *seen.entry(it.columns().nth(row as usize).unwrap()).or_default() += 1);
            let share = |column| (column, counts.at(Square::new(row, column)) as f64 / counts.total() as f64);
            assert!(
                fits_chances(&seen, &(0..n).map(share).filter(|it| it.1 > 0.0).collect()),
                "row {row} of {n}"
            );
        }
    }
}

#[test]
fn draws_depend_only_on_the_seed_and_their_place() {
    for (method, n) in [
        (Method::Uniform { seed: 5 }, 9),
        (Method::Uniform { seed: 5 }, 14),
        (Method::Random { seed: 5 }, 40),
    ] {
        let expected = drawn(&Search::new().threads(1), &empty(n), method, 30);
        assert_eq!(Search::new().solve(&empty(n), method), Ok(Some(expected[0].clone())));
        for kernel in Kernel::available() {
            assert_eq!(
                drawn(&Search::new().threads(3).kernel(kernel), &empty(n), method, 21),
                expected[..21]
            );
        }
    }
}

#[test]
fn no_solution_gives_no_draw_and_a_stop_gives_an_error() {
    let clashing = empty(40).with_queens([Square::new(0, 0), Square::new(1, 1)]).unwrap();
    for method in [Method::Uniform { seed: 0 }, Method::Random { seed: 0 }] {
        assert_eq!(
            [&empty(3), &clashing].map(|puzzle| drawn(&Search::new(), puzzle, method, u64::MAX)),
            [[], []]
        );
        let stopped = Search::new().cancel_when(|| true).samples(&empty(8), method, 5);
        assert_eq!(stopped.and_then(|samples| samples.collect::<Result<Vec<_>, _>>()), Err(Error::Cancelled));
    }
    assert_eq!(Search::new().samples(&empty(8), Method::First, 2).err(), Some(Error::NotRandom));
}

#[test]
fn a_uniform_draw_refuses_open_boards_and_takes_tight_ones() {
    let draw = |puzzle: &Position| Search::new().solve(puzzle, Method::Uniform { seed: 0 });
    assert!(matches!(draw(&empty(25)), Err(Error::TooLarge { limit: 24, .. })));
    for n in [26, 60, 1000] {
        assert!(matches!(
            draw(&empty(n).with_queens([Square::new(0, 0)]).unwrap()),
            Err(Error::TooOpen { .. })
        ));
    }
    let tight = Family::blocked(size(36), 0.79, 4).unwrap().instance(1).unwrap();
    assert!(solves(&draw(&tight).unwrap().unwrap(), &tight));
}

#[test]
fn counts_by_square_agree_with_the_backtracker() {
    let mut random = seeded(31);
    for (n, round) in (0..=10).cycle().zip(0..120) {
        let blocked = some_squares(&mut random, n, [0.0, 0.2][round % 2]);
        let queens = if n > 0 { peaceful_queens(&mut random, n, round % 3) } else { Vec::new() };
        let puzzle = empty(n).with_blocked(blocked).unwrap().with_queens(queens).unwrap();
        let (all, counts) = (by_backtracking(&puzzle), Search::new().count_by_square(&puzzle).unwrap());
        assert_eq!(counts.total(), all.len() as u128, "{puzzle:?}");
        for square in all_squares(n) {
            let through = all.iter().filter(|solution| solution.queens().any(|queen| queen == square));
            assert_eq!(counts.at(square), through.count() as u128, "{square:?} of {puzzle:?}");
        }
    }
    let solved = Position::from(&queens_core::solve(8).unwrap().unwrap());
    assert_eq!(Search::new().count_by_square(&solved).unwrap().total(), 1);
}
