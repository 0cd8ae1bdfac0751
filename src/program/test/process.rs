//! Runs one process within limits, and leaves none of its group behind.

use crate::program::exit;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// How much of the end of standard error is kept.
const TAIL_BYTES: usize = 16 << 10;
/// How often a silent process is looked at.
const POLL: Duration = Duration::from_millis(10);
/// A child that has left the group may hold the pipes open for ever.
const LAST_WORDS: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub output_bytes: usize,
}

#[derive(Clone, Copy)]
pub enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    Interrupted,
}

pub struct Run {
    pub end: End,
    pub time: Duration,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// Ends the whole group when it is dropped.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // Both fail if nothing is left to end.
        self.0.start_kill().ok();
        self.0.inner_mut().kill().ok();
    }
}

/// `input` must fit a pipe's buffer.
pub fn run(mut command: Command, input: &str, limits: Limits) -> io::Result<Run> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let start = Instant::now();
    let mut group = Group(command.spawn()?);
    // A program need not read its input.
    group.0.stdin().take().map(|mut pipe| pipe.write_all(input.as_bytes()));
    let (sender, chunks) = mpsc::sync_channel(4);
    forward(group.0.stdout().take(), Chunk::Output, sender.clone())?;
    forward(group.0.stderr().take(), Chunk::Errors, sender)?;

    let mut run = Run { end: End::TimedOut, time: Duration::ZERO, output: Vec::new(), errors: Vec::new() };
    let mut nap = Duration::from_micros(50);
    run.end = loop {
        match chunks.recv_timeout(POLL) {
            Ok(chunk) => run.keep(chunk),
            Err(RecvTimeoutError::Timeout) => {}
            // The pipes close a moment before the exit shows.
            Err(RecvTimeoutError::Disconnected) => {
                thread::sleep(nap);
                nap = POLL.min(nap * 2);
            }
        }
        if exit::signalled().is_some() {
            break End::Interrupted;
        } else if run.output.len() > limits.output_bytes {
            break End::Flooded;
        } else if let Some(status) = group.0.inner_mut().try_wait()? {
            break End::Exited(status);
        } else if start.elapsed() >= limits.time {
            break End::TimedOut;
        }
    };
    run.time = start.elapsed();
    drop(group);

    let deadline = Instant::now() + LAST_WORDS;
    while run.output.len() <= limits.output_bytes
        && let Some(left) = deadline.checked_duration_since(Instant::now())
        && let Ok(chunk) = chunks.recv_timeout(left)
    {
        run.keep(chunk);
    }
    if matches!(run.end, End::Exited(_)) && run.output.len() > limits.output_bytes {
        run.end = End::Flooded;
    }
    Ok(run)
}

impl Run {
    fn keep(&mut self, chunk: Chunk) {
        match chunk {
            Chunk::Output(bytes) => self.output.extend(bytes),
            Chunk::Errors(bytes) => {
                self.errors.extend(bytes);
                self.errors.drain(..self.errors.len().saturating_sub(TAIL_BYTES));
            }
        }
    }
}

/// The thread ends when the pipe closes, or when nobody takes its next chunk.
fn forward(
    pipe: Option<impl Read + Send + 'static>,
    chunk: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let mut pipe = pipe.expect("the stream was piped");
    let read = move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send(chunk(buffer[..length].to_vec())).is_ok()
        {}
    };
    thread::Builder::new().spawn(read).map(drop)
}
