//! The scheme `cover-1`: a piece is a subtree of a puzzle's exact cover.

use super::plan::{Hardware, Plan, Timer, Worker};
use crate::control::Control;
use crate::cover::{self, End, Matrix, Remainder, SquareId, Walker};
use crate::{Error, Position, Square};
use crate::{scheme::Scheme, split::SCALE};
use fearless_simd::Level;
use rand::{SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::{ops::ControlFlow, time::Instant};

const PROBES: u32 = 200;
/// The least and the most nodes to aim for in a piece. The most take some seconds.
const NODES_PER_PIECE: [f64; 2] = [16.0, (1 << 28) as f64];
/// Pieces are limited because every run computes all their paths afresh and keeps them in memory.
const MAX_PIECES: u64 = 1 << 18;
/// The most nodes of a subtree that is timed, or counted twice.
const NODES_PER_TRIAL: u64 = 1 << 14;
/// Up to this many nodes, an exact count is quicker than an estimate.
const QUICK_NODES: f64 = 1e8;
/// A tree's size is only a guess, so its count is given up after so many polls, which come every 1,024 nodes.
const QUICK_POLLS: u64 = 150_000;

/// The search for a puzzle's completions.
pub(crate) struct CoverTree {
    pub matrix: Matrix,
}

/// The tree and the path to each piece. It is `None`, with no pieces, for a puzzle known to have no solution.
#[derive(Default)]
pub(crate) struct ByCover(Option<(CoverTree, Vec<Vec<SquareId>>)>);

struct Subtree {
    path: Vec<SquareId>,
    solutions: u128,
    seconds: f64,
    /// The inverse of the chance with which it was drawn.
    stands_for: f64,
}

impl CoverTree {
    /// `None` if it is plain that there is no solution.
    pub(crate) fn of(puzzle: &Position) -> Result<Option<Self>, Error> {
        let matrix =
            |rest| Matrix::new(&rest, |_| {}).expect("a puzzle to enumerate has at most 64 rows left");
        Ok(Remainder::to_enumerate(puzzle)?.map(|rest| Self { matrix: matrix(rest) }))
    }

    /// Knuth's estimate of its size: random descents, each multiplying the choices on its way.
    pub(super) fn likely_nodes(&self, level: Level) -> f64 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
        self.likely_nodes_by(level, |branches| *branches.choose(&mut random).expect("there is one"))
    }

    pub(crate) fn likely_nodes_by(
        &self,
        level: Level,
        mut choose: impl FnMut(&[SquareId]) -> SquareId,
    ) -> f64 {
        let (mut walker, mut nodes) = (Walker::new(&self.matrix, level), 0.0);
        for _ in 0..PROBES {
            let (mut path, mut width) = (Vec::new(), 1.0);
            while path.len() < self.matrix.rows() {
                let branches = walker.branches(&self.matrix, &path);
                if branches.is_empty() {
                    break;
                }
                path.push(choose(&branches));
                width *= branches.len() as f64;
                nodes += width;
            }
        }
        nodes / f64::from(PROBES)
    }

    pub(super) fn cut_to_fit(self, nodes: f64) -> ByCover {
        let [most, fewest] = NODES_PER_PIECE.map(|each| ((nodes / each) as u64).clamp(1, MAX_PIECES));
        self.cut((cover::PARTS as u64).clamp(fewest, most))
    }

    /// Cuts the tree into about `wanted` pieces. Asking for the resulting number repeats the cut, as ledgers need.
    pub(crate) fn cut(self, wanted: u64) -> ByCover {
        let (mut walker, wanted) =
            (Walker::new(&self.matrix, Level::new()), wanted.min(2 * MAX_PIECES) as usize);
        let (mut paths, most) = cover::parts(&self.matrix, &mut walker, wanted);
        // A small tree may never be `wanted` paths wide, so cut it where it is widest.
        if paths.len() < wanted {
            (paths, _) = cover::parts(&self.matrix, &mut walker, most);
        }
        ByCover(Some((self, paths)))
    }

    /// The number of solutions that extend `path`, or `None` if that takes more than about `budget` nodes.
    pub(super) fn count(
        &self,
        walker: &mut Walker,
        path: &[SquareId],
        budget: u64,
        control: &Control,
    ) -> Result<Option<u128>, Error> {
        let (mut count, mut outcome) = (0, Ok(()));
        let mut go_on = |nodes| {
            outcome = control.fail_if_cancelled();
            outcome.is_ok() && nodes < budget
        };
        let end = walker.walk(&self.matrix, path, &mut go_on, &mut |_| {
            count += 1;
            ControlFlow::Continue(())
        });
        outcome.map(|()| (end == End::Exhausted).then_some(count))
    }

    /// Goes down from `start` by random branches, until what is left is small enough to walk.
    fn small_subtree(
        &self,
        start: &[SquareId],
        walker: &mut Walker,
        random: &mut Xoshiro256PlusPlus,
        control: &Control,
    ) -> Result<Subtree, Error> {
        let (mut path, mut stands_for) = (start.to_vec(), 1.0);
        loop {
            control.fail_if_cancelled()?;
            let begun = Instant::now();
            if let Some(solutions) = self.count(walker, &path, NODES_PER_TRIAL, control)? {
                return Ok(Subtree { path, solutions, seconds: begun.elapsed().as_secs_f64(), stands_for });
            }
            let branches = walker.branches(&self.matrix, &path);
            path.extend(branches.choose(random));
            stands_for *= branches.len() as f64;
        }
    }
}

impl ByCover {
    /// Visits the solutions of a piece, each as its path, until `visit` breaks.
    pub(crate) fn walk(
        &self,
        piece: u64,
        level: Level,
        control: &Control,
        mut visit: impl FnMut(&Matrix, &[SquareId]) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let (CoverTree { matrix }, start) = self.piece(piece);
        let mut go_on = |_| control.fail_if_cancelled().is_ok();
        let end = Walker::new(matrix, level).walk(matrix, start, &mut go_on, &mut |path| visit(matrix, path));
        if end == End::Interrupted { Err(Error::Cancelled) } else { Ok(()) }
    }

    fn piece(&self, number: u64) -> (&CoverTree, &[SquareId]) {
        self.0.as_ref().map(|(tree, paths)| (tree, &paths[number as usize][..])).expect("a piece has a tree")
    }
}

impl Plan for ByCover {
    fn scheme(&self) -> Scheme {
        Scheme::Cover
    }

    fn pieces(&self) -> u64 {
        self.0.as_ref().map_or(0, |(_, paths)| paths.len() as u64)
    }

    fn worker<'a>(&'a self, Hardware { level, .. }: Hardware) -> Worker<'a> {
        Box::new(move |piece, control| {
            let (tree, path) = self.piece(piece);
            let count = tree.count(&mut Walker::new(&tree.matrix, level), path, u64::MAX, control)?;
            Ok(count.ok_or(Error::Cancelled)? * u128::from(SCALE))
        })
    }

    fn threads(&self, pieces: u64, _: Hardware, control: &Control) -> usize {
        control.threads_for(pieces)
    }

    fn count_a_part_twice(
        &self,
        piece: u64,
        random: &mut Xoshiro256PlusPlus,
        level: Level,
        control: &Control,
    ) -> Result<[u128; 2], Error> {
        let (tree @ CoverTree { matrix }, path) = self.piece(piece);
        let Subtree { path, solutions, .. } =
            tree.small_subtree(path, &mut Walker::new(matrix, level), random, control)?;
        let free =
            matrix.squares(&path).fold(matrix.free_squares().to_vec(), |free, queen| left_free(&free, queen));
        Ok([solutions, placements(&free, matrix.rows() - path.len(), control)?])
    }

    fn share_of(&self, pieces: &mut dyn Iterator<Item = u64>) -> f64 {
        pieces.count() as f64 / self.pieces() as f64
    }

    fn poll_limit_if_quick(&self, level: Level) -> Option<u64> {
        self.0.as_ref().is_none_or(|(tree, _)| tree.likely_nodes(level) <= QUICK_NODES).then_some(QUICK_POLLS)
    }

    fn timer<'a>(&'a self, hardware: Hardware) -> Option<Timer<'a>> {
        let (tree, paths) = self.0.as_ref()?;
        let mut walker = Walker::new(&tree.matrix, hardware.level);
        Some(Box::new(move |random, control| {
            let piece = paths.choose(random).expect("a tree has a piece");
            let subtree = tree.small_subtree(piece, &mut walker, random, control)?;
            Ok(subtree.seconds * subtree.stands_for * paths.len() as f64)
        }))
    }

    fn peak_bytes(&self, threads: usize, _: Hardware) -> usize {
        (16 << 20) + 256 * self.pieces() as usize + (threads << 18)
    }
}

/// The squares that a queen leaves free.
fn left_free(squares: &[Square], queen: Square) -> Vec<Square> {
    squares.iter().copied().filter(|&square| square != queen && square.attacks(queen).is_none()).collect()
}

/// The ways to put `queens` on the `free` squares, which lie in at most that many rows and columns.
fn placements(free: &[Square], queens: usize, control: &Control) -> Result<u128, Error> {
    if queens == 0 {
        return Ok(1);
    }
    control.fail_if_cancelled()?;
    let (mut by_row, mut by_column) = (free.to_vec(), free.to_vec());
    by_row.sort_unstable_by_key(|square| square.row);
    by_column.sort_unstable_by_key(|square| square.column);
    let lines: Vec<&[Square]> = by_row
        .chunk_by(|a, b| a.row == b.row)
        .chain(by_column.chunk_by(|a, b| a.column == b.column))
        .collect();
    let tightest = lines.iter().min_by_key(|line| line.len()).filter(|_| lines.len() == 2 * queens);
    tightest
        .into_iter()
        .copied()
        .flatten()
        .map(|&queen| placements(&left_free(free, queen), queens - 1, control))
        .sum()
}
