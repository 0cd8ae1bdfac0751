//! `queens ledger audit`.

use super::{Folders, with_advice};
use crate::deadline::Deadline;
use crate::devices::DeviceOptions;
use crate::exit::{self, Exit};
use crate::{options, shells};
use anyhow::{Result, ensure};
use clap::Args;
use queens_core::{Error, Kernel, Search, scheme::Scheme};
use queens_ledger::{Audit, Ledger, LedgerError, NoTotal, Sample};
use serde_json::{Value, json};
use std::path::PathBuf;
use std::time::Duration;

/// How long an audit of random pieces runs, unless it has a limit.
const AUDIT_TIME: Duration = Duration::from_secs(60);

#[derive(Args)]
pub struct AuditOptions {
    #[command(flatten)]
    source: Folders,
    /// Stop after this long [default: 60s of recomputing, or no limit with --piece]
    #[arg(long, value_name = "TIME", value_parser = options::duration)]
    time_limit: Option<Duration>,
    /// Record the recomputed pieces in this folder of your own; the same command then goes on with the others
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    /// Recompute this piece instead of a sample; may be repeated
    #[arg(long, value_name = "NUMBER", conflicts_with = "seed")]
    piece: Vec<u64>,
    /// Draws the same sample again [default: a new seed, which is printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Use this many threads [default: one for each core]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Use these vector instructions [default: this CPU's second fastest, since a count takes the fastest]
    #[arg(long, value_name = "NAME")]
    kernel: Option<Kernel>,
    #[command(flatten)]
    device: DeviceOptions,
}

impl AuditOptions {
    pub(super) fn run(&self) -> Result<Exit> {
        self.refuse_to_keep_in_the_ledger()?;
        let (kernel, deadline) = (self.kernel.unwrap_or_else(other_kernel), Deadline::after(self.time_limit));
        let search = Search::new().threads(self.threads.map_or(0, usize::from)).kernel(kernel);
        let search = deadline.enforce(|| self.device.apply(search))?;
        let ledger = self.source.open(&deadline.apply(search.clone()))?;
        let (pieces, done) = (ledger.pieces(), ledger.records.done);
        ensure!(
            self.piece.iter().all(|&piece| piece < pieces),
            "this count has {pieces} pieces, numbered from 0"
        );
        let seed = self.piece.is_empty().then(|| self.seed.unwrap_or_else(options::fresh_seed));
        let deadline =
            if self.time_limit.is_some() { deadline } else { Deadline::after(seed.map(|_| AUDIT_TIME)) };
        let sample = seed.map_or(Sample::Chosen(self.piece.clone()), |seed| Sample::Random { seed });
        let audit = match ledger.audit(sample, self.keep.as_deref(), &deadline.apply(search)) {
            Err(LedgerError::Search(Error::Cancelled)) => Err(Error::Cancelled)?,
            audit => audit?,
        };

        // Exact cover runs on the CPU, whatever the device.
        let counter = if self.device.wants_gpu()? && ledger.problem.scheme() != Scheme::Cover {
            "gpu".into()
        } else {
            kernel.to_string()
        };
        let (exit, verdict) = self.verdict(&ledger, &audit);
        let differing = audit
            .differing
            .iter()
            .map(|(piece, subtotal)| json!({ "piece": piece, "subtotal": subtotal.to_string() }));
        let json = json!({
            "n": ledger.problem.puzzle().size().get(),
            "passed": exit == Exit::Done,
            "checked": audit.checked,
            "done": done,
            "seed": seed,
            "differing": differing.collect::<Value>(),
            "share": audit.share,
            "escape_chance": seed.map(|_| escape_chance(&audit, done)),
            "counter": counter,
            "spot_checks": audit.spot_checks,
        });
        let text = [work_in_words(&audit, done, seed, &counter), verdict].join("\n");
        exit::after_verdict(self.source.format.print(text, &json), exit)
    }

    fn refuse_to_keep_in_the_ledger(&self) -> Result<()> {
        let Some(kept) = self.keep.as_ref().and_then(|folder| folder.canonicalize().ok()) else {
            return Ok(());
        };
        let mut audited = shells::expanded(&self.source.folders).into_iter().flat_map(|it| it.canonicalize());
        ensure!(
            audited.all(|it| it != kept),
            "--keep needs a folder of its own, or the ledger would vouch for itself"
        );
        Ok(())
    }

    fn verdict(&self, ledger: &Ledger, audit: &Audit) -> (Exit, String) {
        let (pieces, done) = (ledger.pieces(), ledger.records.done);
        let fault = ledger.total().err().filter(|why| !matches!(why, NoTotal::Incomplete { .. }));
        let unfinished = |why: &str| (Exit::Unfinished, format!("unfinished: {why}"));
        if !audit.differing.is_empty() {
            let line = |(piece, subtotal): &(u64, u128)| {
                format!("piece {piece} differs: its subtotal is {subtotal}")
            };
            (Exit::No, audit.differing.iter().map(line).collect::<Vec<_>>().join("\n"))
        } else if let Some(why) = fault {
            (Exit::No, with_advice(&why))
        } else if pieces == 0 {
            (Exit::Done, "this count needs no pieces: the board plainly has no solution".into())
        } else if done == 0 {
            unfinished(&format!(
                "none of the {pieces} pieces has been counted yet, so there is nothing to audit"
            ))
        } else if let Some(piece) = self.piece.iter().find(|&&piece| !ledger.records.has(piece)) {
            unfinished(&format!("piece {piece} has not been counted yet"))
        } else if audit.checked == done {
            (Exit::Done, "all agree".into())
        } else if !self.piece.is_empty() && audit.has_done_its_sample {
            (Exit::Done, "these agree".into())
        } else if !self.piece.is_empty() || audit.checked == audit.checked_earlier {
            unfinished("a longer --time-limit is needed")
        } else {
            let advice = match self.keep {
                Some(_) => "the same command goes on with the rest",
                None => "a longer --time-limit checks more, and --keep DIR lets one audit go on from another",
            };
            let chance = percent(escape_chance(audit, done), f64::ceil);
            (
                Exit::Done,
                format!(
                    "these agree, but one wrong piece would have escaped with a chance of {chance}\n{advice}"
                ),
            )
        }
    }
}

/// Plain integer code is too slow to be worth the difference.
fn other_kernel() -> Kernel {
    Kernel::available()
        .filter(|&kernel| kernel != Kernel::Portable)
        .take(2)
        .last()
        .unwrap_or(Kernel::Portable)
}

/// Every recorded piece is as likely to be drawn as any other, whatever its size.
fn escape_chance(audit: &Audit, done: u64) -> f64 {
    (done - audit.checked) as f64 / done.max(1) as f64
}

/// `round` errs on the side that claims less.
fn percent(share: f64, round: fn(f64) -> f64) -> String {
    let scale = if share < 0.01 { 1e4 } else { 10.0 };
    format!("{}%", round(100.0 * scale * share) / scale)
}

fn work_in_words(audit: &Audit, done: u64, seed: Option<u64>, counter: &str) -> String {
    let mut text = format!("recomputed {} of {done} recorded pieces", audit.checked);
    text.extend(seed.filter(|_| done > 0).map(|seed| format!(", drawn with --seed {seed}")));
    if audit.checked > 0 {
        text += &format!("\nthat is {} of the recorded work", percent(audit.share, f64::floor));
        text.extend(
            (audit.checked_earlier > 0)
                .then(|| format!(", with {} pieces from earlier audits", audit.checked_earlier)),
        );
    }
    if audit.checked > audit.checked_earlier {
        text += &format!(
            "\nthe counter was {counter}, and the plain one confirmed it on {} small parts",
            audit.spot_checks
        );
    }
    text
}
