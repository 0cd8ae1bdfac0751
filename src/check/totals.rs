//! Checks the totals that a text states.

use crate::notation::{Reading, Total, Voice};
use crate::{Error, Search, Size};
use std::collections::BTreeMap;

/// Up to this size all solutions are counted in a moment, so they are counted unasked.
const QUICKLY_COUNTED: u32 = 16;

/// A total in the text.
#[derive(Clone, Copy, Debug)]
pub struct Stated {
    /// From 1.
    pub line: usize,
    /// What it says.
    pub count: u128,
}

/// The first total of each kind.
#[derive(Clone, Copy, Debug, Default)]
pub struct Doubts {
    /// It is neither the number of the text's boards nor that of the solutions.
    pub wrong: Option<Stated>,
    /// Only a long count could confirm it.
    pub unchecked: Option<Stated>,
}

/// Numbers of solutions, by size and by whether they are unique ones. Each is counted once.
pub(super) struct Counts<'a> {
    search: &'a Search,
    known: BTreeMap<(u32, bool), u128>,
}

impl<'a> Counts<'a> {
    pub(super) fn new(search: &'a Search) -> Self {
        Self { search, known: BTreeMap::new() }
    }

    pub(super) fn learn(&mut self, size: Size, solutions: u128) {
        self.known.insert((size.get(), false), solutions);
    }

    /// `None` if it would take long.
    pub(super) fn of(&mut self, n: u32, unique: bool) -> Result<Option<u128>, Error> {
        if n <= QUICKLY_COUNTED && !self.known.contains_key(&(n, unique)) {
            let size = Size::new(n)?;
            let count = if unique { self.search.count_unique(size) } else { self.search.count(&size.into()) };
            self.known.insert((n, unique), count?);
        }
        Ok(self.known.get(&(n, unique)).copied())
    }

    /// A total may count the `boards` of this `size` that the text has, or the solutions that exist.
    pub(super) fn doubts(&mut self, totals: &[Total], boards: u128, size: Size) -> Result<Doubts, Error> {
        let mut doubts = Doubts::default();
        for &Total { line, count, voice, n } in totals {
            let n = n.unwrap_or(size.get());
            let is_right = n == size.get() && boards > 0 && count == boards
                || self.of(n, false)? == Some(count)
                || voice == Voice::Unique && self.of(n, true)? == Some(count);
            if !is_right {
                let may_be_right = self.of(n, false)?.is_none() && count > boards;
                let kind = if may_be_right { &mut doubts.unchecked } else { &mut doubts.wrong };
                kind.get_or_insert(Stated { line, count });
            }
        }
        Ok(doubts)
    }
}

/// The reading's totals, without the numbers that only look like one: a board's size, and the boards' numbering.
pub(super) fn meant(reading: &Reading) -> Vec<Total> {
    let (boards, mut meant) = (&reading.entries, Vec::new());
    let next = |total: &Total| boards.get(boards.partition_point(|board| board.line < total.line));
    for voice in [Voice::Lone, Voice::Plain, Voice::Unique, Voice::Exhausted, Voice::Heading] {
        let totals = reading.totals.iter().filter(|total| total.voice == voice);
        let is_size = |total: &&Total| {
            voice == Voice::Lone && next(total).is_some_and(|board| total.count == board.size.get().into())
        };
        // The size may head the numbering.
        let numbering = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().find(|&(heading, first)| {
            let counts = totals.clone().skip(heading).take(boards.len()).map(|total| total.count);
            let is_headed = totals.clone().take(heading).all(|total| is_size(&total));
            is_headed && boards.len() + first > 1 && counts.eq((first as u128..).take(boards.len()))
        });
        let is_meant = |total: &&Total| match voice {
            Voice::Exhausted => boards.is_empty(),
            Voice::Heading => next(total).is_none(),
            _ => !is_size(total),
        };
        meant
            .extend(totals.skip(numbering.map_or(0, |(heading, _)| heading + boards.len())).filter(is_meant));
    }
    meant
}
