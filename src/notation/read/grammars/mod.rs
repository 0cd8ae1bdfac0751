//! The formats that have a grammar. Each parser sees the untouched text, and takes a whole statement or nothing.

mod facts;
pub(super) mod fen;
mod json;
mod models;
mod smt;

pub(super) use json::object;
pub(super) use models::{Instance, finish};

use super::error::{Parsed, Problem, unexpected};
use super::lexer::{entry, is_among, items};
use super::scan::{Gap, Scan, Shape};
use super::settle::Draft;
use crate::{Square, basics::excerpt};
use winnow::ascii::{Caseless, dec_uint, digit1, multispace0, space0, till_line_ending};
use winnow::combinator::{alt, delimited, opt, preceded, repeat, separated, separated_pair, terminated};
use winnow::token::{any, one_of, take_till, take_while};
use winnow::{Parser, error::EmptyError};

type Matched<T = ()> = Result<T, EmptyError>;

/// Whether a grammar has taken the statement that starts the line.
pub(super) fn statement(scan: &mut Scan) -> Parsed<bool> {
    let start = scan.lexer.rest.trim_start_matches([' ', '\t', '\u{feff}']);
    // Rows and lists come by the million, and start no statement.
    let word = start.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let is_next = |text: &str, marks: &[u8]| text.bytes().next().is_some_and(|first| marks.contains(&first));
    let may_be_one = is_next(word.trim_start_matches(' '), b"=([#%:-")
        || start.get(..4).is_some_and(|it| is_among(it.trim(), "lett not"));
    Ok(may_be_one
        && (models::assignment(scan, start)? || facts::line(scan, start)? || smt::model(scan, start)?))
}

/// White space and comments.
fn space(input: &mut &str) -> Matched {
    *input = input.trim_start();
    while input.starts_with(['%', '$']) || input.starts_with("//") {
        (till_line_ending, multispace0).parse_next(input)?;
    }
    Ok(())
}

fn mark<'a>(text: &'static str) -> impl Parser<&'a str, (), EmptyError> {
    (space, Caseless(text)).void()
}

fn identifier<'a>(input: &mut &'a str) -> Matched<&'a str> {
    take_while(1.., |c: char| c.is_ascii_alphanumeric() || c == '_').parse_next(input)
}
