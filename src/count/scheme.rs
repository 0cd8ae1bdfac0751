//! The ways to cut a count into numbered pieces, which `docs/ledger-format.md` defines.

use crate::Position;

#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    CentreFirst,
    Slide,
    Cover,
}

impl Scheme {
    pub const ALL: [Self; 3] = [Self::Slide, Self::CentreFirst, Self::Cover];

    /// As in a ledger's header.
    pub const fn name(self) -> &'static str {
        match self {
            Self::CentreFirst => "centre-first-1",
            Self::Slide => "slide-1",
            Self::Cover => "cover-1",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|scheme| scheme.name() == name)
    }

    /// Whether it can count this board.
    pub fn suits(self, puzzle: &Position) -> bool {
        let n = puzzle.size().get();
        match self {
            Self::CentreFirst => n <= 32,
            Self::Slide => puzzle.is_empty() && (2..=32).contains(&n) && n.is_multiple_of(2),
            Self::Cover => !puzzle.is_empty(),
        }
    }

    /// The boards that it [suits](Self::suits), in words.
    pub const fn boards(self) -> &'static str {
        match self {
            Self::CentreFirst => "boards up to n = 32",
            Self::Slide => "empty boards of even size, up to n = 32",
            Self::Cover => "puzzles",
        }
    }
}
