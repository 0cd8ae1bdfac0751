//! Puzzles as exact cover: every open row and every open column needs one queen.
//! Solving, listing and counting a puzzle all build on this.

mod matrix;
mod remainder;
mod walker;

pub(crate) use matrix::{Choice, Matrix};
pub(crate) use remainder::{Remainder, verified};
pub(crate) use walker::{End, Walker};

use std::collections::VecDeque;

/// How many parts a search is cut into. It does not depend on the threads, so neither does the answer.
const PARTS: usize = 4096;

/// Paths whose subtrees together hold every solution once.
pub(crate) fn parts(matrix: &Matrix, walker: &mut Walker) -> Vec<Vec<Choice>> {
    let mut parts = VecDeque::from([Vec::new()]);
    // Breadth first, so once the first path is complete they all are.
    while parts.len() < PARTS
        && let Some(path) = parts.pop_front_if(|path| path.len() < matrix.rows())
    {
        parts
            .extend(walker.branches(matrix, &path).into_iter().map(|choice| [&path[..], &[choice]].concat()));
    }
    parts.into()
}
