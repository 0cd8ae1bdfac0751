//! The number of solutions through each square.

use super::by_cover::CoverTree;
use super::plan::{Hardware, Plan};
use crate::basics::at_most;
use crate::control::Control;
use crate::parallel::{self, Jobs, Shared};
use crate::scheme::Scheme;
use crate::split::Split;
use crate::{Error, Position, Search, Size, Square, Symmetry};
use std::ops::ControlFlow;

/// Measured against a tally, a count with one more queen costs this many times less than its board's combinations.
const SAVED_BY_A_QUEEN: f64 = 12.0;

/// How many solutions have a queen on each square, from [`Search::count_by_square`]. It displays as a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SquareCounts {
    size: Size,
    /// Row by row.
    counts: Vec<u128>,
}

impl SquareCounts {
    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of all solutions, which is the sum of any row or column.
    pub fn total(&self) -> u128 {
        self.rows().next().map_or(1, |row| row.iter().sum())
    }

    /// The solutions that have a queen on `square`. Off the board there are none.
    pub fn at(&self, square: Square) -> u128 {
        if square.is_on(self.size) { self.counts[self.index(square)] } else { 0 }
    }

    /// The counts of each row, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u128]> {
        self.counts.chunks(self.size.index().max(1))
    }

    fn index(&self, square: Square) -> usize {
        square.row as usize * self.size.index() + square.column as usize
    }

    fn add(&mut self, square: Square, count: u128) {
        let index = self.index(square);
        self.counts[index] += count;
    }

    /// Panics unless all rows and columns have one sum, since every solution has one queen in each.
    fn checked(self) -> Self {
        let n = self.size.index();
        let columns = (0..n).map(|column| self.counts[column..].iter().step_by(n).sum::<u128>());
        let agree = self.rows().map(|row| row.iter().sum()).chain(columns).all(|sum| sum == self.total());
        assert!(agree, "a count by square has failed its check: its rows and columns differ");
        self
    }
}

impl Search {
    /// The number of solutions of `puzzle` through each square. An empty board takes far longer than its
    /// [`count`](Self::count).
    ///
    /// ```
    /// # use queens_core as queens;
    /// use queens::{Search, Size, Square};
    ///
    /// let counts = Search::new().count_by_square(&Size::CHESS.into())?;
    /// assert_eq!((counts.at(Square::new(0, 0)), counts.total()), (4, 92));
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::TooLarge`] above n = 256, and those of [`count`](Self::count).
    pub fn count_by_square(&self, puzzle: &Position) -> Result<SquareCounts, Error> {
        let (search, size) = (self.started(), at_most(puzzle.size(), 256, "a count by square")?);
        let hardware = Hardware::of(&search)?;
        if puzzle.is_empty() {
            size.searchable()?;
        }
        let mut counts = SquareCounts { size, counts: vec![0; size.index().pow(2)] };
        let Some(tree) = CoverTree::of(puzzle)? else { return Ok(counts) };
        let (nodes, orbits) = (tree.likely_nodes(hardware.level), orbits(puzzle, tree.matrix.free_squares()));
        let is_open = Scheme::CentreFirst.suits(puzzle) && nodes > 1e6 && {
            let symmetries = if puzzle.is_empty() { 8.0 } else { 1.0 };
            let each = Split::of(puzzle)?.pieces.combinations() * symmetries / SAVED_BY_A_QUEEN;
            each * (orbits.len() as f64) < super::choice::COMBINATIONS_PER_NODE * nodes
        };
        if is_open {
            count_under_each_queen(&search, puzzle, &orbits, &mut counts)?;
        } else {
            tally_each_solution(tree, nodes, hardware, &search.control, &mut counts)?;
        }
        // The given queens are in every solution.
        let open_row = (0..size.get()).find(|&row| puzzle.queens_in(row).is_empty());
        let total =
            open_row.and_then(|row| counts.rows().nth(row as usize)).map_or(1, |row| row.iter().sum());
        puzzle.queens().iter().for_each(|&queen| counts.add(queen, total));
        Ok(counts.checked())
    }
}

/// The free squares, in groups that are known to have equal counts.
fn orbits(puzzle: &Position, free: &[Square]) -> Vec<Vec<Square>> {
    let symmetries = &Symmetry::ALL[..if puzzle.is_empty() { 8 } else { 1 }];
    let orbit = |&square: &Square| {
        let mut images: Vec<Square> = symmetries.iter().map(|it| it.apply(square, puzzle.size())).collect();
        images.sort_unstable();
        images.dedup();
        (images[0] == square).then_some(images)
    };
    free.iter().filter_map(orbit).collect()
}

fn count_under_each_queen(
    search: &Search,
    puzzle: &Position,
    orbits: &[Vec<Square>],
    counts: &mut SquareCounts,
) -> Result<(), Error> {
    let jobs = Jobs::new(orbits.len() as u64);
    while let Some((number, done)) = jobs.take() {
        let (orbit, whole, share) =
            (&orbits[number as usize], search.control.clone(), 1.0 / orbits.len() as f64);
        let search = search.clone().on_progress(move |part| whole.report(done + part * share));
        let count = search.count(&puzzle.clone().with_queens([orbit[0]])?)?;
        orbit.iter().for_each(|&square| counts.add(square, count));
    }
    Ok(())
}

fn tally_each_solution(
    tree: CoverTree,
    nodes: f64,
    hardware: Hardware,
    control: &Control,
    counts: &mut SquareCounts,
) -> Result<(), Error> {
    let (squares, plan) = (tree.matrix.free_squares().to_vec(), tree.cut_to_fit(nodes));
    let (jobs, counts) = (Jobs::new(plan.pieces()), Shared::new(counts));
    let tallied = parallel::sum(control.threads_for(plan.pieces()), control, |control| {
        let mut tallies = vec![0u64; squares.len()];
        while let Some((piece, done)) = jobs.take() {
            control.fail_if_cancelled()?;
            control.report(done);
            plan.walk(piece, hardware.level, control, |_, path| {
                path.iter().for_each(|&square| tallies[square as usize] += 1);
                ControlFlow::Continue(())
            })?;
        }
        counts
            .with(|counts| squares.iter().zip(tallies).for_each(|(&it, tally)| counts.add(it, tally.into())));
        Ok(0)
    });
    tallied.map(drop)
}

#[test]
fn counting_under_each_queen_agrees_with_tallying() {
    let (search, empty) = (Search::new(), |n| Position::new(Size::new(n).unwrap()));
    let puzzle =
        empty(11).with_queens([Square::new(2, 5)]).unwrap().with_blocked([Square::new(0, 0)]).unwrap();
    for puzzle in [empty(9), empty(10), puzzle] {
        let tree = CoverTree::of(&puzzle).unwrap().unwrap();
        let size = puzzle.size();
        let [mut counted, mut tallied] =
            [(); 2].map(|()| SquareCounts { size, counts: vec![0; size.index().pow(2)] });
        count_under_each_queen(&search, &puzzle, &orbits(&puzzle, tree.matrix.free_squares()), &mut counted)
            .unwrap();
        tally_each_solution(tree, 1e4, Hardware::of(&search).unwrap(), &search.control, &mut tallied)
            .unwrap();
        assert!(counted == tallied && counted.total() > 0, "{puzzle:?}");
    }
}
