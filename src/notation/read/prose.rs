//! Tells what people write around a board from the board itself.

use super::error::{Problem, ReadError};
use super::respell;
use crate::{Size, Square, error::excerpt};
use std::borrow::Cow;

pub(super) const OPENERS: [char; 3] = ['[', '(', '{'];
/// Titles and remarks are looked for within this many bytes, so a long line is not searched again and again.
const REACH: usize = 400;

/// The text with plain line ends and quotes, and without comments or invisible characters.
/// Every line keeps its number.
pub(super) fn without_comments(text: &str) -> Result<String, ReadError> {
    let (mut in_block, has_blocks) = (false, text.contains("*%"));
    let mut clean = String::with_capacity(text.len() + 1);
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    for (number, line) in (1..).zip(lines) {
        let line = plain(line).map_err(|c| Problem::NotText { text: excerpt(&c.to_string()) }.at(number))?;
        let start = line.trim_start();
        in_block |= has_blocks && (start == "%*" || start.starts_with("%*") && start.contains([' ', '(']));
        let kept = if in_block { "" } else { &line[..comment_start(&line)] };
        in_block &= !line.contains("*%");
        clean.push_str(respell::line(kept).as_deref().unwrap_or(kept));
        clean.push('\n');
    }
    Ok(clean)
}

/// Undoes what editors do to typed text. The error is a character that no text has.
fn plain(line: &str) -> Result<Cow<'_, str>, char> {
    if line.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
        return Ok(line.into());
    }
    let replaced = line.chars().filter_map(|c| match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{fe0e}' | '\u{fe0f}' | '\x0c' | '\x1a' => None,
        '“' | '”' | '„' | '‘' | '’' => Some(Ok('"')),
        '│' | '║' | '┃' => Some(Ok('|')),
        '，' => Some(Ok(',')),
        _ if c.is_whitespace() && !c.is_control() => Some(Ok(' ')),
        _ => Some(if c.is_control() && c != '\t' { Err(c) } else { Ok(c) }),
    });
    replaced.collect()
}

/// `#`, `%` and `$` may also be squares, so they start a comment only before a word or a number.
fn comment_start(line: &str) -> usize {
    let is_comment = |&at: &usize| {
        let (before, mark, after) = (&line[..at], line.as_bytes()[at], &line[at + 1..]);
        if mark == b'/' {
            return after.starts_with('/');
        } else if before.ends_with(|c: char| !c.is_whitespace() && !",;])".contains(c)) {
            return false;
        }
        let remark = head(after).trim_start_matches(['#', '%', '$']).trim_start();
        let numbered = remark.starts_with(|c: char| c.is_ascii_digit()) && at == 0 && after.starts_with(' ');
        let worded = remark.starts_with(char::is_alphabetic) && word_ends(remark).next().is_some();
        !after.starts_with("const") && (numbered || worded || mark == b'%' && remark.contains('('))
    };
    let marks = line.bytes().enumerate().filter(|(_, byte)| matches!(byte, b'/' | b'#' | b'%' | b'$'));
    marks.map(|(at, _)| at).find(is_comment).unwrap_or(line.len())
}

/// The size, if every `n = 8` in the text agrees on it.
pub(super) fn stated_size(text: &str) -> Option<Size> {
    let stated = |line: &str| {
        let (name, value) = line.split_once('=').filter(|_| line.len() < 80)?;
        let name = name.trim_end().rsplit(|c: char| !c.is_alphanumeric()).next()?;
        let value = value.trim_start().split(|c: char| !c.is_ascii_digit()).next()?;
        value.parse::<u32>().ok().filter(|_| name.eq_ignore_ascii_case("n"))
    };
    let mut sizes = text.lines().filter_map(stated);
    let first = sizes.next().filter(|&n| n <= Size::MAX_PUZZLE)?;
    sizes.all(|n| n == first).then(|| Size::new(first).ok())?
}

/// The start of a text, cut between words: half a chess name would look like a word.
pub(super) fn head(text: &str) -> &str {
    let start = &text[..text.floor_char_boundary(REACH)];
    if start.len() < text.len() { start.trim_end_matches(char::is_alphanumeric) } else { text }
}

pub(super) fn is_integer(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Where each word of a human language ends. A row has few different letters, and a chess name ends in digits.
pub(super) fn word_ends(text: &str) -> impl Iterator<Item = usize> {
    let is_word = |run: &str| {
        let mut letters: Vec<char> = run.chars().filter(|c| c.is_alphabetic()).collect();
        let name_like = Square::file_and_rank(run).is_some()
            && letters.len() <= 7
            && (letters.len() <= 3 || letters.iter().all(|c| c.is_lowercase() == letters[0].is_lowercase()));
        let length = letters.len();
        letters.iter_mut().for_each(char::make_ascii_lowercase);
        letters.sort_unstable();
        letters.dedup();
        let wordy = match letters[..] {
            [] => false,
            [only] => only == '解',
            [a, b] => length == 2 && ![a, b].iter().any(|c| "qx".contains(*c)),
            _ => !letters.iter().all(|c| "qxo".contains(*c)),
        };
        wordy && !name_like && !["true", "false", "null", "none"].iter().any(|v| v.eq_ignore_ascii_case(run))
    };
    let runs = text.split(|c: char| !c.is_alphanumeric()).filter(|run| !run.is_empty());
    runs.filter(move |run| is_word(run))
        .map(move |run| run.as_ptr().addr() - text.as_ptr().addr() + run.len())
}

/// How a line outside all brackets begins.
pub(super) enum Opening {
    /// Data, from this offset on.
    Bare(usize),
    /// A label such as `Solution 2:`, and from this offset on what may be data or more of the title.
    Labelled(usize),
    Title,
}

pub(super) fn opening(line: &str) -> Opening {
    let start = head(line);
    // What a solver returned, or how Prolog ends.
    if ["true", "false"].iter().any(|word| start.trim().trim_end_matches('.').eq_ignore_ascii_case(word)) {
        return Opening::Title;
    }
    let bracket = start.find(OPENERS);
    let start = &start[..bracket.unwrap_or(start.len())];
    let integers =
        |text: &str| text.split([' ', ',', ';', '\t', '\n']).filter(|part| is_integer(part)).count();
    let assignment = start.find('=').filter(|&at| start[..at].trim_end().ends_with(char::is_alphanumeric));
    let Some(label_end) = word_ends(start).last().max(assignment) else {
        return Opening::Bare(numbering(line));
    };
    // A list of numbers with a word in it is a malformed board, which must not pass for a title.
    if start.trim_start().starts_with(|c: char| c.is_ascii_digit())
        && integers(start) > word_ends(start).count() + 1
    {
        return Opening::Bare(0);
    }
    let tail = &start[label_end..];
    match (bracket, tail.rfind([':', '=', '：', '>'])) {
        (Some(bracket), _) => Opening::Labelled(bracket),
        (None, Some(mark)) => Opening::Labelled(line.ceil_char_boundary(label_end + mark + 1)),
        (None, None) if integers(tail) >= 3 => Opening::Labelled(label_end),
        (None, None) => Opening::Title,
    }
}

/// The length of a leading `12:`, `#12:` or `12)`, or of `12.` where it cannot be a decimal.
fn numbering(line: &str) -> usize {
    let number = line.trim_start().trim_start_matches('#');
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let marked = rest.starts_with([':', ')']) || rest.starts_with(". ") && !head(&rest[1..]).contains('.');
    if marked && rest.len() < number.len() { line.len() - rest.len() + 1 } else { 0 }
}
