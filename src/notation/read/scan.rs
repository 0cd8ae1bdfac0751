//! Walks the text once, and accounts for every line: it gives records of data, or is a label or a remark.

use super::claims::{Claims, Total, Voice, grouped};
use super::error::{Parsed, Problem, stray, unexpected};
use super::lexer::{Kind, Kind::*, Lexer, Token, bit, entry, is_invisible, items, separates};
use super::settle::Draft;
use super::{InputFormat, Reader, grammars, spelled};
use crate::Size;

pub(super) const MAX_DEPTH: u8 = 16;
/// Enough for the largest board at a queen a line.
const MAX_PARTS: usize = 1 << 27;

/// A line's data, or what an innermost pair of brackets holds.
#[derive(Clone, Copy)]
pub(super) struct Record<'a> {
    pub text: &'a str,
    pub shape: Shape,
    pub count: u32,
    /// How many brackets enclose it.
    pub depth: u8,
    pub after: Gap,
}

impl Record<'_> {
    pub(super) fn is_numbers(&self) -> bool {
        matches!(self.shape, Shape::Numbers { .. })
    }

    pub(super) fn is_indexed(&self) -> bool {
        matches!(self.shape, Shape::Indexed(..))
    }

    /// Whether it is one number outside brackets.
    pub(super) fn is_lone(&self) -> bool {
        self.is_numbers() && self.depth == 0 && (self.count == 1 || grouped(self.text).is_some())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// `large` of them could not be the squares of a row.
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
    Blocked([u32; 2]),
    /// An index and its value, as in `q[0] = 1`. The index is a row, or a column if the flag is set.
    Indexed([u32; 2], bool),
    /// One of [`Scan::whole`].
    Whole(u32),
}

/// What lies between a record and the one before.
#[derive(Clone, Copy, PartialEq, Eq, Default, PartialOrd, Ord)]
pub(super) enum Gap {
    #[default]
    None,
    LineEnd,
    /// A blank line, a comment or a rule.
    Paragraph,
    Title,
    /// The edge of a list of lists.
    List,
}

#[derive(Default)]
pub(super) struct Scan<'a> {
    pub lexer: Lexer<'a>,
    pub reader: Reader,
    pub records: Vec<Record<'a>>,
    /// The boards that a grammar has read.
    pub whole: Vec<Draft>,
    pub claims: Claims,
    pub instance: grammars::Instance<'a>,
    pub header: Option<spelled::Header>,
    pub gap: Gap,
    /// The first word and the number of tokens of the last line that had a label and data.
    pub label: (&'a str, usize),
    /// The comments within brackets, which the text of a record may span.
    pub inner_comments: Vec<&'a str>,
    /// Whether the text has anything but comments.
    pub has_content: bool,
    /// Whether it tells of the steps of a search.
    pub is_trace: bool,
    /// Whether a `*%` may still come.
    pub has_block_comments: bool,
}

pub(super) fn scan(text: &str, reader: Reader) -> Parsed<Scan<'_>> {
    let lexer = Lexer { source: text, rest: text, expects_fen: reader.format == Some(InputFormat::Fen) };
    let (mut scan, mut tokens) =
        (Scan { lexer, reader, has_block_comments: true, ..Scan::default() }, Vec::new());
    while !scan.lexer.rest.is_empty() {
        if !grammars::statement(&mut scan)? {
            scan.line(&mut tokens)?;
        }
    }
    grammars::finish(&mut scan)?;
    scan.has_content |= !scan.records.is_empty();
    // Beside a drawing, the queens that a search says it tries are remarks.
    let is_drawn = scan.is_trace && scan.records.iter().any(|it| it.shape == Shape::Glyphs || it.count > 2);
    let is_step = |it: &Record| {
        it.is_indexed() || matches!(it.shape, Shape::Queen(_)) || it.depth == 1 && it.count == 2
    };
    scan.records.retain(|record| !(is_drawn && is_step(record)));
    match scan.records[..] {
        [Record { shape: Shape::Empty, depth: 1, text, .. }] => {
            scan.records.clear();
            scan.claims.totals.push(Total::at(text, 0, Voice::EmptyList));
        }
        // The board of size 0 is drawn as nothing.
        [] if !scan.has_content && reader.size.is_some_and(|size| size.get() == 0) => {
            scan.push(text, Shape::Empty, 0, 0)
        }
        _ => {}
    }
    Ok(scan)
}

pub(super) fn is_decoration(c: char) -> bool {
    let is_frame = ('\u{2500}'..='\u{257f}').contains(&c);
    !c.is_ascii_alphanumeric() && ("-=+_*~:`#>$%".contains(c) || is_frame || separates(c))
}

impl<'a> Scan<'a> {
    pub(super) fn push(&mut self, text: &'a str, shape: Shape, count: u32, depth: u8) {
        let header = self.header.filter(|_| matches!(shape, Shape::Numbers { .. }));
        let shape = header.and_then(|header| header.queen(text, count)).unwrap_or(shape);
        let after = if shape == Shape::Rule { self.gap } else { std::mem::take(&mut self.gap) };
        self.records.push(Record { text: text.trim_matches(is_invisible), shape, count, depth, after });
    }

    pub(super) fn push_whole(&mut self, text: &'a str, draft: Draft) {
        self.push(text, Shape::Whole(self.whole.len() as u32), 1, 0);
        self.whole.push(draft);
    }

    /// The size that the caller gives, or else the first that the text states.
    pub(super) fn size(&self) -> Option<u32> {
        self.reader.size.map(Size::get).or(self.claims.sizes.first().map(|&(_, n)| n))
    }

    pub(super) fn widen(&mut self, gap: Gap) {
        self.gap = self.gap.max(gap);
    }

    /// Scans a part that a grammar has found.
    pub(super) fn part(&mut self, text: &'a str) -> Parsed {
        let (rest, mut tokens) = (std::mem::replace(&mut self.lexer.rest, text), Vec::new());
        while !self.lexer.rest.is_empty() {
            self.line(&mut tokens)?;
        }
        self.lexer.rest = rest;
        Ok(())
    }

    /// Takes a part that a grammar has found as the content of one pair of brackets.
    pub(super) fn list(&mut self, text: &'a str) -> Parsed {
        let mut count = items(text)
            .map(|item| bit(item).map(|_| 0).or(entry(item).map(|_| 1)).ok_or_else(|| unexpected(item)));
        let (count, large) =
            count.try_fold((0, 0), |(count, sum), large| large.map(|large| (count + 1, sum + large)))?;
        self.push(text, Shape::Numbers { large }, count, 1);
        Ok(())
    }

    fn line(&mut self, tokens: &mut Vec<Token<'a>>) -> Parsed {
        let (start, before) = (self.lexer.rest, self.records.len());
        tokens.clear();
        let end = self.sequence(tokens, None, 0)?;
        let text = self.lexer.between(start, end);
        if text.chars().all(is_decoration)
            && (!tokens.is_empty() || text.contains([',', ';', '\t', '|', '│']))
        {
            self.push(text, Shape::Rule, 0, 0);
            return Ok(());
        }
        self.has_content |= !tokens.is_empty();
        // R numbers the parts of a list as `[[2]]`.
        if text.len() < 12
            && text.starts_with("[[")
            && self.lexer.rest.trim_start_matches(' ').starts_with("[1] ")
        {
            self.records.truncate(before);
        }
        self.outside(text, tokens, before)?;
        self.widen(match self.records.len() > before {
            // A list that ends with a comma goes on in the next line.
            true if text.trim_end().ends_with(',') => Gap::None,
            true => Gap::LineEnd,
            false if tokens.is_empty() => Gap::Paragraph,
            false => Gap::Title,
        });
        Ok(())
    }

    /// Takes tokens up to the bracket that closes `opener`, or else to the line's end, and returns that one.
    fn sequence(
        &mut self,
        tokens: &mut Vec<Token<'a>>,
        opener: Option<&'a str>,
        depth: u8,
    ) -> Parsed<&'a str> {
        let first = tokens.len();
        loop {
            let mut token = self.lexer.next()?;
            if tokens.len().max(self.records.len()) > MAX_PARTS {
                return Err(Problem::TooLarge { limit: Size::MAX.get() }.at(token.text));
            }
            match (token.kind, opener, token.text) {
                (LineEnd, None, end) | (Close, Some("("), end @ ")") => return Ok(end),
                (Close, Some("["), end @ "]") | (Close, Some("{"), end @ "}") => return Ok(end),
                (Close, Some(opener), _) | (LineEnd, Some(opener), "") => {
                    return Err(Problem::Unclosed.at(opener));
                }
                (LineEnd, ..) => {
                    self.inner_comments.extend(Some(token.text.trim_end()).filter(|text| !text.is_empty()));
                    self.widen(Gap::LineEnd);
                    continue;
                }
                (Close, None, ")") => token.kind = Tie,
                (Close, ..) => return Err(stray(token.text)),
                (Open, _, bracket) => {
                    let glued =
                        self.lexer.between(self.lexer.source, bracket).ends_with(char::is_alphanumeric);
                    token.kind = self.bracket(tokens, bracket, depth + 1, depth == 0 || glued)?;
                    token.text = self.lexer.between(bracket, self.lexer.rest);
                }
                _ => {}
            }
            // The dot after `1.` ends an ordinal, unless the next number has one too, as in NumPy's rows.
            let ends_ordinal = opener.is_none()
                && token.kind != Glyphs
                && !(token.kind == Numbers && token.text.contains('.'));
            match tokens[first..].last_mut() {
                Some(last)
                    if (last.kind, last.count) == (Numbers, 1)
                        && last.text.ends_with('.')
                        && ends_ordinal =>
                {
                    last.kind = Ordinal;
                    tokens.push(token);
                }
                Some(last) if last.kind == token.kind && token.kind <= List => {
                    last.text = self.lexer.span(last.text, token.text);
                    (last.count, last.large) = (last.count + 1, last.large + token.large);
                }
                _ => tokens.push(token),
            }
        }
    }

    /// Takes a pair of brackets, and tells what kind of token they are to the text around them.
    fn bracket(
        &mut self,
        tokens: &mut Vec<Token<'a>>,
        opener: &'a str,
        depth: u8,
        may_tag: bool,
    ) -> Parsed<Kind> {
        if depth > MAX_DEPTH {
            return Err(Problem::TooDeep { limit: MAX_DEPTH.into() }.at(opener));
        } else if opener == "{" && grammars::object(self, opener, depth)? {
            return Ok(List);
        }
        let (first, before, gap) = (tokens.len(), self.records.len(), self.gap);
        let closer = self.sequence(tokens, Some(opener), depth)?;
        let (text, inner) = (self.lexer.between(&opener[1..], closer), &tokens[first..]);
        let is_small =
            matches!(inner, [Token { kind: Numbers, count: 1, .. }]) || text.trim().chars().nth(1).is_none();
        let is_nested = self.records.len() > before;
        if is_nested {
            self.between_lists(inner)?;
        } else if !(is_small && may_tag) {
            self.gap = gap;
            self.inside(opener, text, inner, depth)?;
        }
        tokens.truncate(first);
        let given = &mut self.records[before..];
        // A list of lists or of queens is a board, or several. It shares none with its neighbours.
        if given.len() > 1
            || given.first().is_some_and(|record| is_nested && opener == "[" && record.depth > 1)
        {
            (given[0].after, self.gap) = (Gap::List, Gap::List);
        }
        Ok(if !given.is_empty() {
            List
        } else if is_small {
            Tag
        } else {
            Measure
        })
    }
}
