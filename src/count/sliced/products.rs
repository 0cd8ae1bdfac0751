//! Where the two colours meet: their counts are multiplied cell by cell, and weighed.

use super::planes::{Lanes, MAX_LANES};
use crate::count::scheme::Weights;
use fearless_simd::prelude::*;

/// The weighted sum over a unit's slots, whose first `below` cells rank below `re` and whose first `level`
/// rank no higher. `None` if a lane is full, and so may have missed something.
#[inline(always)]
pub(super) fn weighed<S: Simd>(
    simd: S,
    [first, second]: [&[S::u16s]; 2],
    [below, level]: [usize; 2],
    weights: &[Weights; MAX_LANES],
    lanes: Lanes,
) -> Option<u128> {
    let (mut total, mut most) = (0, S::u16s::splat(simd, 0));
    for (cells, is_level) in
        [(0..below, false), (below..level, true)].into_iter().filter(|(cells, _)| !cells.is_empty())
    {
        // A slot has at most 2^21 in a cell, and there are fewer than 2^14 cells, so these cannot wrap.
        let mut sums = [0u64; MAX_LANES];
        let mut quarters = [S::u64s::splat(simd, 0); 4];
        for (&a, &b) in first[cells.clone()].iter().zip(&second[cells]) {
            most = most.max(a).max(b);
            if lanes.a_slot == 0 {
                for (quarter, sum) in (0..).zip(&mut quarters) {
                    *sum += (a.bitcast::<S::u64s>() >> (16 * quarter) & 0xffff)
                        * (b.bitcast::<S::u64s>() >> (16 * quarter) & 0xffff);
                }
            } else {
                let slot = |counts: &[u16], slot: usize| {
                    counts[slot << lanes.a_slot..][..1 << lanes.a_slot]
                        .iter()
                        .map(|&count| u64::from(count))
                        .sum::<u64>()
                };
                for (index, sum) in sums[..1 << lanes.slots].iter_mut().enumerate() {
                    *sum += slot(a.as_slice(), index) * slot(b.as_slice(), index);
                }
            }
        }
        for slot in 0..S::u16s::LEN {
            let weight = if is_level { weights[slot].level } else { weights[slot].below };
            total += u128::from(sums[slot] + quarters[slot % 4][slot / 4]) * u128::from(weight);
        }
    }
    (!most.simd_eq(u16::MAX).any_true()).then_some(total)
}
