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
pub(super) use plain::Plain;

use super::split::{Piece, Rules, Split};
use crate::Error;
use crate::control::Control;
use blocks::BlockCounter;
use fearless_simd::Level;
use rings::RingCounter;

pub(super) trait Counter {
    fn subtotal(&mut self, piece: Piece, control: &Control) -> Result<u128, Error>;
}

pub(super) fn on_cpu<'a>(level: Level, split: &'a Split) -> Box<dyn Counter + 'a> {
    match &split.rules {
        Rules::CentreFirst(scheme) => Box::new(BlockCounter::new(level, split, scheme)),
        Rules::Slide(scheme) => Box::new(RingCounter::new(level, split, scheme)),
    }
}
