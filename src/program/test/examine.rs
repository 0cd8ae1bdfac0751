//! Takes one program through all sizes.

use super::process::Limits;
use super::program::Program;
use super::runner::{Failure, Runner};
use anyhow::anyhow;
use queens::trial::{self, Expect, Outcome, Purpose, Terms};
use queens::{Cause, Search, Size};
use std::time::Duration;

/// A run may print so many bytes, and so many more for each square of the right answer.
const OUTPUT_BYTES: [usize; 2] = [16 << 20, 4];
/// A run that only confirms a cause gets this long, or so many times the slowest run so far.
const CONFIRMING: (Duration, u32) = (Duration::from_secs(2), 20);

pub struct Examination<'a> {
    pub program: &'a Program,
    pub terms: Terms,
    pub result: Result<Outcome<Failure>, Failure>,
    /// For each size that has run to its end.
    pub times: Vec<(Size, Duration)>,
}

impl<'a> Examination<'a> {
    pub fn of(program: &'a Program, terms: Terms, time_limit: Duration, search: &Search) -> Self {
        let mut times = Vec::new();
        let mut result = examine(program, &terms, time_limit, search, &mut times);
        // A file that never prints may find every solution.
        if let Ok(Outcome::Wrong(wrong)) = &mut result
            && program.driven().is_none()
            && program.source().is_some_and(|source| !source.is_program())
        {
            wrong.diagnosis.candidates.retain(|&cause| cause != Cause::FindsNothing);
        }
        Self { program, terms, result, times }
    }

    pub fn failure(&self) -> Option<&Failure> {
        match &self.result {
            Ok(Outcome::Failed(_, failure)) | Err(failure) => Some(failure),
            Ok(_) => None,
        }
    }

    pub fn is_correct(&self) -> bool {
        matches!(self.result, Ok(Outcome::Correct { .. }))
    }

    pub fn failed_at(&self) -> Option<Size> {
        match &self.result {
            Ok(Outcome::Wrong(wrong)) => Some(wrong.size),
            Ok(Outcome::Failed(
                size,
                Failure::Crash { .. } | Failure::TimeOut(_) | Failure::TooMuchOutput { .. },
            )) => Some(*size),
            _ => None,
        }
    }

    /// The mistakes that would give the program's answers.
    pub fn candidates(&self) -> &[Cause] {
        if let Ok(Outcome::Wrong(wrong)) = &self.result { &wrong.diagnosis.candidates } else { &[] }
    }

    pub fn cause(&self) -> Option<Cause> {
        if let [cause] = self.candidates() { Some(*cause) } else { None }
    }
}

fn examine(
    program: &Program,
    terms: &Terms,
    time_limit: Duration,
    search: &Search,
    times: &mut Vec<(Size, Duration)>,
) -> Result<Outcome<Failure>, Failure> {
    let runner = Runner::new(program.kind.as_ref().map_err(|error| anyhow!("{error:#}"))?)?;
    let run = |size: Size, purpose| {
        let slowest = times.iter().map(|&(_, time)| time).max().unwrap_or_default();
        let time = match purpose {
            Purpose::Test => time_limit,
            Purpose::Confirm => time_limit.min(CONFIRMING.0.max(CONFIRMING.1 * slowest)),
        };
        let lists = matches!(terms.expect, Expect::All | Expect::Unique);
        let boards = if lists { search.count(&size.into())? as usize } else { 1 };
        let output_bytes = OUTPUT_BYTES[0] + OUTPUT_BYTES[1] * boards * size.get().pow(2) as usize;
        let (printed, time) = runner.run(size, Limits { time, output_bytes })?;
        times.extend((purpose == Purpose::Test).then_some((size, time)));
        Ok(printed)
    };
    Ok(trial::trial(terms, search, run)?)
}
