//! Cuts text into records: the content of each innermost pair of brackets, and each line outside brackets.

use super::error::{Problem, ReadError};
use super::prose::{self, OPENERS, Opening};
use crate::error::excerpt;

const MAX_DEPTH: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Record<'a> {
    pub text: &'a str,
    pub line: usize,
    /// How many brackets enclose it.
    pub depth: usize,
    /// It follows a label, so it may be a part of a title.
    pub labelled: bool,
    /// The label's first word.
    pub label: &'a str,
    pub after: Gap,
}

/// What lies between a record and the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    LineEnd,
    /// A blank line.
    Paragraph,
    Title,
    /// The end of a list of lists.
    ListEnd,
}

impl<'a> Record<'a> {
    /// The items of a list, whatever separates them.
    pub(super) fn items(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        let separates = |c: char| matches!(c, ',' | ';' | ':' | '|' | '"' | '\'') || c.is_whitespace();
        self.text.split(separates).filter(|item| !item.is_empty())
    }

    /// The line of a part of this record's text.
    pub(super) fn line_of(&self, part: &str) -> usize {
        self.line - 1 + super::sink::line_of(self.text, part.as_ptr().addr() - self.text.as_ptr().addr())
    }
}

#[derive(Clone)]
pub(super) struct Records<'a> {
    rest: &'a str,
    line: usize,
    at_line_start: bool,
    /// The line and the closing character of each open bracket.
    open: Vec<(usize, u8)>,
    /// Nothing has closed since the last bracket opened.
    innermost: bool,
    labelled: bool,
    label: &'a str,
    /// A label that is known to stand before boards, so that nothing after it passes for a title.
    pub trusted: Option<&'a str>,
    gap: Gap,
}

impl<'a> Records<'a> {
    /// `text` ends with a line end.
    pub(super) fn new(text: &'a str) -> Self {
        let (open, gap) = (Vec::new(), Gap::Paragraph);
        Self {
            rest: text,
            line: 1,
            at_line_start: true,
            open,
            innermost: false,
            labelled: false,
            label: "",
            trusted: None,
            gap,
        }
    }

    fn record(&mut self, text: &'a str, line: usize, depth: usize) -> Option<Record<'a>> {
        let labelled = self.labelled && depth <= 1 && self.trusted != Some(self.label);
        let record = Record { text, line, depth, labelled, label: self.label, after: self.gap };
        let is_wordy =
            || prose::word_ends(prose::head(text)).count() * 2 >= record.items().take(9).count().max(1);
        let is_measure = |item: &str| {
            item.contains('.')
                && item
                    .trim_end_matches(char::is_alphabetic)
                    .parse::<f64>()
                    .is_ok_and(|value| value.fract() != 0.0)
        };
        let is_remark = match labelled {
            true => {
                record.items().nth(1).is_none() && !text.contains(['/', 'Q'])
                    || is_wordy()
                    || record.items().take(9).any(is_measure)
            }
            false => depth == 1 && !prose::head(text).contains([',', '"', '\'', '\n']) && is_wordy(),
        };
        if is_remark {
            return None;
        }
        self.gap = Gap::None;
        Some(record)
    }

    /// Takes a line, or its part up to a bracket.
    fn outside(&mut self) -> Result<Option<Record<'a>>, ReadError> {
        let end = self.rest.find(['\n', '[', '(', '{']).unwrap_or(self.rest.len() - 1);
        let (ends_line, whole_line) = (self.rest.as_bytes()[end] == b'\n', self.at_line_start);
        let (text, line) = (&self.rest[..end], self.line);
        let opening = prose::opening(&self.rest[..=end]);
        self.labelled = !matches!(opening, Opening::Bare(_)) || self.labelled && !whole_line;
        if whole_line || !self.labelled {
            self.label = prose::head(text)
                .split(|c: char| !c.is_alphabetic())
                .find(|word| !word.is_empty())
                .unwrap_or_default();
        }
        let data = match opening {
            Opening::Bare(start) | Opening::Labelled(start) => &text[start.min(end)..],
            Opening::Title => "",
        };
        let record = if whole_line && ends_line {
            let blank = data.trim_matches(|c: char| c.is_whitespace() && c != '\t').is_empty();
            if !blank && data.trim_matches([' ', ',', ';']).ends_with([']', '}']) {
                return Err(Problem::Stray { text: excerpt(data.trim()) }.at(line));
            }
            let record = if blank { None } else { self.record(data, line, 0) };
            self.gap = self.gap.max(match record {
                Some(_) => Gap::LineEnd,
                None if self.labelled => Gap::Title,
                None => Gap::Paragraph,
            });
            record
        } else {
            if !self.labelled {
                refuse_data(data, line)?;
            }
            self.gap = self.gap.max(if ends_line { Gap::LineEnd } else { Gap::None });
            None
        };
        self.pass(end)?;
        Ok(record)
    }

    /// Takes the text up to the next bracket.
    fn inside(&mut self, (opened, closer): (usize, u8)) -> Result<Option<Record<'a>>, ReadError> {
        let end = self.rest.bytes().position(|byte| b"[](){}".contains(&byte));
        let end = end.ok_or(Problem::Unclosed.at(opened))?;
        let (text, line, bracket) = (&self.rest[..end], self.line, self.rest.as_bytes()[end]);
        let opens = OPENERS.contains(&char::from(bracket));
        if !opens && bracket != closer {
            return Err(Problem::Unclosed.at(opened));
        }
        let record = if self.innermost && !opens {
            self.record(text, line, self.open.len())
        } else {
            refuse_data(text, line)?;
            self.gap = self.gap.max(if opens { Gap::None } else { Gap::ListEnd });
            None
        };
        self.line += text.bytes().filter(|&byte| byte == b'\n').count();
        self.pass(end)?;
        Ok(record)
    }

    /// Moves past the bracket or line end at `end`.
    fn pass(&mut self, end: usize) -> Result<(), ReadError> {
        let byte = self.rest.as_bytes()[end];
        (self.rest, self.at_line_start) = (&self.rest[end + 1..], byte == b'\n');
        self.innermost = OPENERS.contains(&char::from(byte));
        match byte {
            b'\n' => self.line += 1,
            b'(' => self.open.push((self.line, b')')),
            b'[' | b'{' => self.open.push((self.line, byte + 2)),
            _ => drop(self.open.pop()),
        }
        if self.open.len() > MAX_DEPTH {
            Err(Problem::TooDeep { limit: MAX_DEPTH }.at(self.line))
        } else {
            Ok(())
        }
    }
}

/// Between lists stand commas, keys, names of types and index ranges. Anything else would be lost.
fn refuse_data(text: &str, line: usize) -> Result<(), ReadError> {
    if text.contains("... ") && text.contains(" more") {
        return Err(Problem::Stray { text: excerpt(text.trim_matches([',', ' ', '\n'])) }.at(line));
    }
    let text = text.trim_matches(|c: char| c.is_whitespace() || ",;.`".contains(c));
    let is_range =
        || text.split([',', ' ']).all(|part| part.is_empty() || part.split("..").all(prose::is_integer));
    let harmless = text.is_empty()
        || text.contains([':', '='])
        || text.contains("..") && is_range()
        || prose::word_ends(prose::head(text)).next().is_some();
    if harmless { Ok(()) } else { Err(Problem::Stray { text: excerpt(text) }.at(line)) }
}

impl<'a> Iterator for Records<'a> {
    type Item = Result<Record<'a>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest.is_empty() {
            let step = match self.open.last() {
                Some(&bracket) => self.inside(bracket),
                None => self.outside(),
            };
            if step.is_err() {
                self.rest = "";
            }
            if let Some(item) = step.transpose() {
                return Some(item);
            }
        }
        None
    }
}
