use crate::control::Control;
use crate::{Error, Kernel, Method, Position, Size, Solution, Solutions, count, solve};
use fearless_simd::Level;
use std::{fmt, time::Instant};

/// How to search: on how many threads, with which kernel, until when, and who hears of the progress.
/// None of these changes an answer.
///
/// ```
/// use queens::{Error, Search, Size};
/// use std::time::{Duration, Instant};
///
/// let search = Search::new().threads(2).deadline(Instant::now() + Duration::from_millis(20));
/// assert_eq!(search.count(&Size::new(24)?.into()), Err(Error::Cancelled));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Search {
    pub(crate) control: Control,
    kernel: Option<Kernel>,
    #[cfg(feature = "gpu")]
    pub(crate) gpu: Option<crate::Gpu>,
}

impl Search {
    /// A search on all cores with the fastest kernel, which runs until it is done.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses at most this many threads. With 0, it uses one for each core.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.control.threads = threads;
        self
    }

    /// Uses this kernel. If the CPU lacks it, searches fail with [`Error::KernelUnavailable`].
    #[must_use]
    pub fn kernel(self, kernel: Kernel) -> Self {
        Self { kernel: Some(kernel), ..self }
    }

    /// Counts on this GPU. Solving, listing, and counting a tight puzzle stay on the CPU.
    #[cfg(feature = "gpu")]
    #[must_use]
    pub fn gpu(self, gpu: crate::Gpu) -> Self {
        Self { gpu: Some(gpu), ..self }
    }

    /// Stops with [`Error::Cancelled`] at this moment. Of several deadlines, the earliest holds.
    #[must_use]
    pub fn deadline(self, deadline: Instant) -> Self {
        Self { control: self.control.until(deadline), ..self }
    }

    /// Stops with [`Error::Cancelled`] once `cancel` returns true. Every thread asks it many times a second.
    /// Of several such conditions, any one stops the search.
    #[must_use]
    pub fn cancel_when(self, cancel: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { control: self.control.cancel_when(cancel), ..self }
    }

    /// Tells `progress` which share of a count is done, from 0 to 1. Every thread calls it for each piece
    /// of work, so calls may overtake each other.
    #[must_use]
    pub fn on_progress(self, progress: impl Fn(f64) + Send + Sync + 'static) -> Self {
        Self { control: self.control.on_progress(progress), ..self }
    }

    /// One solution of `puzzle`, or `None` when it is proved that there is none.
    ///
    /// ```
    /// use queens::{Method, Search, Size};
    ///
    /// let solution = Search::new().solve(&Size::new(1000)?.into(), Method::Random { seed: 7 })?;
    /// assert_eq!(solution.map(|solution| solution.queens().len()), Some(1000));
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::TooLarge`] for a puzzle above n = 1,000,000, [`Error::FormulaNeedsEmptyBoard`],
    /// [`Error::KernelUnavailable`] or [`Error::Cancelled`].
    pub fn solve(&self, puzzle: &Position, method: Method) -> Result<Option<Solution>, Error> {
        solve::solve(self, puzzle, method)
    }

    /// All solutions of `puzzle` in backtracking order, found as they are asked for.
    ///
    /// ```
    /// let solutions = queens::Search::new().solutions(&queens::Size::new(6)?.into())?;
    /// assert_eq!(solutions.collect::<Result<Vec<_>, _>>()?.len(), 4);
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::TooLarge`] for an empty board above n = 32, [`Error::TooManyRows`] or
    /// [`Error::KernelUnavailable`].
    pub fn solutions(&self, puzzle: &Position) -> Result<Solutions, Error> {
        Solutions::all(self, puzzle)
    }

    /// The first solution of each class of solutions that differ only by a [`Symmetry`](crate::Symmetry),
    /// in backtracking order.
    ///
    /// ```
    /// assert_eq!(queens::Search::new().unique_solutions(queens::Size::CHESS)?.count(), 12);
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::TooLarge`] above n = 32, or [`Error::KernelUnavailable`].
    pub fn unique_solutions(&self, size: Size) -> Result<Solutions, Error> {
        Solutions::unique(self, size)
    }

    /// The number of solutions of `puzzle`.
    ///
    /// ```
    /// use queens::{Position, Search, Size, Square};
    ///
    /// let corner = Position::new(Size::CHESS).with_queens([Square::new(0, 0)])?;
    /// assert_eq!(Search::new().count(&corner)?, 4);
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`solutions`](Self::solutions), and [`Error::Cancelled`].
    pub fn count(&self, puzzle: &Position) -> Result<u128, Error> {
        count::solutions(self, puzzle)
    }

    /// The number of solutions, where those that differ only by a [`Symmetry`](crate::Symmetry) count once.
    ///
    /// ```
    /// assert_eq!(queens::Search::new().count_unique(queens::Size::CHESS)?, 12);
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`unique_solutions`](Self::unique_solutions), and [`Error::Cancelled`].
    pub fn count_unique(&self, size: Size) -> Result<u128, Error> {
        count::unique_solutions(self, size)
    }

    pub(crate) fn level(&self) -> Result<Level, Error> {
        self.kernel.map_or(Ok(Level::new()), |kernel| kernel.level().ok_or(Error::KernelUnavailable(kernel)))
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("threads", &self.control.threads)
            .field("kernel", &self.kernel)
            .finish_non_exhaustive()
    }
}
