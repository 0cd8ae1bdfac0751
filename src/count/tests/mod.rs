mod kernels;

use super::counters::{Counter, Plain};
use super::split::{Piece, Set, Split};
use super::*;
use crate::control::Control;
use crate::parallel::Jobs;
use crate::{Kernel, Method, bits, known};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// One for each kernel that this CPU has, the fastest first, or else the GPU's.
fn counters(split: &Split) -> Vec<(String, Box<dyn Counter + '_>)> {
    // Asked for by name, since most machines have no GPU. Then its absence is a failure.
    #[cfg(feature = "gpu")]
    if std::env::var_os("QUEENS_TEST_GPU").is_some() {
        static GPU: std::sync::LazyLock<Gpu> = std::sync::LazyLock::new(|| Gpu::open(None).unwrap());
        return vec![(GPU.name().into(), Box::new(counters::gpu::GpuCounter::new(&GPU, split)))];
    }
    Kernel::available().map(|it| (it.to_string(), counters::on_cpu(it.level().unwrap(), split))).collect()
}

#[track_caller]
fn assert_every_counter_totals(split: &Split, expected: u128) {
    for (name, mut counter) in counters(split) {
        assert_eq!(total(&mut *counter, split), expected * u128::from(SCALE), "{name}");
    }
}

fn total(counter: &mut dyn Counter, split: &Split) -> u128 {
    let pieces = (0..split.pieces.count()).map(|number| split.pieces.get(number));
    pieces.map(|piece| counter.subtotal(piece, &Control::default()).unwrap()).sum()
}

/// The empty board under each scheme that suits it.
fn splits(n: u32) -> impl Iterator<Item = Split> {
    let slides = Scheme::Slide.suits(&Size::new(n).unwrap().into());
    [Split::centre_first(n as usize)].into_iter().chain(slides.then(|| Split::slide(n as usize)))
}

/// Here a twin's column is the seventeenth, and its diagonals take the last bits of their words.
#[test]
fn a_ring_of_the_largest_board_is_the_sum_of_its_products() {
    let (split, level) = (Split::slide(32), fearless_simd::Level::new());
    let odd_columns: Vec<Set> = (0..1 << 16).filter(|&set| bits::len(set) == 8).collect();
    let even_columns = &[0b0101_0101_0101_0011];
    let piece = Piece { even_rows: &[0x3333], odd_rows: &[0x3333], even_columns, odd_columns: &odd_columns };
    let (products, mut multiplier) = (split.products(piece), counters::Multiplier::new(level, &split));
    let expected: u128 = products.iter().map(|&product| multiplier.product(product)).sum();
    assert_eq!((products.len(), expected > 0), (16, true));
    assert_eq!(counters::on_cpu(level, &split).subtotal(piece, &Control::default()), Ok(expected));
}

fn assert_golden_subtotals(subtotal: impl Fn(&Split, Piece) -> Result<u128, Error>) {
    for line in include_str!("../../../tests/data/golden.tsv").lines().filter(|line| !line.starts_with('#')) {
        let [n, scheme, pieces, piece, expected] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let puzzle = n.parse::<Size>().unwrap().into();
        let Ok(Plan::Split(split)) = Plan::recorded(&puzzle, Scheme::named(scheme).unwrap(), 0) else {
            panic!("{line}")
        };
        let found = subtotal(&split, split.pieces.get(piece.parse().unwrap())).unwrap();
        assert_eq!([split.pieces.count().to_string(), found.to_string()], [pieces, expected], "{line}");
    }
}

#[test]
fn whole_pieces_of_large_boards_keep_their_subtotals() {
    assert_golden_subtotals(|split, piece| counters(split)[0].1.subtotal(piece, &Control::default()));
}

#[test]
#[ignore = "takes minutes"]
fn the_plain_counter_gives_those_subtotals_too() {
    assert_golden_subtotals(|split, piece| Plain(split).subtotal(piece, &Control::default()));
}

/// The example of `docs/counting.md`.
#[test]
fn six_queens_come_from_the_second_of_three_pieces() {
    let split = Split::slide(6);
    let pieces = (0..split.pieces.count()).map(|number| split.pieces.get(number));
    let subtotals: Vec<_> =
        pieces.flat_map(|piece| Plain(&split).subtotal(piece, &Control::default())).collect();
    assert_eq!((subtotals, split.products(split.pieces.get(1)).len()), (vec![0, 48, 0], 2 * 6 * 2));
}

/// The even rows and columns of a 28×28 board are a 14×14 board, all of whose solutions share one cell.
#[test]
fn a_cell_may_pass_sixteen_bits() {
    let even = 0x5555_5555 & bits::first(28);
    assert_every_counter_totals(&Split::unweighted(&[even; 28], even, even), 365_596);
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
        let count = |turn| rotations::unchanged_by(turn, &Control::default(), Size::new(row.n).unwrap()).ok();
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
        let sum = |split: &Split| total(&mut *counters(split)[0].1, split);
        let unweighted = sum(&Split::unweighted(&vec![all; n], all, all));
        for split in splits(n as u32) {
            assert_eq!(sum(&split), unweighted, "n = {n}");
        }
    }
}
