//! `queens check`: each board on its own.

use super::{Check, counted, faults, with_row};
use crate::options::within;
use anyhow::Result;
use queens::review::{Boards, Shown};
use queens::{Error, Method, Position, Search};
use serde_json::{Value, json};
use std::time::Duration;

/// The time for asking whether unfinished boards can be finished, unless `--time-limit` gives another.
const PATIENCE: Duration = Duration::from_secs(2);

/// The verdict in words. Its faults are added to `json` too.
pub(super) fn describe(check: &Check, boards: &Boards, json: &mut Value) -> Result<String> {
    let (mut text, mut described) = (headline(boards), Vec::new());
    let search = within(check.options.search(), check.options.time_limit.unwrap_or(PATIENCE));
    for Shown { number, line, board, verdict } in boards.shown.iter().filter(|_| boards.invalid > 0) {
        let (size, mut fault) = (board.size(), json!(verdict));
        (fault["board"], fault["line"]) = (json!(number), json!(line));
        fault["row"] = json!(verdict.first_faulty_row().map(|row| row + 1));
        if size.get() == 0 {
            text += &format!("\nboard {number}, line {line}, is empty\n");
            fault["valid"] = json!(false);
        } else if size != boards.size {
            text += &format!(
                "\nboard {number}, line {line}, is {size}×{size} among boards of n = {}\n",
                boards.size
            );
            fault["valid"] = json!(false);
        } else {
            if boards.count > 1 {
                text += &format!("\n{}:\n", with_row(format!("board {number}, line {line}"), verdict));
            }
            text += &faults(board, verdict);
            if verdict.is_peaceful() {
                let (finishable, words) = outlook(&search, board)?;
                text += &format!("  no queen attacks another, {words}\n");
                fault["can_be_finished"] = json!(finishable);
            }
        }
        described.push(fault);
    }
    if boards.invalid > described.len() as u64 {
        text += &format!("\nand {} more\n", counted(boards.invalid - described.len() as u64, "faulty board"));
    }
    text.extend(boards.cause.map(|cause| format!("\nlikely cause: {cause}\n")));
    json["faults"] = described.into();
    Ok(text)
}

fn headline(boards: &Boards) -> String {
    let (n, count, distinct) = (boards.size, boards.count, boards.count - boards.repeats);
    let mut text = match (count, boards.invalid) {
        (1, 0) => format!("valid: a solution for n = {n}\n"),
        (_, 0) => format!("valid: all {count} boards are solutions for n = {n}\n"),
        (1, _) => format!("not a solution for n = {n}:\n"),
        (_, 1) => format!("1 of {count} boards is not a solution\n"),
        (_, invalid) => format!("{invalid} of {count} boards are not solutions\n"),
    };
    text += &match boards.repeats {
        0 => String::new(),
        1 => "note: 1 is a repeat\n".into(),
        repeats => format!("note: {repeats} are repeats\n"),
    };
    let partial = boards.solutions.filter(|&solutions| solutions > distinct.into());
    text.extend(partial.map(|all| {
        format!("note: these are {distinct} of the {all} solutions; --all grades a whole answer\n")
    }));
    text
}

fn outlook(search: &Search, board: &Position) -> Result<(Option<bool>, &'static str)> {
    Ok(match search.solve(board, Method::Auto) {
        Ok(Some(_)) => (Some(true), "and the board can be finished: `queens solve --input` does it"),
        Ok(None) => (Some(false), "but the board cannot be finished"),
        Err(Error::Cancelled) => {
            (None, "and the time limit came before it was known whether it can be finished")
        }
        Err(Error::TooLarge { .. }) => (None, "and the board is too large to ask whether it can be finished"),
        Err(error) => return Err(error.into()),
    })
}
