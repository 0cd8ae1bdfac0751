use crate::exit::Exit;
use crate::instance::PuzzleOptions;
use crate::options::SearchOptions;
use crate::output::FormatOption;
use anyhow::Result;
use clap::Args;
use queens_core::Size;

/// Print all solutions, in backtracking order
#[derive(Args)]
pub struct List {
    /// The size of the board, up to 32 if it is empty [default: 8, or that of --input]
    #[arg(allow_negative_numbers = true)]
    n: Option<Size>,
    /// Keep only the first of the solutions that are rotations or reflections of each other
    #[arg(long)]
    unique: bool,
    /// Stop after this many
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    limit: Option<u64>,
    #[command(flatten)]
    format: FormatOption,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    options: SearchOptions,
}

impl List {
    pub fn run(self) -> Result<Exit> {
        if self.unique {
            self.puzzle.refuse_for("--unique")?;
        }
        let (puzzle, deadline) = self.puzzle.start(self.n, self.options.quiet, self.options.time_limit)?;
        let search = self.options.search(deadline);
        let solutions =
            if self.unique { search.unique_solutions(puzzle.size()) } else { search.solutions(&puzzle) }?;
        let mut boards = self.format.open(puzzle.size(), false)?;
        let limit = self.limit.unwrap_or(u64::MAX);
        let listed = boards.solutions((0..limit).zip(solutions).map(|(_, solution)| solution))?;
        crate::solve::note_shortage(&puzzle, self.options.quiet || listed > 0 || limit == 0);
        boards.finish()?;
        Ok(Exit::Done)
    }
}
