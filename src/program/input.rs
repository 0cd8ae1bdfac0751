//! Boards from a file or from standard input.

use crate::program::exit;
use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use queens::{Assumption, InputFormat, ReadError, Reader, Setting, Size};
use std::borrow::Cow;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

/// Enough for the largest board as `columns`.
const MAX_BYTES: u64 = 1 << 30;

pub const FORMS: &str = "\
Forms that can be read, one board or many:
  a symbol a square    .Q..   0 1 0 0   | |Q| | |   with or without frames and coordinates
  lists of rows        [[\".Q..\",\"...Q\",...]] from JSON, Python, Java or NumPy
  columns              2 4 1 3   [1, 3, 0, 2]   2413   q[0] = 1   Row 1: 2
  queens               (0, 1) (1, 3)   b4 d3   Qb4   row 1, column 2
  FEN, JSON, ASP facts, SMT-LIB models, MiniZinc and Essence output, and CSPLib parameter files
Titles and comments are passed over, and any other leftover is an error. Input is limited to 1 GiB.";

#[derive(Args)]
#[command(next_help_heading = "Reading")]
pub struct ReadOptions {
    /// Read the input as board (# is blocked), blocked (so is *), grid, leetcode, columns, columns0 (from 0),
    /// pairs, pairs0, squares, fen, json, csplib or asp [default: tell from the text]
    #[arg(long, value_name = "NAME")]
    pub input_format: Option<InputFormat>,
    /// The size of a board that does not tell its own
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub size: Option<Size>,
}

impl ReadOptions {
    /// Runs `read` on the text of `file`. A fault in the text gets the file's name, and the options that may help.
    pub fn with_text<T>(&self, file: &Path, read: impl FnOnce(&str, Reader) -> Result<T>) -> Result<T> {
        self.with_bytes(file, &bytes(file)?, read)
    }

    /// As [`with_text`](Self::with_text), given the file's content.
    pub fn with_bytes<T>(
        &self,
        file: &Path,
        bytes: &[u8],
        read: impl FnOnce(&str, Reader) -> Result<T>,
    ) -> Result<T> {
        let (name, text) = (name(file), text(bytes));
        let reader = self.input_format.map_or(Reader::new(), |format| Reader::new().format(format));
        read(&text, self.size.map_or(reader, |size| reader.size(size))).map_err(|error| {
            match error.downcast_ref::<ReadError>() {
                Some(fault) => anyhow!("{name}: {fault}{}", advice(fault.setting())),
                None => error,
            }
        })
    }
}

/// Without the escapes that colour it.
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains("\x1b[") { anstream::adapter::strip_str(&text).to_string().into() } else { text }
}

fn advice(setting: Option<Setting>) -> String {
    match setting {
        None => String::new(),
        Some(Setting::Size) => "; give the size with --size".into(),
        Some(Setting::WholeAnswer) => "; `queens check --all --size N` grades it as an answer".into(),
        Some(Setting::Format(formats)) => {
            let names: Vec<String> = formats.iter().map(InputFormat::to_string).collect();
            format!("; for another reading, use --input-format {}", names.join(" or "))
        }
    }
}

pub fn note_on(assumption: Assumption) -> String {
    format!("note: {assumption}{}", advice(assumption.setting()))
}

pub fn is_typed(file: &Path) -> bool {
    file == "-" && io::stdin().is_terminal()
}

fn name(file: &Path) -> String {
    if file == "-" { "standard input".into() } else { file.display().to_string() }
}

pub fn bytes(file: &Path) -> Result<Vec<u8>> {
    read_to_end(file).with_context(|| format!("cannot read {}", name(file)))
}

fn read_to_end(file: &Path) -> Result<Vec<u8>> {
    const TOO_LARGE: &str = "input is limited to 1 GiB";
    let mut source: Box<dyn Read> = if file == "-" {
        if is_typed(file) {
            exit::say(format_args!(
                "Paste a board, then press {}.",
                if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" }
            ));
        }
        Box::new(io::stdin())
    } else {
        let file = File::open(file)?;
        ensure!(file.metadata()?.len() <= MAX_BYTES, TOO_LARGE);
        Box::new(file)
    };
    // Binary input shows in its first bytes. The reader then names the fault, and need not see the rest.
    let mut bytes = Vec::new();
    source.by_ref().take(1 << 16).read_to_end(&mut bytes)?;
    if !encoding_rs::UTF_8.decode(&bytes).0.contains('\0') {
        source.take(MAX_BYTES).read_to_end(&mut bytes)?;
    }
    ensure!(bytes.len() as u64 <= MAX_BYTES, TOO_LARGE);
    Ok(bytes)
}

pub fn note(assumptions: &[Assumption], quiet: bool) {
    for assumption in assumptions.iter().filter(|_| !quiet) {
        exit::say(note_on(*assumption));
    }
}
