//! Other people's text, made short and harmless to print.

use crate::program::exit::is_active;

const MAX_LINES: usize = 12;
const MAX_WIDTH: usize = 160;
/// Stack frames of a runtime or a driver, which say nothing of the user's code.
const FOREIGN: [&str; 6] = [
    "(node:internal/",
    "at node:internal/",
    "at java.base/jdk.internal.",
    "java.lang.reflect.",
    "QueensDriver",
    "queensDriver",
];

pub fn printable(line: &str) -> String {
    line.replace('\t', "    ").replace(is_active, "\u{fffd}")
}

/// The first lines, set off by a bar.
pub fn start(text: &str) -> String {
    around(text, 1)
}

/// The lines that lead up to this one and follow it.
pub fn around(text: &str, line: usize) -> String {
    let skipped = line.saturating_sub(MAX_LINES / 2);
    let lines: Vec<&str> = text.trim_end().lines().skip(skipped).take(MAX_LINES + 1).collect();
    let (shown, rest) = lines.split_at(lines.len().min(MAX_LINES));
    quoted([&["..."][..skipped.min(1)], shown, &["..."][..rest.len()]].concat().into_iter().map(shortened))
}

pub fn end(message: &str) -> String {
    quoted(last_lines(message))
}

/// The end of an error message. Java and Node.js name the error above its stack, so few frames are kept.
pub fn last_lines(message: &str) -> Vec<String> {
    let (mut lines, mut frames, mut is_in_driver) = (Vec::new(), 0, false);
    for line in message.lines() {
        frames = if line.trim_start().starts_with("at ") { frames + 1 } else { 0 };
        // Python and compilers follow a place with its line of code.
        is_in_driver = line.contains("queens-driver.") && !line.contains("error")
            || is_in_driver && line.starts_with("    ");
        let is_foreign = is_in_driver || frames > 0 && FOREIGN.iter().any(|name| line.contains(name));
        if frames <= 3 && !is_foreign && !line.trim().is_empty() {
            lines.push(line);
        }
    }
    let skipped = lines.len().saturating_sub(MAX_LINES);
    [&["..."][..skipped.min(1)], &lines[skipped..]].concat().into_iter().map(shortened).collect()
}

fn shortened(line: &str) -> String {
    let (shown, rest) = line.split_at(line.char_indices().nth(MAX_WIDTH).map_or(line.len(), |(at, _)| at));
    printable(shown) + if rest.is_empty() { "" } else { "..." }
}

fn quoted(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| format!("  | {line}").trim_end().to_owned() + "\n").collect()
}
