//! `--time-limit`.

use crate::exit;
use anyhow::Result;
use queens_core::Search;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

/// How long work gets to notice the deadline and stop by itself.
const GRACE: Duration = Duration::from_millis(150);

const STILL_READING: &str = "unfinished: the time limit was reached while the input was being read; with --batch, \
    `solve` and `count` time only each search";

#[derive(Clone, Copy)]
pub struct Deadline(Option<Instant>);

impl Deadline {
    pub fn after(limit: Option<Duration>) -> Self {
        Self(limit.and_then(|limit| Instant::now().checked_add(limit)))
    }

    /// Starts the clock, and reads the input against it. Time spent typing does not count.
    pub fn with_input<T>(
        limit: Option<Duration>,
        is_typed: bool,
        read: impl FnOnce() -> Result<T>,
    ) -> Result<(T, Self)> {
        if is_typed {
            return Ok((read()?, Self::after(limit)));
        }
        let deadline = Self::after(limit);
        Ok((deadline.enforce_or_say(STILL_READING, read)?, deadline))
    }

    pub fn has_passed(self) -> bool {
        self.0.is_some_and(|deadline| Instant::now() >= deadline)
    }

    pub fn apply(self, search: Search) -> Search {
        self.0.into_iter().fold(search, Search::deadline)
    }

    /// Ends the program if `work` overruns. This is for work that leaves nothing to tidy up, and has steps that cannot
    /// poll: waiting for a pipe, or sorting a hundred million queens.
    pub fn enforce<T>(self, work: impl FnOnce() -> T) -> T {
        self.enforce_or_say(exit::OUT_OF_TIME, work)
    }

    fn enforce_or_say<T>(self, message: &str, work: impl FnOnce() -> T) -> T {
        let Some(deadline) = self.0 else { return work() };
        let (working, finished) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            scope.spawn(move || {
                let left = deadline.saturating_duration_since(Instant::now()).saturating_add(GRACE);
                if finished.recv_timeout(left) == Err(RecvTimeoutError::Timeout) {
                    exit::say(message);
                    std::process::exit(exit::Exit::Unfinished as i32);
                }
            });
            let result = work();
            drop(working);
            result
        })
    }
}
