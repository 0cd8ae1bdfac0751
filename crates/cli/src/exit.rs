//! Exit codes, and the one line that explains a failure.

use clap::error::{ContextKind, ErrorKind};
use queens_core::{Error, WriteError};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::{fmt::Display, io, io::Write};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Done = 0,
    /// No solution exists, or a check found a fault.
    No = 1,
    BadInput = 2,
    Unfinished = 3,
    Interrupted = 130,
    Terminated = 143,
}

pub const OUT_OF_TIME: &str = "unfinished: the time limit was reached; a longer --time-limit may finish it";

/// Says something on standard error. If that is closed, there is nobody to tell.
pub fn say(message: impl Display) {
    writeln!(io::stderr(), "{message}").ok();
}

/// Whether a signal ends the program at once, and the number of the last one.
static SIGNALS: LazyLock<(Arc<AtomicBool>, Arc<AtomicUsize>)> =
    LazyLock::new(|| (Arc::new(true.into()), Arc::default()));

pub fn on_signals() -> io::Result<()> {
    for signal in [SIGINT, SIGTERM] {
        flag::register_conditional_shutdown(signal, 128 + signal, Arc::clone(&SIGNALS.0))?;
        flag::register_usize(signal, Arc::clone(&SIGNALS.1), signal as usize)?;
    }
    Ok(())
}

/// From now on a signal only cancels the work, so that the program can clean up or say how to resume.
pub fn defer_signals() {
    SIGNALS.0.store(false, Relaxed);
}

/// A closing terminal does not signal our children's process groups. Only at a terminal, so that `nohup` still works.
pub fn treat_hangup_as_termination() -> io::Result<()> {
    #[cfg(unix)]
    if io::IsTerminal::is_terminal(&io::stderr()) {
        flag::register_usize(signal_hook::consts::SIGHUP, Arc::clone(&SIGNALS.1), SIGTERM as usize)?;
    }
    Ok(())
}

pub fn signalled() -> Option<Exit> {
    match SIGNALS.1.load(Relaxed) as i32 {
        SIGINT => Some(Exit::Interrupted),
        SIGTERM => Some(Exit::Terminated),
        _ => None,
    }
}

/// The verdict is the exit status even if printing it met a closed pipe.
pub fn after_verdict(printed: anyhow::Result<()>, verdict: Exit) -> anyhow::Result<Exit> {
    printed.or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) }).map(|()| verdict)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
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
        say(OUT_OF_TIME);
        Exit::Unfinished
    } else {
        say(format_args!("error: {}", one_line(&format!("{error:#}"))));
        Exit::BadInput
    }
}

pub fn after_usage_error(mut error: clap::Error) -> Exit {
    let exit = if error.use_stderr() { Exit::BadInput } else { Exit::Done };
    if exit == Exit::Done || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        error.print().ok();
    } else {
        // An error takes one line, so it goes without the usage and the pointer to --help.
        error.remove(ContextKind::Usage);
        let error = error.with_cmd(&clap::Command::new("queens").disable_help_flag(true));
        say(one_line(&error.to_string().trim_end().replace("\n\n", ";")));
    }
    exit
}

/// Arguments and file names end up in messages, and may hold anything.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").replace(is_unprintable, "\u{fffd}")
}

/// Whether a terminal would act on `c`: a control character, or one that reorders the text around it.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
