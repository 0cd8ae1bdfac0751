//! Files and names as Windows has them.

use super::*;
use std::fs;

/// As `>` writes it in Windows PowerShell.
fn redirected(text: &str) -> Vec<u8> {
    format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn what_powershell_has_saved_is_read_back() {
    let folder = Folder::new();
    let saved = |name: &str, command: &str| {
        let path = folder.0.path().join(name);
        fs::write(&path, redirected(&run(command).out)).unwrap();
        format!("\"{}\"", path.display())
    };
    for format in ["board", "grid", "leetcode", "columns", "columns0", "squares", "fen", "json"] {
        let file = saved("Żółć 八 (1).txt", &format!("list 6 --format {format}"));
        run(&format!("check --all {file}")).says(0, &["correct"]);
    }
    let puzzle = saved("puzzle.json", "puzzle --seed 1 --format json");
    let answer = saved("answer.txt", &format!("solve --input {puzzle}"));
    run(&format!("check {answer} --puzzle {puzzle}")).says(0, &["valid"]);
}

#[test]
fn a_ledger_takes_any_folder_name() {
    let parent = Folder::new();
    let path = parent.0.path().join("Moje liczenie").join("八 [1]");
    run(&format!("count 13 --ledger \"{}\" --shard 0/2", path.display())).says(0, &[]);
    run(&format!("count 13 --ledger \"{}\"", path.display())).prints("73712\n");
    if cfg!(windows) {
        run(&format!("ledger total \"{}*\"", path.display())).prints("73712\n");
    }
}
