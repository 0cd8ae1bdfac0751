//! Long work that leaves the GIL to others and stops on Ctrl-C, and errors as exceptions.

use pyo3::exceptions::{PyTimeoutError, PyValueError};
use pyo3::prelude::*;
use queens_core::Error;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{panic, thread};

pub const POLL: Duration = Duration::from_millis(20);
/// The worker gets as much stack as a main thread has on Linux.
const STACK_BYTES: usize = 8 << 20;

/// A flag that Ctrl-C sets. It cancels every search that [`Stop::search`] has made.
#[derive(Clone, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn search(&self) -> queens_core::Search {
        let stop = self.clone();
        queens_core::Search::new().cancel_when(move || stop.0.load(Relaxed))
    }

    pub fn set(&self) {
        self.0.store(true, Relaxed);
    }

    pub fn run<T: Send>(&self, py: Python, work: impl FnOnce() -> T + Send) -> PyResult<T> {
        self.serve(py, |_, ()| Ok(()), |_| work())
    }

    /// Runs `work` on a new thread, since Python sees signals only on its main one. This thread checks for signals, and
    /// runs `answer` whenever `work` calls back. After an exception, the callback returns `None`.
    pub fn serve<Q: Send, A: Send, T: Send>(
        &self,
        py: Python,
        answer: impl Fn(Python, Q) -> PyResult<A> + Send,
        work: impl FnOnce(&dyn Fn(Q) -> Option<A>) -> T + Send,
    ) -> PyResult<T> {
        py.detach(move || {
            thread::scope(|scope| {
                let ((asking, questions), (answering, answers)) = (mpsc::channel(), mpsc::channel());
                let worker =
                    thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
                        work(&|question| asking.send(question).ok().and_then(|()| answers.recv().ok()))
                    })?;
                loop {
                    let served = match questions.recv_timeout(POLL) {
                        Ok(question) => {
                            Python::attach(|py| answer(py, question)).map(|it| drop(answering.send(it)))
                        }
                        Err(mpsc::RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals()),
                        Err(mpsc::RecvTimeoutError::Disconnected) => break,
                    };
                    served.inspect_err(|_| self.set())?;
                }
                Ok(worker.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
            })
        })
    }
}

pub fn exception(error: impl Into<anyhow::Error>) -> PyErr {
    let error = error.into();
    match error.downcast_ref() {
        Some(Error::Cancelled) => {
            PyTimeoutError::new_err("the time limit was reached, so the answer is not known")
        }
        _ => PyValueError::new_err(format!("{error:#}")),
    }
}
