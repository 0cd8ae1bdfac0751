//! `queens test` on source files. These tests need Python, Java, C, C++ and Node.js, so only `--ignored` runs them.

use super::*;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

const CAUSES: usize = 22;
/// The solvers that need options, and those options.
const OPTIONS: [(&str, &str); 4] = [
    ("right_fixed_size.py", "--sizes 8"),
    ("right_one.c", "--expect one --sizes 1..12"),
    ("right_count.js", "--expect count"),
    ("neighbours_only.cpp", "--expect count"),
];

fn corpus() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solvers")
}

fn test_in(folder: &Path, arguments: &str) -> Run {
    finished(cargo_bin_cmd!("queens").current_dir(folder).arg("test").args(arguments.split_whitespace()))
}

fn test_source(name: &str, text: impl AsRef<[u8]>, options: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    let run = finished(
        cargo_bin_cmd!("queens").current_dir(&folder).arg("test").args(options.split_whitespace()).arg(name),
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "nothing is written beside {name}");
    run
}

fn solver(name: &str) -> String {
    fs::read_to_string(corpus().join(name)).unwrap()
}

/// A solver's name is its cause, or else starts with `right`, `wrong` or `crash`.
#[test]
#[ignore = "needs other languages"]
fn each_solver_gets_the_verdict_in_its_name() {
    let files =
        fs::read_dir(corpus()).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let plain: Vec<String> = files.filter(|file| OPTIONS.iter().all(|(other, _)| other != file)).collect();
    let runs =
        OPTIONS.map(|(file, options)| format!("{file} {options}")).into_iter().chain([plain.join(" ")]);
    let rows: Vec<_> =
        runs.flat_map(|run| test_in(&corpus(), &format!("-f json {run}")).json_lines()).collect();
    assert_eq!(rows.len(), plain.len() + OPTIONS.len());
    for row in &rows {
        let name = row["program"].as_str().unwrap().split('.').next().unwrap();
        let expected = match name.split('_').next().unwrap() {
            "right" => ("correct", None),
            "wrong" => ("wrong_answer", None),
            "crash" => ("crash", None),
            _ => ("wrong_answer", Some(name)),
        };
        assert_eq!((row["outcome"].as_str().unwrap(), row["cause"].as_str()), expected, "{row}");
    }
    assert_eq!(rows.iter().filter_map(|row| row["cause"].as_str()).collect::<BTreeSet<_>>().len(), CAUSES);
}

#[test]
#[ignore = "needs other languages"]
fn the_manual_shows_what_is_printed() {
    for page in [include_str!("../../README.md"), include_str!("../../docs/testing.md")] {
        let page = page.replace('\r', "");
        let blocks: Vec<&str> = page.split("```text\n$ queens test ").skip(1).collect();
        assert!(!blocks.is_empty());
        for block in blocks {
            let (arguments, expected) = block.split("\n```").next().unwrap().split_once('\n').unwrap();
            let folder = tempfile::tempdir().unwrap();
            for (name, original) in [
                ("mine.py", "rising_diagonal_unchecked.py"),
                ("ada.py", "right_sets.py"),
                ("ben.cpp", "queen_not_removed.cpp"),
                ("cleo.js", "mirror_counted_twice.js"),
                ("dev.py", "wrong_knights_too.py"),
            ] {
                fs::write(folder.path().join(name), solver(original)).unwrap();
            }
            let out = test_in(folder.path(), arguments).out;
            let untimed = |text: &str| -> Vec<String> {
                let is_time = |word: &&str| word.contains('.') && word.parse::<f64>().is_ok();
                text.lines()
                    .map(|line| line.trim_end().split(' ').filter(|it| !is_time(it)).collect())
                    .collect()
            };
            assert_eq!(untimed(&out), untimed(expected), "{out}");
        }
    }
}

#[test]
#[ignore = "needs other languages"]
fn a_compile_error_shows_the_users_own_line() {
    for (name, text, phrase) in [
        ("a.py", "class Solution:\n    def solveNQueens(self, n)\n        return []\n", "a.py\", line 2"),
        ("a.py", "if True:\nprint(1)\n", "IndentationError"),
        ("a.js", "var solveNQueens = function (n) {\n  return [[;\n};\n", "a.cjs:2"),
        ("a.c", "int totalNQueens(int n) {\n    return total;\n}\n", "a.c:2"),
        ("a.cpp", "class Solution {\npublic: int totalNQueens(int n) { return total; }\n};\n", "a.cpp:2"),
        ("a.java", "class Solution {\n    int totalNQueens(int n) { return total; }\n}\n", "a.java:2"),
    ] {
        let run = test_source(name, text, "");
        run.says(1, &["does not compile", phrase]);
        assert!(!run.out.contains("queens-driver"), "{}", run.out);
    }
}

#[test]
#[ignore = "needs other languages"]
fn a_crash_shows_the_end_of_the_programs_message() {
    let endless = "def totalNQueens(n):\n    return totalNQueens(n)\n";
    test_source("a.py", endless, "").says(1, &["crashes at n = 1", "RecursionError"]);
    let unset = "var totalNQueens = (n) => [][0][n];";
    test_source("a.js", unset, "").says(1, &["crashes at n = 1", "TypeError"]);
    let second = "left = [1]\ndef totalNQueens(n):\n    return left.pop()\n";
    test_source("a.py", second, "").says(1, &["The first call was right", "IndexError"]);
    let leaves = "int totalNQueens(int n) { exit(0); }";
    test_source("a.c", leaves, "").says(1, &["ended before the function returned"]);
}

#[test]
#[ignore = "needs other languages"]
fn files_are_taken_as_editors_save_them() {
    for original in ["right_sets.py", "right_filter.js", "right_leetcode.c", "right_pairs.java"] {
        let name = format!("my 'solver' é (1).{}", original.split('.').nth(1).unwrap().to_uppercase());
        let saved = format!("\u{feff}{}", solver(original).trim_end().replace('\n', "\r\n"));
        test_source(&name, saved, "--sizes 4 --strict").says(0, &["correct at n = 4"]);
    }
}

#[test]
#[ignore = "needs other languages"]
fn a_program_for_one_size_is_told_so_and_can_still_be_driven() {
    test_in(&corpus(), "right_fixed_size.py").says(1, &["It ignores n", "--sizes 8"]);
    let script = solver("right_filter.js") + "console.log(JSON.stringify(solveNQueens(6)));\n";
    let cpp = solver("right_masks.cpp").replace("#define ll", "#include <cstdio>\n#define ll")
        + "int main() { printf(\"%d\", Solution().totalNQueens(8)); }\n";
    for (name, text, options) in [("a.js", script, ""), ("a.cpp", cpp, "--expect count")] {
        test_source(name, &text, options).says(1, &["It ignores n", "--driver"]);
        test_source(name, &text, "--driver --sizes 1..5").says(0, &["correct"]);
    }
}

#[test]
#[ignore = "needs other languages"]
fn a_file_that_never_prints_is_not_said_to_find_nothing() {
    let run = test_source("a.py", "def queens(n):\n    return [['Q']]\n", "");
    run.says(1, &["It prints nothing"]);
    assert!(!run.out.contains("cause"), "{}", run.out);
}

#[test]
#[ignore = "needs other languages"]
fn a_function_returns_an_empty_answer_where_there_is_none() {
    for (name, text) in [
        ("a.py", "def totalNQueens(n):\n    return 1 if n == 1 else -1\n"),
        ("a.py", "def solveNQueens(n):\n    return [['Q']] if n == 1 else False\n"),
        ("a.js", "var solveNQueens = (n) => (n === 1 ? [['Q']] : 'No solution');"),
        ("a.js", "var totalNQueens = (n) => (n === 1 ? 1 : []);"),
    ] {
        test_source(name, text, "--sizes 1..3").says(1, &["wrong at n = 2", "where the answer is"]);
    }
}

#[test]
#[ignore = "needs other languages"]
fn the_ways_in_which_programs_print_are_understood() {
    let logged = solver("right_filter.js") + "console.log(solveNQueens(Number(process.argv[2])));\n";
    test_source("a.js", logged, "--sizes 9").says(0, &["correct"]);
    for (old, new) in [("Enter the number of queens: ", "> "), ("\"Q\"", "\"*\"")] {
        test_source("a.py", solver("right_prompt.py").replace(old, new), "--sizes 1..4")
            .says(0, &["correct"]);
    }
    test_source("a.py", "print('1 2\\n2 1\\nTotal = 2')", "--sizes 2").says(1, &["2 boards", "2 invalid"]);
}

#[test]
#[ignore = "needs other languages"]
fn failures_that_many_mistakes_share_get_a_hint() {
    let returns_in_loop = solver("rising_diagonal_unchecked.py")
        .replace("col - q", "abs(col - q)")
        .replace("place([*queens", "return place([*queens");
    test_source("a.py", returns_in_loop, "").says(1, &["a return or a break"]);
    let with_example = solver("right_sets.py") + "print(Solution().solveNQueens(4))\n";
    test_source("a.py", with_example, "").says(1, &["NameError", "--driver"]);
    test_source("a.py", "print(input(), input())", "").says(1, &["more input than n"]);
}
