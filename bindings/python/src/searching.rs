//! Solving, listing and counting.

use crate::running::{Stop, exception};
use crate::solution::Solution;
use crate::square_counts::SquareCounts;
use anyhow::Context;
use pyo3::prelude::*;
use queens_core::{Error, Format, Method, Position, Search, Size, Square, Writer};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// Squares by name, and as rows and columns.
type Squares = (Vec<String>, Vec<(u32, u32)>);

/// A board, and how to search it.
#[pyclass(frozen)]
pub struct Query {
    pub puzzle: Position,
    search: Search,
    stop: Stop,
}

fn position(n: u32, queens: Squares, blocked: Squares) -> anyhow::Result<Position> {
    let size = Size::new(n)?;
    let numbered =
        |squares: Vec<(u32, u32)>| squares.into_iter().map(|(row, column)| Square::new(row, column));
    let given = queens_cli::squares(&queens.0, size).context("queens")?.into_iter().chain(numbered(queens.1));
    let barred =
        queens_cli::covered(&blocked.0, size).context("blocked")?.into_iter().chain(numbered(blocked.1));
    Ok(Position::new(size).with_queens(given)?.with_blocked(barred)?)
}

pub fn search(stop: &Stop, threads: usize, seconds: Option<f64>) -> Search {
    let limit = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.into_iter().fold(stop.search().threads(threads), Search::time_limit)
}

#[pymethods]
impl Query {
    #[new]
    fn new(
        n: u32,
        queens: Squares,
        blocked: Squares,
        threads: usize,
        seconds: Option<f64>,
    ) -> PyResult<Self> {
        let stop = Stop::default();
        let search = search(&stop, threads, seconds);
        Ok(Self { puzzle: position(n, queens, blocked).map_err(exception)?, search, stop })
    }

    fn count(&self, py: Python, unique: bool) -> PyResult<u128> {
        let Self { puzzle, search, stop } = self;
        self.refuse_puzzle_if(unique)?;
        stop.run(py, || if unique { search.count_unique(puzzle.size()) } else { search.count(puzzle) })?
            .map_err(exception)
    }

    fn solve(&self, py: Python, method: &str) -> PyResult<Option<Solution>> {
        let method = method.parse::<Method>().map_err(exception)?;
        Ok(self.stop.run(py, || self.search.solve(&self.puzzle, method))?.map_err(exception)?.map(Solution))
    }

    fn listing(&self, unique: bool) -> PyResult<Listing> {
        let Self { puzzle, search, stop } = self;
        self.refuse_puzzle_if(unique)?;
        let solutions =
            if unique { search.unique_solutions(puzzle.size()) } else { search.solutions(puzzle) };
        Ok(Listing { solutions: Mutex::new(Box::new(solutions.map_err(exception)?)), stop: stop.clone() })
    }

    fn samples(&self, py: Python, method: &str, count: u64) -> PyResult<Listing> {
        let (Self { puzzle, search, stop }, method) = (self, method.parse::<Method>().map_err(exception)?);
        let samples = stop.run(py, || search.samples(puzzle, method, count))?.map_err(exception)?;
        Ok(Listing { solutions: Mutex::new(Box::new(samples)), stop: stop.clone() })
    }

    fn count_by_square(&self, py: Python) -> PyResult<SquareCounts> {
        self.stop.run(py, || self.search.count_by_square(&self.puzzle))?.map(SquareCounts).map_err(exception)
    }

    fn written(&self, py: Python, format: &str) -> PyResult<String> {
        let write = || -> anyhow::Result<String> {
            let mut writer = Writer::new(Vec::new(), format.parse::<Format>()?);
            writer.position(&self.puzzle)?;
            Ok(String::from_utf8(writer.finish()?)?)
        };
        py.detach(write).map_err(exception)
    }
}

impl Query {
    fn refuse_puzzle_if(&self, unique: bool) -> PyResult<()> {
        match unique && !self.puzzle.is_empty() {
            true => Err(exception(anyhow::anyhow!(
                "unique needs an empty board, without queens or blocked squares"
            ))),
            false => Ok(()),
        }
    }
}

#[pyclass(frozen)]
pub struct Listing {
    solutions: Mutex<Box<dyn Iterator<Item = Result<queens_core::Solution, Error>> + Send>>,
    stop: Stop,
}

#[pymethods]
impl Listing {
    /// A batch of up to `most` solutions or 10 ms of work, since each call starts a thread. An empty batch is the end.
    fn more(&self, py: Python, most: usize) -> PyResult<Vec<Solution>> {
        let some = self.stop.run(py, || {
            let (mut solutions, start) =
                (self.solutions.lock().expect("a panic ends the listing"), Instant::now());
            let mut some = Vec::new();
            while (some.is_empty() || some.len() < most && start.elapsed() < Duration::from_millis(10))
                && let Some(solution) = solutions.next()
            {
                some.push(Solution(solution?));
            }
            Ok::<_, Error>(some)
        })?;
        some.map_err(exception)
    }
}
