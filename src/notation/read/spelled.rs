//! Queens whose numbers are told apart by words, an index or a header, as in `row 1, column 2` and `q[0] = 1`.

use super::lexer::{Kind::*, Token, bit, entry, is_integer, items};
use super::scan::{Scan, Shape};
use Key::*;

const ROW: &str = "row r rank";
const COLUMN: &str = "col column c file";

/// The places of the row and the column among a table's fields, and how many fields it has.
#[derive(Clone, Copy)]
pub(super) struct Header([usize; 2], u32);

impl Header {
    /// One number more than the header has fields is a pandas index.
    pub(super) fn queen(self, numbers: &str, count: u32) -> Option<Shape> {
        let index = count.checked_sub(self.1).filter(|&index| index <= 1)? as usize;
        let [row, column] = self.0.map(|place| items(numbers).nth(index + place).and_then(entry));
        Some(Shape::Queen([row?, column?]))
    }
}

/// Notes the order in `col,row`, `queen,row,col` or `as column, row:`. Returns whether there is nothing else.
pub(super) fn header(scan: &mut Scan, tokens: &[Token]) -> bool {
    let place = |words| tokens.iter().position(|token| token.kind == Word && token.is(words));
    let (Some(row), Some(column)) = (place(ROW), place(COLUMN)) else { return false };
    let is_table = tokens.len() <= 3 && tokens.iter().all(|field| field.is("row col column queen id index"));
    if is_table {
        scan.header = Some(Header([row, column], tokens.len() as u32));
    } else if row.abs_diff(column) == 1 {
        scan.header = Some(Header([usize::from(row > column), usize::from(row < column)], 2));
    }
    is_table
}

/// The index in `q3`, `Q_3` or `[3]`.
pub(super) fn index(variable: &str) -> Option<u32> {
    let digits = variable.trim_start_matches(|c: char| c.is_alphabetic() || "_[".contains(c));
    let digits = digits.trim_end_matches(']');
    entry(digits).filter(|_| is_integer(digits) && digits.len() < variable.len())
}

/// What stands before a number.
#[derive(Clone, Copy)]
enum Key {
    Row,
    Column,
    Queen,
    /// Another number, and a colon or the like.
    Value,
    Variable(u32),
    /// `x[0][1]`.
    Cell([u32; 2]),
    Title,
    Nothing,
}

fn key(before: &[Token]) -> Key {
    let tied = before.last().is_some_and(|last| last.kind == Tie || last.is("is"));
    if let [.., row @ Token { kind: Tag, .. }, column @ Token { kind: Tag, .. }, Token { kind: Tie, .. }] =
        before
    {
        return index(row.text).zip(index(column.text)).map_or(Title, |cell| Cell(cell.into()));
    }
    match before[..before.len() - usize::from(tied)].last() {
        Some(key) if key.is(ROW) || key.is("x") && tied => Row,
        Some(key) if key.is(COLUMN) || key.is("y") && tied => Column,
        Some(key) if key.is("queen") => Queen,
        Some(key) if tied && key.kind == Numbers || key.is("position") => Value,
        Some(key) if tied => index(key.text).map_or(Title, Variable),
        Some(key) if key.kind == Word => Title,
        _ => Nothing,
    }
}

/// Records the queens if every number among the tokens belongs to one, and there is no other data.
pub(super) fn queens<'a>(scan: &mut Scan<'a>, tokens: &[Token<'a>], depth: u8) -> bool {
    let (mut numbers, worded) = (Vec::new(), tokens.iter().any(|token| token.kind == Word));
    for (at, token) in tokens.iter().enumerate() {
        match (token.kind, token.count) {
            (Numbers, 3..) | (Names, 2..) | (List | Fen | Joined, _) => return false,
            (Glyphs, _) if at + 1 == tokens.len() => return false,
            (Numbers | Ordinal, _) => {
                let number = |item: &'a str| (entry(item.trim_start_matches('#')).unwrap_or(0), item);
                numbers.extend([key(&tokens[..at]), Nothing].into_iter().zip(items(token.text).map(number)));
            }
            _ => {}
        }
    }
    let (mut rest, mut found) = (&numbers[..], Vec::new());
    while !rest.is_empty() {
        let (length, queen) = match *rest {
            [(Queen, _), (Row, _), (Column, _), ..] | [(Queen, _), (Column, _), (Row, _), ..] => (1, None),
            [(Title, _), (Row | Column | Queen | Variable(_), _), ..] => (1, None),
            [(Cell(square), (_, text)), ..] => {
                (1, (bit(text) != Some('0')).then_some((Shape::Queen(square), text)))
            }
            [(Variable(row), (column, text)), ..] => (1, Some((Shape::Indexed([row, column], false), text))),
            [(Row, (row, _)), (Column, (column, text)), ..]
            | [(Column, (column, _)), (Row, (row, text)), ..] => {
                (2, Some((Shape::Queen([row, column]), text)))
            }
            [(first, (index, _)), (second, (value, text)), ..] => match (first, second) {
                (Row | Queen, Value) | (Queen, Column) => {
                    (2, Some((Shape::Indexed([index, value], false), text)))
                }
                (Nothing, Value) if !worded => (2, Some((Shape::Indexed([index, value], false), text))),
                (Column, Value) | (Queen, Row) => (2, Some((Shape::Indexed([index, value], true), text))),
                _ => return false,
            },
            _ => return false,
        };
        found.extend(queen);
        rest = &rest[length..];
    }
    found.iter().for_each(|&(shape, text)| scan.push(text, shape, 1, depth));
    !found.is_empty() || matches!(numbers[..], [(Cell(_), _), ..])
}

/// `1,2`, or Prolog's `1/2` and `1-2`.
pub(super) fn joined<'a>(scan: &mut Scan<'a>, pair: &'a str, depth: u8) {
    let (row, column) = pair.split_once(',').or(pair.split_once(['-', '/'])).unwrap_or_default();
    let number = |text| items(text).next().and_then(entry).unwrap_or(super::lexer::NOWHERE);
    scan.push(pair, Shape::Queen([row, column].map(number)), 1, depth);
}
