//! `queens check`: each board on its own.

use super::{counted, faults, with_row};
use anyhow::Result;
use queens::review::{Boards, Shown};
use queens::{Error, Method, Position, Search, Shortage};
use serde_json::{Value, json};

/// The verdict in words. Its faults are added to `json` too.
pub(super) fn describe(boards: &Boards, search: &Search, json: &mut Value) -> Result<String> {
    let (mut text, mut described) = (headline(boards), Vec::new());
    for Shown { number, line, board, verdict, lost_givens } in
        boards.shown.iter().filter(|_| boards.invalid > 0)
    {
        let (size, mut fault) = (board.size(), json!(verdict));
        (fault["board"], fault["line"]) = (json!(number), json!(line));
        fault["row"] = json!(verdict.first_faulty_row().map(|row| row + 1));
        if size.get() == 0 {
            text += &format!("\nboard {number}, line {line}, is empty\n");
            fault["valid"] = json!(false);
        } else if size != boards.size {
            let others = if boards.of_puzzle { ", and the puzzle has" } else { " among boards of" };
            text += &format!("\nboard {number}, line {line}, is {size}×{size}{others} n = {}\n", boards.size);
            fault["valid"] = json!(false);
        } else {
            if boards.count > 1 {
                text += &format!("\n{}:\n", with_row(format!("board {number}, line {line}"), verdict));
            }
            if boards.of_puzzle {
                let names: Vec<String> =
                    lost_givens.iter().map(|given| given.name(size).to_string()).collect();
                text += &on_lost_givens(&names);
                fault["valid"] = json!(false);
                fault["lost_givens"] = json!(names);
            }
            if !verdict.is_solution() {
                text += &faults(board, verdict);
            }
            if verdict.is_peaceful() && lost_givens.is_empty() {
                let (finishable, words) = outlook(search, board)?;
                text += &format!("  no queen attacks another, {words}\n");
                fault["can_be_finished"] = json!(finishable);
            }
        }
        described.push(fault);
    }
    if boards.invalid > described.len() as u64 {
        text += &format!("\nand {} more\n", counted(boards.invalid - described.len() as u64, "faulty board"));
    }
    json["faults"] = described.into();
    Ok(text)
}

fn on_lost_givens(names: &[String]) -> String {
    const NAMED: usize = 10;
    match names {
        [] => String::new(),
        [name] => format!("  the given queen on {name} is missing\n"),
        _ if names.len() <= NAMED => format!("  the given queens on {} are missing\n", names.join(", ")),
        _ => format!(
            "  {} given queens are missing, first those on {}\n",
            names.len(),
            names[..NAMED].join(", ")
        ),
    }
}

pub(super) fn summary(boards: &Boards) -> String {
    let task = if boards.of_puzzle { "of the puzzle".into() } else { format!("for n = {}", boards.size) };
    let count = boards.count;
    match (count, boards.invalid) {
        (1, 0) => format!("valid: a solution {task}"),
        (_, 0) => format!("valid: all {count} boards are solutions {task}"),
        (1, _) => format!("not a solution {task}"),
        (_, 1) => format!("1 of {count} boards is not a solution"),
        (_, invalid) => format!("{invalid} of {count} boards are not solutions"),
    }
}

fn headline(boards: &Boards) -> String {
    let distinct = boards.count - boards.repeats;
    let mut text = summary(boards) + if (boards.count, boards.invalid) == (1, 1) { ":\n" } else { "\n" };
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

fn outlook(search: &Search, board: &Position) -> Result<(Option<bool>, String)> {
    let (finishable, words) = match search.solve(board, Method::Auto) {
        Ok(Some(_)) => (Some(true), "and the board can be finished: `queens solve --input` does it"),
        Ok(None) => (Some(false), "but the board cannot be finished"),
        Err(Error::Cancelled) => {
            (None, "and the time limit came before it was known whether it can be finished")
        }
        Err(Error::TooLarge { .. }) => (None, "and the board is too large to ask whether it can be finished"),
        Err(error) => return Err(error.into()),
    };
    let shortage = (finishable == Some(false)).then(|| Shortage::of(board)).flatten();
    Ok((finishable, shortage.map_or(words.into(), |shortage| format!("{words}: {shortage}"))))
}
