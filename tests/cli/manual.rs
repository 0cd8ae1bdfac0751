//! Runs every `console` example of the README and the manual.

use super::*;
use std::{fs, path::Path};

#[test]
fn the_examples_print_what_the_manual_says() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut examples = 0;
    for page in
        pages.filter(|path| path.extension().is_some_and(|it| it == "md")).chain([root.join("README.md")])
    {
        let text = fs::read_to_string(&page).unwrap().replace('\r', "");
        let mut scripts = text.split("```sh").skip(1).map(|rest| rest.split("```").next().unwrap());
        assert!(!scripts.any(|script| script.contains('#')), "typed into zsh, # starts no comment");
        let blocks = text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
            let (input, arguments) = command.split_once("queens ").unwrap();
            let bare: String = command.split('"').step_by(2).collect();
            assert!(!bare.contains(['[', '{', ',', '*', '#']), "zsh or PowerShell needs quotes: {command}");
            // PowerShell's echo prints a line for each word.
            assert!(input.is_empty() || input.starts_with("echo \""), "{command}");
            let run = piped(arguments, input.split('"').nth(1).unwrap_or_default());
            let printed = run.out + &run.err;
            assert!(
                printed.lines().map(str::trim_end).eq(expected.lines()),
                "{}: {command}\n{printed}",
                page.display()
            );
            examples += 1;
        }
    }
    assert!(examples > 15);
}

#[test]
fn the_puzzle_file_of_the_manual_is_read() {
    let file =
        include_str!("../../docs/formats.md").split("```").find(|it| it.contains("letting n")).unwrap();
    piped("show --format json", file.trim_start_matches("text"))
        .prints("{\"n\":8,\"columns\":[1,null,null,null,null,null,null,null],\"blocked\":[\"d8\",\"c7\",\"e7\",\"b6\",\"a5\",\"d5\"]}\n");
}

#[test]
fn completions_and_the_man_page_know_every_command() {
    run("completions fish").says(0, &["submit", "time-limit"]);
    run("man").says(0, &[".TH queens 1", "QUEENS LEDGER AUDIT", "dry\\-run"]);
}
