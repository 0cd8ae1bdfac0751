//! Made puzzles, the reasoning and the page's hints, against a plain reading of the rules.

mod common;

use common::rules::Sheet;
use common::{all_squares, by_backtracking, empty, peaceful_queens, seeded, size, solves, some_squares};
use queens::puzzle::{Deduction, End, Forced, Lane, Level, Puzzle, Reasoning, SIZES};
use queens::{Position, Search, Square};
use rand::RngExt;
use serde_json::{Value, json};
use std::collections::HashSet;

fn made(n: u32, level: Level, seeds: u64) -> impl Iterator<Item = Puzzle> {
    (0..seeds).map(move |seed| Puzzle::new(size(n), level, seed).unwrap())
}

fn blocked(puzzle: &Position) -> Vec<Square> {
    all_squares(puzzle.size().get()).filter(|&square| puzzle.is_blocked(square)).collect()
}

fn position(n: u32, queens: &[Square], blocked: &[Square]) -> Position {
    empty(n).with_queens(queens.iter().copied()).unwrap().with_blocked(blocked.iter().copied()).unwrap()
}

/// With no solution, one or many.
fn drawn_boards(count: u64) -> impl Iterator<Item = Position> {
    (0..count).map(|seed| {
        let mut random = seeded(seed);
        let (n, given, share) =
            (random.random_range(1..=10), random.random_range(0..3), random.random_range(0.0..0.5));
        let queens = peaceful_queens(&mut random, n, given);
        let mut blocked = some_squares(&mut random, n, share);
        blocked.retain(|square| !queens.contains(square));
        position(n, &queens, &blocked)
    })
}

/// Checks that the step is true of the sheet and needs its rule, and takes it.
fn take(sheet: &mut Sheet, step: &Deduction) {
    let forced_on = |sheet: Sheet, &Forced { line, square }: &Forced| {
        assert_eq!(sheet.free_in(line), [square], "{step:?}");
        sheet.with_queen(square)
    };
    match step {
        Deduction::Place(forced) => *sheet = forced_on(sheet.clone(), forced),
        Deduction::Cross { square, forced, emptied } => {
            assert!(!sheet.has_step(Level::Easy), "{step:?}");
            assert_eq!(
                forced.iter().fold(sheet.with_queen(*square), forced_on).free_in(*emptied),
                [],
                "{step:?}"
            );
            sheet.cross(*square);
        }
    }
}

#[test]
fn a_puzzle_has_one_solution_and_its_level() {
    let check = |n, level| {
        for Puzzle { position, solution, seed, .. } in
            made(n, level, if [6, 8, 12, 16].contains(&n) { 100 } else { 3 })
        {
            assert_eq!(Search::new().count(&position), Ok(1), "{n} {level} {seed}");
            assert_eq!(Sheet::of(&position).level(), Some(level), "{n} {level} {seed}");
            assert!(solves(&solution, &position));
            assert!(blocked(&position).len() as u32 <= n * n / 4 && position.queens().len() as u32 <= n / 3);
        }
    };
    std::thread::scope(|threads| {
        for n in SIZES {
            threads.spawn(move || Level::ALL.map(|level| check(n, level)));
        }
    });
    assert!([5, 17].iter().all(|&n| Puzzle::new(size(n), Level::Easy, 0).is_none()));
}

#[test]
fn seeds_differ_in_their_clues_and_their_solutions() {
    for level in Level::ALL {
        let puzzles: Vec<Puzzle> = made(8, level, 100).collect();
        let clues = puzzles.iter().map(|puzzle| (puzzle.position.queens(), blocked(&puzzle.position)));
        assert!(clues.collect::<HashSet<_>>().len() >= 95);
        // An even choice among the 92 would give 61.
        assert!(puzzles.iter().map(|puzzle| &puzzle.solution).collect::<HashSet<_>>().len() >= 50);
    }
}

#[test]
fn no_clue_is_needless() {
    for (n, level) in [6, 8, 12].into_iter().flat_map(|n| Level::ALL.map(|level| (n, level))) {
        for puzzle in made(n, level, 8) {
            let (given, blocked) = (puzzle.position.queens(), blocked(&puzzle.position));
            for clue in given.iter().chain(&blocked) {
                let others =
                    |squares: &[Square]| squares.iter().copied().filter(|it| it != clue).collect::<Vec<_>>();
                assert!(!Sheet::of(&position(n, &others(given), &others(&blocked))).is_finished_by(level));
            }
        }
    }
}

#[test]
fn every_step_is_true_and_so_is_the_end() {
    let mut ends = [0; 3];
    for puzzle in drawn_boards(1500) {
        let (reasoning, mut sheet) = (Reasoning::of(&puzzle, &Search::new()).unwrap(), Sheet::of(&puzzle));
        assert_eq!(reasoning.level(), sheet.level(), "{puzzle:?}");
        reasoning.steps.iter().for_each(|step| take(&mut sheet, step));
        let (index, is_true) = match reasoning.end {
            End::Solved(solution) => (0, by_backtracking(&puzzle) == [solution]),
            End::Empty(line) => (1, sheet.free_in(line).is_empty() && by_backtracking(&puzzle).is_empty()),
            End::Stuck => (2, !sheet.has_step(Level::Hard)),
            End::Clash | End::TooOpen => (0, false),
        };
        assert!(is_true, "{puzzle:?}");
        ends[index] += 1;
    }
    assert!(ends.iter().all(|&count| count > 100), "{ends:?}");
}

/// The page's questions about one puzzle.
struct Page<'a>(&'a Position);

impl Page<'_> {
    fn ask(&self, question: &str, entries: &[(Square, bool)]) -> Value {
        let name = |square: &Square| square.name(self.0.size()).to_string();
        let names = |squares: &[Square]| squares.iter().map(name).collect::<Vec<_>>();
        let entries: Vec<Value> = entries
            .iter()
            .map(|(square, is_queen)| json!({ "square": name(square), "is_queen": is_queen }))
            .collect();
        let request = json!({
            "ask": question, "n": self.0.size().get(), "queens": names(self.0.queens()),
            "blocked": names(&blocked(self.0)), "entries": entries,
        });
        serde_json::from_str(&queens::page::respond(&request.to_string(), || false)).unwrap()
    }

    fn square(&self, name: &Value) -> Square {
        Square::parse(name.as_str().unwrap(), self.0.size()).unwrap()
    }

    fn line(&self, line: &Value) -> Lane {
        match (line["row"].as_str(), line["column"].as_str()) {
            (Some(rank), _) => Lane::Row(self.square(&json!(format!("a{rank}"))).row),
            (_, file) => Lane::Column(self.square(&json!(format!("{}1", file.unwrap()))).column),
        }
    }

    fn step(&self, step: &Value) -> Deduction {
        let forced = |it: &Value| Forced { line: self.line(&it["line"]), square: self.square(&it["square"]) };
        let (Forced { line, square }, chain) = (forced(step), step["forced"].as_array().unwrap());
        match step["rule"] == "easy" {
            true => Deduction::Place(Forced { line, square }),
            false => Deduction::Cross { square, forced: chain.iter().map(forced).collect(), emptied: line },
        }
    }
}

#[test]
fn hints_alone_finish_a_puzzle_by_the_rules_of_its_level() {
    for (n, seeds, level) in [(6, 30), (8, 100), (12, 20), (16, 5)]
        .into_iter()
        .flat_map(|(n, seeds)| Level::ALL.map(|level| (n, seeds, level)))
    {
        for puzzle in made(n, level, seeds) {
            let (page, mut sheet, mut entries) =
                (Page(&puzzle.position), Sheet::of(&puzzle.position), Vec::new());
            while sheet.lines().next().is_some() {
                let hint = page.ask("hint", &entries);
                let step = page.step(&hint["step"]);
                assert!(step.rule() <= level && json!(step.rule()) == hint["step"]["rule"], "{hint}");
                if let Deduction::Cross { emptied, .. } = step {
                    let targets =
                        hint["attacks"].as_array().unwrap().iter().map(|pair| page.square(&pair[1]));
                    assert_eq!(targets.collect::<Vec<_>>(), sheet.free_in(emptied), "{hint}");
                }
                take(&mut sheet, &step);
                entries.push((page.square(&hint["step"]["square"]), step.rule() == Level::Easy));
            }
            assert_eq!(page.ask("hint", &entries)["kind"], "finished");
        }
    }
}

#[test]
fn a_hint_names_the_first_wrong_move() {
    let mut random = seeded(1);
    for puzzle in made(8, Level::Medium, 60) {
        let (page, answer) = (Page(&puzzle.position), puzzle.solution.queens().collect::<Vec<_>>());
        let open = some_squares(&mut random, 8, 0.3)
            .into_iter()
            .filter(|&square| !puzzle.position.is_blocked(square) && !puzzle.position.has_queen(square));
        let entries: Vec<_> =
            open.map(|square| (square, answer.contains(&square) != random.random_bool(0.1))).collect();
        let hint = page.ask("hint", &entries);
        let named = (hint["kind"] == "mistake").then(|| page.square(&hint["entry"]["square"]));
        let wrong = entries.iter().find(|(square, is_queen)| answer.contains(square) != *is_queen);
        assert_eq!(named, wrong.map(|entry| entry.0), "{hint}");
    }
}

#[test]
fn a_drawing_has_no_solution_one_or_many() {
    let mut seen = HashSet::new();
    for puzzle in drawn_boards(1500) {
        let (page, all) = (Page(&puzzle), by_backtracking(&puzzle));
        let (appraisal, hint) = (page.ask("appraise", &[]), page.ask("hint", &[]));
        let is_used = |name: &Value| all.iter().any(|it| it.queens().any(|queen| queen == page.square(name)));
        assert_eq!(appraisal["solutions"], ["none", "one", "many"][all.len().min(2)], "{puzzle:?}");
        assert_eq!(appraisal["level"], json!(Sheet::of(&puzzle).level()));
        let rivals = &appraisal["rivals"];
        assert!(all.len() < 2 || rivals[0] != rivals[1] && is_used(&rivals[0]) && is_used(&rivals[1]));
        assert_eq!(hint["kind"] == "unsolvable", all.is_empty());
        assert!(hint["kind"] != "guess" || is_used(&hint["square"]));
        seen.insert(hint["kind"].to_string());
    }
    assert_eq!(seen.len(), 4, "{seen:?}");
}
