use super::diagnosis::{Evidence, Given, diagnose};
use super::listed::{Listed, MAX_GRADED, key};
use super::{Cause, check};
use crate::{Error, Position, Search, Size, Solution};

/// Grades an answer to "list every solution", whose boards may come in any order.
///
/// ```
/// use queens::{Cause, Grader, Position, Search, Size};
///
/// let mut grader = Grader::new(Size::CHESS)?;
/// grader.add(&Position::from(&queens::solve(8)?.expect("eight queens fit")));
/// let grade = grader.finish(&Search::new())?;
/// assert_eq!((grade.missing, grade.cause), (91, Some(Cause::StoppedAtFirst)));
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Debug)]
pub struct Grader {
    pub(super) grade: Grade,
    listed: Listed,
    /// One solution is to stand for its rotations and reflections.
    up_to_symmetry: bool,
}

/// How an answer compares with the list of all solutions. Boards are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// The size that was asked for.
    pub size: Size,
    /// The boards in the answer.
    pub boards: u64,
    /// The solutions that exist.
    pub solutions: u128,
    /// The boards that are no solution of this size.
    pub invalid: u64,
    /// The first of those, with its number.
    pub invalid_example: Option<(u64, Position)>,
    /// The boards that repeat an earlier solution.
    pub repeated: u64,
    /// The numbers of the first of those and of the board that it repeats, and their solution.
    pub repeated_example: Option<(u64, u64, Solution)>,
    /// The solutions that the answer lacks.
    pub missing: u128,
    /// The first of those, in backtracking order.
    pub missing_example: Option<Solution>,
    /// A mistake that would give exactly this answer.
    pub cause: Option<Cause>,
}

impl Grader {
    /// Starts on an answer for boards of this size.
    ///
    /// # Errors
    /// [`Error::TooLarge`] above n = 20.
    pub fn new(size: Size) -> Result<Self, Error> {
        let grade = Grade {
            size: size.at_most(MAX_GRADED, "grading a list of all solutions")?,
            boards: 0,
            solutions: 0,
            invalid: 0,
            invalid_example: None,
            repeated: 0,
            repeated_example: None,
            missing: 0,
            missing_example: None,
            cause: None,
        };
        Ok(Self { grade, listed: Listed::new(size), up_to_symmetry: false })
    }

    pub(super) fn up_to_symmetry(self) -> Self {
        Self { up_to_symmetry: true, ..self }
    }

    /// Takes the answer's next board.
    pub fn add(&mut self, board: &Position) {
        let (grade, columns) = (&mut self.grade, || board.queens().iter().map(|queen| queen.column));
        grade.boards += 1;
        if board.size() != grade.size || !check(board).is_solution() {
            self.listed.add_invalid((board.size() == grade.size).then(|| board.queens().to_vec()));
            self.listed.has_other_sizes |= board.size() != grade.size;
            grade.invalid += 1;
            if grade.invalid == 1 {
                grade.invalid_example = Some((grade.boards, board.clone()));
            }
        } else if let Some(earlier) = self.listed.add_solution(match self.up_to_symmetry {
            true => key(Solution::new(columns()).canonical().columns()),
            false => key(columns()),
        }) {
            grade.repeated += 1;
            grade.repeated_example.get_or_insert_with(|| (grade.boards, earlier, Solution::new(columns())));
        }
    }

    /// Takes a board that could not be read, and tells whether it is the first invalid one.
    pub(super) fn add_malformed(&mut self, is_of_other_size: bool) -> bool {
        self.listed.has_other_sizes |= is_of_other_size;
        self.listed.add_invalid(None);
        self.grade.boards += 1;
        self.grade.invalid += 1;
        self.grade.invalid == 1
    }

    /// Compares the boards with all solutions.
    ///
    /// # Errors
    /// [`Error::KernelUnavailable`] or [`Error::Cancelled`].
    pub fn finish(self, search: &Search) -> Result<Grade, Error> {
        let in_rounds = self.listed.comes_in_rounds;
        let (mut grade, evidence) = self.compare(search)?;
        let has_rounds = grade.solutions > 1 && u128::from(grade.boards).is_multiple_of(grade.solutions);
        grade.cause =
            if grade.repeated > 0 && grade.invalid == 0 && grade.missing == 0 && in_rounds && has_rounds {
                Some(Cause::StateKeptBetweenCalls)
            } else {
                diagnose(&[evidence], search)?.cause()
            };
        Ok(grade)
    }

    /// The grade without a cause, and what a diagnosis needs.
    pub(super) fn compare(self, search: &Search) -> Result<(Grade, Evidence), Error> {
        let Self { mut grade, listed, up_to_symmetry } = self;
        let (size, empty) = (grade.size, Position::new(grade.size));
        // The usual answer to the exercise has no board for n = 0.
        let excused = size.get() == 0 && grade.boards == 0;
        grade.solutions = if up_to_symmetry { search.count_unique(size)? } else { search.count(&empty)? };
        grade.missing = grade.solutions - u128::from(listed.distinct()) - u128::from(excused);
        if grade.missing > 0 {
            let mut all =
                if up_to_symmetry { search.unique_solutions(size)? } else { search.solutions(&empty)? };
            grade.missing_example =
                all.find(|next| !next.as_ref().is_ok_and(|it| listed.has(it))).transpose()?;
        }
        let (solutions, is_right) = (grade.solutions, grade.is_correct());
        Ok((grade, Evidence { size, solutions, given: Given::Boards(listed), is_right }))
    }
}

impl Grade {
    /// Whether the answer has every solution once, and nothing else.
    pub fn is_correct(&self) -> bool {
        self.invalid == 0 && self.repeated == 0 && self.missing == 0
    }
}

impl serde::Serialize for Grade {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde_json::{Value, json};
        let columns = |solution: &Solution| solution.columns().map(|column| column + 1).collect::<Value>();
        let invalid = |(number, board): &(u64, Position)| {
            let mut example = json!(check(board));
            example["board"] = json!(number);
            example["row"] = json!(check(board).first_faulty_row().map(|row| row + 1));
            example
        };
        let repeated = |(number, earlier, solution): &(u64, u64, Solution)| json!({ "board": number, "repeats": earlier, "columns": columns(solution) });
        json!({
            "n": self.size.get(),
            "correct": self.is_correct(),
            "boards": self.boards,
            "solutions": self.solutions.to_string(),
            "invalid": self.invalid,
            "invalid_example": self.invalid_example.as_ref().map(invalid),
            "repeated": self.repeated,
            "repeated_example": self.repeated_example.as_ref().map(repeated),
            "missing": self.missing.to_string(),
            "missing_example": self.missing_example.as_ref().map(|solution| json!({ "columns": columns(solution) })),
            "cause": self.cause,
        })
        .serialize(serializer)
    }
}
