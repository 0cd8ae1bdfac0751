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
        let (before, missing) = (self.records.done, self.pieces() - self.records.done);
        if missing == 0 && before > 0 {
            return Ok(());
        }
        let (engine, problem) = (count::Engine::new(search)?, &self.problem);
        let writer = Writer::create(folder, problem)?;
        let (rounds, records) =
            (Jobs::new(self.shard.rounds(problem.pieces())), Shared::new(&mut self.records));
        let outcome = parallel::sum(engine.threads_for(&problem.plan, missing), &search.control, |control| {
            let mut subtotal = engine.worker(&problem.plan);
            while let Some((round, _)) = rounds.take() {
                control.go_on()?;
                let (piece, start) = (self.shard.piece(round), Instant::now());
                if piece >= problem.pieces() || records.with(|records| records.has(piece)) {
                    continue;
                }
                let record = Record { piece, subtotal: subtotal(piece, control)?, time: start.elapsed() };
                writer.append(&problem.line(record))?;
                let done = records.with(|records| records.enter(record).map(|()| records.done))?;
                control.report((done - before) as f64 / missing as f64);
            }
            Ok::<_, LedgerError>(0)
        });
        writer.sync().and(outcome.map(drop))
    }
}
