//! `queens check --all`: a whole answer.

use super::{Check, Outcome, counted, faults, indented};
use crate::draw;
use anyhow::{Context, Result};
use queens::{Grade, Grader, Solution};

pub(super) fn grade(check: &Check) -> Result<Outcome> {
    let mut grader = check.reading.size.map(Grader::new).transpose()?;
    let assumptions = check.reading.each_board(&check.file, |board, _| {
        match &mut grader {
            Some(grader) => grader.add(&board),
            None => grader.insert(Grader::new(board.size())?).add(&board),
        }
        Ok(())
    })?;
    let grader = grader.context(
        "an empty list is right for n = 0, 2 and 3 only, and does not tell n; give it with --size",
    )?;
    let grade = grader.finish(&check.options.search())?;
    Ok(Outcome {
        right: grade.is_correct(),
        text: text(&grade),
        json: serde_json::to_value(&grade)?,
        assumptions,
    })
}

fn text(grade: &Grade) -> String {
    let (n, boards) = (grade.size, counted(grade.boards, "board"));
    if grade.is_correct() {
        return format!("correct: {boards}, every solution for n = {n} once\n");
    }
    let mut text = format!(
        "wrong: {boards}, where n = {n} has {}: {} invalid, {} repeated, {} missing\n",
        counted(grade.solutions, "solution"),
        grade.invalid,
        grade.repeated,
        grade.missing,
    );
    let drawn = |solution: &Solution| indented(&draw::Board::of(&solution.into()).to_string());
    if let Some((number, board)) = &grade.invalid_example {
        text += &match board.size() {
            size if size != n => format!("\ninvalid: board {number} is {size}×{size}\n"),
            _ => format!("\ninvalid, such as board {number}:\n{}", faults(board, &queens::check(board))),
        };
    }
    if let Some((number, earlier, solution)) = &grade.repeated_example {
        text += &format!(
            "\nrepeated, such as board {number}, which is board {earlier} again:\n{}",
            drawn(solution)
        );
    }
    if let Some(solution) = &grade.missing_example {
        text += &format!("\nmissing, such as:\n{}", drawn(solution));
    }
    text.extend(grade.cause.map(|cause| format!("\nlikely cause: {cause}\n")));
    text
}
