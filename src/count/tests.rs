use super::scheme::Scheme;
use super::*;
use crate::{Kernel, Method, bits, known};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// Fills the row with the fewest free squares first, or thin boards of 32 rows would take hours.
fn plain(rows: &[(u32, u32)]) -> u128 {
    let Some(&(row, free)) = rows.iter().min_by_key(|(_, free)| free.count_ones()) else { return 1 };
    let with_queen = |queen: u32| {
        let rest = rows.iter().filter(|&&(other, _)| other != row).map(|&(other, free)| {
            (other, free & !(queen | queen << row.abs_diff(other) | queen >> row.abs_diff(other)))
        });
        plain(&rest.collect::<Vec<_>>())
    };
    bits::members(free).map(|column| with_queen(1 << column)).sum()
}

#[test]
fn symmetric_solutions_match_the_published_counts() {
    for row in known::rows().filter(|row| row.n <= 18) {
        let count = |turn| rotations::unchanged_by(turn, &Search::new(), Size::new(row.n).unwrap()).ok();
        assert_eq!(
            [count(Turn::Half), count(Turn::Quarter)],
            [row.half_turn, row.quarter_turn],
            "n = {}",
            row.n
        );
    }
}

#[test]
fn the_scattered_order_takes_every_job_once() {
    for count in 0..200 {
        let jobs = Jobs::new(count);
        let mut taken: Vec<u64> = std::iter::from_fn(|| jobs.take()).map(|(number, _)| number).collect();
        taken.sort_unstable();
        assert_eq!(taken, (0..count).collect::<Vec<_>>());
    }
}

#[test]
fn symmetry_weights_give_the_unweighted_total() {
    for n in 0..=13 {
        let all = bits::first(n);
        let unweighted = Split::new(&vec![all; n], all, all, Scheme::Plain);
        assert_eq!(sum(&Search::new(), &Split::symmetric(n)), sum(&Search::new(), &unweighted), "n = {n}");
    }
}

/// Boards up to n = 32, where every 16-bit field is full, thinned out around one solution until a plain
/// search can count them.
#[test]
fn every_kernel_matches_a_plain_search_on_thinned_boards() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(7);
    let mut solutions = 0;
    for n in 4..=32 {
        let size = Size::new(n as u32).unwrap();
        let seed = Search::new().solve(&size.into(), Method::Random { seed: n as u64 }).unwrap().unwrap();
        // Most lines keep the colour that they have in that solution, or the split would have too many terms.
        let colour_of = |row: usize, column: usize| (row + column) % 2;
        let mut column_colours = vec![0; n];
        seed.columns().enumerate().for_each(|(r, c)| column_colours[c as usize] = colour_of(r, c as usize));
        let share = (17.0 / n as f64).min(0.85);
        let free: Vec<u32> = (seed.columns().enumerate())
            .map(|(row, queen)| {
                let usable = |&column: &usize| {
                    let colour = colour_of(row, column);
                    (colour == colour_of(row, queen as usize) || row < 4 || n < 13)
                        && (colour == column_colours[column] || column < 4 || n < 13)
                };
                let kept = (0..n).filter(usable).filter(|_| random.random_bool(share));
                kept.fold(1 << queen, |free, column| free | 1 << column)
            })
            .collect();
        let expected = plain(&(0..).zip(free.iter().copied()).collect::<Vec<_>>());
        let split = Split::new(&free, bits::first(n), bits::first(n), Scheme::Plain);
        for kernel in Kernel::available() {
            assert_eq!(sum(&Search::new().kernel(kernel), &split), Ok(expected), "n = {n} on {kernel}");
        }
        solutions += expected;
    }
    assert!(solutions > 1000, "the boards are too thin to test much: {solutions} solutions");
}
