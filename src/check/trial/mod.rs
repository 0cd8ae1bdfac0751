//! Tests a solver at one size after another, and diagnoses its first failure. The caller runs it.

mod judge;
mod output;

pub use super::diagnosis::Diagnosis;
pub use judge::Fault;
pub use output::says_no_solution;

use super::Cause;
use super::diagnosis::{Evidence, FIRST_TELLING, Given, diagnose};
use crate::{Error, Search, Size};
use judge::{Judgement, judge};
use std::ops::RangeInclusive;

/// A failure is confirmed at these sizes.
const TELLING: RangeInclusive<u32> = FIRST_TELLING..=8;
/// After an answer with more boards, the next one would be slow to print and tell nothing new.
const ENOUGH_BOARDS: u64 = 2_000;
/// Right answers above this size are not kept as evidence.
const MAX_KEPT: u32 = 10;

/// What a solver is to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Expect {
    All,
    One,
    Count,
    /// One solution of each class, or their number.
    Unique,
}

#[derive(Clone, Debug)]
pub struct Terms {
    pub sizes: RangeInclusive<u32>,
    pub expect: Expect,
    /// Only LeetCode's own shape is an answer.
    pub strict: bool,
    /// The answers are what a function has returned, not what a program has printed.
    pub are_returned: bool,
}

/// What one run has given.
#[derive(Debug)]
pub struct Printed {
    pub answer: String,
    /// The size and the answer of a second call in the same process.
    pub again: Option<(Size, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Test,
    /// The run only adds evidence, and may fail without harm.
    Confirm,
}

/// `E` is why a run has given no answer.
#[derive(Debug)]
pub enum Outcome<E> {
    Correct {
        /// Whether LeetCode would take every answer as it stands.
        in_leetcodes_shape: bool,
    },
    Failed(Size, E),
    Wrong(Box<Wrong>),
}

#[derive(Debug)]
pub struct Wrong {
    pub size: Size,
    pub answer: String,
    pub fault: Fault,
    /// The size of the second call, if it is that which has failed.
    pub second_call: Option<Size>,
    pub diagnosis: Diagnosis,
    pub ignores_n: Option<IgnoredSize>,
    /// It has found at most one board at all those sizes, as many mistakes would.
    pub finds_next_to_nothing: bool,
}

/// The solver has given the same for two sizes.
#[derive(Clone, Copy, Debug)]
pub struct IgnoredSize {
    pub other: Size,
    /// The size that it seems to have built in.
    pub fixed: Option<Size>,
}

/// Stops at the first size at which the solver fails.
pub fn trial<E>(
    terms: &Terms,
    search: &Search,
    mut run: impl FnMut(Size, Purpose) -> Result<Printed, E>,
) -> Result<Outcome<E>, Error> {
    let (mut evidence, mut in_leetcodes_shape) = (Vec::new(), true);
    for n in terms.sizes.clone() {
        let size = Size::new(n)?;
        let Printed { answer, mut again } = match run(size, Purpose::Test) {
            Ok(printed) => printed,
            Err(failure) => return Ok(Outcome::Failed(size, failure)),
        };
        let mut first = judge(&answer, size, terms, search)?;
        let mut confirm = |size| run(size, Purpose::Confirm).ok().map(|printed| printed.answer);
        // A board of one square does not show whether its symbol is a queen. A larger one does.
        if n == 1
            && first.fault.is_some()
            && let larger = Size::new(FIRST_TELLING)?
            && let Some(example) = confirm(larger)
            && let Some(respelled) = output::with_queen_of(&answer, &example)
            && !terms.strict
            && judge(&example, larger, terms, search)?.fault.is_none()
        {
            first = judge(&respelled, size, terms, search)?;
            again = None;
        }
        if let Some(fault) = first.fault {
            evidence.extend(first.evidence);
            let mut wrong = Wrong::new(size, answer, fault);
            wrong.investigate(evidence, terms, search, confirm)?;
            return Ok(Outcome::Wrong(Box::new(wrong)));
        }
        if let Some((second_size, answer)) = again
            && let Judgement { fault: Some(fault), evidence } = judge(&answer, second_size, terms, search)?
        {
            let alone = (second_size != size).then(|| confirm(second_size).unwrap_or_default());
            // A fault that the second size has on its own is outside the sizes asked for.
            if alone
                .map(|it| judge(&it, second_size, terms, search))
                .transpose()?
                .is_none_or(|it| it.fault.is_none())
            {
                let mut wrong = Wrong { second_call: Some(second_size), ..Wrong::new(size, answer, fault) };
                if first.evidence.zip(evidence).is_some_and(|(first, second)| adds_to(&first, &second)) {
                    wrong.diagnosis = Diagnosis::of(Cause::StateKeptBetweenCalls);
                }
                return Ok(Outcome::Wrong(Box::new(wrong)));
            }
        }
        in_leetcodes_shape &= !terms.are_returned || output::is_leetcodes(&answer, terms.expect);
        evidence.extend(first.evidence.filter(|_| n <= MAX_KEPT));
    }
    Ok(Outcome::Correct { in_leetcodes_shape })
}

/// Whether the second answer is as long as the first and the right one together.
fn adds_to(first: &Evidence, second: &Evidence) -> bool {
    !matches!(second.given, Given::First(_)) && second.given.len() == first.solutions + second.solutions
}

impl Wrong {
    fn new(size: Size, answer: String, fault: Fault) -> Self {
        Self {
            size,
            answer,
            fault,
            second_call: None,
            diagnosis: Diagnosis::default(),
            ignores_n: None,
            finds_next_to_nothing: false,
        }
    }

    /// Runs more sizes, and looks for a mistake that gives all of their answers.
    fn investigate(
        &mut self,
        mut evidence: Vec<Evidence>,
        terms: &Terms,
        search: &Search,
        mut run: impl FnMut(Size) -> Option<String>,
    ) -> Result<(), Error> {
        if matches!(self.fault, Fault::Nothing) {
            self.diagnosis = Diagnosis::of(Cause::ReturnsNothing);
            return Ok(());
        }
        let (tested, mut is_legible) = (*terms.sizes.start()..=self.size.get(), true);
        for size in TELLING.filter(|n| !tested.contains(n)).flat_map(Size::new) {
            let Some(answer) = run(size) else { break };
            if let Some(fixed) = output::fixed_size([&self.answer, &answer], search)? {
                // A solver for one size is still wrong at that size, if that was the one to test.
                self.ignores_n = Some(IgnoredSize { other: size, fixed })
                    .filter(|_| fixed.map_or(terms.sizes.clone().count() > 1, |fixed| fixed != self.size));
                evidence.retain(|it| it.size == self.size && self.ignores_n.is_none());
                break;
            }
            let found = judge(&answer, size, terms, search)?.evidence;
            let is_long =
                |it: &Evidence| matches!(&it.given, Given::Boards(all) if all.boards > ENOUGH_BOARDS);
            let has_enough = found.as_ref().is_none_or(is_long);
            is_legible &= found.is_some();
            evidence.extend(found);
            if has_enough {
                break;
            }
        }
        evidence.sort_by_key(|it| it.size);
        let has = |wanted: &dyn Fn(Size) -> bool| evidence.iter().any(|it| wanted(it.size));
        // What a faulty solver prints for a tiny board may be no board at all.
        let explains_failure = self.size.get() < FIRST_TELLING || has(&|size| size == self.size);
        if is_legible && explains_failure && has(&|size| size.get() >= FIRST_TELLING) {
            self.diagnosis = diagnose(&evidence, search)?;
            let telling = evidence.iter().filter(|it| it.size.get() >= FIRST_TELLING);
            self.finds_next_to_nothing =
                telling.clone().count() > 1 && telling.map(|it| it.given.len()).sum::<u128>() <= 1;
        }
        Ok(())
    }
}
