//! Recomputes recorded pieces with a fast counter, and tests that counter against a plain one as it goes.

use crate::error::files_in;
use crate::format::PieceRecord;
use crate::writer::Writer;
use crate::{Ledger, LedgerError, PieceRecords, Shard};
use queens_core::control::Control;
use queens_core::count::Hardware;
use queens_core::parallel::{self, Shared};
use queens_core::{Error, Search};
use rand::SeedableRng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Up to this many pieces are shuffled whole, so that a seed gives the same order while a ledger fills.
const MAX_SHUFFLED: u64 = 1 << 24;
/// A larger ledger has this many pieces drawn at random, which is months of work for a thread.
const MAX_DRAWN: usize = 1 << 20;
/// A thread spends about this many times as long on the fast counter as on the plain one.
const FAST_OVER_PLAIN: u32 = 4;
/// An audit names its files so. A copy of the audited ledger is then not taken for its work.
const KEPT_PREFIX: &str = "audit-";

/// Which pieces to audit.
#[derive(Debug)]
pub enum Sample {
    /// Recorded ones in a random order, after any whose records disagree.
    Random {
        seed: u64,
    },
    Chosen(Vec<u64>),
}

#[derive(Debug, Default)]
pub struct Audit {
    /// How many pieces have been recomputed, and how many of them by earlier audits.
    pub checked: u64,
    pub checked_earlier: u64,
    /// Their share of the recorded work.
    pub share: f64,
    /// How many small parts of them the plain counter has confirmed.
    pub spot_checks: u64,
    /// Whether every piece of the sample was recomputed before the search was stopped.
    pub has_done_its_sample: bool,
    /// The pieces that have a wrong record, each with its true subtotal.
    pub differing: Vec<(u64, u128)>,
}

impl Ledger {
    /// Runs until the sample is done or `search` is cancelled. Pieces that have no record are passed over.
    ///
    /// `kept` is the auditor's own ledger. It gets each recomputed piece, and what agrees with it is not drawn again.
    pub fn audit(&self, sample: Sample, kept: Option<&Path>, search: &Search) -> Result<Audit, LedgerError> {
        let (plan, hardware, control) = (&self.problem.plan, Hardware::of(search)?, Control::of(search));
        let earlier = match kept.filter(|folder| folder.exists()) {
            Some(folder) => self.kept_records(folder, search)?,
            None => PieceRecords::new(Shard::WHOLE, self.problem.pieces()),
        };
        let goes_on = matches!(sample, Sample::Random { .. });
        let is_confirmed = |piece: &u64| goes_on && self.records.agree_on(*piece, &earlier);
        let queue: Vec<u64> = match sample {
            Sample::Chosen(pieces) => {
                BTreeSet::from_iter(pieces).into_iter().filter(|&piece| self.records.has(piece)).collect()
            }
            Sample::Random { seed } => {
                let disputed = earlier.pieces().filter(|it| self.records.has(*it) && !is_confirmed(it));
                let suspects: BTreeSet<u64> =
                    disputed.chain(self.records.conflicts.iter().copied()).collect();
                let is_open = |it: &u64| self.records.has(*it) && !earlier.has(*it) && !suspects.contains(it);
                suspects.iter().copied().chain(self.draw(seed, is_open, control)).collect()
            }
        };
        let writer =
            Shared::new(kept.map(|folder| Writer::create(folder, KEPT_PREFIX, &self.problem)).transpose()?);
        let (wanted, queue) = (queue.len(), Shared::new(queue.iter()));
        let state = Shared::new((Audit::default(), Vec::new()));
        let outcome = parallel::sum(plan.threads(wanted as u64, hardware, control), control, |control| {
            let (mut worker, mut fast_time, mut plain_time) =
                (plan.worker(hardware), Duration::ZERO, Duration::ZERO);
            while let Some(&piece) = queue.with(Iterator::next) {
                control.fail_if_cancelled()?;
                let start = Instant::now();
                let record = PieceRecord { piece, subtotal: worker(piece, control)?, time: start.elapsed() };
                let differs = self.differs_from(record, control)?;
                fast_time += record.time;
                let mut spot_checks = || {
                    while plain_time * FAST_OVER_PLAIN < fast_time {
                        let start = Instant::now();
                        self.spot_check(
                            piece,
                            state.with(|(audit, _)| audit.spot_checks),
                            hardware,
                            control,
                        )?;
                        plain_time += start.elapsed();
                        state.with(|(audit, _)| audit.spot_checks += 1);
                    }
                    Ok(())
                };
                // A piece on which the counters disagree is not kept, or the next audit would take it as confirmed.
                let checked = spot_checks();
                if matches!(checked, Ok(()) | Err(LedgerError::Search(Error::Cancelled))) {
                    writer
                        .with(|it| it.iter_mut().try_for_each(|it| it.append(&self.problem.line(record))))?;
                    state.with(|(audit, recomputed)| {
                        audit.differing.extend(differs.then_some((piece, record.subtotal)));
                        recomputed.push(piece);
                    });
                }
                checked?;
            }
            Ok(0)
        });
        writer.into_inner().map(Writer::finish).transpose()?;
        if !matches!(outcome, Err(LedgerError::Search(Error::Cancelled))) {
            outcome?;
        }
        let ((mut audit, recomputed), confirmed) =
            (state.into_inner(), || earlier.pieces().filter(is_confirmed));
        let has_done_its_sample = recomputed.len() == wanted;
        audit.differing.sort_unstable();
        let checked_earlier = confirmed().count() as u64;
        let checked = checked_earlier + recomputed.len() as u64;
        let share = match checked {
            0 => 0.0,
            _ if checked == self.records.done => 1.0,
            _ => {
                plan.share_of(&mut confirmed().chain(recomputed)) / plan.share_of(&mut self.records.pieces())
            }
        };
        Ok(Audit { checked, checked_earlier, share, has_done_its_sample, ..audit })
    }

    fn kept_records(&self, folder: &Path, search: &Search) -> Result<PieceRecords, LedgerError> {
        let is_kept =
            |path: &PathBuf| path.file_name().is_some_and(|it| it.to_string_lossy().starts_with(KEPT_PREFIX));
        match files_in(folder)?.into_iter().find(|path| !is_kept(path)) {
            Some(path) => Err(LedgerError::NotFromAnAudit { path }),
            None => self.records_in(folder, search),
        }
    }

    /// The auditor's machine may be the faulty one, so a record is called wrong only after a second count.
    fn differs_from(&self, found: PieceRecord, control: &Control) -> Result<bool, LedgerError> {
        if self.records.agree_with(found.piece, found.subtotal) {
            return Ok(false);
        }
        let again = self.problem.plan.worker(Hardware::of(&Search::new())?)(found.piece, control)?;
        if again == found.subtotal {
            Ok(true)
        } else {
            Err(LedgerError::CountersDisagree { piece: found.piece })
        }
    }

    fn spot_check(
        &self,
        piece: u64,
        turn: u64,
        hardware: Hardware,
        control: &Control,
    ) -> Result<(), LedgerError> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(piece << 24 ^ turn);
        let [fast, plain] =
            self.problem.plan.count_a_part_twice(piece, &mut random, hardware.level, control)?;
        if fast == plain { Ok(()) } else { Err(LedgerError::CountersDisagree { piece }) }
    }

    fn draw(&self, seed: u64, is_open: impl Fn(&u64) -> bool, control: &Control) -> Vec<u64> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut pieces: Vec<u32> = match self.problem.pieces() {
            all @ ..=MAX_SHUFFLED => (0..all as u32).collect(),
            _ => {
                let in_time = |&(turn, _): &(usize, u64)| {
                    turn < MAX_DRAWN || turn % MAX_DRAWN != 0 || control.fail_if_cancelled().is_ok()
                };
                let recorded = self.records.pieces().filter(&is_open).enumerate().take_while(in_time);
                recorded.map(|(_, piece)| piece as u32).sample(&mut random, MAX_DRAWN)
            }
        };
        pieces.shuffle(&mut random);
        pieces.into_iter().map(u64::from).filter(is_open).collect()
    }
}

#[test]
fn a_stopped_audit_reports_only_what_it_has_recomputed() {
    use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
    let (folder, board) = (tempfile::tempdir().unwrap(), queens_core::Size::new(15).unwrap().into());
    let mut ledger = Ledger::resume(&board, None, Shard::WHOLE, folder.path(), &Search::new()).unwrap();
    ledger.complete(folder.path(), &Search::new()).unwrap();
    let polls = AtomicU32::new(0);
    let search = Search::new().threads(1).cancel_when(move || polls.fetch_add(1, Relaxed) > 1500);
    let audit = ledger.audit(Sample::Random { seed: 1 }, None, &search).unwrap();
    assert!((1..ledger.pieces()).contains(&audit.checked) && !audit.has_done_its_sample, "{audit:?}");
    assert!(0.0 < audit.share && audit.share < 1.0 && audit.spot_checks > 0, "{audit:?}");
}

#[test]
fn a_piece_on_which_the_counters_disagree_is_not_kept_as_confirmed() {
    use queens_core::split::{Counter, Piece, Product, Split, Weighting};
    use queens_core::{count::Plain, scheme::Scheme};

    /// The real weights, with a fast counter that is wrong.
    struct Faulty(Box<dyn Weighting>);

    impl Weighting for Faulty {
        fn scheme(&self) -> Scheme {
            self.0.scheme()
        }

        fn uses_symmetry(&self) -> bool {
            true
        }

        fn products_of(&self, piece: Piece) -> Vec<Product> {
            self.0.products_of(piece)
        }

        fn counter<'a>(&'a self, split: &'a Split, _: fearless_simd::Level) -> Box<dyn Counter + 'a> {
            Box::new(OneTooMany(Plain(split)))
        }
    }

    struct OneTooMany<'a>(Plain<'a>);

    impl Counter for OneTooMany<'_> {
        fn subtotal(&mut self, piece: Piece, control: &Control) -> Result<u128, Error> {
            self.0.subtotal(piece, control).map(|subtotal| subtotal + 1)
        }
    }

    let ([folder, kept], search) = ([(); 2].map(|()| tempfile::tempdir().unwrap()), Search::new().threads(1));
    let (board, scheme) = (queens_core::Size::new(9).unwrap().into(), Some(Scheme::CentreFirst));
    let mut ledger = Ledger::resume(&board, scheme, Shard::WHOLE, folder.path(), &search).unwrap();
    let sound = Split::centre_first(9);
    ledger.problem.plan =
        std::sync::Arc::new(Split { weighting: Box::new(Faulty(sound.weighting)), ..sound });
    ledger.complete(folder.path(), &search).unwrap();
    let audit = ledger.audit(Sample::Chosen(vec![1]), Some(kept.path()), &search);
    assert!(matches!(audit, Err(LedgerError::CountersDisagree { piece: 1 })), "{audit:?}");
    assert_eq!(ledger.kept_records(kept.path(), &search).unwrap().done, 0);
}
