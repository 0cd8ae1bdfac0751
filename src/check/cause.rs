use std::fmt;

/// A common mistake in a program that lists all solutions. It displays as advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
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
    /// A square is checked against the previous row only.
    NeighboursOnly,
    /// The safety check leaves out the previous row.
    PreviousRowUnchecked,
    /// The safety check leaves out the first row.
    FirstRowUnchecked,
    /// A scan along a diagonal stops one column short of the edge.
    EdgeColumnUnchecked,
    /// No solution is found at any size.
    FindsNothing,
    /// A placement is not undone.
    QueenNotRemoved,
    /// A board is recorded before its last row has a queen.
    StopsARowEarly,
    /// Each solution is found once for each order of its queens.
    OrderCounted,
    /// The middle column of an odd board is doubled along with the left half.
    MirrorCountedTwice,
    /// The answers of earlier calls are returned as well.
    StateKeptBetweenCalls,
    /// Different diagonals share an index.
    DiagonalIndexCollides,
    /// The function returns `None`, `null` or `undefined`.
    ReturnsNothing,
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
            Self::NeighboursOnly => {
                "only neighbours are checked: the safety check looks one row up, but a queen attacks at any \
                 distance, so loop over all rows above"
            }
            Self::PreviousRowUnchecked => {
                "the previous row is unchecked: a loop of the safety check must reach row - 1, so look for \
                 range(row - 1), i < row - 1 or a start at row - 2"
            }
            Self::FirstRowUnchecked => {
                "the first row is unchecked: a loop of the safety check must include row 0, so look for a \
                 start at 1, or for > 0 in place of >= 0"
            }
            Self::EdgeColumnUnchecked => {
                "a diagonal scan stops one square short of the edge: look for > 0 in place of >= 0, or < n \
                 - 1 in place of < n"
            }
            Self::FindsNothing => {
                "no solution is found: look for a loop that skips a column, a queen that is tested against \
                 herself, or a result that never reaches the caller"
            }
            Self::QueenNotRemoved => {
                "a queen is not removed: after the recursive call, undo all that placing her did to the \
                 board, the list and each set"
            }
            Self::StopsARowEarly => {
                "the search stops a row early: a board is complete when row == n, not when row == n - 1"
            }
            Self::OrderCounted => {
                "each solution is found once for each order of its queens: give each queen a row of her \
                 own, or try only the squares after the last queen's"
            }
            Self::MirrorCountedTwice => {
                "the middle column is counted twice: on an odd board, solutions that start there already \
                 include their mirror images, so do not double them"
            }
            Self::StateKeptBetweenCalls => {
                "state is kept between calls: an earlier call's answer is returned as well, so look for a \
                 global or static variable, a class attribute or a default argument, and reset it on each \
                 call"
            }
            Self::DiagonalIndexCollides => {
                "different diagonals share an index: keep row - column, without abs, and row + column in \
                 two separate sets"
            }
            Self::ReturnsNothing => {
                "the function returns nothing: return the answer at its end, also where there is no \
                 solution"
            }
        })
    }
}
