use crate::exit::{self, Exit};
use crate::options::SearchOptions;
use crate::output::FormatOption;
use crate::progress;
use anyhow::Result;
use clap::Args;
use queens::{Method, Size};

/// Find one solution
#[derive(Args)]
pub struct Solve {
    /// The size of the board, up to 100,000,000
    #[arg(default_value_t = Size::CHESS, allow_negative_numbers = true)]
    n: Size,
    #[command(flatten)]
    format: FormatOption,
    #[command(flatten)]
    options: SearchOptions,
}

impl Solve {
    pub fn run(self) -> Result<Exit> {
        let mut boards = self.format.open(self.n, false)?;
        let (label, search) = (format!("n = {}", self.n), self.options.search());
        let solve = |search: &queens::Search| search.solve(&self.n.into(), Method::Auto);
        let Some(solution) = progress::showing(&label, &search, self.options.quiet, solve)? else {
            exit::say(format_args!("no solution: {0} queens do not fit on a {0}×{0} board", self.n));
            return Ok(Exit::No);
        };
        boards.solution(&solution)?;
        boards.finish()?;
        Ok(Exit::Done)
    }
}
