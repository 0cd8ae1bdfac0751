//! The scheme `cover-1`: a piece is a subtree of a puzzle's exact cover.

use super::SCALE;
use crate::control::Control;
use crate::cover::{self, Choice, End, Matrix, Remainder, Walker};
use crate::{Error, Position, Square};
use fearless_simd::Level;
use rand::{SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::ops::ControlFlow;

const PROBES: u32 = 200;
/// The fewest nodes that are worth a piece, and the most in one, which take some seconds.
const NODES_A_PIECE: [f64; 2] = [16.0, (1 << 28) as f64];
/// Every run works its pieces out afresh, and holds them.
const MAX_PIECES: u64 = 1 << 18;

/// The search for a puzzle's completions.
pub(crate) struct Tree {
    pub(super) matrix: Matrix,
}

/// The default is that of a puzzle that is known to have no solution: it has no pieces.
#[derive(Default)]
pub(crate) struct Cover(Option<(Tree, Vec<Vec<Choice>>)>);

impl Tree {
    /// `None` if it is plain that there is no solution.
    pub(super) fn of(puzzle: &Position) -> Result<Option<Self>, Error> {
        let matrix =
            |rest| Matrix::new(&rest, |_| {}).expect("a puzzle to enumerate has at most 64 rows left");
        Ok(Remainder::to_enumerate(puzzle)?.map(|rest| Self { matrix: matrix(rest) }))
    }

    /// Knuth's estimate of its size: random descents, each multiplying the choices on its way.
    pub(super) fn likely_nodes(&self, level: Level) -> f64 {
        let (mut walker, mut random) =
            (Walker::new(&self.matrix, level), Xoshiro256PlusPlus::seed_from_u64(0));
        let mut nodes = 0.0;
        for _ in 0..PROBES {
            let (mut path, mut width) = (Vec::new(), 1.0);
            while path.len() < self.matrix.rows() {
                let branches = walker.branches(&self.matrix, &path);
                let Some(&choice) = branches.choose(&mut random) else { break };
                path.push(choice);
                width *= branches.len() as f64;
                nodes += width;
            }
        }
        nodes / f64::from(PROBES)
    }

    pub(super) fn cut_to_fit(self, nodes: f64, level: Level) -> Cover {
        let [most, fewest] = NODES_A_PIECE.map(|each| ((nodes / each) as u64).clamp(1, MAX_PIECES));
        self.cut((cover::PARTS as u64).clamp(fewest, most), level)
    }

    /// Into about so many pieces. Asking for as many as it gave gives the same again.
    pub(super) fn cut(self, wanted: u64, level: Level) -> Cover {
        let (mut walker, wanted) = (Walker::new(&self.matrix, level), wanted.min(2 * MAX_PIECES) as usize);
        let (mut paths, most) = cover::parts(&self.matrix, &mut walker, wanted);
        // A small tree narrows again before it has that many.
        if paths.len() < wanted {
            (paths, _) = cover::parts(&self.matrix, &mut walker, most);
        }
        Cover(Some((self, paths)))
    }

    /// The solutions that extend `path`, unless they take more than about so many nodes.
    pub(super) fn count(
        &self,
        walker: &mut Walker,
        path: &[Choice],
        budget: u64,
        control: &Control,
    ) -> Result<Option<u128>, Error> {
        let (mut count, mut outcome) = (0, Ok(()));
        let mut go_on = |nodes| {
            outcome = control.go_on();
            outcome.is_ok() && nodes < budget
        };
        let end = walker.walk(&self.matrix, path, &mut go_on, &mut |_| {
            count += 1;
            ControlFlow::Continue(())
        });
        outcome.map(|()| (end == End::Exhausted).then_some(count))
    }
}

impl Cover {
    /// The tree and its pieces, if there are any.
    pub(super) fn parts(&self) -> Option<(&Tree, &[Vec<Choice>])> {
        self.0.as_ref().map(|(tree, paths)| (tree, &paths[..]))
    }

    pub(super) fn pieces(&self) -> u64 {
        self.parts().map_or(0, |(_, paths)| paths.len() as u64)
    }

    fn piece(&self, number: u64) -> (&Tree, &[Choice]) {
        self.parts().map(|(tree, paths)| (tree, &paths[number as usize][..])).expect("a piece has a tree")
    }

    pub(super) fn subtotal(&self, piece: u64, level: Level, control: &Control) -> Result<u128, Error> {
        let (tree, path) = self.piece(piece);
        let count = tree.count(&mut Walker::new(&tree.matrix, level), path, u64::MAX, control)?;
        Ok(count.ok_or(Error::Cancelled)? * u128::from(SCALE))
    }

    pub(super) fn plain_subtotal(&self, piece: u64, control: &Control) -> Result<u128, Error> {
        let (Tree { matrix }, path) = self.piece(piece);
        let free =
            matrix.squares(path).fold(matrix.free_squares().to_vec(), |free, queen| spared(&free, queen));
        Ok(placements(&free, matrix.rows() - path.len(), control)? * u128::from(SCALE))
    }
}

fn spared(squares: &[Square], queen: Square) -> Vec<Square> {
    squares.iter().copied().filter(|&square| square != queen && square.attacks(queen).is_none()).collect()
}

/// The ways to put `queens` on the `free` squares, which lie in at most that many rows and columns.
fn placements(free: &[Square], queens: usize, control: &Control) -> Result<u128, Error> {
    if queens == 0 {
        return Ok(1);
    }
    control.go_on()?;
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
        .map(|&queen| placements(&spared(free, queen), queens - 1, control))
        .sum()
}
