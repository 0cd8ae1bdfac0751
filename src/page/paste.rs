//! The verdict of `queens check` on pasted text.

use super::{Answer, MAX_SIZE, marks};
use crate::{Error, Grader, InputFormat, Method, Position, ReadError, Reader, Search, Size};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
pub(super) struct Paste {
    text: String,
    all: bool,
    size: Option<u32>,
    format: Option<String>,
}

enum Failure {
    Unreadable(ReadError),
    Search(Error),
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self::Unreadable(error)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Search(error)
    }
}

impl Paste {
    pub(super) fn answer(&self, search: &Search) -> Answer {
        let size = self.size.map(|n| Size::new(n)?.at_most(MAX_SIZE, "the page")).transpose()?;
        let format = self.format.as_deref().map(str::parse::<InputFormat>).transpose()?;
        let reader = size.map_or(Reader::new(), |size| Reader::new().size(size));
        let reader = format.map_or(reader, |format| reader.format(format));
        match if self.all { self.grade(reader, size, search) } else { self.judge(reader, search) } {
            Ok(answer) => Ok(answer),
            Err(Failure::Unreadable(error)) => Ok(json!({ "line": error.line(), "problem": error.problem })),
            Err(Failure::Search(Error::TooLarge { limit, .. })) => {
                Ok(json!({ "problem": { "kind": "too_large", "limit": limit } }))
            }
            Err(Failure::Search(error)) => Err(error.into()),
        }
    }

    /// Shows the first faulty board, or else the first board.
    fn judge(&self, reader: Reader, search: &Search) -> Result<Value, Failure> {
        let (mut boards, mut invalid, mut shown) = (0u64, 0u64, None);
        let assumptions = reader.for_each(&self.text, |board, _| {
            search.go_on()?;
            board.size().at_most(MAX_SIZE, "the page")?;
            let faulty = !crate::check(&board).is_solution();
            boards += 1;
            invalid += u64::from(faulty);
            if boards == 1 || faulty && invalid == 1 {
                shown = Some((boards, board));
            }
            Ok::<(), Failure>(())
        })?;
        let Some((number, board)) = shown else { return Ok(json!({ "problem": { "kind": "no_board" } })) };
        let mut example = example(number, &board);
        if invalid > 0 && crate::check(&board).is_peaceful() {
            example["can_be_finished"] =
                json!(search.solve(&board, Method::Auto).ok().map(|found| found.is_some()));
        }
        Ok(json!({ "boards": boards, "invalid": invalid, "shown": example, "assumptions": assumptions }))
    }

    fn grade(&self, reader: Reader, size: Option<Size>, search: &Search) -> Result<Value, Failure> {
        let mut grader = size.map(Grader::new).transpose()?;
        let assumptions = reader.for_each(&self.text, |board, _| {
            search.go_on()?;
            board.size().at_most(MAX_SIZE, "the page")?;
            match &mut grader {
                Some(grader) => grader.add(&board),
                None => grader.insert(Grader::new(board.size())?).add(&board),
            }
            Ok::<(), Failure>(())
        })?;
        let Some(grader) = grader else { return Ok(json!({ "problem": { "kind": "no_size" } })) };
        let grade = grader.finish(search)?;
        let mut answer = json!(grade);
        if let Some((number, board)) = &grade.invalid_example {
            answer["invalid_example"] = example(*number, board);
        }
        if let Some((.., solution)) = &grade.repeated_example {
            answer["repeated_example"]["marks"] = marks(&solution.into()).into();
        }
        if let Some(solution) = &grade.missing_example {
            answer["missing_example"]["marks"] = marks(&solution.into()).into();
        }
        answer["assumptions"] = json!(assumptions);
        Ok(answer)
    }
}

fn example(number: u64, board: &Position) -> Value {
    let mut example = super::play::board(board);
    example["board"] = number.into();
    example
}
