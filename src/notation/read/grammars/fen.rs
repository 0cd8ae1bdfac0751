//! Forsyth–Edwards notation, on its own or in a web address. Only its first field, the placement, matters here.

use super::*;

/// The placement in `chunk`, if it has one. The other fields are then taken from `rest`.
pub(in super::super) fn placement<'a>(chunk: &'a str, is_expected: bool, rest: &mut &str) -> Option<&'a str> {
    let is_rank = |rank: &&str| {
        !rank.is_empty() && rank.bytes().all(|it| it.is_ascii_digit() || b"qkrbnp".contains(&(it | 0x20)))
    };
    let is_address = chunk.contains(':');
    let path = chunk.split(|c| is_address && "_+%?=".contains(c)).rfind(|part| part.contains('/'));
    let path = path.or(is_expected.then_some(chunk))?;
    let length: usize = path.rsplit(['/']).take_while(is_rank).map(|rank| rank.len() + 1).sum();
    let placement = path.get(path.len() + 1 - length..).filter(|&found| is_address || found == chunk)?;
    // Slashes also make dates, whose parts differ and have no queen.
    let mut ranks = placement.split(['/']);
    let is_empty_board = ranks.next().is_some_and(|a| ranks.clone().all(|b| a == b)) && ranks.count() > 1;
    (is_expected || is_empty_board || placement.contains('/') && placement.contains(['Q', 'q']))
        .then_some(())?;
    let gap = || take_while(1.., [' ', '\t', '\u{a0}']);
    let field = |chars: &'static str| (gap(), take_while(1.., move |c| chars.contains(c)));
    let fields = opt((field("-KQkq"), field("-abcdefgh36"), opt((gap(), digit1, gap(), digit1, opt('.')))));
    let skipped: Matched = opt((gap(), one_of(['w', 'b', 'W', 'B']), fields)).void().parse_next(rest);
    skipped.ok().map(|()| placement)
}

pub(in super::super) fn board(placement: &str) -> Draft {
    let n = placement.split(['/']).count();
    let mut draft = Draft::new(placement, Some(n));
    for (row, rank) in placement.split(['/']).enumerate() {
        let mut found: usize = 0;
        for (index, gap) in rank.split(['Q', 'q']).enumerate() {
            draft.queens.extend((index > 0).then(|| Square::new(row as u32, found as u32)));
            let Some(empty) = gap.parse().ok().or(gap.is_empty().then_some(0)) else {
                return draft.faulty(unexpected(rank));
            };
            found = found.saturating_add(empty).saturating_add(usize::from(index > 0));
        }
        match (row, found) {
            _ if found == n => {}
            (0, width) => return draft.faulty(Problem::NotSquare { rows: n, width }.at(rank)),
            _ => return draft.faulty(Problem::Ragged { found, expected: n }.at(rank).in_row(row)),
        }
    }
    draft
}
