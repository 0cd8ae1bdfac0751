//! A section: records that are read together, because the same stated size holds for them.

use super::items::grouped;
use super::names::Role;
use super::records::{Gap, Record, Records, Shape};
use crate::InputFormat;

/// What the text is read for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    #[default]
    Boards,
    /// One board that is still to be solved, where `*` may be a blocked square and `a1` is no 1×1 board.
    Puzzle,
    /// All solutions, or their number.
    WholeAnswer,
    /// To draw or convert, where an empty board must not be lost.
    Showing,
}

/// A record with its datum.
#[derive(Clone, Copy)]
pub(super) struct Item<'a> {
    pub text: &'a str,
    pub shape: Shape,
    pub count: u32,
    pub depth: u8,
    pub role: Role,
    pub is_weak: bool,
    pub line: u32,
    pub gap: Gap,
}

impl<'a> Item<'a> {
    pub(super) fn of(kept: &'a Records, &Record { datum, line, gap }: &Record) -> Self {
        let datum = &kept.data[datum as usize];
        let (shape, count, depth, role, is_weak) =
            (datum.shape, datum.count, datum.depth, datum.role, datum.is_weak);
        Self { text: kept.text(datum), shape, count, depth, role, is_weak, line, gap }
    }

    pub(super) fn is_numbers(&self) -> bool {
        matches!(self.shape, Shape::Numbers { .. })
    }

    pub(super) fn is_indexed(&self) -> bool {
        matches!(self.shape, Shape::Indexed(..))
    }

    /// Whether it is one number outside brackets.
    pub(super) fn is_lone(&self) -> bool {
        self.is_numbers() && self.depth == 0 && (self.count == 1 || grouped(self.text, ',').is_some())
    }
}

pub(super) struct Section<'a> {
    pub kept: &'a Records,
    pub records: &'a [Record],
    /// The first record of each datum, in the order of the data, and how many records have it.
    distinct: Vec<(Record, u32)>,
    pub size: Option<u32>,
    pub format: Option<InputFormat>,
    pub purpose: Purpose,
    /// Whether pairs count from 0, because those of blocked squares do.
    pub is_zero_based: bool,
}

impl<'a> Section<'a> {
    pub(super) fn new(
        kept: &'a Records,
        size: Option<u32>,
        format: Option<InputFormat>,
        purpose: Purpose,
    ) -> Self {
        Self { kept, records: &[], distinct: Vec::new(), size, format, purpose, is_zero_based: false }
    }

    pub(super) fn with<'b>(&self, records: &'b [Record]) -> Section<'b>
    where
        'a: 'b,
    {
        let mut section = Section { records, distinct: Vec::new(), ..*self };
        // A datum is nearly always new, or already in `distinct`. The rest are rows first seen in an earlier section.
        let mut earlier = foldhash::HashMap::default();
        for record in records {
            if section.distinct.last().is_none_or(|(last, _)| last.datum < record.datum) {
                section.distinct.push((*record, 1));
            } else if let Ok(place) = section.search(record) {
                section.distinct[place].1 += 1;
            } else {
                earlier.entry(record.datum).or_insert((*record, 0)).1 += 1;
            }
        }
        section.distinct.extend(earlier.into_values());
        section.distinct.sort_by_key(|(record, _)| record.datum);
        section
    }

    #[inline]
    fn search(&self, record: &Record) -> Result<usize, usize> {
        // Data are numbered in the order in which they came, so mostly without gaps.
        let guess = record.datum.wrapping_sub(self.distinct[0].0.datum) as usize;
        match self.distinct.get(guess) {
            Some((first, _)) if first.datum == record.datum => Ok(guess),
            _ => self.distinct.binary_search_by_key(&record.datum, |(first, _)| first.datum),
        }
    }

    /// The place of a record's datum among the [`distinct`](Self::distinct) ones.
    pub(super) fn place(&self, record: &Record) -> usize {
        self.search(record).expect("the record is one of the section's")
    }

    #[inline]
    pub(super) fn item(&self, record: &Record) -> Item<'a> {
        Item::of(self.kept, record)
    }

    pub(super) fn items(&self) -> impl ExactSizeIterator<Item = Item<'a>> + Clone {
        self.records.iter().map(|record| self.item(record))
    }

    /// Each datum once, and how often it is there.
    pub(super) fn distinct(&self) -> impl Iterator<Item = (Item<'a>, u32)> + Clone {
        self.distinct.iter().map(|(record, times)| (self.item(record), *times))
    }

    pub(super) fn all(&self, is: impl Fn(&Item) -> bool) -> bool {
        self.distinct().all(|(item, _)| item.shape == Shape::Rule || is(&item))
    }

    pub(super) fn those(&self, is: impl Fn(&Item) -> bool) -> Vec<Record> {
        self.records.iter().filter(|record| is(&self.item(record))).copied().collect()
    }
}
