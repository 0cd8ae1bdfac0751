//! Facts of answer set programming, as an instance has them or a solver such as clingo prints them.

use super::*;

const SQUARES: &str = "queen queens q block blocked";

pub(super) fn line<'a>(scan: &mut Scan<'a>, start: &'a str) -> Parsed<bool> {
    // A line may hold any number of statements, so only its next part is looked at.
    let near = |text: &'a str| text[..text.floor_char_boundary(200)].split(['\n', '\r']).next().unwrap_or("");
    let mut rest = start;
    if start.starts_with("%*")
        && (near(start).trim() == "%*" || near(start).contains([' ', '(']))
        && scan.has_block_comments
    {
        let after = start.split_once("*%").map(|(_, after)| after);
        (scan.has_block_comments, scan.lexer.rest) = (after.is_some(), after.unwrap_or(scan.lexer.rest));
        return Ok(after.is_some());
    }
    let constant: Matched<u32> =
        delimited(("#const", space0, 'n', space0, '=', space0), dec_uint, '.').parse_next(&mut rest);
    if let Ok(n) = constant {
        scan.claims.size(start, Some(n));
        scan.lexer.rest = rest;
        return Ok(true);
    }
    let arguments = delimited('(', take_till(0.., ['(', ')', '=', '[', '\n']), ')');
    let fact = terminated((identifier, arguments), take_while(0.., [' ', '\t', '.', ',']));
    rest = start;
    let facts: Matched<(Vec<(&str, &str)>, &str)> = repeat(0.., fact).with_taken().parse_next(&mut rest);
    let (facts, text) = facts.unwrap_or_default();
    let is_ours =
        |&(name, arguments): &(&str, &str)| is_among(name, SQUARES) && arguments.matches(',').count() == 1;
    let (has_ours, code) = (facts.iter().any(is_ours), near(rest).split('%').next().unwrap_or(""));
    let mentions = |signs: &[&str]| signs.iter().any(|sign| code.contains(sign));
    if mentions(&[":-", "not ", "-q", "-b"])
        && (has_ours || mentions(&["queen(", "q(", "block(", "blocked("]))
    {
        return Err(unexpected(near(start)));
    } else if !has_ours && !text.trim_end().ends_with('.') {
        return Ok(false);
    }
    for (name, arguments) in facts {
        let number =
            |text: &str| entry(text.trim()).ok_or_else(|| unexpected(scan.lexer.span(name, arguments)));
        let (first, last) = arguments.split_once("..").unwrap_or((arguments, arguments));
        if is_among(name, SQUARES) {
            let (row, column) = arguments.split_once(',').unwrap_or((arguments, ""));
            let shape = if is_among(name, "block blocked") { Shape::Blocked } else { Shape::Queen };
            scan.push(name, shape([number(row)?, number(column)?]), 1, 1);
        } else if is_among(name, "row col column size n num number dim")
            && let Ok(last) = number(last)
        {
            let (most, has_zero) = scan.instance.extent.unwrap_or_default();
            scan.instance.extent = Some((most.max(last), has_zero || first.trim() == "0"));
        }
    }
    scan.lexer.rest = rest.strip_prefix("\r\n").or(rest.strip_prefix('\n')).unwrap_or(rest);
    scan.widen(Gap::LineEnd);
    Ok(true)
}
