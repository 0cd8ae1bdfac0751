//! The exact-cover search: always branch on the row or column with the fewest free squares.
//!
//! One sweep over a state places a queen, counts every line's squares and finds the least. The latency from
//! that sweep to the next choice is what limits the speed.

use super::matrix::{BLOCK_LINES, Block, Matrix, SquareId};
use crate::bits;
use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use std::ops::ControlFlow;

/// Nodes between two calls of a walk's `go_on`.
const NODES_PER_POLL: u64 = 1024;

/// Why a walk ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum End {
    /// It has seen every solution.
    Exhausted,
    /// Its visitor has seen enough.
    Satisfied,
    /// Its `go_on` said no.
    Interrupted,
}

/// One thread's stack.
pub(crate) struct Walker {
    level: Level,
    /// The state before each queen of the path, and after the last.
    states: Vec<Block>,
    counts: Vec<Block>,
    /// The nodes of all its walks.
    pub nodes: u64,
}

impl Walker {
    pub(crate) fn new(matrix: &Matrix, level: Level) -> Self {
        let counts = vec![Block([0; _]); matrix.root.len() / matrix.planes];
        Self { level, states: matrix.root.repeat(matrix.rows() + 1), counts, nodes: 0 }
    }

    /// The choices for the next queen after `path`, which must leave a row open.
    pub(crate) fn branches(&mut self, matrix: &Matrix, path: &[SquareId]) -> Vec<SquareId> {
        let line = dispatch!(self.level, simd => self.replay(simd, matrix, path));
        line.map_or(Vec::new(), |line| self.free_in(matrix, line, path.len()))
    }

    /// As [`branches`](Self::branches), but in the given one of the open rows.
    pub(crate) fn row_branches(&mut self, matrix: &Matrix, path: &[SquareId], row: usize) -> Vec<SquareId> {
        let alive = dispatch!(self.level, simd => self.replay(simd, matrix, path));
        alive.map_or(Vec::new(), |_| self.free_in(matrix, row, path.len()))
    }

    /// Visits every solution that extends `path`. Now and then it tells `go_on` how many nodes it has seen.
    pub(crate) fn walk(
        &mut self,
        matrix: &Matrix,
        path: &[SquareId],
        go_on: &mut dyn FnMut(u64) -> bool,
        visit: &mut dyn FnMut(&[SquareId]) -> ControlFlow<()>,
    ) -> End {
        if path.len() == matrix.rows() {
            return if visit(path).is_break() { End::Satisfied } else { End::Exhausted };
        }
        dispatch!(self.level, simd => self.walk_with(simd, matrix, path, go_on, visit))
    }

    #[inline(always)]
    fn walk_with<S: Simd>(
        &mut self,
        simd: S,
        matrix: &Matrix,
        start: &[SquareId],
        go_on: &mut dyn FnMut(u64) -> bool,
        visit: &mut dyn FnMut(&[SquareId]) -> ControlFlow<()>,
    ) -> End {
        let Some(line) = self.replay(simd, matrix, start) else { return End::Exhausted };
        let mut path = start.to_vec();
        path.resize(matrix.rows(), 0);
        // Lines with squares still to try. Forced moves, which are most moves, never come here.
        let mut pending = vec![(start.len(), line, self.mask(matrix, start.len(), line))];
        let (mut nodes, mut end) = (0, End::Exhausted);
        'walk: while let Some((mut depth, mut line, mut untried)) = pending.pop() {
            loop {
                nodes += 1;
                if nodes % NODES_PER_POLL == 0 && !go_on(nodes) {
                    end = End::Interrupted;
                    break 'walk;
                }
                path[depth] = matrix.lines[line][untried.trailing_zeros() as usize];
                if !untried.is_power_of_two() {
                    pending.push((depth, line, untried & (untried - 1)));
                }
                if depth + 1 == path.len() {
                    if visit(&path).is_break() {
                        end = End::Satisfied;
                        break 'walk;
                    }
                    break;
                }
                let Some(next) = self.place(simd, matrix, depth, matrix.keeps(path[depth])) else { break };
                (depth, line) = (depth + 1, next);
                untried = self.mask(matrix, depth, line);
            }
        }
        self.nodes += nodes;
        end
    }

    /// Places the queens of `path` and returns the tightest line, unless it has no free square.
    #[inline(always)]
    fn replay<S: Simd>(&mut self, simd: S, matrix: &Matrix, path: &[SquareId]) -> Option<usize> {
        // Keeping all of the root changes nothing, and finds its tightest line.
        let mut line = self.place(simd, matrix, 0, &matrix.root)?;
        for (depth, &choice) in path.iter().enumerate() {
            line = self.place(simd, matrix, depth, matrix.keeps(choice))?;
        }
        Some(line)
    }

    /// Makes the state after `depth` and returns its tightest line, unless that has no free square.
    #[inline(always)]
    fn place<S: Simd>(&mut self, simd: S, matrix: &Matrix, depth: usize, keeps: &[Block]) -> Option<usize> {
        let (parent, child) = self.states[depth * keeps.len()..][..2 * keeps.len()].split_at_mut(keeps.len());
        let mut least = u8x64::splat(simd, u8::MAX);
        let mut block = 0;
        for counts in &mut self.counts {
            let mut count = least;
            for plane in 0..matrix.planes {
                let kept =
                    u8x64::from_slice(simd, &parent[block].0) & u8x64::from_slice(simd, &keeps[block].0);
                kept.store_slice(&mut child[block].0);
                // A line that has its queen has no free square left, and counts as 255.
                count = if plane == 0 { !kept } else { count + kept.count_ones() };
                block += 1;
            }
            count.store_slice(&mut counts.0);
            least = least.min(count);
        }
        if least.simd_eq(0).any_true() {
            return None;
        }
        let fewest = if least.simd_eq(1).any_true() { 1 } else { least.reduce_min() };
        for (group, counts) in self.counts.iter().enumerate() {
            let tightest = u8x64::from_slice(simd, &counts.0).simd_eq(fewest).to_bitmask();
            if tightest != 0 {
                return Some(group * BLOCK_LINES + tightest.trailing_zeros() as usize);
            }
        }
        None
    }

    #[inline(always)]
    fn mask(&self, matrix: &Matrix, depth: usize, line: usize) -> u64 {
        matrix.mask(&self.states[depth * matrix.root.len()..], line)
    }

    fn free_in(&self, matrix: &Matrix, line: usize, depth: usize) -> Vec<SquareId> {
        bits::members(self.mask(matrix, depth, line)).map(|place| matrix.lines[line][place]).collect()
    }
}
