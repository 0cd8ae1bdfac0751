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
fn completions_and_the_man_page_know_every_command() {
    run("completions fish").says(0, &["submit", "time-limit"]);
    run("man").says(0, &[".TH queens 1", "QUEENS LEDGER AUDIT", "dry\\-run"]);
}
