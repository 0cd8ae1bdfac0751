//! Computes the pieces that a book lacks.

use super::format::Record;
use super::writer::Writer;
use super::{Book, LedgerError};
use crate::parallel::{self, Jobs, Shared};
use crate::{Search, count};
use std::{path::Path, time::Instant};

impl Book {
    /// Finishes the shard, recording each piece in `folder`. Whatever stops it, the book has the pieces
    /// that were recorded. Progress is the share of the pieces that were missing at the start.
    pub fn complete(&mut self, folder: &Path, search: &Search) -> Result<(), LedgerError> {
        let missing = self.pieces() - self.done;
        if missing == 0 && self.done > 0 {
            return Ok(());
        }
        let engine = count::Engine::new(search)?;
        let writer = Writer::create(folder, &self.problem)?;
        let rounds = Jobs::new(self.shard.rounds(self.problem.pieces()));
        let records = Shared::new(Vec::new());
        let next = || {
            let mut pieces = std::iter::from_fn(|| rounds.take()).map(|(round, _)| self.shard.piece(round));
            pieces.find(|&piece| piece < self.problem.pieces() && self.subtotal(piece).is_none())
        };
        let outcome = parallel::sum(engine.threads_for(missing), search, |search| {
            let mut counter = engine.counter(&self.problem.split);
            while let Some(piece) = next() {
                search.go_on()?;
                let start = Instant::now();
                let subtotal = counter.subtotal(self.problem.split.pieces.get(piece), search)?;
                let record = Record { piece, subtotal, time: start.elapsed() };
                writer.append(&self.problem.line(record))?;
                let finished = records.with(|records| {
                    records.push(record);
                    records.len()
                });
                search.report(finished as f64 / missing as f64);
            }
            Ok::<_, LedgerError>(0)
        });
        records.into_inner().into_iter().for_each(|record| self.enter(record));
        writer.sync().and(outcome.map(drop))
    }
}
