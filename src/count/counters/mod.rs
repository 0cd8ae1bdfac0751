//! The ways to compute a piece's subtotal. All give the same.

mod blocks;
#[cfg(feature = "gpu")]
pub(super) mod gpu;
mod listing;
mod plain;
mod queues;
mod rings;
mod table;

#[cfg(any(test, feature = "gpu"))]
pub(super) use blocks::Multiplier;
pub(crate) use plain::Plain;

use super::split::{Piece, Rules, Scheme, Split};
use crate::{Error, Position, Search};
use blocks::BlockCounter;
use fearless_simd::Level;
use rings::RingCounter;

pub(crate) trait Counter {
    fn subtotal(&mut self, piece: Piece, search: &Search) -> Result<u128, Error>;
}

pub(super) fn on_cpu<'a>(level: Level, split: &'a Split) -> Box<dyn Counter + 'a> {
    match &split.rules {
        Rules::CentreFirst(scheme) => Box::new(BlockCounter::new(level, split, scheme)),
        Rules::Slide(scheme) => Box::new(RingCounter::new(level, split, scheme)),
    }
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

    pub(super) fn is_gpu(&self) -> bool {
        #[cfg(feature = "gpu")]
        return self.search.gpu.is_some();
        #[cfg(not(feature = "gpu"))]
        false
    }

    /// A GPU shares no tables, and without that the slide only has more ties.
    pub(super) fn quickest_scheme(&self, puzzle: &Position) -> Scheme {
        if self.is_gpu() { Scheme::CentreFirst } else { Scheme::best_for(puzzle) }
    }

    pub(crate) fn threads_for(&self, pieces: u64) -> usize {
        #[cfg(feature = "gpu")]
        if self.is_gpu() {
            return pieces.clamp(1, gpu::FEEDING_THREADS as u64) as usize;
        }
        self.search.threads_for(pieces)
    }

    pub(crate) fn counter<'b>(&self, split: &'b Split) -> Box<dyn Counter + 'b> {
        #[cfg(feature = "gpu")]
        if let Some(gpu) = &self.search.gpu {
            return Box::new(gpu::GpuCounter::new(gpu, split));
        }
        on_cpu(self.level, split)
    }

    /// About the most memory that a counter takes: the measured peaks, with a margin.
    pub(super) fn bytes_a_thread(&self, split: &Split) -> usize {
        #[cfg(feature = "gpu")]
        if self.is_gpu() {
            return gpu::BYTES_A_THREAD;
        }
        match split.squares.size() {
            ..=24 => 24 << 20,
            25..=30 => 192 << 20,
            _ => 640 << 20,
        }
    }
}
