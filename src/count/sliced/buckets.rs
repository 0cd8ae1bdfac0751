//! States sorted into buckets by the odd columns that they use, and the step from one queen to the next.
//!
//! A state is two words: the rising and the falling diagonals that its queens hold, with its slot in the
//! top bits of the first. Its columns are those of its bucket. A bucket of children is pulled together from
//! the buckets that lack one of its columns, so a queen is placed by one test and one compaction of a whole
//! vector of states, and nothing is ever scattered or sorted.
//!
//! What limits the speed is the unaligned store after each compaction.

use crate::bits;
use crate::count::lattice::Set;
use fearless_simd::prelude::*;

/// A state with no free square. It fills up a bucket's last vector.
const DEAD: u32 = u32::MAX;
/// Buckets start on a cache line.
const LINE: usize = 16;

/// How one row of the board bears on a state.
#[derive(Clone, Copy, Default)]
pub(super) struct Row {
    /// How far the row's columns are shifted in each word.
    pub rising: u32,
    pub falling: u32,
    pub allowed: Set,
}

pub(super) struct Buckets {
    words: [Vec<u32>; 2],
    /// For each set of columns, where its states start and how many they are.
    spans: Vec<(u32, u32)>,
    /// The sets of columns that have any state.
    pub filled: Vec<Set>,
    /// The states in all buckets.
    pub len: usize,
}

/// How many words lie before the first cache line.
#[inline(always)]
fn skew(words: &[u32]) -> usize {
    words.as_ptr().addr().wrapping_neg() / 4 % LINE
}

impl Buckets {
    pub(super) fn new(columns: usize) -> Self {
        Self { words: Default::default(), spans: vec![(0, 0); 1 << columns], filled: Vec::new(), len: 0 }
    }

    fn clear(&mut self) {
        self.filled.drain(..).for_each(|columns| self.spans[columns as usize] = (0, 0));
        self.len = 0;
    }

    /// Makes room for so many states, while there are none.
    fn reserve(&mut self, states: usize) {
        if self.words[0].len() < states + 2 * LINE {
            self.words = [(); 2].map(|()| vec![0; states + states / 4 + 2 * LINE]);
        }
    }

    #[inline(always)]
    fn words_mut(&mut self) -> [&mut [u32]; 2] {
        let len = self.words[0].len() - LINE;
        let [rising, falling] = &mut self.words;
        let (a, b) = (skew(rising), skew(falling));
        [&mut rising[a..a + len], &mut falling[b..b + len]]
    }

    /// A bucket's number of states, and both words of those and of the dead states that fill its last line.
    #[inline(always)]
    pub(super) fn bucket(&self, columns: Set) -> (usize, [&[u32]; 2]) {
        let (start, len) = self.spans[columns as usize];
        let [rising, falling] = &self.words;
        (len as usize, [&rising[skew(rising) + start as usize..], &falling[skew(falling) + start as usize..]])
    }

    /// Replaces everything by states that use no column.
    pub(super) fn start(&mut self, states: impl ExactSizeIterator<Item = [u32; 2]>) {
        self.clear();
        self.len = states.len();
        self.reserve(self.len);
        let [rising, falling] = self.words_mut();
        for (state, slots) in states.chain([[DEAD; 2]; LINE]).zip(rising.iter_mut().zip(falling)) {
            [*slots.0, *slots.1] = state;
        }
        self.spans[0] = (0, self.len as u32);
        self.filled.extend((self.len > 0).then_some(0));
    }

    /// Replaces everything by the children of `parents` that have their new queen in `row`, for the first of
    /// the `wanted` sets of columns, until there are about `limit`. Returns the sets that are left.
    #[inline(always)]
    pub(super) fn pull<'a, S: Simd>(
        &mut self,
        simd: S,
        parents: &Self,
        row: Row,
        wanted: &'a [Set],
        limit: usize,
    ) -> &'a [Set] {
        let lanes = S::u32s::LEN;
        self.clear();
        // No bucket has more states than all parents together.
        self.reserve(limit + parents.len + LINE);
        let mut end = 0;
        for (done, &columns) in wanted.iter().enumerate() {
            if end >= limit {
                return &wanted[done..];
            }
            let (start, [rising_out, falling_out]) = (end, self.words_mut());
            for column in bits::members(columns & row.allowed) {
                let (len, [rising, falling]) = parents.bucket(columns ^ 1 << column);
                let len = len.next_multiple_of(lanes);
                let up = S::u32s::splat(simd, 1 << column << row.rising);
                let down = S::u32s::splat(simd, 1 << column << row.falling);
                for (rising, falling) in
                    rising[..len].chunks_exact(lanes).zip(falling[..len].chunks_exact(lanes))
                {
                    let (rising, falling) =
                        (S::u32s::from_slice(simd, rising), S::u32s::from_slice(simd, falling));
                    let safe = (rising & up | falling & down).simd_eq(0);
                    (rising | up).compress(safe).store_slice(&mut rising_out[end..end + lanes]);
                    (falling | down).compress(safe).store_slice(&mut falling_out[end..end + lanes]);
                    end += safe.to_bitmask().count_ones() as usize;
                }
            }
            if end > start {
                rising_out[end..end + LINE].fill(DEAD);
                falling_out[end..end + LINE].fill(DEAD);
                self.spans[columns as usize] = (start as u32, (end - start) as u32);
                self.filled.push(columns);
                self.len += end - start;
                end = end.next_multiple_of(LINE);
            }
        }
        &[]
    }
}
