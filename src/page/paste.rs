//! The verdict of `queens check` on pasted text.

use super::{Answer, MAX_SIZE, marks};
use crate::review::{Demand, Failure, Finding, review};
use crate::{Error, InputFormat, Method, Position, Reader, Search, Size};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
pub(super) struct Paste {
    text: String,
    /// If it is left out, the shape of the text decides.
    all: Option<bool>,
    size: Option<u32>,
    format: Option<String>,
}

impl Paste {
    pub(super) fn answer(&self, search: &Search) -> Answer {
        let size = self.size.map(|n| Size::new(n)?.at_most(MAX_SIZE, "the page")).transpose()?;
        let format = self.format.as_deref().map(str::parse::<InputFormat>).transpose()?;
        let reader = size.map_or(Reader::new(), |size| Reader::new().size(size));
        match self.verdict(format.map_or(reader, |format| reader.format(format)), search) {
            Ok(answer) => Ok(answer),
            Err(Failure::Unreadable(error)) => Ok(json!(error)),
            Err(Failure::Search(Error::TooLarge { limit, .. })) => {
                Ok(json!({ "problem": { "kind": "too_large", "limit": limit } }))
            }
            Err(Failure::Search(error)) => Err(error.into()),
        }
    }

    fn verdict(&self, reader: Reader, search: &Search) -> Result<Value, Failure> {
        let demand = match self.all {
            Some(true) => Demand::AllSolutions,
            Some(false) => Demand::EachBoard,
            None => Demand::ByShape,
        };
        let review = review(&self.text, reader, demand, search)?;
        let mut answer = review.json();
        match &review.finding {
            Finding::Boards(boards) => {
                boards.size.at_most(MAX_SIZE, "the page")?;
                // The first board is left out only if it is too large, and then it is a fault or has the size above.
                let shown = &boards.shown[0];
                answer["size"] = boards.size.get().into();
                answer["shown"] = example(shown.number, &shown.board)?;
                if shown.verdict.is_peaceful() && !shown.verdict.is_solution() {
                    let found = search.solve(&shown.board, Method::Auto).ok();
                    answer["shown"]["can_be_finished"] = json!(found.map(|found| found.is_some()));
                }
            }
            Finding::Answer(grade, _) => {
                if let Some((number, board)) = &grade.invalid_example {
                    answer["invalid_example"] = example(*number, board)?;
                }
                if let Some((.., solution)) = &grade.repeated_example {
                    answer["repeated_example"]["marks"] = marks(&solution.into()).into();
                }
                if let Some(solution) = &grade.missing_example {
                    answer["missing_example"]["marks"] = marks(&solution.into()).into();
                }
            }
            Finding::Count { .. } | Finding::Nothing(_) => {}
        }
        answer["assumptions"] = json!(review.assumptions);
        Ok(answer)
    }
}

fn example(number: u64, board: &Position) -> Result<Value, Error> {
    board.size().at_most(MAX_SIZE, "the page")?;
    let mut example = super::play::board(board);
    example["board"] = number.into();
    Ok(example)
}
