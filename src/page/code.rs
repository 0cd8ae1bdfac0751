//! The teaching solver in five languages. The files in `lessons` name the steps in their comments.

use super::Answer;
use crate::Search;
use serde::{Deserialize, Serialize};

const STEPS: [&str; 7] = ["start", "try", "reject", "place", "remove", "solution", "dead end"];

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
enum Language {
    Python,
    Java,
    Cpp,
    JavaScript,
    Rust,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Wanted {
    language: Language,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Listing {
    file: &'static str,
    lines: Vec<CodeLine>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CodeLine {
    text: &'static str,
    /// The kind of step that it takes, or `start`.
    step: Option<String>,
}

impl Wanted {
    pub(super) fn answer(&self, _: &Search) -> Answer<Listing> {
        macro_rules! lesson {
            ($file:literal) => {
                ($file, include_str!(concat!("../../lessons/", $file)))
            };
        }
        let (file, text) = match self.language {
            Language::Python => lesson!("nqueens.py"),
            Language::Java => lesson!("NQueens.java"),
            Language::Cpp => lesson!("nqueens.cpp"),
            Language::JavaScript => lesson!("nqueens.js"),
            Language::Rust => lesson!("nqueens.rs"),
        };
        Ok(Listing { file, lines: marked(text) })
    }
}

/// A comment that starts with a step marks its line. One that stands alone also marks the lines after it, up to a
/// blank one or another indent.
fn marked(source: &'static str) -> Vec<CodeLine> {
    let mut block: Option<(&str, usize)> = None;
    let mark = |text: &'static str| {
        let indent = text.len() - text.trim_start().len();
        let (code, comment) = text.split_once("// ").or_else(|| text.split_once("# ")).unwrap_or((text, ""));
        let named = STEPS.into_iter().find(|step| comment.split([':', ',']).next() == Some(step));
        block = match named {
            Some(step) => code.trim().is_empty().then_some((step, indent)),
            None => block.filter(|&(_, of_block)| of_block == indent),
        };
        CodeLine { text, step: named.or(block.map(|(step, _)| step)).map(|step| step.replace(' ', "_")) }
    };
    source.lines().map(mark).collect()
}
