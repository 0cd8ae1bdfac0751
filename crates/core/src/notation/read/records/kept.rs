//! What is kept of the text, once the text itself is gone.

use crate::basics::excerpt;
use crate::notation::read::error::{Parsed, Problem, unexpected};
use crate::notation::read::names::{self, Role};
use crate::notation::read::statements::{Heading, Statement, Statements, TotalKind, skeleton};
use foldhash::HashMap;
use std::ops::Range;

/// Enough for the largest board at a queen a line.
const MAX_RECORDS: usize = if cfg!(test) { 1 << 14 } else { 1 << 27 };
/// Equal rows of up to this many bytes share a datum. Boards with longer rows do not come by the thousand.
pub(super) const MAX_SHARED_ROW: usize = 400;
const MAX_NOTE: usize = 120;

/// A line's data, a row, or what an innermost pair of brackets holds.
#[derive(Clone, Copy)]
pub(in crate::notation::read) struct Record {
    /// An index into [`Records::data`]. Equal rows share a datum, since a long answer has few different rows.
    pub datum: u32,
    pub line: u32,
    pub gap: Gap,
}

pub(in crate::notation::read) struct Datum {
    span: Range<u32>,
    pub shape: Shape,
    /// How many items it has.
    pub count: u32,
    /// How many lists enclose it.
    pub depth: u8,
    pub role: Role,
    /// It is short and stands among words, so it may be a step of a search or a figure in a remark.
    pub is_weak: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::notation::read) enum Shape {
    /// `large` is how many of the numbers are not bits, and so could not be the squares of a row.
    Numbers {
        large: u32,
    },
    Glyphs,
    /// Dashes, a piece of a frame, or separators alone. It may also be a row of empty squares.
    Rule,
    /// The names of a table's columns.
    Header,
    Names,
    Fen,
    /// `[]`.
    Empty,
    Queen([u32; 2]),
    /// An index and its value, as in `q[0] = 1`. The index is a row, or a column if the flag is set.
    Indexed([u32; 2], bool),
}

/// What lies between a record and the one before, from the least to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::notation::read) enum Gap {
    #[default]
    None,
    LineEnd,
    /// A blank line, a comment or a rule.
    Paragraph,
    Title,
    /// The edge of a list of rows, queens or lists.
    List,
    /// The start of an outermost list of lists.
    Outer,
}

/// A line with words that is no statement.
pub(in crate::notation::read) struct Note {
    /// Several lines of weak data under one label make one note.
    pub lines: Range<u32>,
    span: Range<u32>,
    /// An id for the words before the first colon: equal words have equal ids.
    pub label: u32,
    pub kind: NoteKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::notation::read) enum NoteKind {
    /// The line is only a label, such as `Solution 1:`.
    Heading,
    Nothing,
    Weak,
    Data,
    /// It stands under a heading such as `Expected`.
    Aside,
}

/// A size that the text states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::notation::read) struct StatedSize {
    pub n: u32,
    pub line: u32,
    pub is_title: bool,
}

/// A number of solutions that the text states.
#[derive(Clone, Debug)]
pub(crate) struct Total {
    pub line: u32,
    pub count: String,
    pub kind: TotalKind,
    /// The size that it is for, if the text says.
    pub n: Option<u32>,
}

#[derive(Default)]
pub(in crate::notation::read) struct Records {
    pub records: Vec<Record>,
    pub data: Vec<Datum>,
    pub notes: Vec<Note>,
    pub totals: Vec<Total>,
    /// The index of the first record of each section, and its stated size. Each section is read on its own.
    pub sizes: Vec<(usize, Option<StatedSize>)>,
    /// Whether the text has anything but comments.
    pub has_content: bool,
    /// The shape and the depth of the last record of the expected answer, if an online judge's result shows one.
    pub expected: Option<(Shape, u8)>,
    store: String,
}

impl Records {
    pub(in crate::notation::read) fn text(&self, datum: &Datum) -> &str {
        &self.store[datum.span.start as usize..datum.span.end as usize]
    }

    pub(in crate::notation::read) fn words(&self, note: &Note) -> &str {
        &self.store[note.span.start as usize..note.span.end as usize]
    }

    fn keep(&mut self, text: &str) -> Range<u32> {
        let start = self.store.len() as u32;
        self.store += text;
        start..self.store.len() as u32
    }
}

/// Where a piece of data stands.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub line: u32,
    pub depth: u8,
    pub role: Role,
}

/// Writes the records, and knows what earlier lines have said about the next ones.
#[derive(Default)]
pub(super) struct Keeper {
    pub kept: Records,
    pub is_puzzle: bool,
    /// Whether an object with only a size is a board. In an answer it is a heading.
    pub has_empty_boards: bool,
    pub gap: Gap,
    /// How many records were offered, with those that were left out.
    pub offered: usize,
    /// What a heading has said of the lines below it.
    pub heading: Role,
    /// The places of the row and the column among a table's fields, and how many fields it has.
    pub header: Option<([usize; 2], u32)>,
    pub expects_size: bool,
    pub statements: Statements,
    has_input: bool,
    /// For the last line in our own JSON format: the numbers of records and of sections after it was read, and its n.
    last_json_line: Option<(usize, usize, u32)>,
    /// The last label and its role, since a long answer repeats one.
    label: (String, Option<Role>),
    /// The last label that was not understood.
    unknown: String,
    rows: HashMap<Box<str>, u32>,
    labels: HashMap<String, u32>,
}

impl Keeper {
    pub(super) fn widen(&mut self, gap: Gap) {
        self.gap = self.gap.max(gap);
    }

    /// The role that a label gives to the data after it. `outer` is the role that holds if the label names nothing.
    pub(super) fn role(&mut self, label: &str, outer: Role) -> Role {
        if self.label.0 != label {
            self.label = (label.into(), Role::of(label));
        }
        let role = self.label.1.filter(|_| outer != Role::Aside);
        if role == Some(Role::Unknown) {
            self.unknown = excerpt(label.trim_matches(|c: char| !c.is_alphanumeric()));
        }
        role.unwrap_or(outer)
    }

    /// The role for squares that need a label and have none. The error then quotes the squares, not an earlier label.
    pub(super) fn unlabelled(&mut self) -> Role {
        self.unknown.clear();
        Role::Unknown
    }

    /// To pass over a puzzle's squares, or to take them for queens, would give a wrong count.
    pub(super) fn refuse_in_puzzle(&self, role: Role, data: &str, line: u32) -> Parsed {
        if !self.is_puzzle || !matches!(role, Role::Unknown | Role::Aside) {
            return Ok(());
        }
        let text = if self.unknown.is_empty() { excerpt(data.trim()) } else { self.unknown.clone() };
        Err(Problem::UnknownName { text, queens: names::QUEENS, blocked: names::BLOCKED }.on(line))
    }

    pub(super) fn push(&mut self, text: &str, shape: Shape, count: u32, place: Place) -> Parsed {
        let Place { line, depth, mut role } = place;
        // A drawing shows by its symbols what its squares are.
        let is_drawn = matches!(shape, Shape::Glyphs | Shape::Rule | Shape::Fen);
        if is_drawn && (role == Role::Unknown || role == self.heading && role != Role::Aside) {
            role = Role::Board;
        }
        self.offered += 1;
        match role {
            Role::Board | Role::Queens => {}
            Role::Attacked => return Ok(()),
            Role::Aside if !self.is_puzzle => {
                self.kept.expected = Some((shape, depth));
                return Ok(());
            }
            _ => self.refuse_in_puzzle(role, text, line)?,
        }
        let is_row = (is_drawn || shape == Shape::Numbers { large: 0 } && count != 2) && shape != Shape::Fen;
        let is_shared = is_row && (4..=MAX_SHARED_ROW).contains(&text.len());
        let known = is_shared.then(|| self.known_row(text, shape, Place { role, ..place })).flatten();
        let datum = known.unwrap_or_else(|| {
            let (span, datum) = (self.kept.keep(text), self.kept.data.len() as u32);
            self.kept.data.push(Datum { span, shape, count, depth, role, is_weak: false });
            is_shared.then(|| self.rows.insert(text.into(), datum));
            datum
        });
        self.repeat(datum, line)
    }

    pub(super) fn known_row(&self, text: &str, shape: Shape, place: Place) -> Option<u32> {
        let is_same =
            |datum: &Datum| (datum.shape, datum.depth, datum.role) == (shape, place.depth, place.role);
        self.rows.get(text).copied().filter(|&datum| is_same(&self.kept.data[datum as usize]))
    }

    /// Adds a record of a datum that is there already.
    pub(super) fn repeat(&mut self, datum: u32, line: u32) -> Parsed {
        if self.kept.records.len() >= MAX_RECORDS {
            return Err(Problem::TooLarge { limit: crate::Size::MAX.get() }.on(line));
        }
        let is_rule = self.kept.data[datum as usize].shape == Shape::Rule;
        let gap = if is_rule { self.gap } else { std::mem::take(&mut self.gap) };
        self.kept.records.push(Record { datum, line, gap });
        Ok(())
    }

    pub(super) fn note(&mut self, text: &str, label: &str, kind: NoteKind, line: u32) {
        let cut = |text: &'_ str| -> usize { text.floor_char_boundary(MAX_NOTE) };
        let next = self.labels.len() as u32;
        let label = *self.labels.entry(skeleton(&label[..cut(label)]).0).or_insert(next);
        let goes_on =
            |last: &Note| matches!(kind, NoteKind::Weak | NoteKind::Aside) && last.lines.end >= line;
        match self.kept.notes.last_mut() {
            Some(last)
                if last.kind == kind && (last.label == label || kind == NoteKind::Aside) && goes_on(last) =>
            {
                last.lines.end = line + 1;
            }
            _ => {
                let span = self.kept.keep(text[..cut(text)].trim());
                self.kept.notes.push(Note { lines: line..line + 1, span, label, kind });
            }
        }
    }

    /// The size that holds for the next record.
    pub(super) fn size(&self) -> Option<StatedSize> {
        self.kept.sizes.last().and_then(|&(_, stated)| stated)
    }

    /// The first size holds for the boards before it too. A later one starts a section at the record `from`.
    pub(super) fn state_size(&mut self, stated: StatedSize, from: usize) {
        match self.kept.sizes.last_mut() {
            None => self.kept.sizes.push((0, Some(stated))),
            Some((_, Some(last))) if last.n == stated.n => last.is_title &= stated.is_title,
            Some(&mut (start, _)) => self.kept.sizes.push((from.max(start), Some(stated))),
        }
    }

    /// Starts the section of an object whose records start at `from`. Lines of our own JSON share one, to save time.
    pub(super) fn open_object(&mut self, stated: StatedSize, from: usize) {
        let kept = &mut self.kept;
        let is_ours = |record: &Record| {
            let datum = &kept.data[record.datum as usize];
            (datum.role, datum.count) == (Role::Columns, stated.n)
                && matches!(datum.shape, Shape::Numbers { .. })
        };
        let is_ours = matches!(&kept.records[from..], [only] if is_ours(only));
        if is_ours && self.last_json_line == Some((from, kept.sizes.len(), stated.n)) {
            kept.sizes.pop();
        } else {
            kept.sizes.push((from, Some(stated)));
        }
        self.last_json_line = is_ours.then_some((from + 1, kept.sizes.len() + 1, stated.n));
    }

    /// The size of the object, if the last record is all of a line of our own JSON.
    pub(super) fn last_json_size(&self) -> Option<StatedSize> {
        let (_, _, n) = self.last_json_line.filter(|&(records, ..)| records == self.kept.records.len())?;
        Some(StatedSize { n, line: 0, is_title: false })
    }

    /// Acts on a statement, whose size would hold from the record `from` on.
    pub(super) fn state(&mut self, statement: Statement, text: &str, line: u32, from: usize) -> Parsed {
        self.kept.has_content = true;
        self.expects_size = statement == Statement::Heading(Heading::Input);
        self.has_input |= self.expects_size;
        match statement {
            Statement::Heading(Heading::Expected) => self.heading = Role::Aside,
            Statement::Heading(Heading::Stdout) if self.has_input => self.heading = Role::Aside,
            Statement::Heading(Heading::Ignored) => {}
            Statement::Heading(_) => self.heading = Role::Board,
            _ if self.heading == Role::Aside => self.note(text, text, NoteKind::Aside, line),
            Statement::Crash => return Err(Problem::Crash { text: excerpt(text.trim()) }.on(line)),
            Statement::Size { n, is_title } => {
                self.state_size(StatedSize { n, line, is_title }, from);
                self.heading = Role::Board;
            }
            Statement::Total { count, kind, n } => {
                let n = n.or(self.size().filter(|stated| !stated.is_title).map(|stated| stated.n));
                self.kept.totals.push(Total { line, count, kind, n });
            }
        }
        Ok(())
    }

    /// Ends the scan. A label such as `Solution 1:` or `q[0] =` that has data on one line must have it on every line.
    pub(super) fn finish(self) -> Parsed<Records> {
        let mut best = vec![NoteKind::Nothing; self.labels.len()];
        for note in self.kept.notes.iter().filter(|note| matches!(note.kind, NoteKind::Weak | NoteKind::Data))
        {
            let best = &mut best[note.label as usize];
            *best = if *best == NoteKind::Data { NoteKind::Data } else { note.kind };
        }
        let no_words = self.labels.get("").copied();
        let falls_short = |note: &&Note| match note.kind {
            _ if Some(note.label) == no_words => false,
            NoteKind::Nothing | NoteKind::Weak => {
                best[note.label as usize] == NoteKind::Data || best[note.label as usize] != note.kind
            }
            NoteKind::Heading => best[note.label as usize] == NoteKind::Weak,
            _ => false,
        };
        match self.kept.notes.iter().find(falls_short) {
            Some(note) => Err(unexpected(self.kept.words(note), note.lines.start)),
            None => Ok(self.kept),
        }
    }
}

/// The fewest queens or numbers among words that are surely data. Fewer may be a part of the sentence.
pub(super) const MIN_SURE: usize = 3;

/// Marks the records from this one on as weak, if they are few and short: they may be a mere part of a sentence.
pub(super) fn mark_weak(keeper: &mut Keeper, from: usize) -> NoteKind {
    let (given, data) = (&keeper.kept.records[from..], &mut keeper.kept.data);
    let is_short = |datum: u32| match (data[datum as usize].shape, data[datum as usize].count as usize) {
        (Shape::Numbers { large: 0 }, 1) => false,
        (Shape::Numbers { .. } | Shape::Names, count) => count < MIN_SURE,
        (shape, _) => matches!(shape, Shape::Queen(_) | Shape::Indexed(..)),
    };
    if keeper.is_puzzle || given.len() >= MIN_SURE || !given.iter().all(|record| is_short(record.datum)) {
        return NoteKind::Data;
    }
    given.iter().for_each(|record| data[record.datum as usize].is_weak = true);
    NoteKind::Weak
}
