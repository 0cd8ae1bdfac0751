use super::answer::{Grader, Key, key};
use crate::{Error, Search, Solution, Symmetry, bits};
use std::collections::HashSet;
use std::fmt;

/// A common mistake in a program that lists all solutions. It displays as advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cause {
    /// Diagonals from top left to bottom right are not checked.
    FallingDiagonalUnchecked,
    /// Diagonals from bottom left to top right are not checked.
    RisingDiagonalUnchecked,
    /// No diagonal is checked.
    DiagonalsUnchecked,
    /// Columns are not checked.
    ColumnsUnchecked,
    /// The search ends at its first solution.
    StoppedAtFirst,
    /// The list holds the same board object many times.
    BoardNotCopied,
    /// Half the first row was searched, and the mirror images were not added.
    MirrorImagesMissing,
    /// One solution stands for all its rotations and reflections.
    OnlyUnique,
    /// The search ends before its last solution, or its output is cut off.
    StoppedEarly,
    /// The boards are of different sizes.
    MixedSizes,
}

/// A cause is named only if it explains every fault of a wrong answer.
pub(super) fn likely(grader: &Grader, search: &Search) -> Result<Option<Cause>, Error> {
    let grade = &grader.grade;
    let emptied = grader.first.as_ref().is_some_and(|board| board.queens().is_empty());
    let has_right_length = u128::from(grade.boards) == grade.solutions;
    Ok(match grade.boards {
        1 if grader.all_alike && emptied && has_right_length => Some(Cause::BoardNotCopied),
        2.. if grader.all_alike && (emptied || has_right_length) => Some(Cause::BoardNotCopied),
        _ if grade.repeated > 0 => None,
        _ if grade.invalid > 0 => unchecked_lines(grader),
        0 => None,
        1 => Some(Cause::StoppedAtFirst),
        _ => left_out(grader, search)?,
    })
}

/// The boards must be all that a solver finds if it forgets the lines along which their queens clash.
fn unchecked_lines(grader: &Grader) -> Option<Cause> {
    let (grade, [_, forgotten @ ..]) = (&grader.grade, grader.directions);
    let cause = match forgotten {
        _ if grade.missing > 0 || !grader.all_full => return None,
        [false, true, false] => Cause::FallingDiagonalUnchecked,
        [false, false, true] => Cause::RisingDiagonalUnchecked,
        [false, true, true] => Cause::DiagonalsUnchecked,
        [true, false, false] => Cause::ColumnsUnchecked,
        _ => return None,
    };
    let n = grade.size.get();
    (found_without(forgotten, bits::first(n as usize), n, [0; 3], grade.boards + 1) == grade.boards)
        .then_some(cause)
}

/// How many boards there are if columns, falling or rising diagonals are forgotten. It stops at `enough`.
fn found_without(forgotten: [bool; 3], all: u32, rows: u32, taken: [u32; 3], enough: u64) -> u64 {
    let free = (0..3).filter(|&line| !forgotten[line]).fold(all, |free, line| free & !taken[line]);
    let mut found = u64::from(rows == 0);
    for queen in bits::members(free).map(|column| 1 << column) {
        if rows > 0 && found < enough {
            let taken = [taken[0] | queen, (taken[1] | queen) << 1, (taken[2] | queen) >> 1];
            found += found_without(forgotten, all, rows - 1, taken, enough - found);
        }
    }
    found
}

/// Why some of the solutions are missing, where the others are there once.
fn left_out(grader: &Grader, search: &Search) -> Result<Option<Cause>, Error> {
    let (grade, n) = (&grader.grade, grader.grade.size.get());
    let listed = || grader.seen.keys().map(|key| Solution::new(key[..n as usize].iter().map(|&c| c.into())));
    // A search may go row by row or column by column, and from either side.
    let orders = [Symmetry::Identity, Symmetry::Transpose, Symmetry::Mirror];
    let mut is_a_start = false;
    for order in orders {
        let mut solutions = search.solutions(&grade.size.into())?;
        let is_seen =
            |solution: &Solution| grader.seen.contains_key(&key(solution.transformed(order).columns()));
        let (mut seen, mut last) = (0, None);
        let next = loop {
            match solutions.next().transpose()? {
                Some(solution) if is_seen(&solution) => (seen, last) = (seen + 1, solution.columns().next()),
                other => break other.and_then(|solution| solution.columns().next()),
            }
        };
        // The middle column of an odd board may go with either half.
        let ends_in_the_middle =
            next > last && next.is_some_and(|next| next == n / 2 || next == n.div_ceil(2));
        if seen == grade.boards && ends_in_the_middle {
            return Ok(Some(Cause::MirrorImagesMissing));
        }
        is_a_start |= seen == grade.boards;
    }
    let has_mirror =
        |solution: Solution| grader.seen.contains_key(&key(solution.transformed(Symmetry::Mirror).columns()));
    let classes: HashSet<Key> = listed().map(|solution| key(solution.canonical().columns())).collect();
    Ok(if classes.len() == grader.seen.len() && classes.len() as u128 == search.count_unique(grade.size)? {
        Some(Cause::OnlyUnique)
    } else if 2 * grade.missing == grade.solutions && !listed().any(has_mirror) {
        Some(Cause::MirrorImagesMissing)
    } else {
        is_a_start.then_some(Cause::StoppedEarly)
    })
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::FallingDiagonalUnchecked => {
                "one diagonal direction is unchecked: every attack runs from top left to bottom right, where \
                 row - column is the same"
            }
            Self::RisingDiagonalUnchecked => {
                "one diagonal direction is unchecked: every attack runs from bottom left to top right, where \
                 row + column is the same"
            }
            Self::DiagonalsUnchecked => "the diagonals are unchecked: compare row - column and row + column",
            Self::ColumnsUnchecked => "the columns are unchecked: every attack runs along a column",
            Self::StoppedAtFirst => "the search stopped at the first solution: record it, back up and go on",
            Self::BoardNotCopied => {
                "the board was not copied: the list holds one board, which the search went on to change"
            }
            Self::MirrorImagesMissing => {
                "mirror images are missing: a search of half the first row must add each board's mirror image"
            }
            Self::OnlyUnique => "only unique solutions are listed: their rotations and reflections count too",
            Self::StoppedEarly => {
                "the search stopped early: these are its first solutions, so look for a limit or a return in the \
                 loop, or for output that was cut off"
            }
            Self::MixedSizes => "boards of different sizes are mixed: an earlier run's boards may have been kept",
        })
    }
}
