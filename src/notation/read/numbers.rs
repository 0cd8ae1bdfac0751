//! Boards as numbers: the column in each row, or a row and a column for each queen.

use super::error::{Assumption, Problem, ReadError};
use super::records::{Gap, Record, Records};
use super::sink::{self, Sink, Stop};
use super::survey::{self, Look, SAMPLE};
use super::{InputFormat, prose};
use crate::{Size, Square};

/// Stands for a row with no queen.
const NONE: u32 = u32::MAX;

/// A whole number, or [`NONE`]. Huge numbers saturate below that.
pub(super) fn entry(item: &str) -> Option<u32> {
    if let Ok(number) = item.parse::<u32>() {
        return Some(number.min(NONE - 1));
    }
    let whole = item.split_once('.').filter(|(_, rest)| rest.bytes().all(|byte| byte == b'0'));
    match whole.map_or(item, |(whole, _)| whole) {
        digits if prose::is_integer(digits) => Some(digits.parse().unwrap_or(NONE).min(NONE - 1)),
        other => ["-1", "null", "none"].iter().any(|name| other.eq_ignore_ascii_case(name)).then_some(NONE),
    }
}

fn entries(record: &Record, format: InputFormat, list: &mut Vec<u32>) -> Result<(), ReadError> {
    // A blank between commas may be an empty row or a spare separator.
    if let Some(blank) = [",,", ";;", ", ,"].into_iter().find(|blank| record.text.contains(blank)) {
        return Err(Problem::unexpected(blank, format).at(record.line));
    }
    for item in record.items() {
        if list.len() > 2 * Size::MAX.index() {
            return Err(Problem::TooLarge { limit: Size::MAX.get() }.at(record.line));
        }
        list.push(entry(item).ok_or_else(|| Problem::unexpected(item, format).at(record.line_of(item)))?);
    }
    Ok(())
}

/// Which number the first row and column have. One choice holds for the whole text, since a faulty board
/// on its own may not tell.
struct Base {
    first: u32,
    forced: bool,
    last_seen: bool,
}

impl Base {
    fn new(forced: bool, has_zero: impl FnOnce() -> bool) -> Self {
        Self { first: u32::from(!forced && !has_zero()), forced, last_seen: false }
    }

    fn index(&mut self, number: u32, size: Size, line: usize) -> Result<u32, ReadError> {
        self.last_seen |= number == size.get();
        match number.checked_sub(self.first).filter(|&index| index < size.get()) {
            Some(index) => Ok(index),
            None if number == size.get() && !self.forced => Err(Problem::MixedBases { n: number }.at(line)),
            None if number >= NONE - 1 => Err(Problem::off_board("a number", size).at(line)),
            None => Err(Problem::off_board(&number.to_string(), size).at(line)),
        }
    }

    fn report(&self, sink: &mut Sink) {
        match (self.forced, self.first) {
            (false, 0) => sink.assume(Assumption::FromZero),
            (false, _) if !self.last_seen => sink.assume(Assumption::FromOne),
            _ => {}
        }
    }
}

/// How lists of columns are laid out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lists {
    OneARecord,
    /// `24683175`.
    RunTogether,
    /// One number a line, and one board in all.
    Upright,
}

pub(super) fn columns(records: Records, from_zero: bool, sink: &mut Sink) -> Result<(), Stop> {
    let records = survey::boards(records, &[Look::Columns, Look::Row]);
    let sample: Vec<Record> = records.clone().take(SAMPLE).collect::<Result<_, _>>()?;
    let is_lone = |record: &Record| record.depth == 0 && record.items().take(2).count() == 1;
    let is_run = |record: &Record| {
        let digits = record.items().next().unwrap_or_default().as_bytes();
        (3..=10).contains(&digits.len())
            && digits.iter().all(|digit| digit.wrapping_sub(b'0') <= digits.len() as u8)
    };
    let lists = match sample.iter().all(is_lone) {
        false => Lists::OneARecord,
        true if 2 * sample.iter().filter(|record| is_run(record)).count() > sample.len() => {
            Lists::RunTogether
        }
        true => Lists::Upright,
    };
    let is_zero = |item: &str| item.contains('0') && (lists == Lists::RunTogether || entry(item) == Some(0));
    let mut base =
        Base::new(from_zero, || records.clone().flatten().any(|record| record.items().any(is_zero)));

    let (mut list, mut first, mut line) = (Vec::new(), true, 1);
    // Only a short list is looked through, or each blank line would cost a pass over it.
    let reach = |list: &[u32], base: &Base| match list.len() {
        ..=64 => list.iter().map(|number| number.saturating_add(1 - base.first)).fold(0, u32::max),
        _ => u32::MAX,
    };
    for record in records.clone() {
        let record = record?;
        if lists == Lists::Upright
            && !list.is_empty()
            && ends_upright(&record, list.len(), || reach(&list, &base))
        {
            column_board(&mut list, &mut base, line, sink)?;
        }
        line = if list.is_empty() { record.line } else { line };
        entries(&record, InputFormat::Columns, &mut list)?;
        let heading = std::mem::take(&mut first);
        match (lists, &list[..]) {
            (Lists::Upright, _) => continue,
            (Lists::RunTogether, [_]) => {
                list = record
                    .text
                    .bytes()
                    .filter(u8::is_ascii_digit)
                    .map(|digit| (digit - b'0').into())
                    .collect();
            }
            (_, &[number])
                if is_lone(&record) && (heading || number == NONE || u64::from(number) == sink.boards) =>
            {
                sink.assume(Assumption::LoneNumber);
                list.clear();
                continue;
            }
            _ => {}
        }
        column_board(&mut list, &mut base, record.line, sink)?;
    }
    if !list.is_empty() {
        column_board(&mut list, &mut base, line, sink)?;
    }
    base.report(sink);
    Ok(())
}

/// Whether a board that has a queen a line ends before `record`: at a title, or at a blank line once it is full.
pub(super) fn ends_upright(record: &Record, queens: usize, reach: impl FnOnce() -> u32) -> bool {
    record.after == Gap::Title || record.after == Gap::Paragraph && queens >= 4 && queens == reach() as usize
}

fn column_board(list: &mut Vec<u32>, base: &mut Base, line: usize, sink: &mut Sink) -> Result<(), Stop> {
    let size = sink.told_size(list.len(), line)?;
    let mut queens = Vec::with_capacity(list.len());
    for (row, number) in (0..).zip(std::mem::take(list)).filter(|&(_, number)| number != NONE) {
        queens.push(Square::new(row, base.index(number, size, line)?));
    }
    sink.board(sink::position(size, queens, Vec::new(), line)?, line)
}

pub(super) fn pairs(records: Records, from_zero: bool, sink: &mut Sink) -> Result<(), Stop> {
    let is_header = |record: &Record| {
        record.line == 1 && record.items().all(|item| item.chars().all(char::is_alphabetic))
    };
    let records =
        survey::boards(records, &[Look::Pair]).filter(|record| !record.as_ref().is_ok_and(is_header));
    let has_zero =
        || records.clone().flatten().any(|record| record.items().any(|item| entry(item) == Some(0)));
    let mut base = Base::new(from_zero, has_zero);
    let (mut numbers, mut reach, mut line, mut pair) = (Vec::new(), 0, 1, Vec::new());
    for record in records.clone() {
        let record = record?;
        pair.clear();
        entries(&record, InputFormat::Pairs, &mut pair)?;
        let dictionary = record.text.contains(':');
        if pair.len() == 1 && numbers.is_empty() && record.depth == 0 {
            sink.assume(Assumption::LoneNumber);
            continue;
        } else if pair.len() != 2 && !(dictionary && pair.len().is_multiple_of(2)) || pair.contains(&NONE) {
            return Err(Problem::unexpected(record.text, InputFormat::Pairs).at(record.line).into());
        }
        // On a new line, a queen that would fit a full board starts the next one.
        let wanted = pair.iter().max().map_or(0, |most| most + 1 - base.first);
        let full = numbers.len() / 2 >= reach.max(4) as usize && wanted <= reach;
        if !numbers.is_empty()
            && (dictionary || record.after >= Gap::Title || record.after > Gap::None && full)
        {
            pair_board(&std::mem::take(&mut numbers), std::mem::take(&mut reach), &mut base, line, sink)?;
        }
        line = if numbers.is_empty() { record.line } else { line };
        reach = reach.max(wanted);
        numbers.extend(&pair);
    }
    if !numbers.is_empty() {
        pair_board(&numbers, reach, &mut base, line, sink)?;
    }
    base.report(sink);
    Ok(())
}

fn pair_board(
    numbers: &[u32],
    reach: u32,
    base: &mut Base,
    line: usize,
    sink: &mut Sink,
) -> Result<(), Stop> {
    let size = sink.implied_size(numbers.len() / 2, reach, line)?;
    let square = |&[row, column]: &[u32; 2]| {
        Ok(Square::new(base.index(row, size, line)?, base.index(column, size, line)?))
    };
    let queens = numbers.as_chunks().0.iter().map(square).collect::<Result<_, ReadError>>()?;
    sink.board(sink::position(size, queens, Vec::new(), line)?, line)
}
