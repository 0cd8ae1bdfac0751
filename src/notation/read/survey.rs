//! Tells the notation from the look of the first records.

use super::error::{Problem, ReadError};
use super::records::{Record, Records};
use super::{InputFormat, cells, names, numbers, prose};
use crate::Size;

/// How many records are looked at, and how many items of each.
pub(super) const SAMPLE: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    /// A line of dashes, a piece of a frame, or separators alone. It may also be a row of empty squares.
    Rule,
    /// One number, which may be a heading, one row's column or a whole board run together.
    Number,
    Pair,
    Columns,
    Squares,
    Fen,
    Row,
}

pub(super) fn look(record: &Record) -> Look {
    let items: Vec<&str> = record.items().take(SAMPLE).collect();
    let most = |is: fn(&str) -> bool| 2 * items.iter().filter(|item| is(item)).count() > items.len();
    let is_bit =
        |item: &&str| cells::scalar(item).is_some() || item.bytes().all(|byte| b"01".contains(&byte));
    match items[..] {
        _ if record.text.chars().all(|c| "-=+_|*~:;,`#\"─━═".contains(c) || is_frame(c)) => Look::Rule,
        [first, ..] if is_fen(first) => Look::Fen,
        _ if most(names::is_name) => Look::Squares,
        _ if !most(|item| numbers::entry(item).is_some()) => Look::Row,
        [only] if only.len() > 2 && is_bits(only) => Look::Row,
        [_] => Look::Number,
        [_, _] => Look::Pair,
        _ if record.depth > 0 && record.text.contains(':') => Look::Pair,
        // The first and the last may be coordinates.
        [_, ref inner @ .., _] if items.iter().all(is_bit) || inner.len() > 2 && inner.iter().all(is_bit) => {
            Look::Row
        }
        _ => Look::Columns,
    }
}

fn is_frame(c: char) -> bool {
    c.is_whitespace() || ('\u{2500}'..='\u{257f}').contains(&c)
}

/// Slashes also make dates, whose parts differ and have no queen.
fn is_fen(item: &str) -> bool {
    let mut ranks = item.split('/');
    item.contains('/')
        && item.chars().all(|c| c.is_ascii_alphanumeric() || c == '/')
        && (item.contains(['Q', 'q']) || ranks.next().is_some_and(|first| ranks.all(|rank| rank == first)))
}

/// The notation that most of the text is in. Coordinates, captions and malformed lines are outweighed.
pub(super) fn format(records: Records, size: Option<Size>) -> Result<InputFormat, ReadError> {
    let sample: Vec<Record> = records.take(SAMPLE).collect::<Result<_, _>>()?;
    let looks: Vec<Look> = sample.iter().map(look).collect();
    let weight = |wanted: &Look| -> usize {
        let alike = sample.iter().zip(&looks).filter(|&(_, look)| look == wanted);
        alike.map(|(record, _)| record.items().take(SAMPLE).map(str::len).sum::<usize>()).sum()
    };
    let kinds = [Look::Number, Look::Pair, Look::Columns, Look::Squares, Look::Fen, Look::Row];
    let only_bits = || sample.iter().flat_map(Record::items).all(|item| item.len() <= 2 && is_bits(item));
    Ok(match kinds.into_iter().filter(|look| weight(look) > 0).max_by_key(weight) {
        None if sample.iter().any(|record| record.depth > 1 && record.text.trim().is_empty()) => {
            InputFormat::Grid
        }
        None if sample.iter().any(|record| record.text.contains(['#', ',', ';', '|'])) => InputFormat::Grid,
        None | Some(Look::Rule) => return Err(Problem::NoBoard.at(1)),
        // The grids of the two smallest boards look like numbers.
        Some(Look::Number) if sample[0].depth == 0 && only_bits() => InputFormat::Grid,
        Some(Look::Pair) if sample.len() == 2 && size.is_none() && only_bits() => InputFormat::Grid,
        Some(Look::Pair) if sample.len() == 1 && is_two_columns(&sample[0], size) => InputFormat::Columns,
        Some(Look::Pair) => InputFormat::Pairs,
        Some(Look::Number | Look::Columns) => InputFormat::Columns,
        Some(Look::Squares) => InputFormat::Squares,
        Some(Look::Fen) => InputFormat::Fen,
        Some(Look::Row) => InputFormat::Grid,
    })
}

fn is_bits(item: &str) -> bool {
    prose::is_integer(item) && item.bytes().all(|byte| byte <= b'1')
}

fn is_two_columns(record: &Record, size: Option<Size>) -> bool {
    record.depth < 2
        && !record.text.contains(':')
        && size.is_none_or(|size| size.get() == 2)
        && record.items().all(|item| ["0", "1", "2"].contains(&item))
}

/// The records that should be boards of one of `ours` looks: all but rules, and captions of another look.
pub(super) fn boards<'a>(
    mut records: Records<'a>,
    ours: &'a [Look],
) -> impl Iterator<Item = Result<Record<'a>, ReadError>> + Clone {
    let is_board = |record: &Record| record.labelled && look(record) == ours[0];
    records.trusted = records.clone().take(SAMPLE).flatten().find(is_board).map(|record| record.label);
    records.filter(|record| !record.as_ref().is_ok_and(|record| is_aside(record, ours)))
}

fn is_aside(record: &Record, ours: &[Look]) -> bool {
    let plain = !record.labelled && record.text.starts_with(|c: char| c.is_ascii_alphanumeric());
    !plain && {
        let look = look(record);
        look == Look::Rule && record.depth == 0 || record.labelled && !ours.contains(&look)
    }
}
