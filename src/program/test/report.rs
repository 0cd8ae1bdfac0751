//! One program's result in words: a line for a table, or all that a learner needs.

use super::examine::Examination;
use super::excerpt::{self, printable};
use super::hints;
use super::runner::Failure;
use crate::program::check::{self, counted};
use crate::program::deadline::Deadline;
use anyhow::Result;
use queens::review::Finding;
use queens::trial::{Expect, Fault, Outcome, Wrong};
use queens::{Search, Size};
use std::ops::RangeInclusive;
use std::time::Duration;

pub fn describe(examination: &Examination, repeat: &str) -> Result<String> {
    let mut parts = vec![headline(examination)];
    match &examination.result {
        Ok(Outcome::Correct { in_leetcodes_shape }) => {
            let line = |&(n, time): &(Size, Duration)| format!("{:>4}  {:>9}\n", n.get(), seconds(time));
            parts
                .push(format!("   n       time\n{}", examination.times.iter().map(line).collect::<String>()));
            if !in_leetcodes_shape {
                parts.push(format!("note: LeetCode itself takes only {}\n", shape(examination.terms.expect)));
            }
        }
        Ok(Outcome::Wrong(wrong)) => {
            parts.extend(describe_wrong(wrong, examination.terms.expect)?);
            parts.extend(hints::on_answer(examination, wrong));
        }
        Ok(Outcome::Failed(_, failure)) | Err(failure) => {
            parts.push(explain(failure));
            parts.extend(hints::on_failure(examination.program, failure));
        }
    }
    parts.extend(examination.failed_at().map(|_| format!("to repeat this run: {repeat}\n")));
    Ok(parts.join("\n"))
}

/// The fault and its likely causes, as paragraphs.
pub fn describe_wrong(wrong: &Wrong, expect: Expect) -> Result<Vec<String>> {
    let fault = wrong.ignores_n.is_none().then(|| fault(wrong, expect)).transpose()?;
    Ok(fault.into_iter().chain(diagnosis(wrong)).collect())
}

/// What has gone wrong, on one line.
pub fn summary(examination: &Examination) -> String {
    printable(&match &examination.result {
        Ok(Outcome::Correct { .. }) => {
            let time = examination.times.iter().map(|&(_, time)| time).sum();
            format!("{} in {}", sizes(examination.terms.sizes.clone()), seconds(time))
        }
        Ok(Outcome::Wrong(wrong)) if wrong.ignores_n.is_some() => {
            let fixed = wrong.ignores_n.and_then(|ignored| ignored.fixed);
            fixed.map_or("it ignores n".into(), |size| format!("it ignores n, and solves n = {size}"))
        }
        Ok(Outcome::Wrong(wrong)) => {
            let call = if wrong.second_call.is_some() { "on a second call: " } else { "" };
            format!("{call}{}", fault_in_short(wrong, examination.terms.expect))
        }
        Ok(Outcome::Failed(_, failure)) | Err(failure) => match failure {
            Failure::CompileError { message } | Failure::Crash { message, .. } => {
                let mut lines = excerpt::last_lines(message).into_iter();
                let names_error =
                    |line: &String| ["error", "Error", "Exception"].iter().any(|it| line.contains(it));
                let line =
                    lines.rfind(|line| names_error(line) && !line.ends_with("errors.") && line != "1 error");
                line.map_or_else(|| failure_in_short(failure), |line| line.trim().into())
            }
            _ => failure_in_short(failure),
        },
    })
}

fn headline(examination: &Examination) -> String {
    let (name, first) = (printable(&examination.program.name), *examination.terms.sizes.start());
    let verdict = match examination.failure() {
        None => "wrong",
        Some(Failure::CompileError { .. }) => return format!("{name}: does not compile\n"),
        Some(Failure::Crash { .. }) => "crashes",
        Some(Failure::TimeOut(_)) => "too slow",
        Some(_) => "prints too much",
    };
    match examination.failed_at().map(Size::get) {
        None if examination.is_correct() => {
            format!("{name}: correct at {}\n", sizes(examination.terms.sizes.clone()))
        }
        None => format!("{name}: {verdict} to compile\n"),
        Some(n) if n == first => format!("{name}: {verdict} at n = {n}\n"),
        Some(n) => format!("{name}: right at {}, but {verdict} at n = {n}\n", sizes(first..=n - 1)),
    }
}

fn failure_in_short(failure: &Failure) -> String {
    match failure {
        Failure::CompileError { .. } => "it does not compile".into(),
        Failure::Crash { status, .. } if status.success() => "it ended before the function returned".into(),
        Failure::Crash { status, .. } => format!("it ended with {}", status.to_string().replace(':', "")),
        Failure::TimeOut(limit) => format!("it was stopped after {}", humantime::format_duration(*limit)),
        Failure::TooMuchOutput { bytes, .. } => format!("it was stopped after {} MiB of output", bytes >> 20),
        Failure::NotRun(error) => format!("{error:#}"),
        Failure::Interrupted => "it was interrupted".into(),
    }
}

fn explain(failure: &Failure) -> String {
    let short = failure_in_short(failure);
    match failure {
        Failure::CompileError { message } => excerpt::end(message),
        Failure::Crash { second_call, message, .. } => {
            let call = second_call.map(second_call_note).unwrap_or_default();
            format!(
                "{call}{short}{}\n{}",
                if message.trim().is_empty() { "" } else { ":" },
                excerpt::end(message)
            )
        }
        Failure::TimeOut(_) => format!("{short}: look for a loop that never ends, or raise --time-limit\n"),
        Failure::TooMuchOutput { start, .. } => {
            format!(
                "{short}: look for a loop that never ends, or for debugging lines\n{}",
                excerpt::start(start)
            )
        }
        Failure::NotRun(_) | Failure::Interrupted => short + "\n",
    }
}

fn second_call_note(size: Size) -> String {
    format!("The first call was right. LeetCode calls again in the same process, as here with n = {size}:\n")
}

fn fault_in_short(wrong: &Wrong, expect: Expect) -> String {
    match &wrong.fault {
        Fault::Unreadable(error) => format!("its output cannot be read: {error}"),
        Fault::Nothing => {
            format!("the answer is {}", start_of(&wrong.answer))
        }
        Fault::NotEmpty { wanted } => {
            format!("it returns {}, where the answer is {wanted}", start_of(&wrong.answer))
        }
        Fault::NotLeetCodes => format!("the answer is right, but --strict takes only {}", shape(expect)),
        Fault::OnlyCount(count) => format!("it gives the number {count}, and no board"),
        Fault::NoCount(0) => "it gives no count".into(),
        Fault::NoCount(boards) => format!("it gives {}, and no count", counted(*boards as u64, "board")),
        Fault::NoBoard => "it gives no board, though there is a solution".into(),
        Fault::Several(count) => format!("it gives {count} solutions, where one is expected"),
        Fault::Reviewed(review) => check::headline(review, noun(expect)),
    }
}

fn fault(wrong: &Wrong, expect: Expect) -> Result<String> {
    let call = wrong.second_call.map(second_call_note).unwrap_or_default();
    let (mut text, shown) = match &wrong.fault {
        Fault::Reviewed(review) => {
            let has_no_board = matches!(&review.finding, Finding::Answer(grade, _) if grade.boards == 0);
            let search = Deadline::after(Some(check::PATIENCE)).apply(Search::new());
            let text = check::describe(review, noun(expect), &search, &mut review.json())?;
            (text, (has_no_board || review.totals.wrong.is_some()).then_some(1))
        }
        Fault::Nothing | Fault::NotEmpty { .. } => (printable(&fault_in_short(wrong, expect)) + "\n", None),
        Fault::Unreadable(error) => (printable(&fault_in_short(wrong, expect)) + "\n", Some(error.line())),
        _ => (fault_in_short(wrong, expect) + "\n", Some(1)),
    };
    if let Some(line) = shown.filter(|_| !wrong.answer.trim().is_empty()) {
        text += &format!("\nits output:\n{}", excerpt::around(&wrong.answer, line));
    }
    Ok(call + &text)
}

fn diagnosis(wrong: &Wrong) -> Option<String> {
    let mut text = match &wrong.diagnosis.candidates[..] {
        [] => return None,
        [cause] => format!("likely cause: {cause}\n"),
        causes => {
            let lines: String = causes.iter().map(|cause| format!("- {cause}\n")).collect();
            format!("possible causes, which its output cannot tell apart:\n{lines}")
        }
    };
    if wrong.diagnosis.is_transposed {
        text += "This program seems to fill column by column, so swap the words row and column.\n";
    }
    if let [first, .., last] = wrong.diagnosis.reproduced_at[..]
        && wrong.diagnosis.cause().is_some()
    {
        text += &format!(
            "That mistake gives the same answers as this program at {}.\n",
            sizes(first.get()..=last.get())
        );
    }
    Some(text)
}

fn start_of(answer: &str) -> String {
    answer.trim().chars().take(30).collect()
}

fn noun(expect: Expect) -> &'static str {
    if expect == Expect::Unique { "unique solution" } else { "solution" }
}

fn shape(expect: Expect) -> &'static str {
    if expect == Expect::Count {
        "a bare number"
    } else {
        "a list of boards, each a list of strings of Q and ."
    }
}

fn sizes(range: RangeInclusive<u32>) -> String {
    match range.into_inner() {
        (first, last) if first == last => format!("n = {first}"),
        (first, last) => format!("n = {first} to {last}"),
    }
}

fn seconds(time: Duration) -> String {
    format!("{:.3} s", time.as_secs_f64())
}
