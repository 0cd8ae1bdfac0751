//! Exit codes, and the one line that explains a failure.

use clap::error::ErrorKind;
use queens::{Error, WriteError};
use signal_hook::consts::{SIGINT, SIGTERM};
use std::sync::{Arc, atomic::AtomicBool};
use std::{fmt::Display, io, io::Write, process::ExitCode};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Done = 0,
    /// No solution exists, or a check found a fault.
    No = 1,
    BadInput = 2,
    Unfinished = 3,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}

/// Says something on standard error. If that is closed, there is nobody to tell.
pub fn say(message: impl Display) {
    writeln!(io::stderr(), "{message}").ok();
}

pub fn on_signals() -> io::Result<()> {
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_conditional_shutdown(
            signal,
            128 + signal,
            Arc::new(AtomicBool::new(true)),
        )?;
    }
    Ok(())
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let io = match error.downcast_ref() {
        Some(WriteError::Io(io)) => Some(io),
        _ => error.downcast_ref::<io::Error>(),
    };
    io.is_some_and(|io| io.kind() == io::ErrorKind::BrokenPipe)
}

pub fn after_error(error: &anyhow::Error) -> Exit {
    if is_closed_pipe(error) {
        Exit::Done
    } else if error.downcast_ref() == Some(&Error::Cancelled) {
        say("unfinished: the time limit was reached; a longer --time-limit may finish it");
        Exit::Unfinished
    } else {
        say(format_args!("error: {}", one_line(&format!("{error:#}"))));
        Exit::BadInput
    }
}

pub fn after_usage_error(error: &clap::Error) -> Exit {
    if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        error.print().ok();
    } else {
        // clap follows its message and tips with the usage and a pointer to --help.
        let text = error.to_string();
        let useful = text
            .split("\n\n")
            .take_while(|part| !part.starts_with("Usage:") && !part.starts_with("For more"));
        say(one_line(&useful.collect::<Vec<_>>().join(";")));
    }
    if error.use_stderr() { Exit::BadInput } else { Exit::Done }
}

/// Arguments and file names end up in messages, and may hold anything.
fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").replace(char::is_control, "\u{fffd}")
}
