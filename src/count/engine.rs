//! Runs a plan on the threads, or the GPU, that a search asks for.

#[cfg(feature = "gpu")]
use super::counters::gpu;
use super::counters::{self, Counter};
use super::split::Split;
use super::{Plan, SCALE, Scheme, exactly_divided};
use crate::control::Control;
use crate::parallel::{self, Jobs};
use crate::{Error, Position, Search};
use fearless_simd::Level;

/// One thread's way from a piece's number to its subtotal.
type Worker<'a> = Box<dyn FnMut(u64, &Control) -> Result<u128, Error> + 'a>;

pub(crate) struct Engine<'a> {
    pub(super) search: &'a Search,
    pub(crate) level: Level,
}

impl<'a> Engine<'a> {
    pub(crate) fn new(search: &'a Search) -> Result<Self, Error> {
        Ok(Self { search, level: search.level()? })
    }

    pub(super) fn control(&self) -> &Control {
        &self.search.control
    }

    pub(super) fn is_gpu(&self) -> bool {
        #[cfg(feature = "gpu")]
        return self.search.gpu.is_some();
        #[cfg(not(feature = "gpu"))]
        false
    }

    /// The plan for a count that no other machine joins. A GPU shares no tables, and without that the slide only has
    /// more ties.
    pub(crate) fn plan(&self, puzzle: &Position, scheme: Option<Scheme>) -> Result<Plan, Error> {
        let for_gpu = (self.is_gpu() && puzzle.is_empty()).then_some(Scheme::CentreFirst);
        Plan::new(puzzle, scheme.or(for_gpu), self.level)
    }

    pub(crate) fn threads_for(&self, plan: &Plan, pieces: u64) -> usize {
        match plan {
            #[cfg(feature = "gpu")]
            Plan::Split(_) if self.is_gpu() => pieces.clamp(1, gpu::FEEDING_THREADS as u64) as usize,
            _ => self.control().threads_for(pieces),
        }
    }

    pub(super) fn counter<'b>(&self, split: &'b Split) -> Box<dyn Counter + 'b> {
        #[cfg(feature = "gpu")]
        if let Some(gpu) = self.search.gpu.as_deref().and_then(|gpu| gpu.downcast_ref::<super::Gpu>()) {
            return Box::new(gpu::GpuCounter::new(gpu, split));
        }
        counters::on_cpu(self.level, split)
    }

    pub(crate) fn worker<'b>(&self, plan: &'b Plan) -> Worker<'b> {
        let level = self.level;
        match plan {
            Plan::Split(split) => {
                let mut counter = self.counter(split);
                Box::new(move |piece, control| counter.subtotal(split.pieces.get(piece), control))
            }
            Plan::Cover(cover) => Box::new(move |piece, control| cover.subtotal(piece, level, control)),
        }
    }

    pub(crate) fn count(&self, plan: &Plan) -> Result<u128, Error> {
        let jobs = Jobs::new(plan.pieces());
        let share = |control: &Control| {
            let (mut subtotal, mut share) = (self.worker(plan), 0);
            while let Some((piece, done)) = jobs.take() {
                control.go_on()?;
                control.report(done);
                share += subtotal(piece, control)?;
            }
            Ok::<_, Error>(share)
        };
        Ok(exactly_divided(
            parallel::sum(self.threads_for(plan, plan.pieces()), self.control(), share)?,
            SCALE,
        ))
    }
}
