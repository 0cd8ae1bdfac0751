//! What standard error says of a batch: its bad lines, its progress and its totals.

use super::Reply;
use crate::exit::{self, Exit};
use crate::input;
use indicatif::{ProgressBar, ProgressStyle};
use queens_core::batch::Status;
use queens_core::notation::LineNote;
use std::io::{self, IsTerminal};
use strum::VariantArray;

/// Each note is given once, and no more than so many in all.
const MAX_NOTES: usize = 20;

pub(super) struct Tally {
    source: String,
    quiet: bool,
    /// By [`Status`].
    counts: [u64; Status::VARIANTS.len()],
    noted: Vec<LineNote>,
    bar: ProgressBar,
}

impl Tally {
    pub(super) fn new(source: String, quiet: bool) -> Self {
        // Answers on the terminal are their own progress. The bar draws nothing unless standard error is one.
        let bar = if quiet || io::stdout().is_terminal() {
            ProgressBar::hidden()
        } else {
            ProgressBar::no_length()
        };
        bar.set_style(
            ProgressStyle::with_template("{human_pos} answered in {elapsed}").expect("it is well formed"),
        );
        Self { source, quiet, counts: [0; _], noted: Vec::new(), bar }
    }

    pub(super) fn add(&mut self, reply: &Reply) {
        self.counts[reply.status as usize] += 1;
        self.bar.inc(1);
        if let Some(error) = &reply.error {
            let source = exit::one_line(&self.source);
            self.bar.suspend(|| exit::say(format_args!("error: {source}: line {}: {error}", reply.line)));
        }
        for note in reply.notes.iter().filter(|_| !self.quiet) {
            if self.noted.len() < MAX_NOTES && !self.noted.contains(note) {
                self.noted.push(note.clone());
                let note = note.with_advice(input::advice);
                self.bar.suspend(|| {
                    exit::say(format_args!("note: line {}, and perhaps later ones: {note}", reply.line))
                });
            }
        }
    }

    /// An impossible instance has its answer, so it is no failure of the batch.
    pub(super) fn exit(&self) -> Exit {
        match [Status::Error, Status::Unfinished].map(|status| self.counts[status as usize]) {
            [0, 0] => Exit::Done,
            [0, _] => Exit::Unfinished,
            _ => Exit::BadInput,
        }
    }

    pub(super) fn finish(self) -> Exit {
        self.bar.finish_and_clear();
        let [solved, impossible, unfinished, errors] = self.counts;
        let mut totals = format!("{solved} solved, {impossible} impossible");
        totals.extend((unfinished > 0).then(|| format!(", {unfinished} unfinished at the time limit")));
        totals.extend((errors > 0).then(|| format!(", {errors} with an error")));
        if !self.quiet {
            exit::say(format_args!("note: {totals}"));
        }
        self.exit()
    }
}
