//! The verdict on one run's output.

use super::{Expect, Terms, output};
use crate::check::diagnosis::{Evidence, Given};
use crate::check::review::{self, Failure, Finding, Review};
use crate::check::totals::{self, Counts};
use crate::notation::{Problem, Reading, Total, Voice};
use crate::{Error, Grader, InputFormat, ReadError, Reader, Search, Size};

/// What a function that gives one solution may return where there is none.
const NOTHING: [&str; 7] = ["None", "null", "undefined", "-1", "''", "\"\"", ""];

#[derive(Debug)]
pub enum Fault {
    Unreadable(ReadError),
    /// `None`, `null` or the like.
    Nothing,
    /// A function has returned something else where there is no solution.
    NotEmpty {
        wanted: &'static str,
    },
    /// A right answer, in a shape that LeetCode would not take.
    NotLeetCodes,
    /// A count where boards were expected.
    OnlyCount(u128),
    /// So many boards, and no count.
    NoCount(usize),
    /// No board where one was expected.
    NoBoard,
    /// So many different solutions where one was expected.
    Several(u64),
    /// What `queens check` would say.
    Reviewed(Box<Review>),
}

pub(super) struct Judgement {
    pub fault: Option<Fault>,
    /// `None` where the output does not show what the solver has found.
    pub evidence: Option<Evidence>,
}

impl From<Fault> for Judgement {
    fn from(fault: Fault) -> Self {
        Self { fault: Some(fault), evidence: None }
    }
}

/// An answer is right if one way to read it is. Otherwise the likeliest way has the verdict.
pub(super) fn judge(text: &str, size: Size, terms: &Terms, search: &Search) -> Result<Judgement, Error> {
    let (readers, mut likeliest) = (readers(text, size), None);
    for way in output::with_and_without_prompt(text) {
        for &reader in &readers {
            let judgement = match (Judge { size, terms, search }).read(&way, reader) {
                Ok(judgement) => judgement,
                Err(Failure::Unreadable(error)) => Fault::Unreadable(error).into(),
                Err(Failure::Search(error)) => return Err(error),
            };
            if judgement.fault.is_none() {
                let wanted = if terms.expect == Expect::Count { "0" } else { "[]" };
                // A program may print -1 or a sentence. A function that returns one has returned a wrong value.
                let is_empty = || match terms.expect {
                    Expect::All | Expect::Count => text.trim() == wanted,
                    Expect::One | Expect::Unique => {
                        NOTHING.contains(&text.trim()) || output::says_no_solution(text)
                    }
                };
                if terms.are_returned && matches!(size.get(), 2 | 3) && !is_empty() {
                    return Ok(Fault::NotEmpty { wanted }.into());
                }
                let is_misshapen = terms.strict && !output::is_leetcodes(text, terms.expect);
                return Ok(Judgement { fault: is_misshapen.then_some(Fault::NotLeetCodes), ..judgement });
            }
            likeliest.get_or_insert(judgement);
        }
    }
    Ok(likeliest.expect("there is a way to read every text"))
}

/// The likeliest first. Only the smallest boards leave a doubt.
fn readers(text: &str, size: Size) -> Vec<Reader> {
    let reader = Reader::new().size(size);
    let [from_zero, from_one] =
        [InputFormat::ColumnsFromZero, InputFormat::Columns].map(|format| reader.format(format));
    let has_columns =
        |reading: Reading| !reading.entries.is_empty() && reading.entries.iter().all(|it| it.board.is_ok());
    match size.get() {
        // A digit may be a square, a count or the queen's column.
        1 => vec![reader, from_zero, from_one],
        // Two numbers would otherwise be the row and the column of one queen.
        2 if !text.contains('(') && from_one.reading(text).is_ok_and(has_columns) => vec![from_one],
        _ => vec![reader],
    }
}

#[derive(Clone, Copy)]
struct Judge<'a> {
    size: Size,
    terms: &'a Terms,
    search: &'a Search,
}

impl Judge<'_> {
    fn has_solutions(self) -> bool {
        !matches!(self.size.get(), 2 | 3)
    }

    fn read(self, text: &str, reader: Reader) -> Result<Judgement, Failure> {
        let (n, mut is_legible) = (self.size.get(), true);
        let reading = match reader.reading(text) {
            Ok(reading) => reading,
            Err(error) => match error.problem {
                Problem::Nothing { .. }
                    if self.has_solutions()
                        || self.terms.are_returned && self.terms.expect != Expect::One =>
                {
                    return Ok(Fault::Nothing.into());
                }
                Problem::Nothing { .. } | Problem::Empty => Reading::default(),
                // A heading with nothing under it is an empty list. Longer text may hide boards in its words.
                Problem::NoBoard if !(self.terms.are_returned && self.has_solutions()) => {
                    let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
                    is_legible = !text.to_lowercase().contains("true")
                        && text.trim().lines().count() <= 2
                        && numbers.all(|it| it == n.to_string());
                    Reading::default()
                }
                _ => return Err(error.into()),
            },
        };
        let mut totals = totals::meant(&reading);
        // Some programs repeat the size that they were given.
        if matches!(totals[..], [Total { voice: Voice::Lone, count, .. }, _, ..] if count == n.into()) {
            totals.remove(0);
        }
        let counts = totals.iter().filter(|total| total.n.is_none_or(|stated| stated == n));
        let (counts, boards): (Vec<u128>, _) = (counts.map(|it| it.count).collect(), reading.entries.len());
        let only_count = counts.iter().find(|&&count| count > 0 && boards == 0);
        let (finding, evidence) = match (self.terms.expect, only_count) {
            // The smallest board and its count are both written as 1.
            (Expect::Count, _) if counts.is_empty() && boards == 1 && n == 1 => match text.trim() {
                "0" => self.count(&[0])?,
                _ => self.list(reading)?,
            },
            (Expect::Count, _) if counts.is_empty() && (boards > 0 || self.has_solutions()) => {
                return Ok(Fault::NoCount(boards).into());
            }
            (Expect::Count, _) | (Expect::Unique, Some(_)) => self.count(&counts)?,
            (_, Some(&count)) => return Ok(Fault::OnlyCount(count).into()),
            (Expect::One, None) if boards == 0 => {
                let (fault, evidence) = (Fault::NoBoard, self.first(None, !self.has_solutions()));
                return Ok(Judgement {
                    fault: self.has_solutions().then_some(fault),
                    evidence: is_legible.then_some(evidence),
                });
            }
            (Expect::One, None) => {
                let first = reading.entries[0].board.as_ref().ok().map(|board| board.queens().to_vec());
                let finding = review::judge(reading, self.size, &mut Counts::new(self.search), self.search)?;
                match &finding {
                    Finding::Boards(all) if all.invalid == 0 && all.count - all.repeats > 1 => {
                        return Ok(Fault::Several(all.count - all.repeats).into());
                    }
                    _ => is_legible = boards == 1,
                }
                let evidence = self.first(first, finding.is_right());
                (finding, evidence)
            }
            (Expect::All | Expect::Unique, None) => self.list(reading)?,
        };
        // A total may count the boards printed, unless it is itself the answer.
        let counted = match finding {
            Finding::Count { stated, .. } => stated,
            _ => boards as u128,
        };
        // "No solution" above an empty list adds nothing to its verdict.
        totals.retain(|total| boards > 0 || total.count > 0);
        let doubts = Counts::new(self.search).doubts(&totals, counted, self.size)?;
        let review = Review { totals: doubts, ..Review::of(finding) };
        // The faulty solvers list all solutions, not classes.
        let evidence = Some(evidence).filter(|_| is_legible && self.terms.expect != Expect::Unique);
        Ok(Judgement { fault: (!review.is_right()).then(|| Fault::Reviewed(Box::new(review))), evidence })
    }

    fn list(self, reading: Reading) -> Result<(Finding, Evidence), Error> {
        let grader = Grader::new(self.size)?;
        let mut grader = if self.terms.expect == Expect::Unique { grader.up_to_symmetry() } else { grader };
        let malformed = review::feed(&mut grader, reading, self.search)?;
        let (grade, evidence) = grader.compare(self.search)?;
        Ok((Finding::Answer(Box::new(grade), malformed), evidence))
    }

    /// One of the stated counts must be the right one. With none, the program has found nothing.
    fn count(self, counts: &[u128]) -> Result<(Finding, Evidence), Error> {
        let Self { size, search, .. } = self;
        let is_unique = self.terms.expect == Expect::Unique;
        let solutions = if is_unique { search.count_unique(size)? } else { search.count(&size.into())? };
        let stated = counts.iter().copied().min_by_key(|&count| count != solutions).unwrap_or(0);
        let evidence =
            Evidence { size, solutions, given: Given::Count(stated), is_right: stated == solutions };
        Ok((Finding::Count { size, stated, solutions, cause: None }, evidence))
    }

    /// Nothing that looks at a first solution needs the number of all.
    fn first(self, queens: Option<Vec<crate::Square>>, is_right: bool) -> Evidence {
        Evidence {
            size: self.size,
            solutions: self.has_solutions().into(),
            given: Given::First(queens),
            is_right,
        }
    }
}
