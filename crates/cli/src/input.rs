//! Boards from a file or from standard input.

use crate::exit;
use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use encoding_rs_io::DecodeReaderBytesBuilder;
use queens_core::notation::MAX_BYTES;
use queens_core::review::{Sentence, for_each_board};
use queens_core::{InputFormat, Position, ReadError, Reader, Setting, Size};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

pub const FORMS: &str = "\
Forms that can be read, one board or many:
  a symbol a square    .Q..   0 1 0 0   | |Q| | |   with or without frames and coordinates
  lists of rows        [[\".Q..\",\"...Q\",...]] from JSON, Python, Java or NumPy
  columns              2 4 1 3   [1, 3, 0, 2]   2413   q[0] = 1   Row 1: 2
  queens               (0, 1) (1, 3)   b4 d3   Qb4   row 1, column 2
  FEN, JSON, ASP facts, SAT and SMT-LIB models, MiniZinc and Essence output, and CSPLib parameter files
Lines such as n = 8 and Total: 92 are checked. Other lines with words are passed over, and named if they \
have numbers. Where the text has two readings, the verdict is \"cannot tell\". Input is limited to 1 GiB.";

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
    pub fn reader(&self) -> Reader {
        let reader = self.input_format.map_or(Reader::new(), |format| Reader::new().format(format));
        self.size.map_or(reader, |size| reader.size(size))
    }
}

/// Hands each board of the source to `visit`, and returns the notes on how it was read.
pub fn boards(
    mut source: Input,
    reader: Reader,
    visit: impl FnMut(Position, usize) -> Result<()>,
) -> Result<Vec<Sentence>> {
    let notes = source.read(|text| for_each_board(text, reader, visit))?;
    notes.map_err(|error| match error.downcast_ref::<ReadError>() {
        Some(fault) => {
            let advice = Setting::for_error(fault).and_then(advice).map(|advice| format!("; {advice}"));
            anyhow!("{}: {fault}{}", source.name, advice.unwrap_or_default())
        }
        None => error,
    })
}

pub fn advice(setting: Setting) -> Option<String> {
    Some(match setting {
        Setting::Size => "give the size with --size".into(),
        Setting::WholeAnswer => "`queens check --all` grades it as an answer".into(),
        Setting::AllSolutions => "--all grades a whole answer".into(),
        Setting::Counting => "`queens count` can do that".into(),
        Setting::Solving => "`queens solve --input` does it".into(),
        Setting::Format(formats) => {
            let names: Vec<String> = formats.iter().map(InputFormat::to_string).collect();
            format!("for another reading, use --input-format {}", names.join(" or "))
        }
    })
}

pub fn note(notes: &[Sentence], quiet: bool) {
    for note in notes.iter().filter(|_| !quiet) {
        exit::say(format_args!("note: {}", note.with_advice(advice)));
    }
}

pub fn is_typed(file: &Path) -> bool {
    file == "-" && io::stdin().is_terminal()
}

/// A file or standard input, which is read as it is needed.
pub struct Input {
    pub name: String,
    /// As UTF-8.
    pub text: Box<dyn Read + Send>,
    /// The length of a file.
    bytes: u64,
}

impl Input {
    /// What is typed is read at once, so that no time limit counts the typing.
    pub fn open(file: &Path) -> Result<Self> {
        let name = if file == "-" { "standard input".into() } else { file.display().to_string() };
        let open = || -> Result<(Box<dyn Read + Send>, u64)> {
            if is_typed(file) {
                exit::say(format_args!(
                    "Paste a board, then press {}.",
                    if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" }
                ));
                let mut typed = Vec::new();
                io::stdin().read_to_end(&mut typed)?;
                return Ok((Box::new(io::Cursor::new(typed)), 0));
            } else if file == "-" {
                return Ok((Box::new(io::stdin()), 0));
            }
            let file = File::open(file)?;
            let bytes = file.metadata()?.len();
            Ok((Box::new(file), bytes))
        };
        let (source, bytes) = open().with_context(|| format!("cannot read {name}"))?;
        Ok(Self { name, text: Box::new(DecodeReaderBytesBuilder::new().build(source)), bytes })
    }

    pub fn failure(&self) -> String {
        format!("cannot read {}", self.name)
    }

    /// Gives `read` the whole text.
    pub fn read<T>(&mut self, read: impl FnOnce(&mut dyn Read) -> io::Result<T>) -> Result<T> {
        ensure!(self.bytes <= MAX_BYTES, "{}: input is limited to 1 GiB", self.failure());
        read(&mut self.text).with_context(|| self.failure())
    }
}
