//! Boards as the column in each row.

use super::*;

pub(super) fn is_list(record: &Record, context: &Context) -> bool {
    record.is_numbers() && !record.is_lone() && !(record.count == 2 && context.has_pairs)
}

/// `24683175`.
pub(super) fn is_run(record: &Record, _: &Context) -> bool {
    let fits = |run: &str| run.bytes().all(|digit| digit.wrapping_sub(b'0') <= run.len() as u8);
    let is_run = |item: &str| (3..=10).contains(&item.len()) && is_integer(item) && fits(item);
    (record.is_numbers() || record.is_indexed()) && items(record.text).all(is_run)
}

fn board<'a>(record: &Record, items: impl Iterator<Item = &'a str>) -> Draft {
    let (mut queens, mut n, mut nowhere) = (Vec::with_capacity(record.count as usize), 0, None);
    for (row, item) in items.enumerate() {
        n = row + 1;
        match entry(item).unwrap_or(NOWHERE) {
            NOWHERE => nowhere = nowhere.or(Some((row, item))),
            column => queens.extend((column != NONE).then_some(Square::new(row as u32, column))),
        }
    }
    let off = nowhere.map(|(row, item)| Problem::OffBoard { text: excerpt(item), n }.at(item).in_row(row));
    // A blank between commas or quotes may be an empty row or a spare separator.
    let blank =
        || [",,", ";;", ", ,", "\"\"", "''"].iter().find_map(|blank| record.text.matches(blank).next());
    let fault = off.or_else(|| record.text.contains([',', ';']).then(blank)?.map(unexpected)).map(Box::new);
    let (axes, listed) = ([Axis::FromZero, Axis::Open], record.depth > 1);
    Draft { queens, axes, listed, fault, ..Draft::new(record.text, Some(n)) }
}

fn has_no_repeat(draft: &Draft) -> bool {
    draft.queens.iter().map(|queen| queen.column).collect::<HashSet<_>>().len() == draft.queens.len()
}

pub(super) fn lists(records: Records, _: &Context) -> Drafts {
    Ok(records.iter().map(|record| board(record, items(record.text))).collect())
}

pub(super) fn run_together(records: Records, _: &Context) -> Drafts {
    let runs = records.iter().flat_map(|record| items(record.text).map(move |run| (record, run)));
    Ok(runs.map(|(record, run)| board(record, run.split_inclusive(|_| true))).collect())
}

/// Lists that each start with their number. Without a table's header, all else must speak for that.
pub(super) fn numbered(records: Records, context: &Context) -> Drafts {
    let is_header = |it: &Record| it.shape == Shape::Header || cells::are_coordinates(items(it.text), 3);
    let has_header =
        matches!(records, [first, next, ..] if first.count + 1 == next.count && is_header(first));
    let rows = &records[usize::from(has_header)..];
    let number = |row: &&Record| items(row.text).next().and_then(entry).filter(|_| row.depth == 0);
    let counts_from = |first| rows.iter().zip(first..).all(|(row, place)| number(row) == Some(place));
    let before = context.scan.lexer.between(context.scan.lexer.source, rows[0].text);
    let is_likely =
        has_header || rows.len() > 1 || before.trim_end_matches(' ').ends_with(char::is_alphabetic);
    let is_numbered = is_likely && (counts_from(1) || counts_from(0) && records.len() > 1);
    let drafts: Vec<Draft> =
        rows.iter().take_while(|_| is_numbered).map(|row| board(row, items(row.text).skip(1))).collect();
    Ok(if has_header || drafts.iter().all(has_no_repeat) { drafts } else { Vec::new() })
}

/// One list over several lines: a number a line, or lines that could not be lists of their own.
pub(super) fn wrapped(records: Records, _: &Context) -> Drafts {
    let most = |line: &Record| items(line.text).filter_map(entry).filter(|&it| it != NONE).fold(0, u32::max);
    let joined = |lines: &[&Record]| board(lines[0], lines.iter().flat_map(|line| items(line.text)));
    if records.iter().all(|line| line.count == 1) {
        // A `None` at the end is what the solver returned.
        let returned =
            records.last().is_some_and(|last| bit(last.text.trim()).is_some() && last.text.len() > 2);
        let lines = &records[..records.len() - usize::from(returned)];
        return Ok(queens::boards(lines, Gap::Paragraph, |line| [most(line); 2])
            .into_iter()
            .map(joined)
            .collect());
    }
    let is_wrapped =
        records.len() > 1 && records[0].count > 2 && records[..2].iter().any(|it| most(it) > it.count);
    let lists = records
        .chunk_by(|line, next| next.after < Gap::Paragraph || line.text.trim_end().ends_with(','))
        .take_while(|_| is_wrapped);
    Ok(Some(lists.map(joined).collect::<Vec<_>>())
        .filter(|all| all.iter().all(has_no_repeat))
        .unwrap_or_default())
}
