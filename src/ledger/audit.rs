//! Recomputes recorded pieces with the plain counter, which shares no search code with the fast ones.

use super::Book;
use crate::count::{Counter, Piece, Plain};
use crate::parallel::{self, Shared};
use crate::{Error, Search};
use rand::{SeedableRng, seq::SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::collections::HashMap;

/// Which pieces to audit.
#[derive(Debug)]
pub enum Sample {
    /// All recorded ones in a random order, after any whose records disagree.
    Random {
        seed: u64,
    },
    Chosen(Vec<u64>),
}

#[derive(Debug, Default)]
pub struct Audit {
    /// How many pieces were to be recomputed, and how many were before the search was stopped.
    pub wanted: u64,
    pub checked: u64,
    /// The pieces that have a wrong record, each with its true subtotal.
    pub differing: Vec<(u64, u128)>,
}

impl Book {
    /// Runs until the sample is done or `search` is cancelled. Pieces that have no record are passed over.
    pub fn audit(&self, sample: Sample, search: &Search) -> Audit {
        let mut pieces = match sample {
            Sample::Chosen(mut pieces) => {
                pieces.sort_unstable();
                pieces.dedup();
                pieces
            }
            Sample::Random { seed } => {
                let mut pieces: Vec<u64> = (0..self.problem.pieces()).collect();
                pieces.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
                pieces.sort_by_key(|piece| !self.conflicts.contains(piece));
                pieces
            }
        };
        pieces.retain(|&piece| self.subtotal(piece).is_some());

        // A large piece takes this counter hours, so the threads share each one, a column set at a time.
        let split = &self.problem.split;
        let parts = pieces.iter().flat_map(|&number| {
            let piece = split.pieces.get(number);
            piece.even_columns.chunks(1).map(move |even_columns| (number, Piece { even_columns, ..piece }))
        });
        let parts = Shared::new(parts);
        let state = Shared::new((Audit { wanted: pieces.len() as u64, ..Audit::default() }, HashMap::new()));
        // Only cancelling stops it, and the audit then has what was finished.
        let _: Result<u128, Error> = parallel::sum(search.threads_for(u64::MAX), search, |search| {
            while let Some((number, part)) = parts.with(Iterator::next) {
                search.go_on()?;
                let subtotal = Plain(split).subtotal(part, search)?;
                state.with(|(audit, open)| {
                    let (left, sum) =
                        open.entry(number).or_insert((split.pieces.get(number).even_columns.len(), 0));
                    (*left, *sum) = (*left - 1, *sum + subtotal);
                    if let (0, sum) = (*left, *sum) {
                        open.remove(&number);
                        audit.checked += 1;
                        let agrees = self.subtotal(number) == Some(sum) && !self.conflicts.contains(&number);
                        audit.differing.extend((!agrees).then_some((number, sum)));
                    }
                });
            }
            Ok(0)
        });
        state.into_inner().0
    }
}
