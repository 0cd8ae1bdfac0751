//! The table of forms: which records each accepts, and how it makes boards of them.

mod cells;
mod choice;
mod columns;
mod drawing;
mod queens;
mod symbols;

pub(super) use choice::choose;

use super::error::{Assumption, Parsed, Problem, stray, unexpected};
use super::lexer::{NONE, NOWHERE, bit, entry, is_among, is_integer, items};
use super::scan::{Gap, Record, Scan, Shape};
use super::settle::{Axis, Draft};
use crate::{InputFormat, InputFormat::*, Square, basics::excerpt};
use std::collections::HashSet;

/// What a form may know of the whole text.
struct Context<'a> {
    scan: &'a Scan<'a>,
    /// The length of the first record that is surely a row of a drawing.
    row: Option<usize>,
    /// Every list of numbers is a row, as on the two smallest boards.
    numbers_are_rows: bool,
    /// Two numbers are a queen, not a 2×2 board.
    has_pairs: bool,
}

type Records<'a> = &'a [&'a Record<'a>];
type Drafts = Parsed<Vec<Draft>>;

/// The input formats that ask for it (none, if all allow it), what it accepts, and how it reads that.
/// Reading no board means that the records are not in this form after all.
struct Form(&'static [InputFormat], fn(&Record, &Context) -> bool, fn(Records, &Context) -> Drafts);

const DRAWINGS: &[InputFormat] = &[Grid, Board, Blocked, Leetcode];
const COLUMNS: &[InputFormat] = &[Columns, ColumnsFromZero];
const PAIRS: &[InputFormat] = &[Pairs, PairsFromZero, Asp];

const FORMS: [Form; 12] = [
    Form(DRAWINGS, drawing::accepts, drawing::read),
    Form(&[], |it, _| it.is_lone(), |_, _| Ok(Vec::new())),
    Form(COLUMNS, columns::is_list, columns::lists),
    Form(PAIRS, queens::is_pair, queens::pairs),
    Form(&[Columns, ColumnsFromZero, Pairs, PairsFromZero], |it, _| it.is_indexed(), queens::indexed),
    Form(&[Squares], |it, _| it.shape == Shape::Names, queens::names),
    Form(&[Fen], |it, _| it.shape == Shape::Fen, parsed),
    Form(&[Json, Csplib, Columns], |it, _| matches!(it.shape, Shape::Whole(_)), parsed),
    Form(&[], |it, _| it.shape == Shape::Empty, parsed),
    Form(COLUMNS, columns::is_run, columns::run_together),
    Form(COLUMNS, |it, _| it.is_numbers() && it.depth == 0, columns::wrapped),
    Form(COLUMNS, |it, _| it.is_numbers() && it.count > 2 || it.shape == Shape::Header, columns::numbered),
];
const DRAWING: usize = 0;
/// Its records are no boards, but headings or totals.
const LONE_NUMBERS: usize = 1;

/// Records that are whole boards as they stand.
fn parsed(records: Records, context: &Context) -> Drafts {
    let n = context.scan.reader.size.map_or(0, |size| size.index());
    let draft = |record: &&Record| match record.shape {
        Shape::Whole(place) => context.scan.whole[place as usize].clone(),
        Shape::Fen => super::grammars::fen::board(record.text),
        _ => Draft { listed: true, ..Draft::new(record.text, Some(n)) },
    };
    Ok(records.iter().map(draft).collect())
}
