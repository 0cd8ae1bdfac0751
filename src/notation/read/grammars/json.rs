//! JSON objects that hold lists, also as Python and JavaScript print them. A string in one is only a string.

use super::super::lexer::{NONE, NOWHERE, name};
use super::super::{error::Assumption, scan::MAX_DEPTH, settle::Axis};
use super::*;
use winnow::stream::Stream;

const SIZE: &str = "n size board_size";
const BLOCKED: &str = "blocked blocks block blocked_squares blockedsquares forbidden excluded";

fn string<'a>(quote: char) -> impl Parser<&'a str, &'a str, EmptyError> {
    let piece = alt((take_till(1.., [quote, '\\', '\n']), ('\\', any).take()));
    delimited(quote, repeat::<_, _, (), _, _>(0.., piece).take(), quote)
}

fn members<'a>(input: &mut &'a str, depth: u8) -> Matched<Vec<(&'a str, &'a str)>> {
    let key = preceded(space, alt((string('"'), string('\''), identifier)));
    let member = separated_pair(key, mark(":"), |input: &mut &'a str| value(input, depth + 1));
    delimited('{', separated(0.., member, mark(",")), (opt(mark(",")), mark("}"))).parse_next(input)
}

fn value<'a>(input: &mut &'a str, depth: u8) -> Matched<&'a str> {
    let list =
        separated::<_, _, (), _, _, _, _>(0.., |input: &mut &'a str| value(input, depth + 1), mark(","));
    space(input)?;
    // Long lists are nearly always of plain numbers.
    let length =
        1 + input.bytes().skip(1).take_while(|byte| matches!(byte, b'0'..=b'9' | b',' | b' ')).count();
    if input.starts_with('[') && input.as_bytes().get(length) == Some(&b']') {
        return Ok(input.next_slice(length + 1));
    }
    match input.chars().next().filter(|_| depth <= MAX_DEPTH).ok_or(EmptyError)? {
        '{' => (|input: &mut &'a str| members(input, depth)).take().parse_next(input),
        '[' => ('[', list, opt(mark(",")), mark("]")).take().parse_next(input),
        quote @ ('"' | '\'') => string(quote).parse_next(input),
        _ => take_while(1.., |c: char| c.is_ascii_alphanumeric() || "+-.".contains(c)).parse_next(input),
    }
}

/// Whether the brace starts such an object. Flat ones, such as `{"row":1,"col":2}`, are left to the lexer.
pub(in super::super) fn object<'a>(scan: &mut Scan<'a>, brace: &'a str, depth: u8) -> Parsed<bool> {
    let (mut rest, is_nested) =
        (scan.lexer.span(brace, scan.lexer.rest), |it: &str| it.starts_with(['[', '{']));
    let members = members(&mut rest, depth).unwrap_or_default();
    let names_square = |value: &str| items(value.trim_matches(['[', ']'])).next().and_then(name).is_some();
    if !members.iter().any(|(key, value)| is_nested(value) || is_among(key, BLOCKED) && names_square(value)) {
        return Ok(false);
    }
    let get = |keys| members.iter().find(|(key, _)| is_among(key, keys)).map(|&(_, value)| value);
    let n = get(SIZE).map(|n| entry(n).filter(|&n| n < NOWHERE).ok_or_else(|| unexpected(n))).transpose()?;
    scan.claims.size(brace, n);
    scan.widen(Gap::List);
    let queens = if scan.reader.puzzle { "queens queen given givens" } else { "queens queen" };
    let values = ["columns", queens, BLOCKED].map(get);
    let lists = values.map(|value| value.map(|it| it.trim_matches(['[', ']'])));
    let holds =
        |list: usize, is: fn(&str) -> bool| lists[list].is_some_and(|list| items(list).take(16).all(is));
    let is_ours =
        holds(0, |it| entry(it).is_some()) || holds(1, |it| name(it).is_some()) || lists[2].is_some();
    let has_other_board = members.iter().any(|(key, _)| is_among(key, "board fen solution solutions"));
    if let Some(n) = n.filter(|_| is_ours && !has_other_board) {
        // To pass over a puzzle's squares would let a wrong answer through.
        let is_read = |value: &str| values.iter().flatten().any(|read| read.as_ptr() == value.as_ptr());
        let is_lost = |&&(key, value): &&(&str, &str)| {
            is_nested(value) && names_square(value) && !is_read(value) && !is_among(key, "attacked")
        };
        if let Some((key, _)) = members.iter().find(is_lost).filter(|_| scan.reader.puzzle) {
            return Err(Problem::Stray { text: excerpt(key) }.at(key));
        }
        scan.push_whole(brace, position(brace, n, lists)?);
    } else if let Some(blocked) = lists[2].filter(|blocked| !blocked.trim().is_empty()) {
        return Err(Problem::NoSize.at(blocked));
    } else {
        for &(key, value) in
            members.iter().filter(|(key, _)| !is_among(key, "attacked") && !is_among(key, BLOCKED))
        {
            match entry(value) {
                Some(_) if !is_among(key, SIZE) => scan.part(scan.lexer.span(key, value))?,
                None if is_nested(value) || is_among(key, "fen board solution") => scan.part(value)?,
                _ => {}
            }
        }
    }
    (scan.lexer.rest, scan.gap) = (rest, Gap::List);
    Ok(true)
}

/// What [`Format::Json`](crate::Format::Json) writes.
fn position(brace: &str, n: u32, [columns, queens, blocked]: [Option<&str>; 3]) -> Parsed<Draft> {
    let (mut draft, mut found) = (Draft::new(brace, Some(n as usize)), 0);
    for (row, item) in (0..).zip(items(columns.unwrap_or(""))) {
        let column = entry(item).ok_or_else(|| unexpected(item))?;
        draft.queens.extend((column != NONE).then_some(Square::new(row, column)));
        found += 1;
    }
    let first = u32::from(draft.queens.iter().all(|queen| queen.column != 0));
    draft.axes[1] = if first == 0 { Axis::FromZero } else { Axis::FromOne };
    draft.notes.extend((first == 0).then_some(Assumption::FromZero));
    let square = |item| match name(item) {
        Some((file, rank)) if (1..=n).contains(&rank) => Ok(Square::new(n - rank, file - 1 + first)),
        Some(_) => Err(Problem::OffBoard { text: excerpt(item), n: n as usize }.at(item)),
        None => Err(unexpected(item)),
    };
    draft.queens.extend(items(queens.unwrap_or("")).map(square).collect::<Parsed<Vec<_>>>()?);
    draft.blocked = items(blocked.unwrap_or("")).map(square).collect::<Parsed<_>>()?;
    let wrong_size = Problem::WrongSize { found, expected: n as usize }.at(brace);
    Ok(if columns.is_none() || found == n as usize { draft } else { draft.faulty(wrong_size) })
}
