//! Counting on a GPU: the same pieces and weights as on the CPU, and no trust in the driver.

mod adapters;
mod batch;
mod counter;
mod device;
mod opening;
mod shape;

pub(in crate::count) use counter::GpuCounter;
pub use device::Gpu;

use crate::Error;

/// Each has a batch on the GPU, so that one's dispatch fills the gaps of another's.
pub(in crate::count) const FEEDING_THREADS: usize = 4;
/// The most memory that one of them takes for its tables and paused stacks.
pub(in crate::count) const BYTES_A_THREAD: usize = 96 << 20;

fn fault(what: impl std::fmt::Display) -> Error {
    Error::Gpu(what.to_string())
}
