//! `queens check --all`: a whole answer.

use super::{counted, faults, indented, with_row};
use crate::program::draw;
use crate::program::exit::one_line;
use queens::{Grade, ReadError, Size, Solution};

pub(super) fn summary_of_count(n: Size, stated: u128, solutions: u128, noun: &str) -> String {
    let said = |count| solutions_in_words(count, noun);
    if stated == solutions {
        format!("n = {n} has {}", said(solutions))
    } else {
        format!("{}, where n = {n} has {}", said(stated), said(solutions))
    }
}

pub(super) fn summary(grade: &Grade, noun: &str) -> String {
    let (n, boards) = (grade.size, counted(grade.boards, "board"));
    if grade.is_correct() {
        return format!("{boards}, every {noun} for n = {n} once");
    }
    format!(
        "{boards}, where n = {n} has {}: {} invalid, {} repeated, {} missing",
        solutions_in_words(grade.solutions, noun),
        grade.invalid,
        grade.repeated,
        grade.missing,
    )
}

fn solutions_in_words(count: u128, noun: &str) -> String {
    if count == 0 { "no solution".into() } else { counted(count, noun) }
}

/// One board for each kind of fault.
pub(super) fn examples(grade: &Grade, malformed: Option<&ReadError>) -> String {
    let (n, mut text) = (grade.size, String::new());
    let drawn = |solution: &Solution| indented(&draw::Board::of(&solution.into()).to_string());
    text.extend(malformed.map(|fault| format!("\ninvalid, such as on {}\n", one_line(&fault.to_string()))));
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
    text
}
