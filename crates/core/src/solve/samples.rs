//! Many random solutions of one puzzle.

use crate::batch::in_order;
use crate::uniform::Lottery;
use crate::{Error, Method, Position, Search, Solution};
use std::{collections::VecDeque, fmt, iter::FusedIterator, ops::ControlFlow, ops::Range};

/// A round has at most so many solutions for each thread, and so many queens in all.
const MAX_PER_THREAD: u64 = 256;
const MAX_QUEENS: u64 = 1 << 23;

/// Random solutions, from [`Search::samples`]. They are drawn in rounds, a little ahead of what is asked for. If the
/// search is cancelled, the last item is [`Error::Cancelled`].
pub struct Samples {
    search: Search,
    puzzle: Position,
    method: Method,
    lottery: Option<Lottery>,
    /// The places of the draws that are still to be made.
    places: Range<u64>,
    ready: VecDeque<Result<Solution, Error>>,
}

impl Search {
    /// So many independent draws by [`Method::Uniform`] or [`Method::Random`], which may repeat a solution. There are
    /// none if `puzzle` has no solution. The first is what [`solve`](Self::solve) gives, and a larger `count` only adds
    /// to the end.
    ///
    /// ```
    /// # use queens_core as queens;
    /// use queens::{Method, Search, Size};
    ///
    /// let samples = Search::new().samples(&Size::new(12)?.into(), Method::Uniform { seed: 1 }, 100)?;
    /// assert_eq!(samples.collect::<Result<Vec<_>, _>>()?.len(), 100);
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::NotRandom`] for another method, and those of [`solve`](Self::solve).
    pub fn samples(&self, puzzle: &Position, method: Method, count: u64) -> Result<Samples, Error> {
        let search = self.started();
        let lottery = match method {
            Method::Uniform { .. } => Some(Lottery::new(&search, puzzle)?),
            Method::Random { .. } => None,
            _ => return Err(Error::NotRandom),
        };
        Ok(Samples {
            search,
            puzzle: puzzle.clone(),
            method,
            lottery,
            places: 0..count,
            ready: VecDeque::new(),
        })
    }
}

impl Samples {
    /// Rounds double, so that the first solution comes soon. That one has all threads, since it may have to prove that
    /// there is none.
    fn draw_a_round(&mut self) {
        let Self { search, puzzle, method, lottery, places, ready } = self;
        let control = &search.control;
        let most = (MAX_PER_THREAD * control.threads_for(u64::MAX) as u64)
            .min(MAX_QUEENS / u64::from(puzzle.size().get().max(1)));
        let round = places.start..places.end.min(places.start + places.start.min(most).max(1));
        let (threads, is_first) = (control.threads_for(round.end - round.start), round.start == 0);
        let each = if is_first { search.clone() } else { search.clone().threads(1) };
        let draw = |place, _| match (method.at(place), &*lottery) {
            (Method::Uniform { seed }, Some(lottery)) => (lottery.draw(seed, control).transpose(), 0),
            (method, _) => (each.solve(puzzle, method).transpose(), 0),
        };
        places.start = round.end;
        let flow = in_order(round, threads, draw, |drawn| {
            let goes_on = matches!(drawn, Some(Ok(_)));
            ready.extend(drawn);
            if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        if flow.is_break() {
            places.start = places.end;
        }
    }
}

impl Iterator for Samples {
    type Item = Result<Solution, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.is_empty() && !self.places.is_empty() {
            self.draw_a_round();
        }
        self.ready.pop_front()
    }

    /// The lower bound counts solutions that are already drawn.
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.ready.len(), None)
    }
}

impl FusedIterator for Samples {}

impl fmt::Debug for Samples {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Samples").field("method", &self.method).finish_non_exhaustive()
    }
}
