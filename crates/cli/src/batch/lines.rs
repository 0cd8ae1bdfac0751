//! Tells a batch from a single instance, and hands out its lines.

use crate::input::Input;
use anyhow::{Context, Result};
use queens_core::notation::{InstanceLine, MAX_BYTES};
use std::io::{self, BufRead, BufReader, Cursor, Read};

/// A batch shows itself within so many lines that are not blank, even if the first of them are bad.
const LINES_TO_TELL: usize = 16;

/// Whether the input is a batch: it has two instances on lines of their own, or one at its start and then something
/// that begins like another. The input is left as it was.
pub fn is_batch(input: &mut Input) -> Result<bool> {
    let mut text = BufReader::new(std::mem::replace(&mut input.text, Box::new(io::empty())));
    let (mut seen, mut objects, mut lines) = (Vec::new(), Vec::new(), 0);
    let is_batch = loop {
        let start = seen.len();
        let room = (MAX_BYTES + 1).saturating_sub(start as u64);
        let length =
            text.by_ref().take(room).read_until(b'\n', &mut seen).with_context(|| input.failure())?;
        if length == 0 || lines == LINES_TO_TELL {
            break false;
        }
        let line = seen[start..].strip_prefix("\u{feff}".as_bytes()).unwrap_or(&seen[start..]).trim_ascii();
        objects.extend(line.starts_with(b"{").then_some((lines, start..seen.len())));
        lines += usize::from(!line.is_empty());
        // One object alone may be huge, and is not worth parsing twice.
        if line.starts_with(b"{") && objects.len() > 1 {
            let is_instance = |(_, span): &&(usize, std::ops::Range<usize>)| {
                InstanceLine::parse(&String::from_utf8_lossy(&seen[span.clone()]))
                    .is_ok_and(|it| it.is_instance())
            };
            let mut instances = objects.iter().filter(is_instance);
            if instances.next().is_some_and(|(place, _)| *place == 0) || instances.next().is_some() {
                break true;
            }
        }
    };
    input.text = Box::new(Cursor::new(seen).chain(text));
    Ok(is_batch)
}

pub struct Line {
    /// From 1.
    pub number: u64,
    /// Or why it could not be read.
    pub text: Result<String, String>,
}

/// The lines that are not blank. A failure to read is the last of them.
pub fn of(input: Input) -> impl Iterator<Item = Line> + Send {
    let (mut text, mut has_failed) = (BufReader::with_capacity(1 << 16, input.text), false);
    let next = move || {
        let mut line = Vec::new();
        let mut read = || match text.by_ref().take(MAX_BYTES + 1).read_until(b'\n', &mut line)? as u64 {
            0 => Ok(None),
            1..=MAX_BYTES => Ok(Some(Ok(String::from_utf8_lossy(&line).into_owned()))),
            _ if line.ends_with(b"\n") => Ok(Some(Err(TOO_LONG.into()))),
            _ => text.skip_until(b'\n').map(|_| Some(Err(TOO_LONG.into()))),
        };
        (!has_failed).then(&mut read)?.unwrap_or_else(|error: io::Error| {
            has_failed = true;
            Some(Err(format!("cannot read from here on: {error}")))
        })
    };
    let is_blank =
        |line: &Line| line.text.as_ref().is_ok_and(|it| it.trim_start_matches('\u{feff}').trim().is_empty());
    (1..)
        .zip(std::iter::from_fn(next))
        .map(|(number, text)| Line { number, text })
        .filter(move |it| !is_blank(it))
}

const TOO_LONG: &str = "a line is limited to 1 GiB";
