//! The second stage: cuts the text into tokens. It holds only the part of the text that is still in use.

use super::error::{Parsed, Problem};
use super::items::{bit, entry, is_among, is_integer, is_made_of, is_quote, name, separates};
use super::text::{MAX_STATEMENT, ROW_END, Text};
use crate::basics::excerpt;
use Kind::*;
use regex_lite::Regex;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Numbers,
    /// Symbols that may be squares.
    Glyphs,
    /// Chess names.
    Names,
    /// `1-2` or `1/2`.
    Joined,
    Fen,
    Word,
    /// `#3`, `3.` or `3)`.
    Ordinal,
    /// A time, a date, a version or a range. The next stage also gives this kind to brackets that held no data.
    Measure,
    /// A colon, or what serves as one: an equals sign or an arrow.
    Colon,
    Open,
    Close,
    LineEnd,
    TextEnd,
    /// Brackets that gave records. `List` and `Tag` are made by the next stage, never by the lexer.
    List,
    /// Brackets around one number or square at most: an index, a mark, or the smallest of boards.
    Tag,
}

impl Kind {
    /// Whether neighbours of this kind make one token, so that a list of any length takes no memory.
    pub(super) fn makes_runs(self) -> bool {
        self.is_data() && self != Fen || self == List
    }

    pub(super) fn is_data(self) -> bool {
        matches!(self, Numbers | Glyphs | Names | Joined | Fen)
    }

    pub(super) fn may_be_squares(self) -> bool {
        matches!(self, Numbers | Glyphs)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    /// Its span in [`Lexer::window`].
    pub start: usize,
    pub end: usize,
    pub line: u32,
    /// `count` is the number of items, and `large` how many of them are numbers other than bits (`0`, `1`, `0100`).
    pub count: u32,
    pub large: u32,
    pub after_comma: bool,
}

pub(super) struct Lexer<'a> {
    pub text: Text<'a>,
    pub window: String,
    pub at: usize,
    pub line: u32,
    /// How the first comment starts.
    pub comment: Option<String>,
    /// Whether `4/4` and `Q` are FEN too.
    expects_fen: bool,
    /// Only a test turns this off, to compare the fast paths with the plain one.
    pub takes_shortcuts: bool,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: Text<'a>, expects_fen: bool) -> Self {
        Self {
            text,
            window: String::new(),
            at: 0,
            line: 1,
            comment: None,
            expects_fen,
            takes_shortcuts: true,
        }
    }

    /// Reads the next piece once the window is used up. Returns whether any text is left.
    pub(super) fn fill(&mut self) -> bool {
        if self.window.is_empty() {
            self.window = self.text.next_piece();
        } else if self.at == self.window.len() {
            self.window += &self.text.next_piece();
        }
        self.at < self.window.len()
    }

    /// Reads on until the window has all of this line. A piece may end within a very long one.
    pub(super) fn fill_line(&mut self) {
        let mut searched = self.at;
        while searched < self.window.len() && !self.window[searched..].contains('\n') {
            searched = self.window.len();
            self.window += &self.text.next_piece();
        }
    }

    /// Drops the text from `from` to the next token, but only once the text after it is short and so cheap to move.
    pub(super) fn release(&mut self, from: usize) {
        if self.at - from > 4 * (self.window.len() - self.at) {
            self.window.drain(from..self.at);
            self.at = from;
        }
    }

    pub(super) fn rest_of_line(&self) -> &str {
        let rest = &self.window[self.at..];
        &rest[..memchr::memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len())]
    }

    /// Moves to the start of the next line. The next `known` bytes are known to have no line end.
    pub(super) fn skip_line(&mut self, known: usize) {
        self.at += known;
        while self.fill() && self.window.as_bytes()[self.at] != b'\n' {
            self.at += self.rest_of_line().len();
        }
        self.at = self.window.len().min(self.at + 1);
        self.line += 1;
    }

    pub(super) fn next(&mut self, is_in_brackets: bool) -> Parsed<Token> {
        let mut after_comma = false;
        let (kind, length) = loop {
            if !self.fill() {
                break (TextEnd, 0);
            }
            let rest = &self.window[self.at..];
            match rest.as_bytes() {
                [b'\n' | 0x0b, ..] => break (LineEnd, 1),
                [b'"' | b'\'', ..] => {
                    if let Some(string) = self.string(is_in_brackets) {
                        break string;
                    }
                }
                [byte, ..] if separates(char::from(*byte)) => after_comma |= matches!(byte, b',' | b';'),
                [b'#' | b'%' | b'$' | b'/', ..] if self.is_at_comment() => {
                    self.blank_comment();
                    continue;
                }
                [b'[' | b'(' | b'{', ..] => break (Open, 1),
                [b']' | b')' | b'}', ..] => break (Close, 1),
                [b'=' | b'-', b'>', ..] | [b'<', b'-', b' ', ..] => break (Colon, 2),
                [b':' | b'=', ..] => break (Colon, 1),
                _ => match plain_run(rest.as_bytes()).filter(|_| self.takes_shortcuts && !self.expects_fen) {
                    Some(run) => {
                        let (start, end) = (self.at, self.at + run.end);
                        self.at = end;
                        return Ok(Token { start, end, line: self.line, after_comma, ..run });
                    }
                    None => break self.chunk(rest)?,
                },
            }
            self.at += 1;
        };
        let (start, end, line) = (self.at, self.at + length, self.line);
        let text = &self.window[start..end];
        let large = (kind == Numbers && !is_made_of(text, *b"01") && bit(text).is_none()).into();
        self.line += u32::from(kind == LineEnd && !text.starts_with(ROW_END));
        self.at = end;
        if kind == Fen {
            self.at += FEN_FIELDS.find(line_start(&self.window[end..])).map_or(0, |fields| fields.end());
        }
        Ok(Token { kind, start, end, line, count: 1, large, after_comma })
    }

    /// An empty string is a square that was left blank, and a sentence in a JSON string is only a word.
    fn string(&self, is_in_brackets: bool) -> Option<(Kind, usize)> {
        let (before, rest) = self.window.split_at(self.at);
        let quote = char::from(rest.as_bytes()[0]);
        let is_open = || before.chars().next_back().is_none_or(|c| separates(c) || "[({:=".contains(c));
        if rest[1..].starts_with(quote) && is_open() && !before.ends_with(is_quote) {
            return Some((Glyphs, 2));
        }
        let is_value =
            is_in_brackets && before[before.floor_char_boundary(self.at.saturating_sub(4))..].contains(':');
        let inner = (is_value && is_open()).then(|| rest[1..].split_once([quote, '\n']))??.0;
        let is_sentence = inner.contains([' ', ':']) && inner.split(' ').any(|it| kind(it) == Word);
        (is_sentence && rest[1 + inner.len()..].starts_with(quote)).then_some((Word, inner.len() + 2))
    }

    /// `#`, `%` and `$` may also be squares, so they start a comment only before a word or a number.
    fn is_at_comment(&self) -> bool {
        let (before, rest) = self.window.split_at(self.at);
        let (line, is_first) = (line_start(rest), before.is_empty() || before.ends_with('\n'));
        let remark = line.trim_start_matches(['#', '%', '$', ' ']);
        let has_words =
            remark.starts_with(char::is_alphabetic) && (has_word(remark) || remark.contains(['(', '=']));
        let is_spaced = line[1..].starts_with(' ') && (is_first || line.starts_with('$'));
        let is_entry = || line.split(separates).next().and_then(entry).is_some();
        line.starts_with("//")
            || (is_first || before.ends_with([' ', '\t', ',', ';', ']', ')']))
                && (has_words && !is_entry()
                    || is_spaced && remark.starts_with(|c: char| c.is_ascii_digit() || c == '['))
    }

    /// Overwrites a comment with spaces, since the span of a list may reach across it.
    fn blank_comment(&mut self) {
        self.comment.get_or_insert_with(|| line_start(&self.window[self.at..]).into());
        while self.fill() && !self.window[self.at..].starts_with('\n') {
            let length = self.rest_of_line().len();
            self.window.replace_range(self.at..self.at + length, &" ".repeat(length));
            self.at += length;
        }
    }

    fn chunk(&self, rest: &str) -> Parsed<(Kind, usize)> {
        let usual = rest.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'.').count();
        let ends = |c: char| separates(c) || c.is_control() || "[](){}:=".contains(c);
        let (chunk, after) = rest.split_at(usual + rest[usual..].find(ends).unwrap_or(rest.len() - usual));
        if chunk.is_empty() {
            return Err(
                Problem::NotText { text: excerpt(&after[..after.ceil_char_boundary(1)]) }.on(self.line)
            );
        } else if self.expects_fen || after.starts_with(':') {
            // It may be a FEN, or the start of a time of day.
        } else if is_integer(chunk) {
            return Ok((Numbers, chunk.len()));
        } else if is_made_of(chunk, *b".Q") {
            return Ok((Glyphs, chunk.len()));
        }
        let chunk = &rest[..chunk_length(chunk, after)];
        if is_address(chunk) {
            return Err(Problem::Address { text: excerpt(chunk) }.on(self.line));
        }
        let is_first = self.at == 0 || self.window[..self.at].ends_with('\n');
        let is_fen = placement(chunk, self.expects_fen && (is_first || chunk.contains('/'))).is_some();
        // Languages without spaces join their words to their numbers.
        let is_digit = |c: char| c.is_ascii_digit() || c == '.';
        let is_joined = chunk.contains(|c: char| c.is_alphabetic() && c >= '\u{2e80}')
            && (chunk.contains(|c: char| c.is_ascii_digit())
                || self.window[..self.at].ends_with(char::is_numeric));
        Ok(match chunk.find(|c| is_digit(c) != chunk.starts_with(is_digit)) {
            _ if is_fen => (Fen, chunk.len()),
            Some(end) if is_joined && chunk.starts_with(is_digit) => (kind(&chunk[..end]), end),
            end if is_joined => (Word, end.unwrap_or(chunk.len())),
            _ => (kind(chunk), chunk.len()),
        })
    }
}

/// The fast path. Whole answers are nearly all plain numbers, or rows of `.` and `Q`, with short separators between.
/// This takes all such items at the start of the text as one token.
pub(super) fn plain_run(text: &[u8]) -> Option<Token> {
    let (is_numbers, mut at) = (text.first()?.is_ascii_digit(), 0);
    let kind = if is_numbers { Numbers } else { Glyphs };
    let mut run = Token { kind, start: 0, end: 0, line: 0, count: 0, large: 0, after_comma: false };
    loop {
        let (start, mut is_large) = (at, false);
        while let Some(&byte) = text.get(at)
            && if is_numbers { byte.is_ascii_digit() } else { (byte == b'.') | (byte == b'Q') }
        {
            (at, is_large) = (at + 1, is_large | (byte > b'1'));
        }
        let gap = match text[at..] {
            _ if at == start => break,
            [b'"', b',', b'"', ..] => 3,
            [b'"' | b'\'', b',', b' ', b'"' | b'\'', ..] => 4,
            [b',', b' ', ..] => 2,
            [b' ' | b',' | b'\t', ..] => 1,
            [] | [b'\n' | b']' | b')' | b'"' | b'\'', ..] => 0,
            _ => break,
        };
        (run.end, run.count, run.large) = (at, run.count + 1, run.large + u32::from(is_large && is_numbers));
        at += gap;
    }
    (run.count > 0).then_some(run)
}

/// The first line of the text, cut to [`MAX_STATEMENT`] bytes, since a line may be very long.
pub(super) fn line_start(text: &str) -> &str {
    text[..text.floor_char_boundary(MAX_STATEMENT)].split('\n').next().unwrap_or_default()
}

/// A web address and a time of day go on past a chunk's end. Arrows and comments end it early.
fn chunk_length(chunk: &str, after: &str) -> usize {
    let up_to = |end: fn(char) -> bool| chunk.len() + after.find(end).unwrap_or(after.len());
    match after.as_bytes() {
        [b':', b'/', b'/', ..] => up_to(separates),
        [b':', b'0'..=b'5', b'0'..=b'9', b':', b'0'..=b'5', ..] => up_to(|c| !matches!(c, '0'..=':' | '.')),
        _ if chunk.starts_with('-') => chunk.len(),
        _ => chunk.as_bytes().windows(2).position(|it| it == b"//" || it == b"->").unwrap_or(chunk.len()),
    }
}

/// `[I@1b6d3586` or `0x7ffd1234`.
fn is_address(chunk: &str) -> bool {
    let is_hex = |digits: &str| digits.bytes().take_while(u8::is_ascii_hexdigit).count() >= 6;
    chunk.split_once('@').is_some_and(|(_, digits)| is_hex(digits))
        || chunk.strip_prefix("0x").is_some_and(|it| is_hex(it) && it.contains(|c| c > '1' && c != 'x'))
}

/// The fields that follow a FEN's placement.
static FEN_FIELDS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)^[ \t]+[wb]\b([ \t]+[-kq]+[ \t]+[-a-h36]+([ \t]+\d+[ \t]+\d+\.?)?)?")
        .expect("it is tested")
});

/// The placement field of a FEN that is on its own or in a web address.
pub(super) fn placement(chunk: &str, is_expected: bool) -> Option<&str> {
    let is_rank = |rank: &&str| {
        !rank.is_empty() && rank.bytes().all(|it| it.is_ascii_digit() || b"qkrbnp".contains(&(it | 0x20)))
    };
    let is_address = chunk.contains(':');
    let path = chunk.split(|c| is_address && "_+%?=".contains(c)).rfind(|part| part.contains('/'));
    let path = path.or(is_expected.then_some(chunk))?;
    let length: usize = path.rsplit('/').take_while(is_rank).map(|rank| rank.len() + 1).sum();
    let placement = path.get(path.len() + 1 - length..).filter(|&found| is_address || found == chunk)?;
    // Slashes also make dates, whose parts differ and have no queen.
    let mut ranks = placement.split('/');
    let is_empty_board = ranks.next().is_some_and(|a| ranks.clone().all(|b| a == b)) && ranks.count() > 1;
    (is_expected || is_empty_board || placement.contains('/') && placement.contains(['Q', 'q']))
        .then_some(placement)
}

/// Whether `text` has a word of a human language. A row of a board has few different letters.
fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|run| {
        let mut letters = run.chars().map(|c| c.to_ascii_lowercase());
        let Some((a, b)) = letters.next().and_then(|a| Some((a, letters.find(|&c| c != a)?))) else {
            return false;
        };
        let has_piece = |c: char| "qxo".contains(c);
        match letters.find(|&c| c != a && c != b) {
            Some(c) => !(has_piece(a) && has_piece(b) && has_piece(c) && letters.all(has_piece)),
            None => run.chars().count() <= 3 && !"qx".contains(a) && !"qx".contains(b),
        }
    })
}

/// Whether it is a chess name. To rule out `Python3`, a file of over 3 letters must not mix cases (a leading Q aside).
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
            || figure.parse::<f64>().is_ok() && !chunk.ends_with(['.', '*', '+']))
}

fn kind(chunk: &str) -> Kind {
    let is_size = |(a, b): (&str, &str)| a == b && a != "0" && is_integer(a);
    let is_ordinal = |digits: &str| is_integer(digits) && !digits.starts_with("00");
    match chunk.split_once(['-', '/']) {
        _ if entry(chunk).is_some() || bit(chunk).is_some() => Numbers,
        Some((a, b)) if is_integer(a) && is_integer(b) => Joined,
        _ if is_among(chunk, "--> >") => Colon,
        _ if chunk.trim_end_matches('.').strip_prefix('#').is_some_and(is_ordinal) => Ordinal,
        Some((number, "")) if is_integer(number) => Ordinal,
        _ if is_name(chunk) => Names,
        _ if chunk.split_once(['x', '×']).is_some_and(is_size) => Measure,
        _ if is_measure(chunk.strip_prefix(['v', 'V']).unwrap_or(chunk)) => Measure,
        // A malformed FEN, and a row with `null` or `undefined` for its empty squares, count as rows.
        _ if chunk.contains('/')
            && chunk.split('/').any(|rank| rank.trim_matches(char::is_numeric) == "Q") =>
        {
            Glyphs
        }
        _ if ["null", "undefined"].iter().any(|hole| chunk.split(hole).all(|part| part.len() < 2)) => Glyphs,
        _ if has_word(chunk) => Word,
        // U+FFFD without any symbol of a board is a word in another encoding.
        _ if chunk.contains('\u{fffd}')
            && chunk.chars().nth(1).is_some()
            && !chunk.contains(['Q', 'q', '.', '-', '_']) =>
        {
            Word
        }
        _ => Glyphs,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tokens(text: &str) -> Vec<(Kind, String, u32)> {
        let mut source = text.as_bytes();
        let mut lexer = Lexer::new(Text::new(&mut source, 8), false);
        let next = || {
            let token = lexer.next(true).unwrap();
            (token.kind, lexer.window[token.start..token.end].to_owned(), token.line)
        };
        std::iter::repeat_with(next).take_while(|token| token.0 != TextEnd).collect()
    }

    #[test]
    fn each_chunk_has_a_kind() {
        for (kind, chunks) in [
            (Numbers, "12 -1 2.0 None True #N/A"),
            (Glyphs, ".Q.. xxQx ♛ 1*11 --- \"\""),
            (Names, "b4 Qb4 AA27"),
            (Joined, "1-2 3/4"),
            (Word, "Solution Lösung 解法 no"),
            (Measure, "0.02 5ms 2026-01-02 12:00:01 8x8 1..8"),
            (Ordinal, "#3 3-"),
            (Colon, ": = -> =>"),
        ] {
            let found = tokens(chunks).into_iter().map(|(kind, text, _)| (kind, text));
            assert!(
                found.eq(chunks.split(' ').map(|chunk| (kind, chunk.to_owned()))),
                "{:?}",
                tokens(chunks)
            );
        }
    }

    #[test]
    fn tokens_know_their_text_and_line() {
        let found = tokens("第1种 // no data\n1Q2/3Q/Q3/2Q1 w - - 0 1\n{a: \"see 1, 2\"}");
        let texts: Vec<_> = found.iter().map(|(_, text, line)| (text.as_str(), *line)).collect();
        assert_eq!(texts[..5], [("第", 1), ("1", 1), ("种", 1), ("\n", 1), ("1Q2/3Q/Q3/2Q1", 2)]);
        assert_eq!(texts[6..], [("{", 3), ("a", 3), (":", 3), ("\"see 1, 2\"", 3), ("}", 3)]);
    }
}
