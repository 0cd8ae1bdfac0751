//! How a board is counted. Counts, estimates, ledgers and audits all follow the one choice that is made here.

use super::Scheme;
use super::counters::{Counter, Plain};
use super::cover::{Cover, Tree};
use super::split::{Piece, Rules, Split};
use crate::control::Control;
use crate::{Error, Position};
use fearless_simd::Level;

/// A node of exact cover takes about as long as this many combinations of sets in the colour split.
const COMBINATIONS_A_NODE: f64 = 2.0;
/// Below this many nodes, exact cover is done before the colour split is set up.
const TRIVIAL_NODES: f64 = 4e4;

/// A count as numbered pieces. It is the sum of their subtotals, divided by [`SCALE`](super::SCALE).
pub(crate) enum Plan {
    /// Suits open boards.
    Split(Box<Split>),
    /// Suits tight ones.
    Cover(Cover),
}

impl Plan {
    /// By the given scheme, which must [suit](Scheme::suits) the board, or else by the one that a CPU counts fastest.
    /// Nothing here depends on the machine, so shards agree.
    pub(crate) fn new(puzzle: &Position, scheme: Option<Scheme>, level: Level) -> Result<Self, Error> {
        let split = match scheme {
            Some(Scheme::CentreFirst) => Split::of(puzzle)?,
            _ if Scheme::Slide.suits(puzzle) => Split::slide(puzzle.size().index()),
            _ if puzzle.is_empty() => Split::of(puzzle)?,
            _ => {
                let Some(tree) = Tree::of(puzzle)? else { return Ok(Self::Cover(Cover::default())) };
                let nodes = tree.likely_nodes(level);
                let may_split =
                    scheme.is_none() && nodes > TRIVIAL_NODES && Scheme::CentreFirst.suits(puzzle);
                match may_split.then(|| Split::of(puzzle)).transpose()? {
                    Some(split) if split.pieces.combinations() < COMBINATIONS_A_NODE * nodes => split,
                    _ => return Ok(Self::Cover(tree.cut_to_fit(nodes, level))),
                }
            }
        };
        Ok(Self::Split(Box::new(split)))
    }

    /// As a ledger has it. Only exact cover has a choice in the number of pieces.
    pub(crate) fn recorded(puzzle: &Position, scheme: Scheme, pieces: u64) -> Result<Self, Error> {
        match scheme {
            Scheme::Cover => Ok(Self::Cover(
                Tree::of(puzzle)?.map(|tree| tree.cut(pieces, Level::new())).unwrap_or_default(),
            )),
            _ => Self::new(puzzle, Some(scheme), Level::new()),
        }
    }

    pub(crate) fn scheme(&self) -> Scheme {
        match self {
            Self::Split(split) if matches!(split.rules, Rules::Slide(_)) => Scheme::Slide,
            Self::Split(_) => Scheme::CentreFirst,
            Self::Cover(_) => Scheme::Cover,
        }
    }

    pub(crate) fn pieces(&self) -> u64 {
        match self {
            Self::Split(split) => split.pieces.count(),
            Self::Cover(cover) => cover.pieces(),
        }
    }

    /// The share of all work that these pieces are, as far as that is known before they are counted.
    pub(crate) fn share_of(&self, pieces: impl Iterator<Item = u64>) -> f64 {
        match self {
            Self::Split(split) => {
                pieces.map(|number| split.pieces.get(number).combinations()).sum::<f64>()
                    / split.pieces.combinations()
            }
            Self::Cover(cover) => pieces.count() as f64 / cover.pieces() as f64,
        }
    }

    /// A large piece takes a plain counter hours, so threads [recount](Self::recount) it in this many portions.
    pub(crate) fn portions(&self, piece: u64) -> usize {
        match self {
            Self::Split(split) => split.pieces.get(piece).even_columns.len(),
            Self::Cover(_) => 1,
        }
    }

    /// A portion of a piece's subtotal, from a plain counter that shares no search code with the fast ones.
    pub(crate) fn recount(&self, piece: u64, portion: usize, control: &Control) -> Result<u128, Error> {
        match self {
            Self::Split(split) => {
                let piece = split.pieces.get(piece);
                Plain(split).subtotal(
                    Piece { even_columns: &piece.even_columns[portion..=portion], ..piece },
                    control,
                )
            }
            Self::Cover(cover) => cover.plain_subtotal(piece, control),
        }
    }
}
