use super::{Cause, cause, check};
use crate::{Error, Position, Search, Size, Solution};
use std::collections::HashMap;

/// Grading counts all solutions, and the answer for a larger board would not fit a file anyway.
const MAX_GRADED: u32 = 20;

/// A solution's columns, in a form that is small and quick to hash.
pub(super) type Key = [u8; MAX_GRADED as usize];

pub(super) fn key(columns: impl Iterator<Item = u32>) -> Key {
    let mut key = Key::default();
    key.iter_mut().zip(columns).for_each(|(slot, column)| *slot = column as u8);
    key
}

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
    /// Each valid solution, and the number of the board that first had it.
    pub(super) seen: HashMap<Key, u64>,
    pub(super) first: Option<Position>,
    pub(super) all_alike: bool,
    /// Whether every board has a queen in each row, and in which directions any two clash.
    pub(super) all_full: bool,
    pub(super) directions: [bool; 4],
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
        Ok(Self {
            grade,
            seen: HashMap::new(),
            first: None,
            all_alike: true,
            all_full: true,
            directions: [false; 4],
        })
    }

    /// Takes the answer's next board.
    pub fn add(&mut self, board: &Position) {
        let (grade, verdict) = (&mut self.grade, check(board));
        grade.boards += 1;
        self.all_alike &= self.first.get_or_insert_with(|| board.clone()) == board;
        self.all_full &= board.size() == grade.size && board.has_one_queen_a_row();
        self.directions = std::array::from_fn(|line| self.directions[line] | verdict.directions[line]);
        let columns = || board.queens().iter().map(|queen| queen.column);
        if board.size() != grade.size || !verdict.is_solution() {
            grade.invalid += 1;
            if grade.invalid == 1 {
                grade.invalid_example = Some((grade.boards, board.clone()));
            }
        } else if let earlier = *self.seen.entry(key(columns())).or_insert(grade.boards)
            && earlier != grade.boards
        {
            grade.repeated += 1;
            grade.repeated_example.get_or_insert_with(|| (grade.boards, earlier, Solution::new(columns())));
        }
    }

    /// Takes a board that could not be read, and tells whether it is the first invalid one.
    pub(super) fn add_malformed(&mut self) -> bool {
        (self.all_alike, self.all_full) = (false, false);
        self.grade.boards += 1;
        self.grade.invalid += 1;
        self.grade.invalid == 1
    }

    /// Compares the boards with all solutions.
    ///
    /// # Errors
    /// [`Error::KernelUnavailable`] or [`Error::Cancelled`].
    pub fn finish(mut self, search: &Search) -> Result<Grade, Error> {
        let empty = Position::new(self.grade.size);
        // The usual answer to the exercise has no board for n = 0.
        let excused = self.grade.size.get() == 0 && self.grade.boards == 0;
        self.grade.solutions = search.count(&empty)?;
        self.grade.missing = self.grade.solutions - self.seen.len() as u128 - u128::from(excused);
        if self.grade.missing > 0 {
            let is_seen = |solution: &Solution| self.seen.contains_key(&key(solution.columns()));
            let mut solutions = search.solutions(&empty)?;
            self.grade.missing_example =
                solutions.find(|next| !next.as_ref().is_ok_and(is_seen)).transpose()?;
        }
        if !self.grade.is_correct() {
            self.grade.cause = cause::likely(&self, search)?;
        }
        Ok(self.grade)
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
            let mut example = check(board).json();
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
