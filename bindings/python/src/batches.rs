//! Many instances at once. Python hands them in on its own thread, since its iterators may not bear another.

use crate::running::{POLL, Stop, exception};
use crate::searching::{Query, search};
use crate::solution::Solution;
use pyo3::prelude::*;
use queens_core::batch::{self, Status, Turn};
use queens_core::notation::InstanceLine;
use queens_core::{Answer, Error, Family, Method, Position, Reader, Size, Square, dice};
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

/// The status, the solution, the count, the nodes, the seconds and the error.
type Outcome = (&'static str, Option<Solution>, Option<u128>, u64, f64, Option<String>);
/// With the notes on how its line was read.
type Reply = (Outcome, Vec<String>);

enum Instance {
    Puzzle(Position),
    Line(String),
    Refused(String),
}

#[pyclass(frozen)]
pub struct Batch {
    instances: Sender<Instance>,
    replies: Mutex<Receiver<Reply>>,
    stop: Stop,
}

#[pymethods]
impl Batch {
    /// With no method, it counts.
    #[new]
    fn new(method: Option<&str>, threads: usize, seconds: Option<f64>) -> PyResult<Self> {
        let method: Option<Method> = method.map(str::parse).transpose().map_err(exception)?;
        let ((instances, asked), (answered, replies)) = (mpsc::channel(), mpsc::channel());
        let stop = Stop::default();
        let search = search(&stop, threads, seconds);
        std::thread::Builder::new().spawn(move || {
            let work = |instance, turn: Turn| reply(instance, &turn, method);
            let send = |reply| answered.send(reply).map_or(ControlFlow::Break(()), ControlFlow::Continue);
            _ = batch::run(&search, asked.into_iter(), work, send);
        })?;
        Ok(Self { instances, replies: Mutex::new(replies), stop })
    }

    fn add_puzzle(&self, query: &Query) {
        self.instances.send(Instance::Puzzle(query.puzzle.clone())).ok();
    }

    fn add_line(&self, line: String) {
        self.instances.send(Instance::Line(line)).ok();
    }

    fn add_error(&self, why: String) {
        self.instances.send(Instance::Refused(why)).ok();
    }

    /// The next reply. Without `wait`, it is `None` if that is not ready.
    fn next(&self, py: Python, wait: bool) -> PyResult<Option<Reply>> {
        let receive = |time| self.replies.lock().expect("nothing panics under it").recv_timeout(time);
        loop {
            match if wait { py.detach(|| receive(POLL)) } else { receive(Duration::ZERO) } {
                Ok(reply) => return Ok(Some(reply)),
                Err(RecvTimeoutError::Timeout) if wait => py.check_signals()?,
                Err(RecvTimeoutError::Timeout) => return Ok(None),
                Err(RecvTimeoutError::Disconnected) => panic!("a search of the batch has panicked"),
            }
        }
    }

    /// Ends the searches whose answers nobody will read.
    fn close(&self) {
        self.stop.set();
    }
}

/// Also returns the bytes that the reply holds.
fn reply(instance: Instance, turn: &Turn, method: Option<Method>) -> (Reply, usize) {
    let read = match instance {
        Instance::Puzzle(puzzle) => Ok((puzzle, Vec::new())),
        Instance::Line(line) => InstanceLine::parse(&line).and_then(|it| it.puzzle(Reader::new(), |_| None)),
        Instance::Refused(why) => Err(Error::NotABoard(why)),
    };
    let (puzzle, notes) = match read {
        Ok(read) => read,
        Err(error) => {
            return (((Status::Error.into(), None, None, 0, 0.0, Some(error.to_string())), Vec::new()), 0);
        }
    };
    let outcome = match method {
        Some(method) => {
            of_answer(turn.solve(&puzzle, method), Option::is_some, |it| (it.map(Solution), None))
        }
        None => of_answer(turn.count(&puzzle), |&count| count > 0, |count| (None, Some(count))),
    };
    (
        (outcome, notes.iter().map(|note| note.with_advice(|_| None)).collect()),
        4 * puzzle.size().get() as usize,
    )
}

fn of_answer<T>(
    answer: Answer<T>,
    has_solution: impl FnOnce(&T) -> bool,
    convert: impl FnOnce(T) -> (Option<Solution>, Option<u128>),
) -> Outcome {
    let status = Status::of(&answer.result, has_solution);
    let error = answer.result.as_ref().err().filter(|_| status == Status::Error).map(Error::to_string);
    let (solution, count) = answer.result.map(convert).unwrap_or_default();
    (status.into(), solution, count, answer.nodes, answer.time.as_secs_f64(), error)
}

/// The random instances of one family and one seed.
#[pyclass(frozen)]
pub struct Instances {
    family: Family,
    seed: u64,
}

#[pymethods]
impl Instances {
    /// Exactly one of `placed`, `share` and `diagonals` is given.
    #[new]
    fn new(
        n: u32,
        placed: Option<u32>,
        share: Option<f64>,
        diagonals: Option<u32>,
        min_free: u32,
        seed: u64,
    ) -> PyResult<Self> {
        let family = Size::new(n).and_then(|size| match (placed, share) {
            (Some(queens), _) => Family::placed(size, queens),
            (_, Some(share)) => Family::blocked(size, share, min_free),
            _ => Family::diagonals(size, diagonals.unwrap_or_default(), min_free),
        });
        Ok(Self { family: family.map_err(exception)?, seed })
    }

    /// The names of the queens and of the blocked squares of the instance at this place.
    fn at(&self, py: Python, place: u64) -> PyResult<(Vec<String>, Vec<String>)> {
        let instance =
            py.detach(|| self.family.instance(dice::seed_at(self.seed, place))).map_err(exception)?;
        let name = |square: Square| square.name(instance.size()).to_string();
        Ok((instance.queens().iter().copied().map(name).collect(), instance.blocked().map(name).collect()))
    }
}
