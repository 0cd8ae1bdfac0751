//! Many instances at once: `generate`, batches, draws and counts by square.

use super::*;
use serde_json::json;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

const THREE: &str =
    "{\"n\":4}\n{\"id\":\"a1\",\"n\":4,\"queens\":[\"a1\"]}\n{\"n\":6,\"blocked\":[\"b6\"]}\n";

/// The answers, without what differs from run to run.
fn timeless(run: &Run) -> Vec<serde_json::Value> {
    let mut answers = run.json_lines();
    for answer in answers.iter_mut().filter(|answer| answer["status"] != "error") {
        assert!(answer.as_object_mut().unwrap().remove("seconds").unwrap().is_f64());
    }
    answers
}

#[test]
fn every_instance_gets_a_line() {
    piped("solve --input -", THREE).prints("2 4 1 3\n# impossible\n3 6 2 5 1 4\n");
    piped("count --input -", THREE).prints("2\n0\n3\n");
    piped("count --input - --blocked b4", THREE).prints("1\n0\n2\n");
    piped("solve --input - --format board", THREE)
        .says(0, &["..Q.\n\n# impossible\n\n..Q...", "2 solved, 1 impossible"]);
    let answers = timeless(&piped("solve --input - --format json", THREE));
    assert_eq!(answers[0]["columns"], json!([2, 4, 1, 3]));
    assert_eq!(answers[1], json!({ "line": 2, "id": "a1", "n": 4, "status": "impossible", "nodes": 3 }));
    let answers = timeless(&piped("count --input - --format json", THREE));
    assert_eq!(answers[2], json!({ "line": 3, "n": 6, "status": "solved", "solutions": "3" }));
}

#[test]
fn a_bad_line_is_named_and_loses_no_other_answer() {
    let bad = [
        ("{\"n\":4,\"queens\":[\"a1\"", "cut off"),
        ("hello", "not JSON"),
        ("[2,4,1,3]", "not a JSON object"),
        ("{\"n\":4,\"queens\":[\"e1\"]}", "e1 is off the 4×4 board"),
        ("{\"n\":4,\"obstacles\":[\"b4\"]}", "does not say what these squares are"),
        ("{\"n\":4,\"size\":5}", "\"5\" does not fit"),
        ("{\"n\":-4}", "\"-4\" does not fit"),
        ("{\"n\":4,\"run\":1}", "\"run\" is no key of a puzzle"),
        ("{\"n\":4,\"columns0\":[1,null,null,null]}", "does not say what these squares are"),
        ("{\"n\":4,\"blocked\":{\"3\":[1,4]}}", "does not fit"),
        ("{\"n\":33}", "limited to n = 32"),
    ];
    for (line, why) in bad {
        for place in 0..3 {
            let (mut lines, mut counts) = (vec!["{\"n\":4}", "{\"n\":6}"], vec!["2", "4"]);
            lines.insert(place, line);
            counts.insert(place, "error");
            let run = piped("count --input - --quiet", lines.join("\n"));
            run.says(2, &[&format!("line {}: ", place + 1), why]);
            assert_eq!((run.out.lines().collect(), run.err.lines().count()), (counts, 1));
        }
    }
    piped("count --input -", "{\"n\":4,\"queens\":[],\"p\":NaN}\n{\"n\":6}").says(2, &["error\n4\n"]);
    let answers = piped("solve --input - -f json", b"{\"n\":4}\n\n{\"id\":7,\"n\":\xff}\n").json_lines();
    assert_eq!(
        json!([answers[0]["status"], answers[1]["status"], answers[1]["line"]]),
        json!(["solved", "error", 3])
    );
}

#[test]
fn a_batch_is_read_however_it_was_saved() {
    let utf16: Vec<u8> = format!("\u{feff}{THREE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let spaced = THREE.replace(':', ": ").replace(',', ", ").replace('\n', " \r\n\r\n\u{feff}");
    let reordered =
        "{\"size\":4}\n{\"given\":[[4,1]],\"n\":4}\n{\"blocks\":[[1,2]],\"note\":\"hard\",\"n\":6}";
    for text in [utf16, THREE.replace('\n', "\r").into(), spaced.into(), reordered.into()] {
        piped("count --input -", text).prints("2\n0\n3\n");
    }
}

#[test]
fn one_instance_is_no_batch_unless_it_is_asked_to_be() {
    for text in
        ["{\"n\":4}\n", "{\n\"n\": 4,\n\"queens\": [\n{\"row\":1,\"col\":2},\n{\"row\":2,\"col\":4}\n]\n}"]
    {
        piped("solve --input - -f json", text).prints("{\"n\":4,\"columns\":[2,4,1,3]}\n");
    }
    piped("solve 4 --input - -f columns", "{\"row\":1,\"col\":2}\n{\"row\":2,\"col\":4}\n")
        .prints("2 4 1 3\n");
    piped("solve --input - --batch", "{\"n\":3}").prints("# impossible\n");
    piped("solve --input - --batch", "").prints("");
    piped("solve --input -", "Q...\n....\n....\n....\n\n.Q..\n....\n....\n....").refuses("JSON Lines");
    for options in [
        "solve --explain",
        "solve --count 2 --seed 1",
        "count --estimate",
        "count --by-square",
        "solve -f svg",
    ] {
        piped(&format!("{options} --input -"), THREE).refuses("batch");
    }
}

#[test]
fn a_batch_that_counts_from_zero_is_never_read_in_two_ways() {
    let pairs = "{\"n\":8,\"queens\":[[0,0]]}\r\n\r\n{\"n\":8,\"queens\":[[1,1]]}";
    piped("count --input -", pairs)
        .says(2, &["line 1: this line has a 0", "line 3: these numbers may count", "pairs0"]);
    piped("count --input - --input-format pairs", pairs.replace('0', "2")).prints("16\n4\n");
    piped("count --input - --input-format pairs0", pairs).prints("4\n16\n");
    let columns = "{\"n\":4,\"columns\":[0,null,null,null]}\n{\"n\":4,\"columns\":[1,null,null,null]}";
    piped("count --input -", columns).says(2, &["line 1: this line has a 0"]);
    piped("count --input - --input-format columns0", columns).prints("0\n1\n");
}

#[test]
fn data_that_a_batch_passes_over_is_named_once() {
    let run = piped(
        "count --input -",
        "{\"n\":8,\"queens\":[\"a1\"],\"walls\":3}\n{\"n\":8,\"queens\":[],\"walls\":4}",
    );
    run.prints("4\n92\n");
    assert_eq!(run.err.matches("passed over \"walls\"").count(), 1, "{}", run.err);
}

#[test]
fn an_empty_board_among_others_is_not_lost() {
    assert_eq!(piped("show --format json", THREE).json_lines().len(), 3);
    for command in ["list --input -", "show --format dimacs"] {
        piped(command, THREE).refuses("a second starts on line 2");
    }
    piped("count --input -", "[{\"n\":8},{\"n\":8,\"queens\":[\"a1\"]}]").refuses("takes one board");
}

#[test]
fn the_time_limit_is_for_each_instance() {
    let run = piped("count --input - --time-limit 500ms --threads 1", "{\"n\":26}\n{\"n\":6}\n");
    assert_eq!((run.code, run.out.as_str()), (3, "unfinished\n4\n"));
}

#[test]
fn an_answer_comes_before_the_next_instance_does() {
    let mut command = Command::new(assert_cmd::cargo::cargo_bin!("queens"));
    command
        .args(["count", "--input", "-", "--batch", "--quiet"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut asking, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (n, count) in [(6, "4"), (8, "92")] {
        writeln!(asking, "{{\"n\":{n}}}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), count);
    }
    drop(asking);
    assert!(child.wait().unwrap().success());
}

#[test]
fn our_own_lines_are_batches_and_their_answers_can_be_checked() {
    for making in [
        "puzzle 7 -f json",
        "generate 12 --placed 4",
        "generate 12 --blocked-share 50%",
        "generate 12 --diagonals 9",
    ] {
        let batch = run(&format!("{making} --count 8 --seed 1")).out;
        let alone = |line| piped("count --input -", line).out;
        piped("count --input -", &batch).prints(&batch.lines().map(alone).collect::<String>());
        for format in ["columns", "board", "json"] {
            piped("check", piped(&format!("solve --input - -f {format}"), &batch).out).says(0, &["valid"]);
        }
    }
}

#[test]
fn the_figures_of_an_answer_are_never_taken_for_totals() {
    let answers = piped("solve --input - -f json", run("generate 60 --placed 42 --count 20 --seed 4").out);
    piped("check", answers.out).says(0, &["all 10 boards", "passed over 10 lines"]);
}

#[test]
fn a_line_s_seed_makes_that_instance_again() {
    let lines = run("generate 20 --diagonals 10 --count 3");
    let seed = &lines.json_lines()[2]["seed"];
    run(&format!("generate 20 --diagonals 10 --seed {seed}"))
        .prints(&format!("{}\n", lines.out.lines().last().unwrap()));
}

/// The file is never made again: a seed must give the same in every release.
#[test]
fn seeds_give_what_they_always_gave() {
    for case in include_str!("../data/draws.txt").split("$ ").skip(1) {
        let (arguments, expected) = case.split_once('\n').unwrap();
        run(arguments).prints(expected);
    }
}

#[test]
fn what_cannot_be_done_is_refused() {
    run("generate 8").refuses("--placed");
    run("generate 8 --placed 2 --diagonals 2").refuses("cannot be used with");
    run("generate 8 --placed 9").refuses("room for at most 8");
    run("generate 10 --blocked-share 0.9").refuses("lower --min-free");
    run("generate 10 --blocked-share 75").refuses("0.75 or 75%");
    run("solve 25 --method uniform --seed 1").refuses("limited to n = 24");
    run("solve 8 --method first --count 2").refuses("--count goes only with");
    run("solve 8 --format dimacs").refuses("queens show");
    run("count 8 --format svg").refuses("--by-square");
    run("count 4..8 --by-square").refuses("one size");
    run("solve 3 --method uniform --count 5").says(1, &["no solution"]);
}

#[test]
fn counts_by_square_come_in_three_formats() {
    let line = &run("count 4 --queens b4 --by-square --format json").json_lines()[0];
    assert_eq!(json!([line["solutions"], line["by_square"][0]]), json!(["1", ["0", "1", "0", "0"]]));
    run("count 8 --by-square").says(0, &["8   4   8  16  18  18  16   8   4\n", "    a   b   c"]);
    run("count 8 --by-square --format svg")
        .says(0, &["all 92 solutions", "<title>d8: 18</title>", ">19.6<", "</svg>"]);
    run("count 3 --by-square --format svg").says(0, &["There is no solution"]);
}

#[test]
#[ignore = "needs MiniZinc and SAT solvers"]
fn other_solvers_find_our_solutions_in_the_exported_models() {
    let folder = Folder::new();
    let other = |program: &str, arguments: &[&str]| {
        finished(assert_cmd::Command::new(program).args(arguments).current_dir(folder.0.path())).out
    };
    let mut instances =
        String::from("{\"n\":1}\n{\"n\":3}\n{\"n\":8}\n{\"n\":5,\"queens\":[\"a1\",\"b2\"]}\n");
    instances += "{\"n\":5,\"queens\":[\"a1\"],\"blocked\":[\"a1\"]}\n";
    for family in ["--placed 2", "--blocked-share 0.3", "--diagonals 5"] {
        instances += &run(&format!("generate 9 {family} --count 4 --seed 1")).out;
    }
    for instance in instances.lines() {
        let puzzle = folder.write("puzzle.json", instance);
        folder.write("puzzle.cnf", &run(&format!("show {puzzle} --format dimacs")).out);
        folder.write("puzzle.mzn", &run(&format!("show {puzzle} --format minizinc")).out);
        let expected = run(&format!("list --input {puzzle} --format columns")).out;
        for all in [other("picosat", &["--all", "puzzle.cnf"]), other("minizinc", &["-a", "puzzle.mzn"])] {
            let read = piped("show --format columns", &all).out;
            let mut found: Vec<&str> = read.lines().collect();
            found.sort_unstable();
            assert!(found.into_iter().eq(expected.lines()), "{instance}\n{all}");
            assert!(
                !expected.is_empty() || all.contains("UNSATISFIABLE") || all.contains("SOLUTIONS 0"),
                "{all}"
            );
        }
        let one = other("cadical", &["puzzle.cnf"]);
        assert_eq!(one.contains("s UNSATISFIABLE"), expected.is_empty());
        piped(&format!("check --puzzle {puzzle}"), one).says(if expected.is_empty() { 2 } else { 0 }, &[]);
    }
}
