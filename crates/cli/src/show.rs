use crate::exit::Exit;
use crate::input::{self, Input, ReadOptions};
use crate::instance;
use crate::output::{self, Boards, FormatOption};
use anyhow::Result;
use clap::Args;
use queens_core::{Format, Position, Size, Writer};
use std::path::PathBuf;

const FORMATS: &str = "board, grid, leetcode, columns, columns0, squares, fen, json or svg; or dimacs or minizinc, \
    which state one puzzle for another solver [default: board up to n = 64, then columns]";

/// Draw boards, convert them to another format, or export a puzzle to other solvers
#[derive(Args)]
#[command(after_help = input::FORMS, mut_arg("format", |format| format.help(FORMATS)))]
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
        let input = Input::open(&self.file)?;
        if let Some(format) = self.format.format.filter(|format| format.is_model()) {
            return self.export(input, format);
        }
        let mut boards: Option<Boards> = None;
        let write = |board: Position, _| match &mut boards {
            Some(boards) => boards.position(&board),
            None => boards.insert(self.format.open_for(&board, self.attacks)?).position(&board),
        };
        let notes = input::boards(input, self.reading.reader(), write)?;
        boards.map_or_else(|| self.format.open(Size::CHESS, false), Ok)?.finish()?;
        input::note(&notes, self.quiet);
        Ok(Exit::Done)
    }

    fn export(&self, input: Input, format: Format) -> Result<Exit> {
        let puzzle = instance::read(&format!("--format {format}"), input, &self.reading, self.quiet)?;
        let mut writer = Writer::new(output::stdout(), format).with_attacks(self.attacks);
        writer.position(&puzzle)?;
        writer.finish()?;
        Ok(Exit::Done)
    }
}
