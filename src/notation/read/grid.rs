//! Boards that spell out every square. A board ends when it has as many rows as a row has squares.

use super::cells::{self, are_coordinates};
use super::error::{Assumption, Problem, ReadError};
use super::prose;
use super::records::{Gap, Record, Records};
use super::sink::{Sink, Stop};
use super::survey::{self, Look, SAMPLE};
use super::symbols::{self, Sheet};
use crate::Size;
use crate::error::excerpt;
use crate::notation::format::MAX_SPELLED_OUT;

/// What the first rows tell about all of them.
struct Layout {
    /// Whether a row begins and ends with a coordinate.
    labels: [bool; 2],
    /// Whether a blank between separators is an empty square, or only a spare separator.
    blanks_count: bool,
    symbols: Vec<char>,
    width: Option<usize>,
}

/// Rows that follow each other with no blank line or title between.
#[derive(Clone, Copy)]
struct Block {
    line: usize,
    rows: usize,
}

struct Grids<'a, 'b> {
    sink: &'a mut Sink<'b>,
    layout: Layout,
    hash_blocks: bool,
    sheet: Sheet,
    row: Vec<char>,
    block: Block,
    /// The records passed over since the last row.
    asides: usize,
    /// The first block that is no whole number of boards. It gets the blame if rows are left over.
    uneven: Option<Block>,
}

pub(super) fn read(records: Records, hash_blocks: bool, sink: &mut Sink) -> Result<(), Stop> {
    let layout = Layout::of(&records.clone().take(SAMPLE).collect::<Result<Vec<_>, _>>()?)?;
    let (sheet, row, block) = (Sheet::default(), Vec::new(), Block { line: 1, rows: 0 });
    let mut grids = Grids { sink, layout, hash_blocks, sheet, row, block, asides: 0, uneven: None };
    for record in records {
        grids.record(&record?)?;
    }
    Ok(grids.end_list()?)
}

/// Refuses a row that is too long before it is cut into squares. No square takes more bytes than this.
fn bounded(row: &str, line: usize) -> Result<&str, ReadError> {
    const BYTES_A_SQUARE: usize = 32;
    let fits = row.len() <= BYTES_A_SQUARE * MAX_SPELLED_OUT as usize;
    if fits { Ok(row) } else { Err(Problem::TooLarge { limit: MAX_SPELLED_OUT }.at(line)) }
}

fn is_heading(words: &[&str]) -> bool {
    let labels = || words.iter().copied().filter(|word| !word.is_empty());
    are_coordinates(labels(), 3) || labels().eq(["a", "b"])
}

impl Layout {
    fn of(sample: &[Record]) -> Result<Self, ReadError> {
        let is_row = |record: &&Record| match survey::look(record) {
            Look::Rule | Look::Number => false,
            look => !record.labelled || look == Look::Row,
        };
        let mut records: Vec<&Record> = sample.iter().filter(is_row).collect();
        if records.iter().any(|record| !record.labelled) {
            records.retain(|record| !record.labelled);
        }
        let mut rows = Vec::new();
        for (row, line) in
            records.iter().flat_map(|r| cells::rows(r).into_iter().map(|row| (row, r.line))).take(32)
        {
            rows.push(cells::words(bounded(row, line)?));
        }
        rows.retain(|words| !is_heading(words) && !words.is_empty());

        let enough = if rows.iter().flatten().all(|word| prose::is_integer(word)) {
            3
        } else {
            rows.len().clamp(1, 3)
        };
        let labels = [<[&str]>::first, <[&str]>::last].map(|end| {
            let ends = || {
                rows.iter().take(3).filter(|words| words.len() > 1).filter_map(|words| end(words).copied())
            };
            are_coordinates(ends(), enough) && (enough == 3 || ends().all(prose::is_integer))
        });
        let mut layout = Self { labels, blanks_count: false, symbols: Vec::new(), width: None };
        let mut seen = Vec::new();
        rows.iter().for_each(|words| layout.cut(words, &mut seen));
        seen.sort_unstable();
        seen.dedup();
        seen.retain(|&symbol| symbol != '#');
        layout.blanks_count = seen.len() <= 1 && !seen.iter().any(|&symbol| symbols::is_surely_empty(symbol));
        layout.symbols = seen;
        layout.width = rows.first().map(|words| {
            let mut first = Vec::new();
            layout.cut(words, &mut first);
            first.len()
        });
        Ok(layout)
    }

    fn cut(&self, words: &[&str], row: &mut Vec<char>) {
        let [left, right] = self.labels.map(usize::from);
        let squares = words.get(left..words.len().saturating_sub(right)).unwrap_or_default();
        cells::symbols(squares, self.blanks_count, row);
    }
}

impl Grids<'_, '_> {
    fn record(&mut self, record: &Record) -> Result<(), Stop> {
        match record.after {
            Gap::ListEnd => self.end_list()?,
            Gap::Paragraph | Gap::Title => self.end_block(),
            Gap::LineEnd | Gap::None => {}
        }
        if record.depth > 1 && record.text.trim().is_empty() {
            self.end_list()?;
            return self.sink.board(
                self.sink.size.map_or_else(|| self.sink.told_size(0, record.line), Ok)?.into(),
                record.line,
            );
        }
        let rows = cells::rows(record);
        if rows.len() > 1 {
            self.end_list()?;
        }
        for text in &rows {
            self.cut(bounded(text, record.line)?);
            if rows.len() == 1 && self.is_aside(record, text) {
                // As many such lines as a board has rows are more likely a faulty board than a frame.
                self.asides += 1;
                let suspect = self.asides >= 4 && Some(self.asides) == self.layout.width && !record.labelled;
                return if suspect {
                    Err(Problem::Stray { text: excerpt(text.trim()) }.at(record.line).into())
                } else {
                    Ok(())
                };
            } else if rows.len() > 1
                && self.sheet.rows == 0
                && self.row.len() != rows.len()
                && record.depth > 0
            {
                return Err(Problem::NotSquare { rows: rows.len(), width: self.row.len() }
                    .at(record.line)
                    .into());
            }
            self.add_row(record, text)?;
        }
        Ok(())
    }

    fn cut(&mut self, text: &str) {
        self.row.clear();
        if text.bytes().all(|byte| matches!(byte, b'.' | b'Q')) {
            // Whole answers have millions of rows, nearly always in this form.
            self.row.extend(text.bytes().map(|byte| char::from(byte.to_ascii_lowercase())));
        } else {
            self.layout.cut(&cells::words(text), &mut self.row);
        }
    }

    /// Whether the record just cut is a frame, a row of coordinates, a caption or a heading.
    fn is_aside(&mut self, record: &Record, text: &str) -> bool {
        let width = if self.sheet.rows > 0 { Some(self.sheet.width) } else { self.layout.width };
        let fits = width.is_none_or(|width| width == self.row.len());
        let in_use =
            |symbol: &char| matches!(*symbol, '#' | cells::BLANK) || self.layout.symbols.contains(symbol);
        let usual = self.row.iter().all(in_use);
        if fits && usual && !self.row.is_empty() && !record.labelled {
            return false;
        }
        match survey::look(record) {
            Look::Rule => true,
            Look::Number
                if !fits
                    && self.sheet.rows == 0
                    && record.depth == 0
                    && (text.trim().len() == self.row.len() || self.row.len() == 1) =>
            {
                let lone = width.is_some_and(|width| width > 1)
                    && (self.sink.boards == 0 || !usual || self.row.len() == 1);
                lone.then(|| self.sink.assume(Assumption::LoneNumber)).is_some()
            }
            _ => record.labelled && !(fits && usual) || is_heading(&cells::words(text)),
        }
    }

    fn add_row(&mut self, record: &Record, text: &str) -> Result<(), Stop> {
        let (found, expected) = (self.row.len(), self.sheet.width);
        if self.sheet.rows == 0 {
            let line = record.line_of(text);
            if found > MAX_SPELLED_OUT as usize {
                return Err(Problem::TooLarge { limit: MAX_SPELLED_OUT }.at(line).into());
            } else if found == 1 && record.depth == 0 && self.block.rows > 0 && self.layout.blanks_count {
                return Err(Problem::OnlyQueens.at(line).into());
            }
            self.sheet.start(found, line);
        } else if found != expected {
            return Err(Problem::Ragged { found, expected }.at(record.line_of(text)).into());
        }
        if self.block.rows == 0 {
            self.block.line = record.line;
        }
        self.block.rows += 1;
        self.asides = 0;
        self.sheet.add_row(&self.row)?;
        if self.sheet.rows >= self.sheet.width {
            let size: Size = self.sink.told_size(self.sheet.width, self.sheet.line)?;
            let board = self.sheet.finish(size, self.hash_blocks, self.sink)?;
            self.sink.board(board, self.sheet.line)?;
        }
        Ok(())
    }

    fn end_block(&mut self) {
        if self.sheet.rows == 0 {
            self.uneven = None;
        } else if self.uneven.is_none() {
            self.uneven = Some(self.block);
        } else if self.block.rows == 1 {
            // Rows with blank lines between them.
            self.uneven = Some(Block { line: self.sheet.line, rows: self.sheet.rows });
        }
        self.block.rows = 0;
    }

    fn end_list(&mut self) -> Result<(), ReadError> {
        self.end_block();
        match self.uneven {
            Some(Block { line, rows }) => Err(Problem::NotSquare { rows, width: self.sheet.width }.at(line)),
            None => Ok(()),
        }
    }
}
