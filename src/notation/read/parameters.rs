//! Parameter files of CSPLib problems 079 and 080, whose keys count from different numbers:
//! `init` has queens from 0, `blocks` has squares from 1, and `diags` has diagonals from 0.

use super::InputFormat;
use super::error::{Problem, ReadError};
use super::sink::{self, Sink, Stop};
use crate::{Line, Size, Square};
use winnow::ascii::{Caseless, alpha1, dec_uint, multispace0};
use winnow::combinator::{alt, delimited, opt, preceded, separated, separated_pair, terminated};
use winnow::{Parser, error::EmptyError};

const LISTS: [&str; 3] = ["init", "blocks", "diags"];

type Pairs = Vec<(u32, u32)>;
type Parsed<T> = Result<T, EmptyError>;

/// The keyword of a statement at the start of a line.
fn key<'a>(input: &mut &'a str) -> Parsed<&'a str> {
    let is = (multispace0, alt(("=", Caseless("be"))), multispace0);
    delimited((multispace0, opt((Caseless("letting"), multispace0))), alpha1, is).parse_next(input)
}

fn pairs(input: &mut &str) -> Parsed<Pairs> {
    let mark = |symbol: char| (multispace0, symbol, multispace0);
    let pair = delimited(mark('['), separated_pair(dec_uint, mark(','), dec_uint), mark(']'));
    delimited(
        mark('['),
        terminated(separated(0.., pair, mark(',')), opt(mark(','))),
        preceded(multispace0, ']'),
    )
    .parse_next(input)
}

pub(super) fn are_in(text: &str) -> bool {
    let is_list = |name: &str| LISTS.iter().any(|list| name.eq_ignore_ascii_case(list));
    let is_ours = |mut line: &str| {
        let letting = line.trim_start().starts_with("letting n");
        key(&mut line).is_ok_and(|name| letting || is_list(name))
    };
    text.lines().take(1000).any(is_ours)
}

#[derive(Default)]
struct Values {
    n: Option<(u32, usize)>,
    numdiags: Option<u32>,
    /// For each of [`LISTS`], its pairs and its line.
    lists: [Option<(Pairs, usize)>; 3],
}

pub(super) fn read(text: &str, sink: &mut Sink) -> Result<(), Stop> {
    let Values { n, numdiags, lists } = values(text)?;
    let [(init, init_line), (blocks, blocks_line), (diags, diags_line)] =
        lists.map(Option::unwrap_or_default);
    let size = match (n, sink.size) {
        (Some((n, line)), _) => sink.claimed_size(n as usize, 0, line)?,
        (None, Some(size)) => size,
        (None, None) => return Err(Problem::NoSize.at(1).into()),
    };
    let (queens, blocked) = (squares(&init, 0, size, init_line)?, squares(&blocks, 1, size, blocks_line)?);
    let counted = diags.get(..numdiags.map_or(diags.len(), |count| count as usize));
    let counted =
        counted.ok_or(Problem::unexpected("numdiags", InputFormat::Csplib).at(diags_line.max(1)))?;
    let diagonal = |&(number, rising): &(u32, u32)| match rising {
        0 | 1 if (number as usize) + 1 < 2 * size.index() => {
            Ok(([Line::Falling, Line::Rising][rising as usize], number as usize))
        }
        _ => Err(Problem::off_board(&format!("diagonal [{number}, {rising}]"), size).at(diags_line)),
    };
    let lines: Vec<(Line, usize)> = counted.iter().map(diagonal).collect::<Result<_, _>>()?;
    sink.board(sink::position(size, queens, blocked, init_line.max(1))?.with_blocked_lines(lines), 1)
}

fn squares(pairs: &[(u32, u32)], first: u32, size: Size, line: usize) -> Result<Vec<Square>, ReadError> {
    let square = |&(row, column): &(u32, u32)| {
        let square = Square::new(row.wrapping_sub(first), column.wrapping_sub(first));
        let off = || Problem::off_board(&format!("[{row}, {column}] from {first}"), size).at(line);
        square.is_on(size).then_some(square).ok_or_else(off)
    };
    pairs.iter().map(square).collect()
}

fn values(text: &str) -> Result<Values, ReadError> {
    let (mut values, mut rest, mut line) = (Values::default(), text, 1);
    loop {
        let statement = rest.trim_start_matches(|c: char| c.is_whitespace() || c == ';');
        line += sink::line_of(rest, rest.len() - statement.len()) - 1;
        let Some(first_line) = statement.lines().next() else { return Ok(values) };
        let unexpected = |text: &str, line| Problem::unexpected(text, InputFormat::Csplib).at(line);
        rest = statement;
        let repeated = match key(&mut rest).map(str::to_ascii_lowercase) {
            // A language line, a title or a remark.
            Err(_) if !first_line.contains(['[', ']']) => {
                rest = &statement[first_line.len()..];
                false
            }
            Ok(name) if name == "n" || name == "numdiags" => {
                let number: Parsed<u32> = dec_uint(&mut rest);
                let number = number.map_err(|_| unexpected(first_line, line))?;
                if name == "n" {
                    values.n.replace((number, line)).is_some()
                } else {
                    values.numdiags.replace(number).is_some()
                }
            }
            Ok(name) => {
                let list = LISTS
                    .iter()
                    .position(|list| *list == name)
                    .ok_or_else(|| unexpected(first_line, line))?;
                let pairs = pairs(&mut rest).map_err(|_| match rest.trim_start().lines().next() {
                    Some(near) => unexpected(near, sink::line_of(text, text.len() - rest.trim_start().len())),
                    None => Problem::Unclosed.at(line),
                })?;
                values.lists[list].replace((pairs, line)).is_some()
            }
            Err(_) => return Err(unexpected(first_line, line)),
        };
        if repeated {
            return Err(Problem::Repeated { text: crate::error::excerpt(first_line) }.at(line));
        }
        line += sink::line_of(statement, statement.len() - rest.len()) - 1;
    }
}
