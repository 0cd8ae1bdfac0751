//! What the label before a list says that its squares are.

use super::items::is_among;

/// The labels that mean queens, in the order in which an error lists them.
pub(super) const QUEENS: &str =
    "queens, given, givens, placed, init, columns, q, solution, board, puzzle, fen";
pub(super) const BLOCKED: &str = "blocked, blocks, block, forbidden, excluded";
/// Words that join a name to its squares, and change nothing.
const FILLERS: &str = "letting be is are at in on the and of square squares cell cells row rows r rank col column c \
    file x y position positions define fun int np numpy array d model";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Role {
    /// No label, or one such as `solution`.
    #[default]
    Board,
    Queens,
    /// The column in each row, whatever else its numbers look like.
    Columns,
    Blocked,
    /// The three lists of CSPLib: queens from 0, blocked squares from 1, and excluded diagonals.
    Init,
    Blocks,
    Diagonals,
    /// CSPLib's `numdiags`, which says how many of the diagonals count.
    Limit,
    /// Attacked squares, which follow from the queens and so are left out.
    Attacked,
    /// An online judge's expected answer or captured output, which is passed over.
    Aside,
    /// A label that is not recognised. Its data is read as a board, but in a puzzle it is an error.
    Unknown,
}

fn is_listed(word: &str, names: &str) -> bool {
    names.split(", ").any(|name| name.eq_ignore_ascii_case(word))
}

/// Whether a line has a word for blocked squares, or for a row or a column.
pub(super) fn speaks_of_squares(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic());
    words.any(|word| is_listed(word, BLOCKED) || is_among(word, "row rows col cols column columns"))
}

impl Role {
    pub(super) fn is_blocking(self) -> bool {
        matches!(self, Self::Blocked | Self::Blocks | Self::Diagonals)
    }

    /// `None` if the label names nothing, as `1.` and `row 3:` do.
    pub(super) fn of(label: &str) -> Option<Self> {
        // It is the name of a format, and as a label it would lose its digit and count from 1.
        if label.contains("columns0") {
            return Some(Self::Unknown);
        }
        let words = label.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        let mut roles = words.filter(|word| !is_among(word, FILLERS)).map(|word| match word {
            _ if is_among(word, "init") => Self::Init,
            _ if is_among(word, "columns") => Self::Columns,
            _ if is_among(word, "blocks") => Self::Blocks,
            _ if is_among(word, "diags") => Self::Diagonals,
            _ if is_among(word, "numdiags") => Self::Limit,
            _ if is_among(word, "attacked") => Self::Attacked,
            _ if is_among(word, "expected") => Self::Aside,
            _ if is_listed(word, BLOCKED) || is_among(word, "blockedsquares") => Self::Blocked,
            _ if is_among(word, "queens queen given givens placed") => Self::Queens,
            _ if is_listed(word, QUEENS) || is_among(word, "qs solutions boards output") => Self::Board,
            _ => Self::Unknown,
        });
        let first = roles.next()?;
        Some(if first == Self::Aside || roles.all(|role| role == first) { first } else { Self::Unknown })
    }
}

#[test]
fn a_label_is_understood_only_as_a_whole() {
    for (label, role) in [
        ("Queen 1 is at", Some(Role::Queens)),
        ("given queens:", Some(Role::Queens)),
        ("\"blocked_squares\":", Some(Role::Blocked)),
        ("letting blocks =", Some(Role::Blocks)),
        ("Expected output:", Some(Role::Aside)),
        ("no queens on", Some(Role::Unknown)),
        ("blocked queens:", Some(Role::Unknown)),
        ("obstacles =", Some(Role::Unknown)),
        ("Row 3:", None),
    ] {
        assert_eq!(Role::of(label), role, "{label}");
    }
}
