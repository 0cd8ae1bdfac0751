//! A count as numbered pieces, and the hardware that works through them.

use crate::control::Control;
use crate::parallel::{self, Jobs};
use crate::scheme::Scheme;
use crate::split::{Device, SCALE};
use crate::{Error, Search};
use fearless_simd::Level;
use rand_xoshiro::Xoshiro256PlusPlus;

/// Takes the number of a piece, and computes its subtotal.
pub type Worker<'a> = Box<dyn FnMut(u64, &Control) -> Result<u128, Error> + 'a>;
/// Times a random part of a count, and scales that up to the seconds that one thread needs for all of it.
pub type Timer<'a> = Box<dyn FnMut(&mut Xoshiro256PlusPlus, &Control) -> Result<f64, Error> + 'a>;

/// Where a count runs: on `device` if there is one, and otherwise on the CPU with the SIMD instructions of `level`.
#[derive(Clone, Copy)]
pub struct Hardware<'a> {
    pub level: Level,
    pub device: Option<&'a dyn Device>,
}

impl<'a> Hardware<'a> {
    pub fn of(search: &'a Search) -> Result<Self, Error> {
        Ok(Self { level: search.simd_level()?, device: search.device.as_deref() })
    }
}

/// One board's count under one [`Scheme`]. It is the sum of the pieces' subtotals, divided by [`SCALE`].
pub trait Plan: Send + Sync {
    fn scheme(&self) -> Scheme;
    fn pieces(&self) -> u64;
    /// Each thread needs a worker of its own.
    fn worker<'a>(&'a self, hardware: Hardware) -> Worker<'a>;
    /// How many threads to start for so many pieces.
    fn threads(&self, pieces: u64, hardware: Hardware, control: &Control) -> usize;

    /// The value of a small random part of a piece, from the fast counter and from a plain one that shares none of its
    /// search. A whole piece could take the plain one hours.
    fn count_a_part_twice(
        &self,
        piece: u64,
        random: &mut Xoshiro256PlusPlus,
        level: Level,
        control: &Control,
    ) -> Result<[u128; 2], Error>;

    /// The share of all work that these pieces are, as far as that is known before they are counted.
    fn share_of(&self, pieces: &mut dyn Iterator<Item = u64>) -> f64;
    /// How often an exact count may poll its [`Control`] before it is abandoned for an estimate. `None` if an estimate
    /// is likely to be quicker anyway.
    fn poll_limit_if_quick(&self, level: Level) -> Option<u64>;
    /// `None` if there is no work to time.
    fn timer<'a>(&'a self, hardware: Hardware) -> Option<Timer<'a>>;
    /// The most memory that so many threads take: measured peaks, with a margin.
    fn peak_bytes(&self, threads: usize, hardware: Hardware) -> usize;

    fn count(&self, hardware: Hardware, control: &Control) -> Result<u128, Error> {
        Ok(exactly_divided(self.sum_of_pieces(hardware, control, &|_, _| {})?, SCALE))
    }

    /// Adds up the subtotals of all pieces, and tells `keep` each piece's number and subtotal.
    fn sum_of_pieces(
        &self,
        hardware: Hardware,
        control: &Control,
        keep: &(dyn Fn(u64, u128) + Sync),
    ) -> Result<u128, Error> {
        let jobs = Jobs::new(self.pieces());
        parallel::sum(self.threads(self.pieces(), hardware, control), control, |control| {
            let (mut worker, mut sum) = (self.worker(hardware), 0);
            while let Some((piece, done)) = jobs.take() {
                control.fail_if_cancelled()?;
                control.report(done);
                let subtotal = worker(piece, control)?;
                keep(piece, subtotal);
                sum += subtotal;
            }
            Ok(sum)
        })
    }
}

/// Panics on a remainder: it means that part of the sum was miscounted, which rounding would hide.
pub(super) fn exactly_divided(sum: u128, by: u32) -> u128 {
    assert!(sum.is_multiple_of(by.into()), "a count has failed its check: {sum} is no multiple of {by}");
    sum / u128::from(by)
}
