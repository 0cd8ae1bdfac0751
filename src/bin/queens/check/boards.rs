//! `queens check`: each board on its own.

use super::{Check, Outcome, counted, faults};
use crate::options::within;
use anyhow::{Result, ensure};
use queens::{Error, Method, Position, Search, Verdict};
use serde_json::{Value, json};
use std::time::Duration;

/// So many faulty boards are described, and the rest only counted.
const REPORTED: usize = 10;
/// The time for asking whether unfinished boards can be finished, unless `--time-limit` gives another.
const PATIENCE: Duration = Duration::from_secs(2);

struct Fault {
    number: u64,
    line: usize,
    board: Position,
    verdict: Verdict,
}

pub(super) fn judge(check: &Check) -> Result<Outcome> {
    let (mut boards, mut invalid, mut sizes, mut reported) = (0u64, 0u64, None, Vec::new());
    let assumptions = check.reading.each_board(&check.file, |board, line| {
        let (verdict, size) = (queens::check(&board), board.size());
        boards += 1;
        sizes = Some(sizes.map_or(Some(size), |common: Option<_>| common.filter(|&common| common == size)));
        invalid += u64::from(!verdict.is_solution());
        if !verdict.is_solution() && reported.len() < REPORTED {
            reported.push(Fault { number: boards, line, board, verdict });
        }
        Ok(())
    })?;
    ensure!(boards > 0, "the input is an empty list; `queens check --all --size N` grades it as an answer");

    let n = sizes.flatten().map(queens::Size::get);
    let of_size = n.map_or(String::new(), |n| format!(" for n = {n}"));
    let mut text = match (boards, invalid) {
        (1, 0) => format!("valid: a solution{of_size}\n"),
        (_, 0) => format!("valid: all {boards} boards are solutions{of_size}\n"),
        (1, _) => format!("not a solution{of_size}:\n"),
        (_, 1) => format!("1 of {boards} boards is not a solution\n"),
        _ => format!("{invalid} of {boards} boards are not solutions\n"),
    };
    let search = within(check.options.search(), check.options.time_limit.unwrap_or(PATIENCE));
    let mut described = Vec::new();
    for Fault { number, line, board, verdict } in &reported {
        if boards > 1 {
            text += &format!("\nboard {number}, line {line}:\n");
        }
        text += &faults(board, verdict);
        let mut fault = json!(verdict);
        (fault["board"], fault["line"]) = (json!(number), json!(line));
        if verdict.is_peaceful() {
            let (finishable, words) = outlook(&search, board)?;
            text += &format!("  no queen attacks another, {words}\n");
            fault["can_be_finished"] = json!(finishable);
        }
        described.push(fault);
    }
    if invalid > reported.len() as u64 {
        text += &format!("\nand {} more\n", counted(invalid - reported.len() as u64, "faulty board"));
    }
    let json = json!({ "n": n, "valid": invalid == 0, "boards": boards, "invalid": invalid, "faults": Value::from(described) });
    Ok(Outcome { right: invalid == 0, text, json, assumptions })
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
