use crate::program::exit::Exit;
use crate::program::input::{self, ReadOptions};
use crate::program::output::{Boards, FormatOption};
use anyhow::Result;
use clap::Args;
use queens::{Position, Size};
use std::path::PathBuf;

/// Draw boards, or convert them to another format
#[derive(Args)]
#[command(after_help = input::FORMS)]
pub struct Show {
    /// The boards; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Mark every square that the queens attack
    #[arg(long)]
    attacks: bool,
    #[command(flatten)]
    format: FormatOption,
    /// Show no notes
    #[arg(long, short)]
    quiet: bool,
    #[command(flatten)]
    reading: ReadOptions,
}

impl Show {
    pub fn run(self) -> Result<Exit> {
        let mut boards: Option<Boards> = None;
        let write = |board: Position, _| match &mut boards {
            Some(boards) => boards.position(&board),
            None => boards.insert(self.format.open_for(&board, self.attacks)?).position(&board),
        };
        let assumptions = self.reading.with_text(&self.file, |text, reader| reader.for_each(text, write))?;
        boards.map_or_else(|| self.format.open(Size::CHESS, false), Ok)?.finish()?;
        input::note(&assumptions, self.quiet);
        Ok(Exit::Done)
    }
}
