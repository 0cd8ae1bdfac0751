use crate::exit::Exit;
use crate::options::SearchOptions;
use crate::output::FormatOption;
use anyhow::Result;
use clap::Args;
use queens::Size;

/// Print all solutions, in backtracking order
#[derive(Args)]
pub struct List {
    /// The size of the board, up to 32
    #[arg(default_value_t = Size::CHESS, allow_negative_numbers = true)]
    n: Size,
    /// Keep only the first of the solutions that are rotations or reflections of each other
    #[arg(long)]
    unique: bool,
    /// Stop after this many
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    limit: Option<u64>,
    #[command(flatten)]
    format: FormatOption,
    #[command(flatten)]
    options: SearchOptions,
}

impl List {
    pub fn run(self) -> Result<Exit> {
        let search = self.options.search();
        let mut solutions =
            if self.unique { search.unique_solutions(self.n)? } else { search.solutions(&self.n.into())? };
        let mut boards = self.format.open(self.n, false)?;
        for _ in 0..self.limit.unwrap_or(u64::MAX) {
            // The next solution needs a search, which may be long, and the reader should not wait for it.
            if solutions.size_hint().0 == 0 {
                boards.flush()?;
            }
            let Some(solution) = solutions.next() else { break };
            boards.solution(&solution?)?;
        }
        boards.finish()?;
        Ok(Exit::Done)
    }
}
