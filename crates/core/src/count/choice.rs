//! Chooses how a board is counted. Counts, estimates, ledgers and audits all follow the choice that is made here.

use super::by_cover::{ByCover, CoverTree};
use super::plan::Plan;
use crate::scheme::Scheme;
use crate::split::Split;
use crate::{Error, Position};
use fearless_simd::Level;

/// A node of exact cover takes about as long as this many combinations of sets in the colour split.
pub(super) const COMBINATIONS_PER_NODE: f64 = 2.0;
/// Below this many nodes, exact cover finishes in less time than the colour split takes to set up.
const TRIVIAL_NODES: f64 = 4e4;

/// The plan by this scheme, which must [suit](Scheme::suits) the board, or else by the one that is counted fastest:
/// the colour split for an open board, and exact cover for a tight one. Every machine chooses alike, so shards agree.
pub fn plan(puzzle: &Position, scheme: Option<Scheme>) -> Result<Box<dyn Plan>, Error> {
    Ok(Box::new(match scheme {
        Some(Scheme::CentreFirst) => Split::of(puzzle)?,
        _ if Scheme::Slide.suits(puzzle) => Split::slide(puzzle.size().index()),
        _ if puzzle.is_empty() => Split::of(puzzle)?,
        _ => {
            let Some(tree) = CoverTree::of(puzzle)? else { return Ok(Box::new(ByCover::default())) };
            let nodes = tree.likely_nodes(Level::new());
            let may_split = scheme.is_none() && nodes > TRIVIAL_NODES && Scheme::CentreFirst.suits(puzzle);
            match may_split.then(|| Split::of(puzzle)).transpose()? {
                Some(split) if split.pieces.combinations() < COMBINATIONS_PER_NODE * nodes => split,
                _ => return Ok(Box::new(tree.cut_to_fit(nodes))),
            }
        }
    }))
}

/// The plan that a ledger's header names. Only exact cover has a choice in the number of pieces.
pub fn recorded_plan(puzzle: &Position, scheme: Scheme, pieces: u64) -> Result<Box<dyn Plan>, Error> {
    match scheme {
        Scheme::Cover => {
            Ok(Box::new(CoverTree::of(puzzle)?.map(|tree| tree.cut(pieces)).unwrap_or_default()))
        }
        _ => plan(puzzle, Some(scheme)),
    }
}
