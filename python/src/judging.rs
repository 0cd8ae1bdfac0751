//! The verdicts of `queens check` and `queens test`.

use crate::running::{Stop, exception};
use crate::solution::picture;
use anstream::adapter::strip_str;
use pyo3::prelude::*;
use queens::review::{Demand, Failure, Finding, review};
use queens::trial::{Expect, Outcome, Printed, Purpose, Terms, trial};
use queens::{Cause, InputFormat, Reader, Size, program};

/// Whether it is right, the verdict in words and as JSON, and if it is right a picture of its first board.
#[pyfunction]
pub fn check(
    py: Python,
    text: &str,
    n: Option<u32>,
    from_zero: bool,
) -> PyResult<(bool, String, String, Option<String>)> {
    let stop = Stop::default();
    let judge = || {
        let reader = n.map(Size::new).transpose()?.into_iter().fold(Reader::new(), Reader::size);
        let reader = if from_zero { reader.format(InputFormat::ColumnsFromZero) } else { reader };
        let review =
            review(text, reader, Demand::EachBoard, &stop.search()).map_err(|failure| match failure {
                Failure::Unreadable(error) => anyhow::Error::from(error),
                Failure::Search(error) => error.into(),
            })?;
        let mut json = review.json();
        let mut words = program::describe_review(
            &review,
            "solution",
            &stop.search().time_limit(program::PATIENCE),
            &mut json,
        )?;
        words.extend(review.assumptions.iter().map(|assumption| format!("note: {assumption}\n")));
        // A notebook shows the picture in place of the words, and a fault needs the words.
        let shown = match &review.finding {
            Finding::Boards(boards) if review.is_right() => boards.shown.first(),
            _ => None,
        };
        let svg = shown.and_then(|shown| picture(&shown.board));
        anyhow::Ok((review.is_right(), strip_str(words.trim_end()).to_string(), json.to_string(), svg))
    };
    stop.run(py, judge)?.map_err(exception)
}

/// What a call has returned, and the size and the answer of a second call.
type Answers = (String, Option<(u32, String)>);

/// The first size that fails, the causes that fit, and the fault in words, which is empty if the call itself failed.
/// `call` takes a size and whether it only confirms a cause, and gives `None` for a failure.
#[pyfunction]
pub fn test(
    py: Python,
    call: Py<PyAny>,
    sizes: (u32, u32),
    expect: &str,
    strict: bool,
    keeps_state: Py<PyAny>,
) -> PyResult<(Option<u32>, Vec<String>, String)> {
    let expect = match expect {
        "all" => Expect::All,
        "one" => Expect::One,
        "count" => Expect::Count,
        "unique" => Expect::Unique,
        _ => return Err(exception(anyhow::anyhow!("expect is \"all\", \"one\", \"count\" or \"unique\""))),
    };
    let terms = Terms { sizes: sizes.0..=sizes.1, expect, strict, are_returned: true };
    program::refuse_past_limits(&terms).map_err(exception)?;
    let stop = Stop::default();
    let answer =
        |py: Python, arguments: (u32, bool)| call.call1(py, arguments)?.extract::<Option<Answers>>(py);
    let outcome = stop.serve(py, answer, |ask| {
        trial(&terms, &stop.search(), |size, purpose| {
            let (answer, again) = ask((size.get(), purpose == Purpose::Confirm)).flatten().ok_or(())?;
            Ok(Printed { answer, again: again.and_then(|(n, answer)| Some((Size::new(n).ok()?, answer))) })
        })
    })?;
    Ok(match outcome.map_err(exception)? {
        // A second call that was wrong has been put down to its size, if it was wrong again.
        Outcome::Correct { .. } if keeps_state.call0(py)?.is_truthy(py)? => {
            let cause = Cause::StateKeptBetweenCalls;
            (
                Some(sizes.0),
                vec![name(&cause)],
                format!("each call returns more than the last\n\nlikely cause: {cause}"),
            )
        }
        Outcome::Correct { .. } => (None, Vec::new(), String::new()),
        Outcome::Failed(size, ()) => (Some(size.get()), Vec::new(), String::new()),
        Outcome::Wrong(mut wrong) => {
            // Here all calls share one process, and some may have come before the test.
            if keeps_state.call0(py)?.is_truthy(py)? {
                wrong.diagnosis = Default::default();
                wrong.diagnosis.candidates.push(Cause::StateKeptBetweenCalls);
            }
            let mut parts = program::describe_wrong(&wrong, expect).map_err(exception)?;
            parts.extend(
                wrong
                    .ignores_n
                    .map(|_| "It gives the same answer for two sizes, so it seems to ignore n.".into()),
            );
            let causes = wrong.diagnosis.candidates.iter().map(name).collect();
            (Some(wrong.size.get()), causes, strip_str(parts.join("\n").trim_end()).to_string())
        }
    })
}

fn name(cause: &Cause) -> String {
    serde_json::json!(cause).as_str().unwrap_or_default().to_owned()
}
