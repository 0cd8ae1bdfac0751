use super::scheme::Scheme;
use super::*;
use crate::{Kernel, Method, bits, known};
use fearless_simd::dispatch;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// Both kernels on every kind of vector that this CPU has, or else the GPU.
fn counters(split: &Split) -> Vec<(String, Box<dyn Counter + '_>)> {
    let mut counters: Vec<(String, Box<dyn Counter>)> = Vec::new();
    for kernel in Kernel::available() {
        dispatch!(kernel.level().unwrap(), simd => {
            counters.push((format!("sliced {kernel}"), Box::new(sliced::Sliced::new(simd, split))));
            counters.push((format!("queued {kernel}"), Box::new(queued::Queued::new(simd, split))));
        });
    }
    // Asked for by name, since most machines have no GPU. Then its absence is a failure.
    #[cfg(feature = "gpu")]
    if std::env::var_os("QUEENS_TEST_GPU").is_some() {
        static GPU: std::sync::LazyLock<Gpu> = std::sync::LazyLock::new(|| Gpu::open(None).unwrap());
        return vec![(GPU.name().into(), Box::new(gpu::GpuCounter::new(&GPU, split)))];
    }
    counters
}

#[track_caller]
fn assert_every_counter_totals(split: &Split, expected: u128) {
    for (name, mut counter) in counters(split) {
        let subtotals =
            (0..split.pieces()).map(|number| counter.subtotal(split.piece(number), &Search::new()));
        assert_eq!(subtotals.sum::<Result<u128, _>>(), Ok(expected * u128::from(scheme::SCALE)), "{name}");
    }
}

#[test]
fn every_counter_gives_the_published_totals() {
    for row in known::rows().filter(|row| row.n <= 14) {
        assert_every_counter_totals(&Split::symmetric(row.n as usize), row.solutions.unwrap());
    }
}

/// One `ce` of two or four neighbouring units. Above n = 26 a few squares are blocked, to keep it quick.
#[test]
fn every_counter_matches_the_plain_one_on_sampled_work() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(11);
    for n in [15, 18, 20, 21, 24, 26, 27, 28, 29, 30, 31, 32] {
        let share = (25.0 / n as f64).powi(2).min(1.0);
        let mut row = |_| (0..n).filter(|_| random.random_bool(share)).map(|column| 1 << column).sum();
        let free: Vec<u32> = (0..n).map(&mut row).collect();
        let split = Split::new(&free, bits::first(n), bits::first(n), Scheme::symmetric(n));
        let sample = |_| {
            let piece = split.piece(random.random_range(0..split.pieces()));
            let last = |sets: &[u32], count: usize| sets.len().saturating_sub(count)..;
            let even_rows = &piece.even_rows[last(piece.even_rows, if n < 27 { 2 } else { 1 })];
            let (odd_rows, even_columns) = (
                &piece.odd_rows[last(piece.odd_rows, 2)],
                &piece.even_columns[last(piece.even_columns, if n < 27 { 3 } else { 1 })],
            );
            let part = Piece { even_rows, odd_rows, even_columns, ..piece };
            (part, plain::Plain(&split).subtotal(part, &Search::new()).unwrap())
        };
        let (part, expected) =
            (0..100).map(sample).find(|&(_, sum)| sum > 0).expect("a part that counts something");
        for (name, mut counter) in counters(&split) {
            assert_eq!(counter.subtotal(part, &Search::new()), Ok(expected), "n = {n}, {name}");
        }
    }
}

/// The even rows and columns of a 28×28 board are a 14×14 board, all of whose solutions share one cell.
#[test]
fn a_cell_may_pass_sixteen_bits() {
    let even = 0x5555_5555 & bits::first(28);
    assert_every_counter_totals(&Split::new(&[even; 28], even, even, Scheme::plain(28)), 365_596);
}

/// Fills the row with the fewest free squares first, or thin boards of 32 rows would take hours.
fn by_rows(rows: &[(u32, u32)]) -> u128 {
    let Some(&(row, free)) = rows.iter().min_by_key(|(_, free)| free.count_ones()) else { return 1 };
    let with_queen = |queen: u32| {
        let rest = rows.iter().filter(|&&(other, _)| other != row).map(|&(other, free)| {
            (other, free & !(queen | queen << row.abs_diff(other) | queen >> row.abs_diff(other)))
        });
        by_rows(&rest.collect::<Vec<_>>())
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
        let unweighted = Split::new(&vec![all; n], all, all, Scheme::plain(n));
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
        let expected = by_rows(&(0..).zip(free.iter().copied()).collect::<Vec<_>>());
        let split = Split::new(&free, bits::first(n), bits::first(n), Scheme::plain(n));
        assert_every_counter_totals(&split, expected);
        solutions += expected;
    }
    assert!(solutions > 1000, "the boards are too thin to test much: {solutions} solutions");
}
