//! Turns a piece into tasks for the GPU, and has the CPU check some of the answers.

use super::batch::{Batches, Task};
use super::{Gpu, fault};
use crate::count::lattice::{self, MAX_LINES, Set};
use crate::count::split::MAX_SLOTS;
use crate::count::{Counter, Piece, Split, counter};
use crate::{Error, Search, bits};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::hash::{BuildHasher, RandomState};

pub(in crate::count) struct GpuCounter<'a> {
    split: &'a Split,
    batches: Batches,
    cpu: Box<dyn Counter + 'a>,
    random: Xoshiro256PlusPlus,
}

impl<'a> GpuCounter<'a> {
    pub(in crate::count) fn new(gpu: &Gpu, split: &'a Split) -> Self {
        let lattices = &split.scheme.lattices;
        // For each colour, the rows on odd columns and then those on even columns, by the bits of their keys.
        let mut board = [[0; 4]; 4 * MAX_LINES];
        for (colour, rows) in board.chunks_mut(2 * MAX_LINES).enumerate() {
            for (row, &line) in rows.iter_mut().zip(&lattices[1 - colour].inwards) {
                let [rising, falling] = lattice::odd_shifts(colour, line);
                *row = [MAX_LINES as u32, rising, falling, split.allowed[1 - colour][1][line]];
            }
            for (row, &line) in rows[MAX_LINES..].iter_mut().zip(&lattices[colour].inwards) {
                *row = [0, line as u32, (MAX_LINES - line) as u32, split.allowed[colour][0][line]];
            }
        }
        let mut cell_of = vec![u32::MAX; 1 << lattices[1].width()];
        for sets in split.odd_columns() {
            (0..).zip(sets).for_each(|(cell, &co)| cell_of[co as usize] = cell);
        }
        let batches =
            Batches::new(gpu, &board, &cell_of, split.odd_columns().map(<[Set]>::len).fold(0, usize::max));
        let random = Xoshiro256PlusPlus::seed_from_u64(RandomState::new().hash_one(0));
        Self { split, batches, cpu: counter::on_cpu(fearless_simd::Level::new(), split), random }
    }

    /// The piece's `[re, ro, ce]` that have anything to count.
    fn triples(&self, piece: Piece) -> Vec<[Set; 3]> {
        let mut triples = Vec::new();
        for even_columns in piece.even_columns.chunks(MAX_SLOTS) {
            let units = piece.even_rows.iter().flat_map(|&re| piece.odd_rows.iter().map(move |&ro| (re, ro)));
            for ((re, ro), slots) in units.zip(self.split.wanted_slots(Piece { even_columns, ..piece })) {
                triples.extend(bits::members(slots).map(|slot| [re, ro, even_columns[slot]]));
            }
        }
        triples
    }

    fn tasks(&self, piece: Piece, [re, ro, ce]: [Set; 3]) -> [Task; 2] {
        let (split, lattices) = (self.split, &self.split.scheme.lattices);
        let ranked = split.ranked(piece, re).map(|cells| cells as u32);
        [0, 1].map(|colour| {
            let [first, second] = split.rows(re, ro)[colour];
            let [own, flip] =
                [ce ^ (colour as Set * split.open_columns[0]), colour as Set * split.open_columns[1]];
            let rows = lattices[colour].key(first) << MAX_LINES | lattices[1 - colour].key(second);
            Task {
                rows,
                colour: colour as u32,
                taken: bits::first(MAX_LINES) ^ own,
                flip,
                ranked,
                ..Task::default()
            }
        })
    }
}

impl Counter for GpuCounter<'_> {
    fn subtotal(&mut self, piece: Piece, search: &Search) -> Result<u128, Error> {
        let (triples, mut sums) = (self.triples(piece), Vec::new());
        while sums.len() < triples.len() {
            let batch = &triples[sums.len()..triples.len().min(sums.len() + self.batches.pairs())];
            let mut tasks: Vec<Task> = batch.iter().flat_map(|&triple| self.tasks(piece, triple)).collect();
            self.batches.run(&mut tasks, piece.odd_columns.len(), search)?;
            for (&[re, ro, ce], task) in batch.iter().zip(tasks.iter().step_by(2)) {
                let weights = self.split.scheme.weights(re, ro, ce).unwrap_or_default();
                let [below, level] = task.sums.map(|[low, high]| u128::from(high) << 32 | u128::from(low));
                sums.push(below * u128::from(weights.below) + level * u128::from(weights.level));
            }
        }
        if !triples.is_empty() {
            let drawn = self.random.random_range(0..triples.len());
            let [even_rows, odd_rows, even_columns] = triples[drawn].each_ref().map(std::slice::from_ref);
            if self.cpu.subtotal(Piece { even_rows, odd_rows, even_columns, ..piece }, search)? != sums[drawn]
            {
                return Err(fault("a result differs from the CPU's; audit what it has counted so far"));
            }
        }
        Ok(sums.iter().sum())
    }
}
