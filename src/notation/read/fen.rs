//! Forsyth–Edwards notation. Only its first field, the placement, matters here.

use super::InputFormat;
use super::error::Problem;
use super::records::Records;
use super::sink::{self, Sink, Stop};
use super::survey::{self, Look};
use crate::Square;

pub(super) fn read(records: Records, sink: &mut Sink) -> Result<(), Stop> {
    for record in survey::boards(records, &[Look::Fen]) {
        let record = record?;
        for (_, placement) in
            record.items().enumerate().filter(|(place, item)| *place == 0 || item.contains('/'))
        {
            board(placement, record.line, sink)?;
        }
    }
    Ok(())
}

fn board(placement: &str, line: usize, sink: &mut Sink) -> Result<(), Stop> {
    let (mut queens, mut width, mut rows) = (Vec::new(), None, 0);
    for rank in placement.split('/') {
        let mut found: usize = 0;
        for (index, gap) in rank.split(['Q', 'q']).enumerate() {
            if index > 0 {
                queens.push(Square::new(rows as u32, found as u32));
                found += 1;
            }
            let empty = if gap.is_empty() { Ok(0) } else { gap.parse::<u32>() };
            let empty = empty.map_err(|_| Problem::unexpected(rank, InputFormat::Fen).at(line))?;
            found = found.saturating_add(empty as usize).min(usize::MAX - 1);
        }
        let expected = *width.get_or_insert(found);
        if found != expected {
            return Err(Problem::Ragged { found, expected }.at(line).into());
        }
        rows += 1;
    }
    match width {
        Some(width) if width != rows => Err(Problem::NotSquare { rows, width }.at(line).into()),
        _ => sink.board(sink::position(sink.told_size(rows, line)?, queens, Vec::new(), line)?, line),
    }
}
