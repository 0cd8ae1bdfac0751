//! One counting problem, cut into numbered pieces.
//!
//! A unit is one choice of the rows that colour 0 fills, `(re, ro)`. A block is all sets of one size that
//! differ only in their outermost lines. A piece is a block of `re`, a block of `ro` and a run of `ce`.
//!
//! Ledgers store pieces by number, so the numbering must never change: see `docs/ledger-format.md`.

use super::lattice::{self, MAX_LINES, Set};
use super::scheme::Scheme;
use crate::cover::Remainder;
use crate::{Error, Position, bits};

/// The sets of a block differ in this many outermost lines.
const WINDOW: usize = 6;
/// A kernel takes at most this many `ce` at once. Each has a slot, and a set of slots is one word.
pub(crate) const MAX_SLOTS: usize = 32;

/// Arrays of two are by parity: even, then odd.
pub(crate) struct Split {
    pub scheme: Scheme,
    /// The rows that still need a queen.
    pub open_rows: [Set; 2],
    pub open_columns: [Set; 2],
    /// `allowed[p][q][i]` has the columns of parity `q` that row `2 * i + p` may use.
    pub allowed: [[[Set; MAX_LINES]; 2]; 2],
    classes: Vec<Class>,
    strips: Vec<Strip>,
    /// The most `ce` in a piece.
    run: usize,
}

/// The sets whose sizes go together.
struct Class {
    /// In blocks, by rank.
    odd_rows: Vec<Vec<Set>>,
    /// By their place in the scheme.
    even_columns: Vec<Set>,
    /// By rank.
    odd_columns: Vec<Set>,
}

/// The pieces of one block of `re`.
struct Strip {
    class: usize,
    even_rows: Vec<Set>,
    /// How many of the class's `ce` have weight with any of these.
    even_columns: usize,
    /// How many of its blocks of `ro` do.
    blocks: usize,
    /// The number of the piece after its last.
    end: u64,
}

/// Every combination of these sets, each with its weight.
#[derive(Clone, Copy)]
pub(crate) struct Piece<'a> {
    pub even_rows: &'a [Set],
    pub odd_rows: &'a [Set],
    pub even_columns: &'a [Set],
    pub odd_columns: &'a [Set],
}

impl Piece<'_> {
    /// The number of its terms, with weight or without.
    pub(super) fn cells(self) -> f64 {
        [self.even_rows, self.odd_rows, self.even_columns, self.odd_columns]
            .iter()
            .map(|sets| sets.len() as f64)
            .product()
    }
}

impl Split {
    /// `task` names what the split is for, in case the board is too large.
    pub(crate) fn of(puzzle: &Position, task: &'static str) -> Result<Self, Error> {
        let n = puzzle.size().at_most(32, task)?.index();
        if puzzle.is_empty() {
            return Ok(Self::symmetric(n));
        }
        let mut free = vec![0; n];
        let Some(remainder) = Remainder::of(puzzle)? else {
            // With no free square there is no piece.
            return Ok(Self::new(&free, bits::first(n), bits::first(n), Scheme::plain(n)));
        };
        for square in remainder.rows.iter().flat_map(|&row| remainder.free_in_row(row)) {
            free[square.row as usize] |= 1 << square.column;
        }
        let set = |lines: &[u32]| lines.iter().map(|line| 1 << line).sum();
        Ok(Self::new(&free, set(&remainder.rows), set(&remainder.columns), Scheme::plain(n)))
    }

    /// The empty board.
    pub(crate) fn symmetric(n: usize) -> Self {
        let all = bits::first(n);
        Self::new(&vec![all; n], all, all, Scheme::symmetric(n))
    }

    /// `free` has the usable columns of each row. Only the open rows and columns get a queen.
    pub(crate) fn new(free: &[u32], open_rows: u32, open_columns: u32, scheme: Scheme) -> Self {
        let mut allowed = [[[0; MAX_LINES]; 2]; 2];
        for row in bits::members(open_rows) {
            for (parity, columns) in lattice::halves(free[row] & open_columns).into_iter().enumerate() {
                allowed[row % 2][parity][row / 2] = columns;
            }
        }
        let (open_rows, open_columns) = (lattice::halves(open_rows), lattice::halves(open_columns));
        // Long enough to keep a ledger small, and short enough to lose little in a crash.
        let run = if free.len() <= 28 { 32 } else { 96 };
        let mut split =
            Self { scheme, open_rows, open_columns, allowed, classes: Vec::new(), strips: Vec::new(), run };
        (0..=bits::len(open_rows[0])).for_each(|size| split.add_class(size));
        split
    }

    fn add_class(&mut self, size: usize) {
        // Colour 1 pairs the other odd rows with the other even columns, which fixes the size of `ro`.
        let Some(odd_size) =
            (size + bits::len(self.open_rows[1])).checked_sub(bits::len(self.open_columns[0]))
        else {
            return;
        };
        let (scheme, [mut even_rows, mut even_columns], [odd_rows, mut odd_columns]) =
            (&self.scheme, self.choices(0, size), self.choices(1, odd_size));
        even_rows.retain(|&re| scheme.keeps_even_rows(re));
        even_columns.retain(|&ce| scheme.place(ce).is_some());
        even_columns.sort_by_key(|&ce| scheme.place(ce));
        odd_columns.sort_by_key(|&co| scheme.rank(1, co));
        let blocks = |parity: usize, sets: &[Set]| -> Vec<Vec<Set>> {
            let head = |set: &Set| scheme.lattices[parity].key(*set) >> WINDOW;
            sets.chunk_by(|a, b| head(a) == head(b)).map(<[Set]>::to_vec).collect()
        };
        let least_rank = |block: &Vec<Set>| block.iter().map(|&ro| scheme.rank(1, ro)).min();
        let mut odd_rows = blocks(1, &odd_rows);
        odd_rows.sort_by_cached_key(least_rank);

        for even_rows in blocks(0, &even_rows).into_iter().filter(|_| !odd_columns.is_empty()) {
            let last = even_rows[even_rows.len() - 1];
            let blocks = odd_rows.partition_point(|block| least_rank(block) <= Some(scheme.rank(0, last)));
            let even_columns = even_columns.partition_point(|&ce| scheme.place(ce) <= scheme.place(last));
            let end = self.pieces() + blocks as u64 * even_columns.div_ceil(self.run) as u64;
            self.strips.push(Strip { class: self.classes.len(), even_rows, even_columns, blocks, end });
        }
        self.classes.push(Class { odd_rows, even_columns, odd_columns });
    }

    /// The sets of rows and of columns of one parity that colour 0 can take, by key. Each open line must go
    /// to a colour on which it has a usable square.
    fn choices(&self, parity: usize, size: usize) -> [Vec<Set>; 2] {
        let usable_rows = |columns: usize| -> Set {
            (0..MAX_LINES).filter(|&row| self.allowed[parity][columns][row] != 0).map(|row| 1 << row).sum()
        };
        let usable_columns =
            |rows: usize| self.allowed[rows][parity].iter().fold(0, |all, columns| all | columns);
        let rows = (self.open_rows[parity], usable_rows(parity), usable_rows(1 - parity));
        let columns = (self.open_columns[parity], usable_columns(parity), usable_columns(1 - parity));
        [rows, columns].map(|(open, ours, theirs)| {
            let fits = |set: &Set| bits::len(*set) == size && (open ^ set) & !theirs == 0;
            let mut sets: Vec<Set> = bits::subsets(ours).filter(fits).collect();
            sets.sort_by_key(|&set| self.scheme.lattices[parity].key(set));
            sets
        })
    }

    pub(crate) fn pieces(&self) -> u64 {
        self.strips.last().map_or(0, |strip| strip.end)
    }

    pub(crate) fn piece(&self, number: u64) -> Piece<'_> {
        let index = self.strips.partition_point(|strip| strip.end <= number);
        let (strip, first) =
            (&self.strips[index], index.checked_sub(1).map_or(0, |before| self.strips[before].end));
        let (class, runs) = (&self.classes[strip.class], strip.even_columns.div_ceil(self.run));
        let (block, start) = ((number - first) as usize / runs, (number - first) as usize % runs * self.run);
        Piece {
            even_rows: &strip.even_rows,
            odd_rows: &class.odd_rows[block],
            even_columns: &class.even_columns[start..strip.even_columns.min(start + self.run)],
            odd_columns: &class.odd_columns,
        }
    }

    /// The rows that each colour of a unit fills on the even columns and on the odd ones.
    pub(crate) fn rows(&self, re: Set, ro: Set) -> [[Set; 2]; 2] {
        [[re, ro], [self.open_rows[1] ^ ro, self.open_rows[0] ^ re]]
    }

    pub(super) fn size(&self) -> usize {
        self.scheme.lattices.iter().map(lattice::Lattice::width).sum()
    }

    /// The [`Piece::odd_columns`] of every size.
    #[cfg(feature = "gpu")]
    pub(super) fn odd_columns(&self) -> impl Iterator<Item = &[Set]> {
        self.classes.iter().map(|class| &class.odd_columns[..])
    }

    /// How many of a piece's `co` rank below `re`, and how many no higher.
    pub(super) fn ranked(&self, piece: Piece, re: Set) -> [usize; 2] {
        let top = self.scheme.rank(0, re);
        [top, top + 1].map(|bound| piece.odd_columns.partition_point(|&co| self.scheme.rank(1, co) < bound))
    }

    /// No piece has more [cells](Piece::cells).
    pub(super) fn most_cells(&self) -> f64 {
        let most = |strip: &Strip| {
            let class = &self.classes[strip.class];
            let odd_rows = class.odd_rows.iter().map(Vec::len).fold(0, usize::max);
            strip.even_rows.len() * odd_rows * strip.even_columns.min(self.run) * class.odd_columns.len()
        };
        self.strips.iter().map(most).fold(0, usize::max) as f64
    }

    /// The [cells](Piece::cells) of all pieces.
    pub(super) fn cells(&self) -> f64 {
        let cells = |strip: &Strip| {
            let class = &self.classes[strip.class];
            let odd_rows: usize = class.odd_rows[..strip.blocks].iter().map(Vec::len).sum();
            [strip.even_rows.len(), odd_rows, strip.even_columns, class.odd_columns.len()]
                .map(|len| len as f64)
                .iter()
                .product::<f64>()
        };
        self.strips.iter().map(cells).sum()
    }

    /// For each unit of a batch, row by row, the slots that have weight and leave both colours enough
    /// diagonals.
    pub(crate) fn wanted_slots(&self, batch: Piece) -> Vec<u32> {
        let (scheme, sets) = (&self.scheme, batch.even_columns);
        let spreads = |&ce: &Set| [ce, self.open_columns[0] ^ ce].map(|set| scheme.lattices[0].spread(set));
        let spreads: Vec<[u32; 2]> = sets.iter().map(spreads).collect();
        let mut slots = Vec::new();
        for &re in batch.even_rows {
            let kept = sets.partition_point(|&ce| scheme.place(ce) <= scheme.place(re));
            for &ro in batch.odd_rows {
                let needed = self.needed_spread(re, ro);
                let roomy =
                    (0..kept).filter(|&slot| spreads[slot][0] >= needed[0] && spreads[slot][1] >= needed[1]);
                slots.push(if scheme.rank(1, ro) <= scheme.rank(0, re) {
                    roomy.map(|slot| 1 << slot).sum()
                } else {
                    0
                });
            }
        }
        slots
    }

    /// For each colour of a unit, the [spread](lattice::Lattice::spread) that its even columns need for it to
    /// have enough diagonals. The most crowded colours have no placement, yet by far the most dead ends.
    fn needed_spread(&self, re: Set, ro: Set) -> [u32; 2] {
        let (lattices, rows) = (&self.scheme.lattices, self.rows(re, ro));
        [0, 1].map(|colour| {
            let [first, second] = rows[colour];
            let spread = lattices[colour].spread(first)
                + lattices[1 - colour].spread(second)
                + lattices[1].widest_spread(bits::len(second));
            lattice::least_spread(bits::len(first) + bits::len(second)).saturating_sub(spread)
        })
    }
}
