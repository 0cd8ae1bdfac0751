//! What every long loop polls: how many threads it may use, whether to go on, and who hears of its progress.

#![allow(missing_docs)]

use crate::Error;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{num::NonZeroUsize, sync::Arc, time::Instant};

/// More threads than this are not started, whatever was asked for.
const MAX_THREADS: usize = 1024;

/// The default uses all cores, and never stops a loop.
#[derive(Clone, Default)]
pub struct Control {
    /// 0 is one for each core.
    pub threads: usize,
    deadline: Option<Instant>,
    cancel: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
    progress: Option<Arc<dyn Fn(f64) + Send + Sync>>,
    /// Where a search for one solution adds up the queens that it places by backtracking.
    pub(crate) nodes: Option<Arc<AtomicU64>>,
}

impl Control {
    /// Adds a deadline. If there is one already, the earlier of the two holds.
    pub(crate) fn until(self, deadline: Instant) -> Self {
        Self { deadline: Some(self.deadline.map_or(deadline, |earlier| earlier.min(deadline))), ..self }
    }

    pub(crate) fn with_half_the_time(self) -> Self {
        let halved = |deadline: Instant| deadline - deadline.saturating_duration_since(Instant::now()) / 2;
        Self { deadline: self.deadline.map(halved), ..self }
    }

    /// Adds a condition for cancelling. Those added before still apply.
    pub fn cancel_when(self, cancel: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        let earlier = self.cancel;
        let either = move || cancel() || earlier.as_ref().is_some_and(|earlier| earlier());
        Self { cancel: Some(Arc::new(either)), ..self }
    }

    pub(crate) fn on_progress(self, progress: impl Fn(f64) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(progress)), ..self }
    }

    /// How many threads to start for so many jobs: at least one.
    pub fn threads_for(&self, jobs: u64) -> usize {
        let wanted = match self.threads {
            _ if jobs <= 1 => 1,
            0 => std::thread::available_parallelism().map_or(1, NonZeroUsize::get),
            threads => threads,
        };
        wanted.min(jobs.clamp(1, MAX_THREADS as u64) as usize)
    }

    /// Fails with [`Error::Cancelled`] if the work should stop. The clock is read only if there is a deadline, since
    /// WebAssembly has no clock.
    pub fn fail_if_cancelled(&self) -> Result<(), Error> {
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        let is_cancelled = is_late || self.cancel.as_ref().is_some_and(|cancel| cancel());
        if is_cancelled { Err(Error::Cancelled) } else { Ok(()) }
    }

    pub(crate) fn add_nodes(&self, nodes: u64) {
        self.nodes.iter().for_each(|sum| _ = sum.fetch_add(nodes, Relaxed));
    }

    pub fn report(&self, done: f64) {
        if let Some(progress) = &self.progress {
            progress(done);
        }
    }
}
