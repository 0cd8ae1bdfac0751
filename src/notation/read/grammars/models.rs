//! Assignments in Essence′ and MiniZinc: a solver's answer, or an instance of CSPLib problem 079 or 080.
//! There `init` has queens from 0, `blocks` has squares from 1, and `diags` has diagonals from 0.

use super::*;
use crate::{InputFormat, Line};

const LISTS: [&str; 3] = ["init", "blocks", "diags"];

/// Two numbers, and their text.
type Pair<'a> = ((u32, u32), &'a str);

/// The parts of a puzzle that are spread over several statements.
#[derive(Default)]
pub(in super::super) struct Instance<'a> {
    start: Option<&'a str>,
    numdiags: Option<usize>,
    lists: [Option<Vec<Pair<'a>>>; 3],
    /// The greatest argument of facts such as `row(8)`, and whether one is 0.
    pub extent: Option<(u32, bool)>,
}

fn number(input: &mut &str) -> Matched<u32> {
    preceded(space, dec_uint).parse_next(input)
}

fn pairs<'a>(input: &mut &'a str) -> Matched<Vec<Pair<'a>>> {
    let pair = delimited('[', separated_pair(number, mark(","), number), mark("]")).with_taken();
    let pairs = separated(0.., preceded(space, pair), mark(","));
    delimited('[', pairs, (opt(mark(",")), mark("]"))).parse_next(input)
}

/// The length of `1..8`.
fn range(input: &mut &str) -> Matched<u32> {
    let (from, _, to, _) = (number, mark(".."), number, opt(mark(","))).parse_next(input)?;
    to.checked_sub(from).and_then(|gap| gap.checked_add(1)).ok_or(EmptyError)
}

/// The rows of a value, and the size that its domain gives.
fn rows<'a>(input: &mut &'a str) -> Matched<(Vec<&'a str>, Option<u32>)> {
    let cells = || take_till(1.., ['[', ']', '|', ';']);
    let domain = || delimited((mark(";"), mark("int(")), range, (mark(")"), mark("]"))).map(Some);
    let essence = || (preceded(mark("["), cells()), domain());
    let matrix = (preceded('[', separated(1.., essence().map(|(row, _)| row), mark(","))), domain());
    let bars = delimited("[|", separated(1.., cells(), '|'), "|]").map(|rows| (rows, None));
    let arguments = (range, opt(range), mark("["), cells(), mark("]"), mark(")"));
    let call =
        preceded(alt((mark("array1d("), mark("array2d("))), arguments).map(|(n, width, (), cells, ..)| {
            let mut commas = 1..;
            let ends_row =
                |c| c == ',' && commas.next().zip(width).is_some_and(|(count, width)| count % width == 0);
            (str::split(cells, ends_row).collect(), Some(n))
        });
    alt((essence().map(|(row, n)| (vec![row], n)), matrix, bars, call)).parse_next(input)
}

pub(super) fn assignment<'a>(scan: &mut Scan<'a>, start: &'a str) -> Parsed<bool> {
    let gap = || take_while(0.., [' ', '\t', '\u{a0}']);
    let (mut rest, is) = (start, (gap(), alt(("=", Caseless("be"))), space));
    let head = opt((opt((Caseless("letting"), gap())), terminated(identifier, is))).parse_next(&mut rest);
    let (letting, name) = head.ok().flatten().unwrap_or_default();
    let list = LISTS.iter().position(|list| is_among(name, list) && rest.starts_with('['));
    if let Some(list) = list {
        let pairs = pairs(&mut rest);
        let near = rest.trim_start().lines().next();
        let pairs = pairs.map_err(|_| near.map_or(Problem::Unclosed.at(start), unexpected))?;
        if scan.instance.lists[list].replace(pairs).is_some() {
            return Err(Problem::Repeated { text: excerpt(name) }.at(name));
        }
    } else if is_among(name, "numdiags") {
        scan.instance.numdiags = Some(number(&mut rest).map_err(|_| unexpected(start))? as usize);
    } else if letting.is_some() && is_among(name, "n") {
        scan.claims.size(start, Some(number(&mut rest).map_err(|_| unexpected(start))?));
    } else if let Ok((rows, n)) = rows(&mut rest) {
        scan.claims.size(start, n);
        scan.widen(Gap::List);
        rows.into_iter().filter(|row| items(row).next().is_some()).try_for_each(|row| scan.list(row))?;
        scan.widen(Gap::List);
    } else {
        return Ok(false);
    }
    scan.instance.start.get_or_insert(start);
    // Here `$` starts a comment whatever follows, and not only before a word.
    while let Some(comment) = rest.trim_start().strip_prefix('$') {
        rest = comment.trim_start_matches(|c| c != '\n' && c != '\r');
    }
    scan.lexer.rest = rest.trim_start_matches([';', ' ']);
    Ok(true)
}

/// Makes a board of the instance, unless it only gave the size of other boards.
pub(in super::super) fn finish(scan: &mut Scan) -> Parsed {
    let Instance { start, numdiags, lists, extent } = std::mem::take(&mut scan.instance);
    scan.claims.size(scan.lexer.source, extent.map(|(last, has_zero)| last.saturating_add(has_zero.into())));
    scan.claims.sizes.sort_unstable();
    let start = start.or((scan.reader.format == Some(InputFormat::Csplib)).then_some(scan.lexer.source));
    let is_alone = scan.records.iter().all(|record| record.shape == Shape::Rule);
    let Some(start) = start.filter(|_| is_alone || lists.iter().any(Option::is_some)) else { return Ok(()) };
    let stated = scan.claims.sizes.first().map(|&(_, n)| n as usize);
    let n = stated.or(scan.reader.size.map(|size| size.index())).ok_or(Problem::NoSize.at(start))?;
    let [init, blocks, diags] = lists.map(Option::unwrap_or_default);
    let off = |text| Problem::OffBoard { text: excerpt(text), n }.at(text);
    let mut draft = Draft::new(start, Some(n));
    for (squares, pairs, first) in [(&mut draft.queens, init, 0), (&mut draft.blocked, blocks, 1)] {
        for ((row, column), text) in pairs {
            let [row, column] = [row, column].map(|number| number.wrapping_sub(first));
            squares.push(
                ((row.max(column) as usize) < n)
                    .then_some(Square::new(row, column))
                    .ok_or_else(|| off(text))?,
            );
        }
    }
    let too_few = || Problem::Unexpected { text: "numdiags".into() }.at(start);
    for &((number, rising), text) in diags.get(..numdiags.unwrap_or(diags.len())).ok_or_else(too_few)? {
        let line = [Line::Falling, Line::Rising].get(rising as usize).filter(|_| number as usize + 1 < 2 * n);
        draft.diagonals.push((*line.ok_or_else(|| off(text))?, number as usize));
    }
    scan.push_whole(start, draft);
    Ok(())
}
