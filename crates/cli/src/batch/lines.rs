//! Tells a batch from a single instance, and hands out its lines.

use crate::input::Input;
use anyhow::{Context, Result};
use queens_core::notation::{InstanceLine, MAX_BYTES};
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::ops::Range;

/// A batch shows itself within so many lines that are not blank, even if the first of them are bad.
const LINES_TO_TELL: usize = 16;
/// Or before so many bytes that are in no object, so that other large input is not held in memory.
const OTHER_BYTES_TO_TELL: usize = 1 << 20;

/// Adds text to `line` up to and with the next `\r` or `\n`, but at most `limit` bytes. Returns whether the line is whole.
fn read_line(text: &mut impl BufRead, line: &mut Vec<u8>, limit: usize) -> io::Result<bool> {
    let full = line.len() + limit;
    while line.len() < full {
        let buffer = text.fill_buf()?;
        let buffer = &buffer[..buffer.len().min(full - line.len())];
        let end = memchr::memchr2(b'\r', b'\n', buffer);
        let length = end.map_or(buffer.len(), |end| end + 1);
        line.extend_from_slice(&buffer[..length]);
        text.consume(length);
        if end.is_some() || length == 0 {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Joining files may leave a byte-order mark at the start of any line.
fn trimmed(line: &[u8]) -> &[u8] {
    line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii()
}

/// Whether the input is a batch: it has two instances on lines of their own, or it starts with a whole object, and
/// only one of two such lines is sound. The input is left as it was.
pub fn is_batch(input: &mut Input) -> Result<bool> {
    let (mut text, mut seen) =
        (BufReader::new(std::mem::replace(&mut input.text, Box::new(io::empty()))), Vec::new());
    let is_batch = look_for_two_instances(&mut text, &mut seen).with_context(|| input.failure())?;
    input.text = Box::new(Cursor::new(seen).chain(text));
    Ok(is_batch)
}

fn look_for_two_instances(text: &mut impl BufRead, seen: &mut Vec<u8>) -> io::Result<bool> {
    // Each line that begins like an object, with its place among those that are not blank.
    let mut objects: Vec<(usize, Range<usize>)> = Vec::new();
    let (mut lines, mut other_bytes) = (0, 0);
    while lines < LINES_TO_TELL && other_bytes < OTHER_BYTES_TO_TELL {
        let start = seen.len();
        let is_whole = read_line(text, seen, OTHER_BYTES_TO_TELL)?;
        let line = trimmed(&seen[start..]);
        let (is_object, place) = (line.starts_with(b"{"), lines);
        lines += usize::from(!line.is_empty());
        if seen.len() == start
            || is_object && !is_whole && !read_line(text, seen, (MAX_BYTES as usize).saturating_sub(start))?
        {
            break;
        } else if !is_object {
            other_bytes += seen.len() - start;
            continue;
        }
        objects.push((place, start..seen.len()));
        let is_instance = |(_, span): &&(usize, Range<usize>)| {
            InstanceLine::parse(&String::from_utf8_lossy(trimmed(&seen[span.clone()])))
                .is_ok_and(|it| it.is_instance())
        };
        let (first_place, first) = &objects[0];
        let needed = if *first_place == 0 && trimmed(&seen[first.clone()]).ends_with(b"}") { 1 } else { 2 };
        // One object alone may be huge, and is not worth parsing twice.
        if objects.len() > 1 && objects.iter().filter(is_instance).count() >= needed {
            return Ok(true);
        }
    }
    Ok(false)
}

pub struct Line {
    /// From 1.
    pub number: u64,
    /// Or why it could not be read.
    pub text: Result<String, String>,
}

/// The lines that are not blank. A failure to read is the last of them.
pub struct Lines {
    text: Option<BufReader<Box<dyn Read + Send>>>,
    number: u64,
    /// Whether the last line ended with `\r`, to which a `\n` still belongs.
    after_return: bool,
}

impl Lines {
    pub fn of(input: Input) -> Self {
        Self { text: Some(BufReader::with_capacity(1 << 16, input.text)), number: 0, after_return: false }
    }

    fn next_text(&mut self) -> io::Result<Option<Result<String, String>>> {
        while let Some(text) = &mut self.text {
            let mut line = Vec::new();
            let fits = read_line(text, &mut line, MAX_BYTES as usize + 1)?;
            let mut is_whole = fits;
            while !is_whole {
                line.clear();
                is_whole = read_line(text, &mut line, 1 << 16)?;
            }
            self.number += u64::from(!(self.after_return && line == b"\n"));
            self.after_return = line.ends_with(b"\r");
            match trimmed(&line) {
                _ if !fits => return Ok(Some(Err("a line is limited to 1 GiB".into()))),
                [] if line.is_empty() => self.text = None,
                [] => {}
                line => return Ok(Some(Ok(String::from_utf8_lossy(line).into_owned()))),
            }
        }
        Ok(None)
    }
}

impl Iterator for Lines {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        let text = self.next_text().unwrap_or_else(|error| {
            (self.text, self.number) = (None, self.number + 1);
            Some(Err(format!("cannot read from here on: {error}")))
        })?;
        Some(Line { number: self.number, text })
    }
}
