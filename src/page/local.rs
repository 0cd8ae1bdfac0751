//! A run of a local search, and the numbers on its board.

use super::{Answer, Board, Refusal, name};
use crate::trace::local::{Ending, Local, LocalSearch, NamedMove, Placement};
use crate::{Search, Square};
use serde::{Deserialize, Serialize};

/// Rows without a queen get one from the seed.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Start {
    #[serde(flatten)]
    board: Board,
    strategy: Local,
    seed: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Journey {
    /// Those of the start, row by row.
    queens: Vec<String>,
    attacks: u32,
    moves: Vec<NamedMove>,
    ending: Ending,
}

impl Start {
    pub(super) fn journey(&self, search: &Search) -> Answer<Journey> {
        let size = self.board.size()?;
        let mut run = LocalSearch::new(size, &self.board.squares()?, self.strategy, self.seed)?;
        let queens = run.board().queens().iter().map(|&queen| name(queen, size)).collect();
        let (attacks, mut moves) = (run.board().attacks(), Vec::new());
        loop {
            search.control.go_on()?;
            match run.step() {
                Ok(step) => moves.push(step.with_names(size)),
                Err(ending) => return Ok(Journey { queens, attacks, moves, ending }),
            }
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Costs {
    /// For each square, row by row, the attacking pairs if its row's queen stood there.
    costs: Vec<u32>,
    attacked: Vec<String>,
}

pub(super) fn costs(board: &Board, _: &Search) -> Answer<Costs> {
    let (size, queens) = (board.size()?, board.squares()?);
    if !queens.iter().map(|queen| queen.row).eq(0..size.get()) {
        return Err(Refusal::Malformed("each row needs one queen, from the top".into()));
    }
    let (placement, n) = (Placement::new(size, &queens)?, size.get());
    let attacked = queens.into_iter().filter(|&queen| placement.attackers(queen) > 0);
    Ok(Costs {
        costs: (0..n * n).map(|index| placement.attacks_after(Square::new(index / n, index % n))).collect(),
        attacked: attacked.map(|queen| name(queen, size)).collect(),
    })
}
