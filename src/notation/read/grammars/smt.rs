//! Models in SMT-LIB, as `get-model` and `get-value` print them: a numbered variable for each row.

use super::super::spelled::index;
use super::*;

pub(super) fn model<'a>(scan: &mut Scan<'a>, mut rest: &'a str) -> Parsed<bool> {
    let word = || preceded(space, identifier);
    let value = || alt((word(), delimited((mark("("), mark("-")), word(), mark(")")).take()));
    let definition = || {
        delimited(
            (mark("("), mark("define-fun")),
            (word(), preceded((mark("("), mark(")"), word()), value())),
            mark(")"),
        )
    };
    let valuation =
        delimited(mark("("), (word().verify(|name: &str| index(name).is_some()), value()), mark(")"));
    let listed = delimited(('(', opt(mark("model"))), repeat(1.., alt((definition(), valuation))), mark(")"));
    let model: Matched<Vec<(&str, &str)>> = alt((listed, repeat(1.., definition()))).parse_next(&mut rest);
    let Ok(model) = model else { return Ok(false) };
    scan.widen(Gap::List);
    for (name, value) in model {
        match (index(name), entry(value).ok_or_else(|| unexpected(value))?) {
            (Some(row), column) => scan.push(value, Shape::Indexed([row, column], false), 1, 1),
            (None, n) if name.eq_ignore_ascii_case("n") => scan.claims.size(name, Some(n)),
            (None, _) => return Err(unexpected(name)),
        }
    }
    (scan.lexer.rest, scan.gap) = (rest, Gap::List);
    Ok(true)
}
