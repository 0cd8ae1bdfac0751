//! `queens check --all`: a whole answer.

use super::{counted, faults, indented, with_row};
use crate::draw;
use queens::{Grade, ReadError, Size, Solution};

pub(super) fn describe_count(n: Size, stated: u128, solutions: u128) -> String {
    let said = |count| if count == 0 { "no solution".into() } else { counted(count, "solution") };
    if stated == solutions {
        format!("correct: n = {n} has {}\n", said(solutions))
    } else {
        format!("wrong: {}, where n = {n} has {}\n", said(stated), said(solutions))
    }
}

pub(super) fn describe(grade: &Grade, malformed: Option<&ReadError>) -> String {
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
    text.extend(malformed.map(|fault| format!("\ninvalid, such as on {fault}\n")));
    if let Some((number, board)) = &grade.invalid_example {
        let verdict = queens::check(board);
        text += &match board.size() {
            size if size != n => format!("\ninvalid: board {number} is {size}×{size}\n"),
            _ => format!(
                "\ninvalid, such as {}:\n{}",
                with_row(format!("board {number}"), &verdict),
                faults(board, &verdict)
            ),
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
