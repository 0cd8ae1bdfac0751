//! The families of random instances, and batches of them.

use crate::common::*;
use queens_core::{Error, Family, Method, Position, Search, Square};
use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;
use std::time::Duration;

fn fewest_free_in_a_line(instance: &Position) -> usize {
    let n = instance.size().get();
    let free = |square: &dyn Fn(u32) -> Square| (0..n).filter(|&at| !instance.is_blocked(square(at))).count();
    let of_line = |line| free(&|at| Square::new(line, at)).min(free(&|at| Square::new(at, line)));
    (0..n).map(of_line).min().unwrap()
}

#[test]
fn each_family_keeps_to_its_definition() {
    for (n, seed) in (8..40).zip(0..) {
        let placed = Family::placed(size(n), n * 4 / 5).unwrap().instance(seed).unwrap();
        assert!(placed.queens().len() as u32 == n * 4 / 5 && queens_core::check(&placed).is_peaceful());

        let share = 1.0 - 4.5 / f64::from(n);
        let blocked = Family::blocked(size(n), share, 4).unwrap().instance(seed).unwrap();
        assert_eq!(blocked.blocked().count() as f64, (share * f64::from(n * n)).round());
        assert_eq!(fewest_free_in_a_line(&blocked), 4);

        let diagonals = Family::diagonals(size(n), n * 5 / 4, 4).unwrap().instance(seed).unwrap();
        let is_whole =
            |on: &dyn Fn(Square) -> bool| all_squares(n).all(|it| !on(it) || diagonals.is_blocked(it));
        let is_on_a_whole_one = |at: Square| {
            is_whole(&|it| it.row + it.column == at.row + at.column)
                || is_whole(&|it| it.row + at.column == at.row + it.column)
        };
        assert!(fewest_free_in_a_line(&diagonals) >= 4 && diagonals.blocked().all(is_on_a_whole_one));
    }
}

/// The chance of each set of so many queens, if each goes on a random free square and a dead end starts again.
fn chances_by_definition(n: u32, wanted: usize) -> HashMap<Vec<Square>, f64> {
    let mut chances = HashMap::from([(Vec::new(), 1.0)]);
    for _ in 0..wanted {
        for (queens, chance) in std::mem::take(&mut chances) {
            let is_free =
                |it: &Square| queens.iter().all(|queen| queen != it && it.attacks(*queen).is_none());
            let free: Vec<Square> = all_squares(n).filter(is_free).collect();
            for &square in &free {
                let mut more = [&queens[..], &[square]].concat();
                more.sort();
                *chances.entry(more).or_default() += chance / free.len() as f64;
            }
        }
    }
    let reached: f64 = chances.values().sum();
    chances.into_iter().map(|(queens, chance)| (queens, chance / reached)).collect()
}

#[test]
fn placed_queens_come_with_the_chances_of_the_definition() {
    for (n, wanted) in [(5, 4), (6, 5)] {
        let mut seen = HashMap::new();
        for instance in Family::placed(size(n), wanted).unwrap().instances(1).take(40_000) {
            *seen.entry(instance.unwrap().queens().to_vec()).or_default() += 1;
        }
        assert!(fits_chances(&seen, &chances_by_definition(n, wanted as usize)), "{wanted} on {n}");
    }
}

#[test]
fn the_series_of_two_seeds_share_no_instance() {
    let family = Family::placed(size(30), 15).unwrap();
    let all: HashSet<_> = (0..4).flat_map(|seed| family.instances(seed).take(100).flatten()).collect();
    assert_eq!(all.len(), 400);
}

#[test]
fn what_cannot_be_made_is_refused() {
    let refused = [
        Family::placed(size(8), 9),
        Family::placed(size(3), 3),
        Family::blocked(size(10), 0.61, 4),
        Family::blocked(size(10), f64::NAN, 0),
        Family::diagonals(size(8), 23, 4),
        Family::diagonals(size(4), 1, 4),
    ];
    assert!(refused.iter().all(|family| matches!(family, Err(Error::NoSuchInstance(_)))), "{refused:?}");
    assert!(matches!(Family::blocked(size(1001), 0.5, 4), Err(Error::TooLarge { .. })));
    let all_diagonals = Family::diagonals(size(5), 18, 0).unwrap().instance(0).unwrap();
    assert_eq!(all_diagonals.blocked().count(), 25);
    assert_eq!(Family::placed(size(0), 0).unwrap().instance(0), Ok(empty(0)));
}

fn kept<T>(all: &mut Vec<T>) -> impl FnMut(T) -> ControlFlow<()> {
    |answer| {
        all.push(answer);
        ControlFlow::Continue(())
    }
}

#[test]
fn a_batch_gives_the_answers_of_single_searches_in_order() {
    let families =
        [Family::placed(size(24), 13), Family::blocked(size(20), 0.7, 4), Family::diagonals(size(11), 9, 4)];
    let puzzles: Vec<Position> =
        (0..150).map(|at| families[at % 3].clone().unwrap().instance(at as u64).unwrap()).collect();
    let mut nodes = HashSet::new();
    for threads in [1, 5] {
        let (search, mut solved, mut counted) = (Search::new().threads(threads), Vec::new(), Vec::new());
        _ = search.solve_each(puzzles.clone(), Method::Auto, kept(&mut solved));
        _ = search.count_each(puzzles.clone(), kept(&mut counted));
        assert_eq!((solved.len(), counted.len()), (150, 150));
        for ((puzzle, solved), counted) in puzzles.iter().zip(&solved).zip(&counted) {
            assert_eq!(solved.result, search.solve(puzzle, Method::Auto));
            assert_eq!(counted.result, search.count(puzzle));
        }
        assert!(solved.iter().any(|it| it.result == Ok(None) && it.nodes > 100));
        nodes.insert(solved.iter().map(|it| it.nodes).collect::<Vec<_>>());
    }
    assert_eq!(nodes.len(), 1);
}

#[test]
fn each_puzzle_of_a_batch_has_its_own_time_and_its_own_error() {
    let (search, mut answers) = (Search::new().threads(1).time_limit(Duration::from_millis(500)), Vec::new());
    _ = search.count_each([26, 33, 6].map(empty), kept(&mut answers));
    let results: Vec<_> = answers.into_iter().map(|answer| answer.result).collect();
    assert!(
        matches!(results[..], [Err(Error::Cancelled), Err(Error::TooLarge { .. }), Ok(4)]),
        "{results:?}"
    );
}

#[test]
fn a_break_ends_an_endless_batch_and_its_running_searches() {
    let puzzles = [empty(12)].into_iter().chain(std::iter::repeat(empty(27)));
    let flow = Search::new().threads(3).count_each(puzzles, |answer| ControlFlow::Break(answer.result));
    assert_eq!(flow, ControlFlow::Break(Ok(14_200)));
}
