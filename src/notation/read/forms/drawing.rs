//! Boards that spell out every square. Rows gather until a gap, and must then make whole boards.

use super::cells::{Layout, is_heading};
use super::*;
use crate::basics::MAX_SPELLED_OUT;
use std::ops::Range;

fn is_sure_row(record: &Record) -> bool {
    let mut items = items(record.text);
    match (record.shape, record.count as usize) {
        (Shape::Numbers { large: 0 }, count) => count > 2 || items.all(|it| it.len() > 2 && is_integer(it)),
        // The first and the last may be coordinates.
        (Shape::Numbers { large: 1 | 2 }, count @ 5..) => {
            items.take(count - 1).skip(1).all(|it| bit(it).is_some())
        }
        (Shape::Indexed(..), _) => record.text.starts_with("00"),
        (shape, _) => shape == Shape::Glyphs,
    }
}

pub(super) fn first_row(scan: &Scan) -> Option<usize> {
    scan.records.iter().find(|it| is_sure_row(it) && !is_heading(it)).map(|row| row.text.trim().len())
}

pub(super) fn numbers_are_rows(scan: &Scan) -> bool {
    let all = |is: fn(&Record) -> bool| scan.records.iter().all(|it| it.shape == Shape::Rule || is(it));
    let may_be_two =
        scan.records.len() == 2 && scan.size().is_none_or(|n| n == 2 && scan.records[0].depth == 0);
    let is_small =
        all(|it| it.is_lone() && is_integer(it.text.trim())) || may_be_two && all(|it| it.count == 2);
    let is_told = scan.reader.format.is_some_and(|told| DRAWINGS.contains(&told));
    is_small && all(|it| it.shape == Shape::Numbers { large: 0 }) || is_told && all(|it| !is_sure_row(it))
}

pub(super) fn accepts(record: &Record, context: &Context) -> bool {
    // One number is a row of bits only if it is about as long as one. `10` may be a total.
    let fits = |text: &str| text.len() > 2 && context.row.is_some_and(|row| text.len() + 2 >= row);
    let is_bits = |text: &str| fits(text) && text.bytes().all(|byte| b"01".contains(&byte));
    match record.shape {
        Shape::Glyphs | Shape::Rule => true,
        Shape::Numbers { .. } if context.numbers_are_rows => true,
        _ if record.is_indexed() || record.is_lone() => items(record.text).all(is_bits),
        Shape::Numbers { .. } | Shape::Header => {
            is_sure_row(record) || context.row.is_some() && is_heading(record)
        }
        _ => false,
    }
}

/// The rows that are not yet a board.
struct Sheet<'a> {
    layout: Layout,
    rows: Vec<(&'a str, Range<usize>)>,
    squares: Vec<char>,
    /// How many rows come before the first gap. With one, the rows must be a single board.
    first_part: Option<usize>,
    /// They stand in a list of boards.
    listed: bool,
    is_bare: bool,
    drafts: Vec<Draft>,
}

pub(super) fn read<'a>(records: Records<'a>, context: &Context) -> Drafts {
    // No square takes more than 32 bytes.
    let is_huge = |it: &Record| it.text.len() > 32 * MAX_SPELLED_OUT as usize && cells::rows(it).len() == 1;
    if let Some(record) = records.iter().find(|record| is_huge(record)) {
        return Err(Problem::TooLarge { limit: MAX_SPELLED_OUT }.at(record.text));
    }
    let (layout, rows, squares, drafts) = (Layout::of(records), Vec::new(), Vec::new(), Vec::new());
    let (mut sheet, mut headings) =
        (Sheet { layout, rows, squares, first_part: None, listed: false, is_bare: true, drafts }, 0);
    let (is_rule, mut after_rule) = (|record: &Record| record.shape == Shape::Rule, false);
    let adjoin =
        |a: &Record, b: &Record| context.scan.lexer.between(a.text, b.text).trim_end().len() <= a.text.len();
    for run in records.chunk_by(|a, b| is_rule(a) && is_rule(b) && adjoin(a, b)) {
        let width = is_rule(run[0]).then(|| sheet.layout.width_of_a_square(run, context)).flatten();
        for record in run {
            if is_rule(record) && !sheet.layout.is_a_row(record.text, width) {
                continue;
            } else if !context.numbers_are_rows && is_heading(record) {
                // A board has one above it and one below at most.
                headings += 1;
                (headings <= 2).then_some(()).ok_or_else(|| stray(record.text))?;
                continue;
            }
            let (rows, is_apart) = (cells::rows(record), record.after > Gap::LineEnd);
            if rows.len() > 1 || record.after == Gap::List || is_apart && sheet.may_end() {
                sheet.close(context)?;
            } else if is_apart && !after_rule {
                sheet.first_part.get_or_insert(sheet.rows.len());
            }
            (after_rule, headings) = (is_rule(record), 0);
            sheet.listed = usize::from(record.depth) + usize::from(rows[0].len() < record.text.len()) > 2;
            sheet.is_bare = record.depth == 0;
            for row in &rows {
                let start = sheet.squares.len();
                sheet.layout.cut(row, &mut sheet.squares);
                sheet.rows.push((row, start..sheet.squares.len()));
            }
            if rows.len() > 1 {
                sheet.first_part = (record.depth > 0).then_some(rows.len());
                sheet.close(context)?;
            }
        }
    }
    sheet.close(context).map(|()| sheet.drafts)
}

impl Sheet<'_> {
    /// The middle one of the first three rows' widths, since one may be faulty.
    fn width(&self) -> usize {
        let mut widths: Vec<usize> = self.rows.iter().take(3).map(|(_, squares)| squares.len()).collect();
        widths.sort_unstable();
        widths.get(widths.len() / 2).copied().unwrap_or(0)
    }

    /// Whether there are enough rows for a board. The spaces in a shaded row hide its width.
    fn may_end(&self) -> bool {
        let (n, first) = (self.rows.len(), self.rows.first().map_or("", |row| row.0));
        let is_square = || self.rows.iter().all(|row| row.1.len() == n) || self.shaded().is_some();
        n >= self.width() && (!first.contains(cells::SHADES) || n >= first.len() || is_square())
    }

    fn shaded(&self) -> Option<Vec<char>> {
        cells::shaded(&self.rows.iter().map(|row| row.0).collect::<Vec<_>>())
    }

    /// Rows that are not square as they stand may have a frame of `#`, spare rows of separators at the end,
    /// or squares of several characters.
    fn mend(&mut self) {
        let is_hashes = |text: &str| text.contains('#') && text.trim_matches(['#', ' ']).is_empty();
        if !self.rows.len().is_multiple_of(self.width()) && self.layout.has_no_hash() {
            self.rows.retain(|(text, _)| !is_hashes(text));
        }
        while self.is_bare && self.rows.len() > self.width() && !self.rows.len().is_multiple_of(self.width())
        {
            let Some(_) = self.rows.pop_if(|(text, _)| items(text).next().is_none()) else { break };
        }
        let n = self.rows.len();
        if self.rows.iter().any(|(_, squares)| squares.len() != n)
            && let Some(squares) = self.shaded()
        {
            self.squares = squares;
            (0..n).for_each(|row| self.rows[row].1 = row * n..(row + 1) * n);
        }
    }

    fn close(&mut self, context: &Context) -> Parsed {
        self.mend();
        let (n, width, first_part, listed) =
            (self.rows.len(), self.width(), self.first_part.take(), self.listed);
        let Some(&(start, _)) = self.rows.first() else { return Ok(()) };
        let draft = |text, n| Draft { listed, ..Draft::new(text, Some(n)) };
        if width > MAX_SPELLED_OUT as usize {
            return Err(Problem::TooLarge { limit: MAX_SPELLED_OUT }.at(start));
        } else if width == 1 && n > 1 && self.is_bare && self.layout.blanks_count && first_part.is_none() {
            return Err(Problem::OnlyQueens.at(self.rows[1].0));
        } else if n != width && (first_part.is_some() || !n.is_multiple_of(width)) {
            let rows = first_part.filter(|&rows| rows > 1).unwrap_or(n);
            // A list of numbers with one odd entry is no drawing.
            let odd: Vec<&str> = items(start).filter(|item| !is_integer(item)).take(2).collect();
            let fault = match odd[..] {
                [item] if rows == 1 && items(start).nth(2).is_some() => unexpected(item),
                _ => Problem::NotSquare { rows, width }.at(start),
            };
            // In a closed list of boards this is one faulty board. Elsewhere it may be the half of one.
            listed.then_some(()).ok_or_else(|| fault.clone())?;
            self.drafts.push(draft(start, width.max(n)).faulty(fault));
            self.rows.clear();
        }
        for rows in self.rows.chunks(width.max(1)) {
            let (draft, squares) =
                (draft(rows[0].0, width), rows.iter().map(|row| &self.squares[row.1.clone()]));
            let ragged = |row: usize| Problem::Ragged { found: rows[row].1.len(), expected: width };
            self.drafts.push(match squares.clone().position(|row| row.len() != width) {
                Some(row) => draft.faulty(ragged(row).at(rows[row].0).in_row(row)),
                None => symbols::board(draft, squares, context.scan.reader),
            });
        }
        self.rows.clear();
        self.squares.clear();
        Ok(())
    }
}
