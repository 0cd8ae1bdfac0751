//! Mistakes that leave a program a choice, such as which solution comes first, so that no one solver gives
//! all of their answers.

use super::{Evidence, Given, Listed};
use crate::Cause::{self, *};
use crate::check::listed::key;
use crate::{Error, Search, Solution, Symmetry};
use std::collections::HashSet;

/// Each says no more than what the answer shows.
pub(super) const PLAIN: &[Cause] = &[FindsNothing, StoppedAtFirst, BoardNotCopied];
/// A faulty solver may give one of these by chance.
pub(super) const LOOSE: &[Cause] = &[MirrorImagesMissing, OnlyUnique, StoppedEarly, MixedSizes];

pub(super) fn first_to_fit(
    causes: &[Cause],
    evidence: &[&Evidence],
    search: &Search,
) -> Result<Option<Cause>, Error> {
    for &cause in causes {
        if evidence.iter().try_fold(true, |all, it| Ok::<_, Error>(all && fits(cause, it, search)?))? {
            return Ok(Some(cause));
        }
    }
    Ok(None)
}

fn fits(cause: Cause, evidence: &Evidence, search: &Search) -> Result<bool, Error> {
    let (count, listed) = match &evidence.given {
        Given::First(first) => return Ok(cause == FindsNothing && first.is_none()),
        Given::Count(count) => (*count, None),
        Given::Boards(listed) => (listed.boards.into(), Some(listed)),
    };
    Ok(match (cause, listed) {
        (FindsNothing, _) => count == 0,
        (BoardNotCopied, Some(listed)) => is_one_board(listed, evidence.solutions),
        (MixedSizes, Some(listed)) => {
            listed.has_other_sizes
                && u128::from(listed.distinct()) == evidence.solutions
                && evidence.solutions > 0
        }
        (_, Some(listed)) if listed.distinct() != listed.boards => false,
        (StoppedAtFirst, _) => count == 1 && evidence.solutions > 0,
        (OnlyUnique, _) => count == search.count_unique(evidence.size)? && listed.is_none_or(has_no_twins),
        (MirrorImagesMissing, None) => 2 * count == evidence.solutions,
        (MirrorImagesMissing, Some(listed)) => {
            let has_mirror = |solution: Solution| listed.has(&solution.transformed(Symmetry::Mirror));
            2 * count == evidence.solutions && !listed.solutions().any(has_mirror)
                || starts(listed, search)?.contains(&End::AtTheMiddle)
        }
        (StoppedEarly, Some(listed)) => count > 0 && !starts(listed, search)?.is_empty(),
        _ => false,
    })
}

/// The one board is as the search left it: empty, or with the last column tried in each row.
fn is_one_board(listed: &Listed, solutions: u128) -> bool {
    let has_right_length = u128::from(listed.boards) == solutions;
    match (listed.distinct(), listed.invalid.len(), listed.invalid.keys().next()) {
        (1, 0, _) => has_right_length || listed.size.get() == 0,
        (0, 1, Some(Some(queens))) if queens.is_empty() => has_right_length || listed.boards > 1,
        (0, 1, Some(Some(queens))) => has_right_length && queens.is_sorted_by(|a, b| a.row < b.row),
        _ => false,
    }
}

fn has_no_twins(listed: &Listed) -> bool {
    let mut classes = HashSet::new();
    listed.solutions().all(|solution| classes.insert(key(solution.canonical().columns())))
}

#[derive(PartialEq, Eq)]
enum End {
    AtTheMiddle,
    Elsewhere,
}

/// For each order of search whose first solutions these are, where in the first row they end.
fn starts(listed: &Listed, search: &Search) -> Result<Vec<End>, Error> {
    let (n, mut ends) = (listed.size.get(), Vec::new());
    // A search may go row by row or column by column, and from either side.
    for order in [Symmetry::Identity, Symmetry::Transpose, Symmetry::Mirror] {
        let (mut solutions, mut seen, mut last) = (search.solutions(&listed.size.into())?, 0, None);
        let next = loop {
            match solutions.next().transpose()? {
                Some(solution) if listed.has(&solution.transformed(order)) => {
                    (seen, last) = (seen + 1, solution.columns().next());
                }
                other => break other.and_then(|solution| solution.columns().next()),
            }
        };
        // The middle column of an odd board may go with either half.
        let is_middle = next > last && next.is_some_and(|next| next == n / 2 || next == n.div_ceil(2));
        ends.extend((seen == listed.boards).then_some(if is_middle {
            End::AtTheMiddle
        } else {
            End::Elsewhere
        }));
    }
    Ok(ends)
}
