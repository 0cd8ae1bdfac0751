//! Turns a bucket on its side, from two words a state into one bit a state.
//!
//! Each slot has 16-bit lanes of its own, and a vector for one square tells in which states it is free.
//! A slot with more states than its lanes have bits goes on in further layers.
//!
//! ```text
//!   lane     0                  1                  2
//!          | slot 0           | slot 1           | slot 2           | ...
//!   bits     0000000000101101   0000011010010011   0000000000000010        one bit a state
//! ```

use super::buckets::Row;
use crate::bits;
use crate::count::lattice::MAX_LINES;
use fearless_simd::prelude::*;

/// The most 16-bit lanes in a vector.
pub(super) const MAX_LANES: usize = 32;
/// The most states that are dealt at once.
pub(super) const MAX_STATES: usize = 1 << 13;
const BITS: usize = 16;

/// How slots share a vector. Both numbers are logarithms.
#[derive(Clone, Copy)]
pub(super) struct Lanes {
    pub slots: u32,
    pub a_slot: u32,
}

/// Both words of one state of each lane.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Rank([u64; MAX_LANES]);

/// States dealt out to their slots' lanes.
pub(super) struct Hands {
    ranks: Box<[Rank; MAX_STATES]>,
    /// How many each lane has.
    held: [u16; MAX_LANES],
}

/// For each row and each unused column, the states in which that square is free.
pub(super) type Planes<S> = [[<S as Simd>::u16s; MAX_LINES]; MAX_LINES];

impl Hands {
    pub(super) fn new() -> Self {
        Self { ranks: vec![Rank([0; _]); MAX_STATES].try_into().ok().expect("the same length"), held: [0; _] }
    }

    /// Returns the number of layers.
    #[inline(always)]
    pub(super) fn deal(&mut self, [rising, falling]: [&[u32]; 2], lanes: Lanes) -> usize {
        let (mut dealt, last_lane) = ([0u32; MAX_LANES], (1 << lanes.a_slot) - 1);
        let slot_of = |rising: u32| (u64::from(rising) << lanes.slots >> 32) as usize % MAX_LANES;
        for (&rising, &falling) in rising.iter().zip(falling) {
            let slot = slot_of(rising);
            let turn = dealt[slot] as usize;
            let (rank, lane) = if lanes.a_slot == 0 {
                (turn, slot)
            } else {
                (turn >> lanes.a_slot, slot << lanes.a_slot | turn & last_lane)
            };
            self.ranks[rank % MAX_STATES].0[lane % MAX_LANES] = u64::from(rising) | u64::from(falling) << 32;
            dealt[slot] += 1;
        }
        for (lane, held) in self.held.iter_mut().enumerate() {
            *held = ((dealt[lane >> lanes.a_slot] as usize + (!lane & last_lane)) >> lanes.a_slot) as u16;
        }
        usize::from(self.held.into_iter().fold(0, u16::max)).div_ceil(BITS)
    }

    /// Fills the planes of one layer, for the `needed` ones of `rows` and for these columns.
    #[inline(always)]
    pub(super) fn turn<S: Simd>(
        &self,
        simd: S,
        layer: usize,
        (rows, needed): (&[Row; MAX_LINES], u32),
        columns: &[u8],
        planes: &mut Planes<S>,
    ) {
        let (zero, half) = (S::u16s::splat(simd, 0), S::u32s::LEN);
        let mut taken = [[zero; BITS]; 4];
        for (bit, Rank(states)) in self.ranks[layer * BITS..][..BITS].iter().enumerate() {
            let part = |part: usize| {
                S::u64s::from_slice(simd, &states[part * half / 2..][..half / 2]).bitcast::<S::u32s>()
            };
            let (left, right) = (part(0).deinterleave(part(1)), part(2).deinterleave(part(3)));
            (taken[0][bit], taken[1][bit]) =
                left.0.bitcast::<S::u16s>().deinterleave(right.0.bitcast::<S::u16s>());
            (taken[2][bit], taken[3][bit]) =
                left.1.bitcast::<S::u16s>().deinterleave(right.1.bitcast::<S::u16s>());
        }
        for square in &mut taken {
            transpose::<S>(square);
        }
        let (rising, falling) = taken.as_flattened().split_at(2 * BITS);
        let mut present = [0; MAX_LANES];
        for (present, held) in present.iter_mut().zip(self.held) {
            *present = ((1u32 << held.saturating_sub((layer * BITS) as u16).min(BITS as u16)) - 1) as u16;
        }
        let present = S::u16s::from_slice(simd, &present[..2 * half]);
        for key in bits::members(needed) {
            let row = rows[key % MAX_LINES];
            for (plane, &column) in planes[key % MAX_LINES].iter_mut().zip(columns) {
                // A corner's diagonal may have no bit. It has no other square either.
                let falling =
                    falling.get(row.falling as usize + usize::from(column)).copied().unwrap_or(zero);
                let rising = rising[(row.rising as usize + usize::from(column)) % (2 * BITS)];
                *plane = if row.allowed >> column & 1 == 1 { present & !(rising | falling) } else { zero };
            }
        }
    }
}

/// Transposes the 16 by 16 bits of each lane, by swapping ever smaller blocks across the diagonal.
#[inline(always)]
fn transpose<S: Simd>(square: &mut [S::u16s; BITS]) {
    macro_rules! swap_blocks {
        ($($width:literal $low:literal),*) => {$(
            for pair in 0..BITS / 2 {
                let first = pair + pair / $width * $width;
                let (a, b) = (square[first], square[first + $width]);
                square[first] = a & $low | (b << $width) & !$low;
                square[first + $width] = (a >> $width) & $low | b & !$low;
            }
        )*};
    }
    swap_blocks!(8 0x00ffu16, 4 0x0f0fu16, 2 0x3333u16, 1 0x5555u16);
}
