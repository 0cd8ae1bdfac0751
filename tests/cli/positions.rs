use super::*;

#[test]
fn check_names_the_attacking_pair_and_marks_it() {
    piped("check", "2 4 1 3").prints("valid: a solution for n = 4\n");
    piped("check", "1 5 3 8 2 7 4 6").says(1, &["a8 attacks c6 along a diagonal", "8 [Q]", "7  .  \\  ."]);
    piped("check", "2 4 1 3\n1 2 3 4").says(1, &["1 of 2 boards is not", "board 2, line 2"]);
    piped("check", "[1, 3, 0, 2]").says(0, &["note: counted from 0"]);
}

#[test]
fn check_tells_whether_a_peaceful_board_can_be_finished() {
    piped("check", "a8 c7").says(1, &["rows 3, 4, 5, 6, 7, 8", "cannot be finished", "assumed an 8×8 board"]);
    piped("check --format json", "a8 e7").says(1, &[r#""can_be_finished":true"#]);
}

#[test]
fn a_long_report_is_capped() {
    let board = (1..=1000).map(|column| format!("{column} ")).collect::<String>() + "\n";
    let run = piped("check", board.repeat(50));
    run.says(1, &["499500 attacking pairs", "and 40 faulty boards more"]);
    assert!(run.out.lines().count() < 300);
}

#[test]
fn check_all_grades_an_answer() {
    piped("check --all", run("list 8 --format leetcode").out).says(0, &["correct: 92 boards"]);
    piped("check --all", run("list 8 --unique").out).says(1, &["80 missing", "likely cause: only unique"]);
    piped("check --all --format json", run("solve 6").out).says(1, &[r#""cause":"stopped_at_first""#]);
    piped("check --all --size 0", "[]").says(0, &["correct"]);
    piped("check --all", "[]").refuses("--size");
    piped("check --all", run("solve 30").out).refuses("limited to n = 20");
}

#[test]
fn show_converts_and_marks_attacks() {
    piped("show --format fen", "2413").prints("1Q2/3Q/Q3/2Q1\n");
    piped("show --attacks --size 4", "a4").prints("Qxxx\nxx..\nx.x.\nx..x\n");
    piped("show --format columns", "a8").refuses("cannot hold");
    assert_eq!(run("list 8 --unique --format svg").out.matches("href=\"#queen\"").count(), 12 * 8);
}

#[test]
fn utf_16_and_colour_codes_change_nothing() {
    let utf16: Vec<u8> = "\u{feff}2 4 1 3\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    piped("show --format columns", utf16).prints("2 4 1 3\n");
    piped("show --format columns", "\x1b[1m2\x1b[0m 4 1 3").prints("2 4 1 3\n");
}

#[test]
fn bad_input_is_refused_in_one_line() {
    piped("check", "").refuses("line 1: the input is empty");
    piped("check", [0x7f, b'E', 0, 0xff]).refuses("line 1: this is not text");
    run("check no-such-file").refuses("cannot read no-such-file");
}

#[test]
fn puzzles_are_solved_listed_and_counted() {
    run("solve 8 --queens \"a8 c7\"").says(1, &["no solution"]);
    run("solve --queens \"a8, Qc6\"").says(1, &["a8 attacks c6 along a diagonal"]);
    run("solve --queens a8 --blocked a8").says(1, &["a8 stands on a blocked square"]);
    run("count 8 --queens a8").prints("4\n");
    run("list 4 --blocked b4 --format columns").prints("3 1 4 2\n");
    piped("solve --input - --format columns", "..Q.\n....\n....\n....").prints("3 1 4 2\n");
    piped("count 4 --input -", "block(1,2).").prints("1\n");
    run("solve 90 --method first --time-limit 20ms").says(3, &["unfinished"]);
}

#[test]
fn what_cannot_serve_a_puzzle_refuses_it() {
    run("solve 8 --queens i9").refuses("i9 is off the 8×8 board");
    piped("solve 5 --input -", "2 4 1 3").refuses("the size given is 5");
    run("count --unique --queens a8").refuses("--unique needs an empty board");
    run("list --unique --blocked a8").refuses("--unique needs an empty board");
    run("solve --method formula --queens a8").refuses("--method formula needs an empty board");
    run("count 4..6 --queens a4").refuses("a range");
    run("count 100 --queens a1").refuses("64 rows left");
    run("solve 1000001 --queens a1").refuses("limited to n = 1000000");
}
