//! The numbered pieces of a count, held so that millions of them take little memory.

use super::Set;
use std::ops::Range;

/// Every combination of these sets. The scheme says which terms a combination stands for.
#[derive(Clone, Copy)]
pub(crate) struct Piece<'a> {
    pub even_rows: &'a [Set],
    pub odd_rows: &'a [Set],
    pub even_columns: &'a [Set],
    pub odd_columns: &'a [Set],
}

impl Piece<'_> {
    /// The number of its combinations, with weight or without.
    pub(crate) fn cells(self) -> f64 {
        let all = [self.even_rows, self.odd_rows, self.even_columns, self.odd_columns];
        all.iter().map(|sets| sets.len() as f64).product()
    }
}

/// The sets whose sizes go together, each kind in the order of its scheme.
pub(super) struct Class {
    pub even_rows: Vec<Vec<Set>>,
    pub odd_rows: Vec<Vec<Set>>,
    pub even_columns: Vec<Set>,
    pub odd_columns: Vec<Set>,
}

/// A piece for each of some blocks of odd rows, and each run of a class's first even columns.
pub(super) struct Strip {
    /// The number of its block.
    pub even_rows: usize,
    pub odd_rows: Range<usize>,
    /// How many.
    pub even_columns: usize,
}

pub(crate) struct Pieces {
    classes: Vec<Class>,
    /// Each with its class, and the number of the piece after its last.
    strips: Vec<(Strip, usize, u64)>,
    /// The most sets of even columns in a piece.
    run: usize,
}

impl Pieces {
    pub(super) fn new(run: usize) -> Self {
        Self { classes: Vec::new(), strips: Vec::new(), run }
    }

    pub(super) fn add(&mut self, class: Class, strips: Vec<Strip>) {
        for strip in strips {
            let end =
                self.count() + strip.odd_rows.len() as u64 * strip.even_columns.div_ceil(self.run) as u64;
            self.strips.push((strip, self.classes.len(), end));
        }
        self.classes.push(class);
    }

    pub(crate) fn count(&self) -> u64 {
        self.strips.last().map_or(0, |&(.., end)| end)
    }

    pub(crate) fn get(&self, number: u64) -> Piece<'_> {
        let index = self.strips.partition_point(|&(.., end)| end <= number);
        let within = (number - index.checked_sub(1).map_or(0, |before| self.strips[before].2)) as usize;
        let (strip, class, _) = &self.strips[index];
        let (class, runs) = (&self.classes[*class], strip.even_columns.div_ceil(self.run));
        let start = within % runs * self.run;
        Piece {
            even_rows: &class.even_rows[strip.even_rows],
            odd_rows: &class.odd_rows[strip.odd_rows.start + within / runs],
            even_columns: &class.even_columns[start..strip.even_columns.min(start + self.run)],
            odd_columns: &class.odd_columns,
        }
    }

    /// The [cells](Piece::cells) of all pieces.
    pub(crate) fn cells(&self) -> f64 {
        self.blocks().map(|(cells, even_columns)| cells * even_columns as f64).sum()
    }

    /// No piece has more [cells](Piece::cells).
    pub(crate) fn most_cells(&self) -> f64 {
        self.blocks()
            .map(|(cells, even_columns)| cells * even_columns.min(self.run) as f64)
            .fold(0.0, f64::max)
    }

    /// For each pair of blocks of rows, its cells for one set of even columns, and the number of those sets.
    fn blocks(&self) -> impl Iterator<Item = (f64, usize)> {
        self.strips.iter().flat_map(|(strip, class, _)| {
            let class = &self.classes[*class];
            let cells = class.even_rows[strip.even_rows].len() * class.odd_columns.len();
            let blocks = class.odd_rows[strip.odd_rows.clone()].iter();
            blocks.map(move |block| ((cells * block.len()) as f64, strip.even_columns))
        })
    }
}
