//! Cuts text into tokens. Neighbours of one kind make one token, so a list of any length takes no memory.

use super::error::{Parsed, Problem};
use super::{grammars::fen, scan::Shape};
use crate::{Square, basics::excerpt};
use Kind::*;

/// Stands for a row with no queen.
pub(super) const NONE: u32 = u32::MAX;
/// Stands for an entry that is on no board: a huge or negative number, or `undefined`.
pub(super) const NOWHERE: u32 = NONE - 1;

/// The bytes that most chunks are made of. A table has no branch to mispredict at every queen.
const USUAL: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0u8);
    while byte.is_ascii() {
        table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'.' || byte == b'/';
        byte += 1;
    }
    table
};

/// The kinds up to `List` make runs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Numbers,
    /// Symbols that may be squares.
    Glyphs,
    /// Chess names.
    Names,
    /// `1-2` or `1/2`.
    Joined,
    /// Brackets that gave records.
    List,
    Fen,
    Word,
    /// `#3`, `3.` or `3)`.
    Ordinal,
    /// A time, a date, a version or a range.
    Measure,
    /// A colon, an equals sign or an arrow.
    Tie,
    /// Brackets around one number or square at most: an index, a tag, or the smallest of boards.
    Tag,
    Open,
    Close,
    LineEnd,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub count: u32,
    /// How many of its numbers could not be the squares of a row.
    pub large: u32,
    pub after_comma: bool,
}

impl Token<'_> {
    pub(super) fn numbers(&self) -> Shape {
        Shape::Numbers { large: self.large }
    }

    /// Whether it is one of these words, which are separated by spaces.
    pub(super) fn is(&self, words: &str) -> bool {
        is_among(self.text.trim_end_matches(['.', '!', '#']), words)
    }
}

pub(super) fn is_among(word: &str, words: &str) -> bool {
    words.as_bytes().split(|&byte| byte == b' ').any(|known| known.eq_ignore_ascii_case(word.as_bytes()))
}

pub(super) fn is_integer(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn is_made_of(text: &str, [a, b]: [u8; 2]) -> bool {
    // Without an early exit, this takes a vector at a time.
    text.as_bytes().chunks(64).all(|part| part.iter().fold(true, |all, &byte| all & (byte == a || byte == b)))
}

pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{fe0e}' | '\u{fe0f}' | '\x0c' | '\x1a')
}

pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '„' | '‘' | '’')
}

pub(super) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '║' | '┃')
}

#[inline]
pub(super) fn separates(c: char) -> bool {
    match c {
        ' ' | ',' | '"' | ';' | '|' | '\'' | '\t'..='\r' | '\x1a' => true,
        _ => !c.is_ascii() && (c == '，' || c.is_whitespace() || is_quote(c) || is_bar(c) || is_invisible(c)),
    }
}

/// The items of a list, whatever separates them.
pub(super) fn items(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(separates).filter(|item| !item.is_empty())
}

/// A whole number as programs print it, or [`NONE`] or [`NOWHERE`].
pub(super) fn entry(item: &str) -> Option<u32> {
    if let Ok(number) = item.parse::<u32>() {
        return Some(number.min(NOWHERE));
    }
    item.bytes().next().filter(|first| matches!(first, b'0'..=b'9' | b'-' | b'n' | b'N' | b'u' | b'U'))?;
    let item = item.strip_suffix(')').and_then(|typed| typed.split_once('(')).map_or(item, |(_, item)| item);
    match item
        .split_once('.')
        .filter(|(_, rest)| rest.bytes().all(|b| b == b'0'))
        .map_or(item, |(whole, _)| whole)
    {
        "-1" => Some(NONE),
        whole if is_integer(whole.trim_start_matches('-')) => {
            Some(whole.parse().unwrap_or(NONE).min(NOWHERE))
        }
        word if is_among(word, "null none nil") => Some(NONE),
        word => is_among(word, "undefined nan").then_some(NOWHERE),
    }
}

/// `0` or `1`, for a square that is written as a word or a decimal.
pub(super) fn bit(item: &str) -> Option<char> {
    item.bytes().next().filter(|first| matches!(first | 0x20, b'0' | b'1' | b't' | b'f' | b'n'))?;
    match entry(item) {
        Some(number @ 0..=1) if item.len() == 1 || !is_integer(item) => char::from_digit(number, 2),
        _ if is_among(item, "true") => Some('1'),
        _ => is_among(item, "false null none nil").then_some('0'),
    }
}

/// The file and the rank of a chess name, with or without its piece's glyph.
pub(super) fn name(item: &str) -> Option<(u32, u32)> {
    Square::file_and_rank(item.trim_start_matches(['♛', '♕']).trim_end_matches('.'))
}

/// Whether `text` has a word of a human language. A row of a board has few different letters.
fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|run| {
        let mut letters = run.chars().map(|c| c.to_ascii_lowercase());
        let Some(a) = letters.next() else { return false };
        let Some(b) = letters.find(|&c| c != a) else { return a == '解' };
        let has_piece = |c: char| "qxo".contains(c);
        match letters.find(|&c| c != a && c != b) {
            Some(c) => !(has_piece(a) && has_piece(b) && has_piece(c) && letters.all(has_piece)),
            None => run.chars().count() <= 3 && !"qx".contains(a) && !"qx".contains(b),
        }
    })
}

/// `python3` has the form of a chess name too, but a long file has one case, apart from a piece before it.
fn is_name(chunk: &str) -> bool {
    let letters = chunk.bytes().take_while(u8::is_ascii_alphabetic).count();
    let capitals = chunk.trim_start_matches('Q').bytes().filter(u8::is_ascii_uppercase).count();
    let is_file = letters <= 3 || letters <= 7 && (capitals == 0 || !chunk.contains(char::is_lowercase));
    is_file && name(chunk).is_some() && !chunk[letters..].starts_with("00") && chunk != "Q0"
}

fn is_measure(chunk: &str) -> bool {
    let figure = chunk.trim_end_matches(|c| "sSmuµnkbtTKMGB%+.*".contains(c));
    figure.starts_with(|c: char| c.is_ascii_digit())
        && figure.chars().all(|c| c.is_ascii_digit() || ".-/x×emET+:_".contains(c))
        && (figure.contains(|c| matches!(c, '2'..='9'))
            || figure.parse::<f64>().is_ok() && !chunk.ends_with(".."))
}

fn kind(chunk: &str) -> Kind {
    match chunk.split_once(['-', '/']) {
        _ if entry(chunk).is_some() || bit(chunk).is_some() => Numbers,
        Some((a, b)) if is_integer(a) && is_integer(b) => Joined,
        _ if is_among(chunk, "--> <- → >") => Tie,
        _ if chunk.trim_end_matches('.').strip_prefix('#').is_some_and(is_integer) => Ordinal,
        Some((number, "")) if is_integer(number) => Ordinal,
        _ if is_name(chunk) => Names,
        _ if chunk.split_once(['x', '×']).is_some_and(|(a, b)| a == b && a != "0" && is_integer(a)) => {
            Measure
        }
        _ if is_measure(chunk.strip_prefix(['v', 'V']).unwrap_or(chunk)) => Measure,
        // A row whose empty squares were never set, and a FEN with a fault.
        _ if chunk.contains('/')
            && chunk.split('/').any(|rank| rank.trim_matches(char::is_numeric) == "Q") =>
        {
            Glyphs
        }
        _ if ["null", "undefined"].iter().any(|hole| chunk.split(hole).all(|part| part.len() < 2)) => Glyphs,
        _ if has_word(chunk) => Word,
        _ => Glyphs,
    }
}

#[derive(Default)]
pub(super) struct Lexer<'a> {
    pub source: &'a str,
    pub rest: &'a str,
    /// Whether `4/4` and `Q` are FEN too.
    pub expects_fen: bool,
}

impl<'a> Lexer<'a> {
    /// The text from the start of one part to the start of another.
    pub(super) fn between(&self, from: &str, to: &str) -> &'a str {
        let [from, to] = [from, to].map(|part| part.as_ptr().addr() - self.source.as_ptr().addr());
        &self.source[from..to]
    }

    /// The text from the start of one part to the end of another.
    pub(super) fn span(&self, first: &str, last: &str) -> &'a str {
        self.between(first, &last[last.len()..])
    }

    pub(super) fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    fn starts_line(&self, part: &str) -> bool {
        self.between(self.source, part).chars().next_back().is_none_or(|c| "\n\r\u{feff}".contains(c))
    }

    /// `#`, `%` and `$` may also be squares, so they start a comment only before a word or a number.
    fn at_comment(&self) -> bool {
        let (before, after) = (self.between(self.source, self.rest), &self.rest[1..]);
        let remark =
            after[..after.floor_char_boundary(200)].trim_start_matches(['#', '%', '$', ' ', '\u{a0}']);
        let remark = remark.split(['\n', '\r']).next().unwrap_or_default();
        let first = self.starts_line(self.rest);
        (first || before.ends_with([' ', '\t', '\u{a0}', ',', ';', ']', ')']))
            && (first && after.starts_with(' ') && remark.starts_with(|c: char| c.is_ascii_digit())
                || remark.starts_with(char::is_alphabetic)
                    && (has_word(remark) || remark.contains(['(', '='])))
    }

    /// A comment is a part of its line's end. The text's end is one too.
    pub(super) fn next(&mut self) -> Parsed<Token<'a>> {
        let space = self.rest.find(|c| c == '\n' || c == '\r' || !separates(c)).unwrap_or(self.rest.len());
        let after_comma = self.take(space).bytes().any(|byte| byte == b',' || byte == b';');
        let (kind, length) = match self.rest.as_bytes() {
            [] | [b'\n' | b'\r', ..] | [b'/', b'/', ..] => (LineEnd, line_length(self.rest)),
            [b'#' | b'%' | b'$', ..] if self.at_comment() => (LineEnd, line_length(self.rest)),
            [b'[' | b'(' | b'{', ..] => (Open, 1),
            [b']' | b')' | b'}', ..] => (Close, 1),
            [b'=' | b'-', b'>', ..] => (Tie, 2),
            [b':' | b'=', ..] => (Tie, 1),
            _ if self.rest.starts_with('：') => (Tie, '：'.len_utf8()),
            _ => return self.chunk(after_comma),
        };
        Ok(Token { kind, text: self.take(length), count: 1, large: 0, after_comma })
    }

    fn chunk(&mut self, after_comma: bool) -> Parsed<Token<'a>> {
        let token =
            |kind, text, large: bool| Ok(Token { kind, text, count: 1, large: large.into(), after_comma });
        let is_usual = |byte: &u8| USUAL[usize::from(*byte)];
        let (usual, rest) = self.rest.split_at(self.rest.bytes().take_while(is_usual).count());
        let ends = |c: char| separates(c) || c.is_control() || "[](){}:=：".contains(c);
        let (chunk, after) = self.rest.split_at(usual.len() + rest.find(ends).unwrap_or(rest.len()));
        let is_large = |chunk: &str| !is_made_of(chunk, *b"01");
        if chunk.is_empty() {
            return Err(Problem::NotText { text: excerpt(&after[..after.ceil_char_boundary(1)]) }.at(after));
        } else if self.expects_fen || after.starts_with(':') {
            // Otherwise, whole answers have millions of chunks, nearly all of the next three kinds.
        } else if is_integer(chunk) {
            return token(Numbers, self.take(chunk.len()), is_large(chunk));
        } else if is_made_of(chunk, *b".Q") {
            return token(Glyphs, self.take(chunk.len()), false);
        } else if chunk == usual && is_name(chunk) {
            return token(Names, self.take(chunk.len()), false);
        }
        let chunk = self.take(mended_length(chunk, after));
        let is_hex =
            |(_, digits): (&str, &str)| digits.bytes().take_while(u8::is_ascii_hexdigit).count() >= 6;
        let is_expected = self.expects_fen && (chunk.contains('/') || self.starts_line(chunk));
        if let Some(placement) = fen::placement(chunk, is_expected, &mut self.rest) {
            return token(Fen, placement, false);
        } else if chunk.split_once('@').is_some_and(is_hex)
            || chunk
                .split_once("0x")
                .is_some_and(|it| it.0.is_empty() && is_hex(it) && it.1.contains(|c| c > '1' && c != 'x'))
        {
            return Err(Problem::Address { text: excerpt(chunk) }.at(chunk));
        }
        let kind = kind(chunk);
        token(kind, chunk, kind == Numbers && is_large(chunk) && bit(chunk).is_none())
    }
}

fn line_length(text: &str) -> usize {
    text.find(['\n', '\r']).map_or(text.len(), |end| end + 1 + usize::from(text[end..].starts_with("\r\n")))
}

/// A web address, a time of day and `np.int64(3)` go on past a chunk's end. Arrows and comments end it early.
fn mended_length(chunk: &str, after: &str) -> usize {
    let up_to = |end: fn(char) -> bool| chunk.len() + after.find(end).unwrap_or(after.len());
    let closer = after.bytes().take(24).position(|byte| byte == b')');
    match (after.as_bytes(), closer) {
        ([b':', b'/', b'/', ..], _) => up_to(separates),
        ([b':', b'0'..=b'5', b'0'..=b'9', b':', b'0'..=b'5', ..], _) => {
            up_to(|c| !matches!(c, '0'..=':' | '.'))
        }
        ([b'(', ..], Some(closer)) if chunk.starts_with("np.int") => chunk.len() + closer + 1,
        _ if chunk.starts_with('-') => chunk.len(),
        _ => chunk.as_bytes().windows(2).position(|it| it == b"//" || it == b"->").unwrap_or(chunk.len()),
    }
}
