use super::answer::{Grader, Key, key};
use crate::{Error, Search, Solution, Symmetry};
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
}

/// A cause is named only if it explains every fault of a wrong answer.
pub(super) fn likely(grader: &Grader, search: &Search) -> Result<Option<Cause>, Error> {
    let grade = &grader.grade;
    let emptied = grader.first.as_ref().is_some_and(|board| board.queens().is_empty());
    if grader.all_alike && (emptied || grade.boards > 1 && u128::from(grade.boards) == grade.solutions) {
        return Ok(Some(Cause::BoardNotCopied));
    } else if grade.invalid > 0 {
        return Ok(match grader.directions {
            _ if grade.missing > 0 || !grader.all_full => None,
            [_, false, true, false] => Some(Cause::FallingDiagonalUnchecked),
            [_, false, false, true] => Some(Cause::RisingDiagonalUnchecked),
            [_, false, true, true] => Some(Cause::DiagonalsUnchecked),
            [_, true, false, false] => Some(Cause::ColumnsUnchecked),
            _ => None,
        });
    } else if grade.repeated > 0 || grade.boards == 0 {
        return Ok(None);
    } else if grade.boards == 1 {
        return Ok(Some(Cause::StoppedAtFirst));
    }

    let listed =
        || grader.seen.keys().map(|key| Solution::new(key[..grade.size.index()].iter().map(|&c| c.into())));
    let lacks_mirror = |solution: &Solution| {
        !grader.seen.contains_key(&key(solution.transformed(Symmetry::Mirror).columns()))
    };
    if 3 * grade.missing >= grade.solutions && listed().filter(lacks_mirror).count() as u128 == grade.missing
    {
        return Ok(Some(Cause::MirrorImagesMissing));
    }
    let classes: HashSet<Key> = listed().map(|solution| key(solution.canonical().columns())).collect();
    let one_of_each =
        classes.len() == grader.seen.len() && classes.len() as u128 == search.count_unique(grade.size)?;
    Ok(one_of_each.then_some(Cause::OnlyUnique))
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
        })
    }
}
