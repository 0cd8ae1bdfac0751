//! Boards as lists of chess names, such as `b4 d3` or `Qb4, Qd3`.

use super::InputFormat;
use super::error::{Problem, ReadError};
use super::records::{Record, Records};
use super::sink::{self, Sink, Stop};
use super::survey::{self, Look, SAMPLE};
use crate::Square;

fn bare(item: &str) -> &str {
    item.trim_start_matches(['♛', '♕']).trim_end_matches('.')
}

pub(super) fn is_name(item: &str) -> bool {
    Square::file_and_rank(bare(item)).is_some()
}

pub(super) fn read(records: Records, sink: &mut Sink) -> Result<(), Stop> {
    let records = survey::boards(records, &[Look::Squares]);
    let upright = records.clone().flatten().take(SAMPLE).all(|record| record.items().nth(1).is_none());
    let (mut group, mut reach) = (Vec::new(), 0);
    for record in records {
        let record = record?;
        if !group.is_empty() && super::numbers::ends_upright(&record, group.len(), || reach) {
            board(&std::mem::take(&mut group), sink)?;
            reach = 0;
        }
        let place = record.items().next().and_then(|item| Square::file_and_rank(bare(item)));
        reach = place.map_or(reach, |(file, rank)| reach.max(file).max(rank));
        group.push(record);
        if !upright {
            board(&std::mem::take(&mut group), sink)?;
        }
    }
    if group.is_empty() { Ok(()) } else { board(&group, sink) }
}

fn board(records: &[Record], sink: &mut Sink) -> Result<(), Stop> {
    let items = || records.iter().flat_map(|record| record.items().map(move |item| (record, item)));
    // A Q before every name is the piece. Before only some, it belongs to a file of a very wide board.
    let has_piece = |item: &str| item.starts_with(['Q', 'q']) && is_name(&item[1..]);
    let piece = usize::from(items().all(|(_, item)| has_piece(item)));
    let parse = |(record, item): (&Record, &str)| {
        Square::file_and_rank(bare(&item[piece..]))
            .ok_or_else(|| Problem::unexpected(item, InputFormat::Squares).at(record.line_of(item)))
    };
    let (count, reach) = items().map(parse).try_fold((0, 0), |(count, reach), place| {
        place.map(|(file, rank)| (count + 1, file.max(rank).max(reach)))
    })?;
    let line = records[0].line;
    let size = sink.implied_size(count, reach, line)?;
    let square = |(record, item): (&Record, &str)| {
        Square::parse(bare(&item[piece..]), size)
            .map_err(|_| Problem::off_board(item, size).at(record.line_of(item)))
    };
    let queens = items().map(square).collect::<Result<_, ReadError>>()?;
    sink.board(sink::position(size, queens, Vec::new(), line)?, line)
}
