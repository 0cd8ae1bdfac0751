//! Our own JSON: one object a board, one after another or in an array.

use super::error::{Problem, ReadError};
use super::sink::{self, Sink, Stop};
use crate::{Error, Size, Square};
use serde::Deserialize;

#[derive(Deserialize)]
struct Board {
    n: usize,
    columns: Option<Vec<Option<u32>>>,
    #[serde(default, alias = "queen")]
    queens: Vec<String>,
    #[serde(default, alias = "blocks")]
    blocked: Vec<String>,
}

pub(super) fn is_ours(text: &str) -> bool {
    let has = |key: &str| text.contains(key);
    let start = text.trim_start();
    start.strip_prefix('[').unwrap_or(start).trim_start().starts_with('{')
        && has("\"n\"")
        && (has("\"columns\"") || has("\"queen") || has("\"block"))
}

pub(super) fn read(text: &str, sink: &mut Sink) -> Result<(), Stop> {
    if text.trim_start().starts_with('[') {
        let boards: Vec<Board> = serde_json::from_str(text).map_err(malformed)?;
        return boards.into_iter().try_for_each(|board| deliver(board, 1, sink));
    }
    let mut boards = serde_json::Deserializer::from_str(text).into_iter::<Board>();
    let (mut line, mut counted) = (1, 0);
    loop {
        let start = text.len() - text[boards.byte_offset()..].trim_start().len();
        line += sink::line_of(&text[counted..], start - counted) - 1;
        counted = start;
        let Some(board) = boards.next() else { return Ok(()) };
        deliver(board.map_err(malformed)?, line, sink)?;
    }
}

fn malformed(error: serde_json::Error) -> ReadError {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line").map_or(&*message, |(cause, _)| cause);
    match error.is_eof() {
        true => Problem::Unclosed.at(error.line().saturating_sub(1).max(1)),
        false => Problem::Json { text: cause.chars().take(120).collect() }.at(error.line()),
    }
}

fn deliver(board: Board, line: usize, sink: &mut Sink) -> Result<(), Stop> {
    let listed = board.columns.as_ref().map_or(board.queens.len(), Vec::len);
    let size = sink.claimed_size(board.n, listed, line)?;
    if board.columns.is_some() && listed != board.n {
        return Err(Problem::WrongSize { found: listed, expected: size.get() }.at(line).into());
    }
    let mut queens = named(&board.queens, size, line)?;
    for (row, column) in (0..).zip(board.columns.into_iter().flatten()) {
        match column {
            Some(0) => return Err(Problem::off_board("column 0", size).at(line).into()),
            Some(column) => queens.push(Square::new(row, column - 1)),
            None => {}
        }
    }
    sink.board(sink::position(size, queens, named(&board.blocked, size, line)?, line)?, line)
}

fn named(names: &[String], size: Size, line: usize) -> Result<Vec<Square>, ReadError> {
    let square = |name: &String| {
        Square::parse(name, size).map_err(|error| match error {
            Error::OffBoard { .. } => Problem::off_board(name, size).at(line),
            _ => Problem::unexpected(name, super::InputFormat::Json).at(line),
        })
    };
    names.iter().map(square).collect()
}
