//! Many puzzles at once. Each gets one thread and a time limit of its own, and the answers keep the puzzles' order.

mod in_order;

use crate::{Error, Method, Position, Search, Solution};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

pub(crate) use in_order::in_order;

/// What became of one puzzle of [`Search::solve_each`] or [`Search::count_each`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer<T> {
    /// What [`Search::solve`] or [`Search::count`] gives. [`Error::Cancelled`] means that the time ran out.
    pub result: Result<T, Error>,
    /// The queens that backtracking placed to find a solution, or to prove that there is none. It is 0 if local search
    /// or a shortage of columns settled the puzzle first, and for a count or a uniform draw.
    pub nodes: u64,
    /// The time on the clock.
    pub time: Duration,
}

/// How a puzzle of a batch has ended, in the words that the program and Python show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs)]
pub enum Status {
    Solved,
    Impossible,
    Unfinished,
    Error,
}

impl Status {
    /// `has_solution` tells that from a search's result.
    pub fn of<T>(result: &Result<T, Error>, has_solution: impl FnOnce(&T) -> bool) -> Self {
        match result.as_ref().map(has_solution) {
            Ok(true) => Self::Solved,
            Ok(false) => Self::Impossible,
            Err(Error::Cancelled) => Self::Unfinished,
            Err(_) => Self::Error,
        }
    }
}

/// One item's turn in a batch.
pub struct Turn<'a> {
    search: &'a Search,
    place: u64,
}

impl Turn<'_> {
    /// A method with a seed gets another seed at each place, so that like puzzles get independent solutions.
    pub fn solve(&self, puzzle: &Position, method: Method) -> Answer<Option<Solution>> {
        self.answer(|search| search.solve(puzzle, method.at(self.place)))
    }

    /// As [`Search::count`].
    pub fn count(&self, puzzle: &Position) -> Answer<u128> {
        self.answer(|search| search.count(puzzle))
    }

    fn answer<T>(&self, work: impl FnOnce(&Search) -> Result<T, Error>) -> Answer<T> {
        let (mut search, nodes, start) = (self.search.clone(), Arc::new(AtomicU64::new(0)), Instant::now());
        search.control.nodes = Some(Arc::clone(&nodes));
        let result = work(&search);
        Answer { result, nodes: nodes.load(Relaxed), time: start.elapsed() }
    }
}

/// The general form of [`Search::solve_each`], for callers that also read and write on the workers' threads. `work`
/// returns its result, and the bytes that this holds on the heap.
pub fn run<T, R: Send, B: Send>(
    search: &Search,
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(T, Turn) -> (R, usize) + Sync,
    mut visit: impl FnMut(R) -> ControlFlow<B> + Send,
) -> ControlFlow<B> {
    let is_over = Arc::new(AtomicBool::new(false));
    let seen = Arc::clone(&is_over);
    let each = search.clone().threads(1).on_progress(|_| {}).cancel_when(move || seen.load(Relaxed));
    let threads = search.control.threads_for(items.size_hint().1.map_or(u64::MAX, |most| most as u64));
    let work = |item, place| work(item, Turn { search: &each, place });
    in_order(items, threads, work, |result| {
        let flow = visit(result);
        // The searches that are still running are no longer wanted.
        is_over.store(flow.is_break(), Relaxed);
        flow
    })
}

impl Search {
    /// Solves many puzzles, each on one thread, and gives `visit` their answers in order, until it breaks. Puzzles
    /// are taken only as they are needed, so there may be any number.
    ///
    /// The [time limit](Self::time_limit) is for each puzzle. A method's seed serves the first puzzle, and the others
    /// get seeds that follow from it.
    ///
    /// ```
    /// # use queens_core as queens;
    /// use queens::{Family, Method, Search, Size};
    /// use std::ops::ControlFlow;
    ///
    /// let puzzles = Family::placed(Size::new(30)?, 17)?.instances(1).take(100).collect::<Result<Vec<_>, _>>()?;
    /// let mut solved = 0;
    /// _ = Search::new().solve_each(puzzles, Method::Auto, |answer| {
    ///     solved += u32::from(matches!(answer.result, Ok(Some(_))));
    ///     ControlFlow::<()>::Continue(())
    /// });
    /// assert!((50..90).contains(&solved));
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn solve_each<B: Send>(
        &self,
        puzzles: impl IntoIterator<Item = Position, IntoIter: Send>,
        method: Method,
        visit: impl FnMut(Answer<Option<Solution>>) -> ControlFlow<B> + Send,
    ) -> ControlFlow<B> {
        let solve = |puzzle: Position, turn: Turn| (turn.solve(&puzzle, method), 4 * puzzle.size().index());
        run(self, puzzles.into_iter(), solve, visit)
    }

    /// As [`solve_each`](Self::solve_each), but it counts each puzzle's solutions.
    ///
    /// ```
    /// # use queens_core as queens;
    /// use queens::{Search, Size};
    /// use std::ops::ControlFlow;
    ///
    /// let mut counts = Vec::new();
    /// _ = Search::new().count_each([Size::new(6)?.into(), Size::CHESS.into()], |answer| {
    ///     counts.push(answer.result);
    ///     ControlFlow::<()>::Continue(())
    /// });
    /// assert_eq!(counts, [Ok(4), Ok(92)]);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn count_each<B: Send>(
        &self,
        puzzles: impl IntoIterator<Item = Position, IntoIter: Send>,
        visit: impl FnMut(Answer<u128>) -> ControlFlow<B> + Send,
    ) -> ControlFlow<B> {
        run(self, puzzles.into_iter(), |puzzle, turn| (turn.count(&puzzle), 0), visit)
    }
}
