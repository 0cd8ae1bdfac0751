//! Whatever counts pieces, behind one interface: either CPU kernel, a GPU, or the plain counter.

use super::queued::Queued;
use super::sliced::Sliced;
use super::split::{Piece, Split};
use crate::{Error, Search};
use fearless_simd::{Level, dispatch, prelude::*};

/// Computes the weighted sum of a piece's terms. Every counter gives the same.
pub(crate) trait Counter {
    fn subtotal(&mut self, piece: Piece, search: &Search) -> Result<u128, Error>;
}

/// Bit slicing needs 512-bit vectors with a population count to beat the queues.
const fn slices<S: Simd>() -> bool {
    S::u8s::LEN == 64
}

pub(super) fn on_cpu<'a>(level: Level, split: &'a Split) -> Box<dyn Counter + 'a> {
    fn of<'a, S: Simd>(simd: S, split: &'a Split) -> Box<dyn Counter + 'a> {
        if const { slices::<S>() } {
            Box::new(Sliced::new(simd, split))
        } else {
            Box::new(Queued::new(simd, split))
        }
    }
    dispatch!(level, simd => of(simd, split))
}

/// Makes the counters that a search asks for, one for each thread.
pub(crate) struct Engine<'a> {
    search: &'a Search,
    level: Level,
}

impl<'a> Engine<'a> {
    pub(crate) fn new(search: &'a Search) -> Result<Self, Error> {
        Ok(Self { search, level: search.level()? })
    }

    pub(crate) fn threads_for(&self, pieces: u64) -> usize {
        #[cfg(feature = "gpu")]
        if self.search.gpu.is_some() {
            return pieces.clamp(1, super::gpu::FEEDING_THREADS as u64) as usize;
        }
        self.search.threads_for(pieces)
    }

    pub(crate) fn counter<'b>(&self, split: &'b Split) -> Box<dyn Counter + 'b> {
        #[cfg(feature = "gpu")]
        if let Some(gpu) = &self.search.gpu {
            return Box::new(super::gpu::GpuCounter::new(gpu, split));
        }
        on_cpu(self.level, split)
    }

    /// About the most memory that a counter takes: the peaks measured up to n = 30, with a margin.
    pub(super) fn bytes_a_thread(&self, split: &Split) -> usize {
        #[cfg(feature = "gpu")]
        if self.search.gpu.is_some() {
            return super::gpu::BYTES_A_THREAD;
        }
        let megabytes = match (split.size(), dispatch!(self.level, simd => is_sliced(simd))) {
            (..=22, _) | (..=30, false) => 24,
            (..=25, true) | (_, false) => 64,
            (..=30, true) => 200,
            (_, true) => 400,
        };
        megabytes << 20
    }
}

fn is_sliced<S: Simd>(_: S) -> bool {
    slices::<S>()
}
