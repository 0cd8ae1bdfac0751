mod by_square;
mod estimate;
mod long;
mod options;

pub use options::Count;

use crate::batch::{Batch, Counting};
use crate::deadline::Deadline;
use crate::exit::Exit;
use crate::instance::Instances;
use crate::options::Sizes;
use crate::progress::Progress;
use anyhow::{Result, anyhow, bail, ensure};
use options::CountFormat;
use queens_core::{Error, Position, Search, Size};
use serde_json::json;

impl Count {
    pub fn run(self) -> Result<Exit> {
        ensure!(self.estimate || self.seed.is_none(), "--seed goes only with --estimate");
        ensure!(self.estimate || self.samples.is_none(), "--samples goes only with --estimate");
        ensure!(self.by_square || self.format != CountFormat::Svg, "--format svg goes only with --by-square");
        if self.unique {
            self.puzzle.refuse_for("--unique")?;
        }
        let n = match self.sizes {
            Some(Sizes::Range(first, last)) => return self.range(first, last),
            Some(Sizes::One(n)) => Some(n),
            None => None,
        };
        let (puzzle, deadline) = match self.puzzle.start_one_or_many(
            n,
            &self.batch,
            self.options.quiet,
            self.options.time_limit,
        )? {
            Instances::One(puzzle, deadline) => (puzzle, deadline),
            Instances::Many(batch) => return self.each(batch),
        };
        let search = self.search(deadline)?;
        match &self.ledger {
            Some(folder) => long::count(&self, folder, &puzzle, &search),
            None if self.by_square => by_square::print(&self, &puzzle, &search),
            None if self.estimate => estimate::print(&self, &puzzle, &search, deadline),
            None => self.print(&search, &puzzle, None).map_err(|error| self.advise_estimate(error, &puzzle)),
        }
    }

    fn each(&self, batch: Batch) -> Result<Exit> {
        let for_one = [
            ("--by-square", self.by_square),
            ("--estimate", self.estimate),
            ("--ledger", self.ledger.is_some()),
            ("--device gpu", self.device.wants_gpu()?),
        ];
        if let Some((option, _)) = for_one.into_iter().find(|&(_, is_given)| is_given) {
            bail!("{option} takes one instance, and this is a batch");
        }
        batch.run(&Counting { is_json: self.format == CountFormat::Json }, &self.options)
    }

    fn advise_estimate(&self, error: anyhow::Error, puzzle: &Position) -> anyhow::Error {
        let is_past_limit =
            matches!(error.downcast_ref(), Some(Error::TooLarge { .. } | Error::TooManyRows { .. }));
        if is_past_limit && !self.unique && queens_core::estimate::admits(puzzle.size()).is_ok() {
            anyhow!("{error}; --estimate takes this board")
        } else {
            error
        }
    }

    fn search(&self, deadline: Deadline) -> Result<Search> {
        deadline.enforce(|| self.device.apply(self.options.search(deadline)))
    }

    fn range(&self, first: Size, last: Size) -> Result<Exit> {
        self.puzzle.refuse_for("a range of sizes")?;
        ensure!(self.ledger.is_none(), "a ledger holds one size, not a range");
        ensure!(!self.by_square, "--by-square takes one size, not a range");
        let deadline = Deadline::after(self.options.time_limit);
        let search = self.search(deadline)?;
        // Refuses too large a range before counting: `solutions` has the size limit of `count`, but does no work yet.
        if self.estimate {
            queens_core::estimate::admits(last)
        } else {
            search.solutions(&last.into()).map(drop)
        }?;
        let mut worst = Exit::Done;
        for n in first.get()..=last.get() {
            let board = Size::new(n)?.into();
            worst = worst.max(match self.estimate {
                true => estimate::print(self, &board, &search, deadline)?,
                false => self.print(&search, &board, Some(n))?,
            });
        }
        Ok(worst)
    }

    /// In a range, the size comes before the count.
    fn print(&self, search: &Search, puzzle: &Position, label: Option<u32>) -> Result<Exit> {
        let (n, quiet) = (puzzle.size(), self.options.quiet);
        let suggest_ledger = !self.unique && label.is_none() && queens_core::estimate::admits(n).is_ok();
        let count = Progress { suggest_ledger, ..Progress::new(n, quiet) }
            .show(search, |search| if self.unique { search.count_unique(n) } else { search.count(puzzle) })?;
        let mut line = json!({ "n": n.get(), "solutions": count.to_string() });
        if self.unique {
            line["unique"] = true.into();
        }
        self.report().print(label.map_or(count.to_string(), |n| format!("{n}\t{count}")), &line)?;
        crate::solve::note_shortage(puzzle, quiet || count > 0);
        Ok(Exit::Done)
    }
}
