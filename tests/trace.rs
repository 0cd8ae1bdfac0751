//! The stream of steps, and the page's view of it.

mod common;

use common::*;
use queens::{Position, Step, Strategy, Trace};
use serde_json::{Value, json};

fn tally(puzzle: &Position, strategy: Strategy, all: bool) -> [u64; 4] {
    let mut trace = Trace::new(puzzle, strategy).unwrap().with_all(all);
    trace.by_ref().for_each(drop);
    let tally = trace.tally();
    [tally.tried, tally.placed, tally.removed, tally.solutions]
}

#[test]
fn eight_queens_take_the_textbook_path() {
    let moves = Trace::new(&empty(8), Strategy::Rows).unwrap().filter_map(|step| match step {
        Step::Place(square) => Some(square.name(size(8)).to_string()),
        Step::Remove(square) => Some(format!("-{}", square.name(size(8)))),
        Step::DeadEnd { .. } => Some("!".into()),
        _ => None,
    });
    assert_eq!(moves.take(12).collect::<Vec<_>>().join(" "), "a8 c7 e6 b5 d4 ! -d4 h4 ! -h4 -b5 g5");
    assert_eq!(tally(&empty(8), Strategy::Rows, false), [876, 113, 105, 1]);
    assert_eq!(tally(&empty(8), Strategy::Rows, true), [15_720, 2_056, 2_056, 92]);
}

#[test]
fn the_counters_match_the_published_ones() {
    for row in known::rows().filter(|row| (4..=10).contains(&row.n)) {
        assert_eq!(Some(tally(&empty(row.n), Strategy::Rows, false)[0]), row.tried_before_first);
        assert_eq!(Some(tally(&empty(row.n), Strategy::Rows, true)[1] + 1), row.tree_nodes);
    }
}

#[test]
fn every_strategy_finds_the_backtracker_s_solutions() {
    let mut random = seeded(9);
    for (n, given) in (0..=7).flat_map(|n| [(n, 0), (n, n.min(1))]) {
        let blocked = some_squares(&mut random, n, 0.1);
        let puzzle = empty(n)
            .with_queens(peaceful_queens(&mut random, n, given as usize))
            .unwrap()
            .with_blocked(blocked)
            .unwrap();
        let expected: Vec<Vec<_>> =
            by_backtracking(&puzzle).iter().map(|solution| solution.queens().collect()).collect();
        for strategy in [Strategy::Rows, Strategy::Squares, Strategy::Fewest, Strategy::Forward] {
            let (mut trace, mut found) = (Trace::new(&puzzle, strategy).unwrap().with_all(true), Vec::new());
            while let Some(step) = trace.next() {
                found.extend((step == Step::Solution).then(|| trace.position().queens().to_vec()));
            }
            found.sort();
            assert_eq!(found, expected, "{strategy:?} on {puzzle:?}");
        }
    }
}

fn ask(request: Value) -> Value {
    serde_json::from_str(&queens::page::respond(&request.to_string(), || false)).unwrap()
}

#[test]
fn a_search_goes_on_from_a_bookmark_as_if_it_had_never_stopped() {
    for (n, strategy) in [(11, "rows"), (8, "squares"), (11, "fewest"), (13, "forward")] {
        let bookmark =
            ask(json!({ "ask": "seek", "n": n, "strategy": strategy, "all": true }))["bookmark"].take();
        let from = bookmark["step"].as_u64().unwrap() + 3;
        let mut stretch = json!({ "ask": "steps", "n": n, "strategy": strategy, "all": true, "from": from, "to": from + 500 });
        let replayed = ask(stretch.clone());
        stretch["bookmark"] = bookmark;
        assert_eq!(ask(stretch), replayed);
        assert_eq!(replayed["steps"].as_array().unwrap().len(), 500);
    }
}

#[test]
fn the_route_still_draws_a_board_and_a_tree() {
    let board = ask(json!({ "ask": "picture", "n": 4, "queens": ["a4", "d3"], "attacks": true }));
    assert!(board["svg"].as_str().unwrap().contains("4×4 board with 2 queens"));
    let tree = ask(json!({ "ask": "tree", "n": 4, "strategy": "rows", "all": false, "from": 0, "to": 20 }));
    assert!(tree["svg"].as_str().unwrap().contains(">d3<"));
}

#[test]
fn the_page_refuses_what_it_cannot_answer() {
    let tally = json!({ "tried": 0, "placed": 0, "removed": 0, "solutions": 0 });
    let forged = json!({ "step": 0, "placed": ["a8", "b7"], "tally": tally });
    for request in [
        json!({ "ask": "board", "n": 33 }),
        json!({ "ask": "board", "n": 8, "queens": ["z9"] }),
        json!({ "ask": "symmetries", "n": 4, "queens": ["a1"] }),
        json!({ "ask": "steps", "n": 8, "strategy": "rows", "all": true, "from": 0, "to": 1_000_000 }),
        json!({ "ask": "seek", "n": 8, "strategy": "rows", "all": true, "bookmark": forged }),
        json!([]),
    ] {
        assert_eq!(ask(request.clone())["error"], "malformed", "{request}");
    }
    assert_eq!(queens::page::respond(r#"{"ask":"count","n":30}"#, || true), r#"{"error":"out_of_time"}"#);
}
