//! Facts of answer set programming, as an instance has them or a solver such as clingo prints them.

use super::InputFormat;
use super::error::{Assumption, Problem};
use super::prose;
use super::sink::{self, Sink, Stop};
use crate::Square;

const QUEEN: [&str; 3] = ["queen", "queens", "q"];
const BLOCK: [&str; 2] = ["block", "blocked"];
/// Facts whose greatest argument is the size of the board.
const SIZE: [&str; 8] = ["row", "col", "column", "size", "n", "num", "number", "dim"];

fn is_one_of(names: &[&str], name: &str) -> bool {
    names.iter().any(|known| name.eq_ignore_ascii_case(known))
}

/// The name and the arguments of each fact on a line. A fact that is never closed has no arguments.
fn facts(line: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    let mut parts = line.split('(').peekable();
    std::iter::from_fn(move || {
        let name = parts.next()?.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next()?;
        Some((name, parts.peek()?.split_once(')').map(|(arguments, _)| arguments)))
    })
}

fn pair(arguments: Option<&str>) -> Option<[u32; 2]> {
    let (row, column) = arguments?.split_once(',')?;
    Some([row.trim().parse().ok()?, column.trim().parse().ok()?])
}

pub(super) fn are_in(text: &str) -> bool {
    let is_ours =
        |(name, arguments)| (is_one_of(&QUEEN, name) || is_one_of(&BLOCK, name)) && pair(arguments).is_some();
    text.contains('(') && text.lines().any(|line| facts(line).any(is_ours))
}

#[derive(Default)]
struct Answer {
    queens: Vec<[u32; 2]>,
    blocked: Vec<[u32; 2]>,
    line: usize,
}

pub(super) fn read(text: &str, sink: &mut Sink) -> Result<(), Stop> {
    let (mut answer, mut size) = (Answer::default(), None);
    let has_zero =
        text.lines().flat_map(facts).any(|(_, arguments)| pair(arguments).is_some_and(|p| p.contains(&0)));
    let has_blocks = text.contains("block");
    let first = u32::from(!has_zero);
    if has_zero {
        sink.assume(Assumption::FromZero);
    }
    for (number, line) in (1..).zip(text.lines()) {
        if prose::head(line).to_ascii_lowercase().starts_with("answer") {
            deliver(std::mem::take(&mut answer), size, first, sink)?;
        } else if let Some(("n", value)) =
            line.strip_prefix("#const").and_then(|rest| rest.split_once('=')).map(|(k, v)| (k.trim(), v))
        {
            size = value.split('.').next().and_then(|n| n.trim().parse().ok()).or(size);
        }
        let is_rule = [":-", "not ", "-q", "-b"].iter().any(|mark| line.contains(mark));
        let before = answer.queens.len();
        for (name, arguments) in facts(line) {
            let unexpected = || {
                Problem::unexpected(&format!("{name}({}", arguments.unwrap_or("")), InputFormat::Asp)
                    .at(number)
            };
            if is_one_of(&SIZE, name) {
                let last =
                    arguments.and_then(|arguments| arguments.rsplit("..").next()?.trim().parse::<u32>().ok());
                let is_index = !is_one_of(&["size", "n", "dim"], name);
                size = size.max(last.map(|last| last.saturating_add(u32::from(has_zero && is_index))));
            } else if is_one_of(&QUEEN, name) || is_one_of(&BLOCK, name) {
                if is_rule {
                    return Err(Problem::unexpected(line, InputFormat::Asp).at(number).into());
                }
                answer.line = if answer.line == 0 { number } else { answer.line };
                let list = if is_one_of(&QUEEN, name) { &mut answer.queens } else { &mut answer.blocked };
                list.push(pair(arguments).ok_or_else(unexpected)?);
            }
        }
        // A line with a whole board is a model of its own.
        let reach = || answer.queens.iter().flatten().max().map(|most| *most as usize + 1 - first as usize);
        if before == 0
            && answer.queens.len() >= 4
            && reach() == Some(answer.queens.len())
            && !has_blocks
            && size.is_none_or(|n| n as usize == answer.queens.len())
        {
            deliver(std::mem::take(&mut answer), size, first, sink)?;
        }
    }
    deliver(answer, size, first, sink)
}

fn deliver(answer: Answer, size: Option<u32>, first: u32, sink: &mut Sink) -> Result<(), Stop> {
    let Answer { queens, blocked, line } = answer;
    let Some(most) = queens.iter().chain(&blocked).flatten().max() else { return Ok(()) };
    let size = match size {
        Some(n) => sink.claimed_size(n as usize, queens.len(), line)?,
        None => sink.implied_size(queens.len(), most.saturating_add(1 - first), line)?,
    };
    let squares = |pairs: Vec<[u32; 2]>| {
        pairs.iter().map(|[row, column]| Square::new(row - first, column - first)).collect()
    };
    sink.board(sink::position(size, squares(queens), squares(blocked), line)?, line)
}
