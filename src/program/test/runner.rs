//! Runs a program at one size, and tells an answer from a failure.

use super::build::{self, Build, Words};
use super::process::{self, End, Limits, Run};
use super::program::Kind;
use crate::program::input;
use anyhow::{Context, Error};
use queens::Size;
use queens::trial::{self, Printed};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use tempfile::TempDir;

const COMPILING: Limits = Limits { time: Duration::from_secs(120), output_bytes: 1 << 20 };
/// A driver's second call is at no larger size, so that it adds little time.
const MAX_SECOND_SIZE: u32 = 5;
/// A driver puts each answer between these, which sets it apart from what the function itself prints.
const MARKERS: [&str; 2] = ["<queens-answer>", "</queens-answer>"];
/// How Python and Node.js say that a file does not compile.
const SYNTAX_ERRORS: [&str; 3] = ["SyntaxError", "IndentationError", "TabError"];

/// Why there is no answer. A message is the end of what the program or its compiler has said.
pub enum Failure {
    CompileError {
        message: String,
    },
    Crash {
        status: ExitStatus,
        second_call: Option<Size>,
        message: String,
    },
    TimeOut(Duration),
    TooMuchOutput {
        bytes: usize,
        start: String,
    },
    /// This is no fault of the program.
    NotRun(Error),
    Interrupted,
}

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::NotRun(error.into())
    }
}

pub struct Runner<'a> {
    kind: &'a Kind,
    words: Words,
    /// A source file is built and run here.
    folder: Option<TempDir>,
    /// They may explain a crash that has no message.
    warnings: String,
}

impl<'a> Runner<'a> {
    pub fn new(kind: &'a Kind) -> Result<Self, Failure> {
        let ready = |words| Self { kind, words, folder: None, warnings: String::new() };
        let (file, source, driven) = match kind {
            Kind::Executable(file) => return Ok(ready(vec![file.into()])),
            Kind::Command(words) => return Ok(ready(words.clone())),
            Kind::Source { file, source, driven } => (file, source, *driven),
        };
        let folder = TempDir::with_prefix("queens-").context("cannot make a temporary folder")?;
        let recipe = Build { file, source, driven, folder: folder.path() }.recipe()?;
        let mut runner = Self { folder: Some(folder), ..ready(recipe.run) };
        if let Some(words) = recipe.compile {
            let run = runner.start(&words, "", COMPILING)?;
            let message = runner.message(&[run.output, run.errors].concat());
            match run.end {
                End::Exited(status) if status.success() => runner.warnings = message,
                End::Interrupted => return Err(Failure::Interrupted),
                End::TimedOut => return Err(Failure::TimeOut(COMPILING.time)),
                End::Exited(_) | End::Flooded => return Err(Failure::CompileError { message }),
            }
        }
        Ok(runner)
    }

    /// The answer, and how long the run took.
    pub fn run(&self, size: Size, limits: Limits) -> Result<(Printed, Duration), Failure> {
        let (n, mut words) = (size.to_string(), self.words.clone());
        let is_driven = matches!(self.kind, Kind::Source { driven: Some(_), .. });
        let second = is_driven.then_some(Size::new(size.get().min(MAX_SECOND_SIZE))?);
        match self.kind {
            Kind::Executable(_) => {}
            Kind::Command(_) => {
                for word in &mut words {
                    *word = word.to_str().map_or(word.clone(), |text| text.replace("{n}", &n).into());
                }
                words[0] = build::tool(&words[..1])?.into();
            }
            Kind::Source { .. } => {
                words.extend([size].into_iter().chain(second).map(|it| it.to_string().into()))
            }
        }
        let run = self.start(&words, &format!("{n}\n"), limits)?;
        let status = match run.end {
            End::Exited(status) => status,
            End::TimedOut => return Err(Failure::TimeOut(limits.time)),
            End::Interrupted => return Err(Failure::Interrupted),
            End::Flooded => {
                let start = input::text(&run.output[..1024]).into();
                return Err(Failure::TooMuchOutput { bytes: limits.output_bytes, start });
            }
        };
        let output = input::text(&run.output);
        let has_ended_well = status.success() || self.is_excused(status, size, &output, &run);
        let Some(second) = second else {
            let printed =
                has_ended_well.then(|| (Printed { answer: output.to_string(), again: None }, run.time));
            return printed.ok_or_else(|| self.crash(status, None, &run));
        };
        let answers =
            output.split(MARKERS[0]).skip(1).filter_map(|rest| Some(rest.split_once(MARKERS[1])?.0));
        match answers.collect::<Vec<_>>()[..] {
            [first, again] if status.success() => {
                Ok((Printed { answer: first.into(), again: Some((second, again.into())) }, run.time))
            }
            [_] => Err(self.crash(status, Some(second), &run)),
            _ => Err(self.crash(status, None, &run)),
        }
    }

    /// Whether a status other than 0 is no sign of a crash.
    fn is_excused(&self, status: ExitStatus, size: Size, output: &str, run: &Run) -> bool {
        let has_no_status = matches!(self.kind, Kind::Source { source, .. } if source.has_void_main());
        let says_none = || {
            let errors = input::text(&run.errors);
            trial::says_no_solution(if errors.trim().is_empty() { output } else { &errors })
        };
        has_no_status && status.code().is_some()
            || status.code() == Some(1) && matches!(size.get(), 2 | 3) && says_none()
    }

    fn crash(&self, status: ExitStatus, second_call: Option<Size>, run: &Run) -> Failure {
        let message = self.message(&run.errors);
        let names_syntax = |line: &str| SYNTAX_ERRORS.iter().any(|error| line.starts_with(error));
        // Node.js also has that name for bad JSON.
        if message.lines().any(|line| names_syntax(line) && !line.contains("JSON")) {
            return Failure::CompileError { message };
        }
        let message = match (message.trim(), self.warnings.trim()) {
            ("", "") if !matches!(self.kind, Kind::Source { driven: Some(_), .. }) => {
                self.message(&run.output[run.output.len().saturating_sub(1024)..])
            }
            ("", warnings) => warnings.into(),
            _ => message,
        };
        Failure::Crash { status, second_call, message }
    }

    fn start(&self, words: &Words, input: &str, limits: Limits) -> Result<Run, Failure> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        if let Some(folder) = &self.folder {
            // A compiler that is killed leaves its files behind, and Python would write beside the user's.
            command.current_dir(folder).env("TMPDIR", folder.path()).env("PYTHONDONTWRITEBYTECODE", "1");
        }
        command.env("PYTHONIOENCODING", "utf-8");
        Ok(process::run(command, input, limits)
            .with_context(|| format!("cannot start {}", words[0].display()))?)
    }

    /// Without the temporary folder, which means nothing to the user.
    fn message(&self, bytes: &[u8]) -> String {
        let text = input::text(bytes);
        match &self.folder {
            Some(folder) => text.replace(&folder.path().join("").display().to_string(), ""),
            None => text.into(),
        }
    }
}
