//! Advice that no diagnosis gives: on how a program is tested, and on failures that many mistakes share.

use super::examine::Examination;
use super::program::Program;
use super::runner::Failure;
use queens::Cause;
use queens::trial::{Expect, Fault, IgnoredSize, Wrong};

const NEXT_TO_NOTHING: &str = "\
It finds next to nothing, which other mistakes cause too: a return or a break in the loop over the columns, a loop
variable that all calls share, or a board whose rows are one list, as in [[0] * n] * n.
";

pub fn on_answer(examination: &Examination, wrong: &Wrong) -> Option<String> {
    let program = examination.program;
    let source = program.source().filter(|_| program.driven().is_none());
    let text = match (&wrong.fault, wrong.ignores_n) {
        (_, Some(IgnoredSize { other, fixed })) => format!(
            "It ignores n: it gives the same for n = {} and n = {other}. Have it read n from standard input, or \
             test its own size with --sizes {}.\n{}",
            wrong.size,
            fixed.map_or("N".into(), |size| size.to_string()),
            on_driver(program).unwrap_or_default()
        ),
        _ if wrong.answer.trim().is_empty() && source.is_some_and(|source| !source.is_program()) => {
            "It prints nothing. Have it read n and print its answer, or name its function solveNQueens or \
             totalNQueens.\n"
                .into()
        }
        _ if wrong.finds_next_to_nothing => NEXT_TO_NOTHING.into(),
        (Fault::OnlyCount(_), _) => "To test a program that counts, add --expect count.\n".into(),
        (Fault::NoCount(1..) | Fault::Several(_), _) => "To test a list of all, use --expect all.\n".into(),
        (Fault::Unreadable(_), _) => {
            "It should print only boards, titles and totals; `queens check --help` lists the forms.\n".into()
        }
        _ => match wrong.diagnosis.cause()? {
            Cause::StoppedAtFirst if examination.terms.expect == Expect::All => {
                "If one solution is all that it should find, add --expect one.\n".into()
            }
            Cause::OnlyUnique => "If those are all that it should find, add --expect unique.\n".into(),
            _ => return None,
        },
    };
    Some(text)
}

pub fn on_failure(program: &Program, failure: &Failure) -> Option<String> {
    let (message, status) = match failure {
        Failure::Crash { message, status, .. } => (message, status.to_string()),
        Failure::CompileError { message } => (message, String::new()),
        _ => return None,
    };
    let mentions = |phrases: &[&str]| phrases.iter().any(|phrase| message.contains(phrase));
    if status.contains("SIGSEGV") || status.contains("SIGBUS") {
        Some("Look for an index outside its array, or for recursion that never ends.\n".into())
    } else if mentions(&["EOFError", "java.util.Scanner"]) {
        Some("It asks for more input than n, which is all that it gets.\n".into())
    } else if mentions(&["NameError", "cannot find symbol", "not declared", "does not name a type"]) {
        on_driver(program)
    } else {
        None
    }
}

fn on_driver(program: &Program) -> Option<String> {
    let name = program.source().filter(|_| program.driven().is_none())?.function(None)?.name;
    Some(format!("--driver calls its {name} as LeetCode does, with the imports that the site supplies.\n"))
}
