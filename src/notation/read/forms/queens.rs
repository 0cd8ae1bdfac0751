//! Boards that list their queens: by row and column, by an index and its value, or by name.

use super::super::lexer::name;
use super::*;

pub(super) fn has_pairs(scan: &Scan) -> bool {
    let lists = scan.records.iter().filter(|record| record.is_numbers() && !record.is_lone());
    let is_smallest = |it: &Record| it.depth < 2 && items(it.text).all(|item| entry(item) <= Some(2));
    match (scan.reader.format, scan.size(), &scan.records[..]) {
        (Some(told), ..) if COLUMNS.contains(&told) || PAIRS.contains(&told) => PAIRS.contains(&told),
        (_, None | Some(2), [only]) if is_smallest(only) => false,
        _ => 2 * lists.clone().filter(|record| record.count == 2).count() > lists.count(),
    }
}

pub(super) fn is_pair(record: &Record, context: &Context) -> bool {
    matches!(record.shape, Shape::Queen(_) | Shape::Blocked(_))
        || record.is_numbers() && record.count == 2 && context.has_pairs
}

fn pair(record: &Record) -> [u32; 2] {
    match record.shape {
        Shape::Queen(pair) | Shape::Blocked(pair) | Shape::Indexed(pair, _) => pair,
        _ => [0, 1].map(|place| items(record.text).nth(place).and_then(entry).unwrap_or(NOWHERE)),
    }
}

/// Cuts records of one queen each into boards: at a title, and at a lesser `gap` once a board is full.
pub(super) fn boards(records: Records, gap: Gap, pair: impl Fn(&Record) -> [u32; 2]) -> Vec<Records> {
    let (mut boards, mut start, mut first, mut last) = (Vec::new(), 0, 1, 0);
    for (at, record) in records.iter().enumerate() {
        let [a, b] = pair(record);
        let is_full = at - start >= 4 && at - start + first as usize > last as usize && a.max(b) <= last;
        if at > start && (record.after >= Gap::Title || record.after >= gap && is_full) {
            boards.push(&records[start..at]);
            (start, first, last) = (at, 1, 0);
        }
        (first, last) = (first.min(a).min(b), last.max(a).max(b));
    }
    boards.extend((start < records.len()).then(|| &records[start..]));
    boards
}

pub(super) fn pairs(records: Records, _: &Context) -> Drafts {
    if let Some(record) = records.iter().find(|record| pair(record).iter().any(|&it| it >= NOWHERE)) {
        return Err(unexpected(record.text));
    }
    let is_blocked = |record: &Record| matches!(record.shape, Shape::Blocked(_));
    let board = |records: Records| {
        let mut draft = Draft {
            axes: [Axis::Open; 2],
            listed: records[0].depth > 2,
            ..Draft::new(records[0].text, None)
        };
        for (record, [row, column]) in records.iter().map(|record| (record, pair(record))) {
            if is_blocked(record) { &mut draft.blocked } else { &mut draft.queens }
                .push(Square::new(row, column));
        }
        draft
    };
    let gap = if records.iter().any(|record| is_blocked(record)) { Gap::Title } else { Gap::LineEnd };
    Ok(boards(records, gap, pair).into_iter().map(board).collect())
}

/// `q[0] = 1`. The indices count from 0 or from 1 whatever the values do, and a repeated one starts a board.
pub(super) fn indexed(records: Records, context: &Context) -> Drafts {
    let is_turned = |record: &Record| matches!(record.shape, Shape::Indexed(_, true));
    let (first, turned) = (u32::from(records.iter().all(|it| pair(it)[0] != 0)), is_turned(records[0]));
    if let Some(record) = records.iter().find(|it| pair(it)[1] == NOWHERE || is_turned(it) != turned) {
        return Err(unexpected(record.text));
    }
    let (mut drafts, mut rest) = (Vec::new(), records);
    while let Some(start) = rest.first() {
        let mut seen = HashSet::from([pair(start)[0]]);
        let n =
            1 + rest[1..].iter().take_while(|it| it.after < Gap::Title && seen.insert(pair(it)[0])).count();
        let is_whole = n >= 4 && seen.iter().all(|index| ((index - first) as usize) < n);
        let mut draft = Draft::new(start.text, is_whole.then_some(n));
        draft.axes[usize::from(!turned)] = Axis::Open;
        for [index, value] in rest[..n].iter().map(|it| pair(it)).filter(|pair| pair[1] != NONE) {
            let [row, column] = if turned { [value, index - first] } else { [index - first, value] };
            draft.queens.push(Square::new(row, column));
        }
        drafts.push(draft);
        rest = &rest[n..];
    }
    // Indices from 0 speak for values from 0, unless one of those is n.
    let is_told = matches!(context.scan.reader.format, Some(ColumnsFromZero | PairsFromZero));
    if first == 0 && !is_told && !drafts.iter().any(|draft| draft.size.is_some_and(|n| draft.has(n))) {
        drafts
            .iter_mut()
            .for_each(|draft| (draft.axes, draft.notes) = (Default::default(), vec![Assumption::FromZero]));
    }
    Ok(drafts)
}

pub(super) fn names(records: Records, _: &Context) -> Drafts {
    let board = |records: Records| {
        let names = || records.iter().flat_map(|record| items(record.text));
        // A Q before every name is the piece. Before only some, it belongs to a file of a very wide board.
        let piece = usize::from(names().all(|it| it.starts_with(['Q', 'q']) && name(&it[1..]).is_some()));
        let queens = names().filter_map(|it| name(&it[piece..])).map(|(file, rank)| Square::new(rank, file));
        let (axes, listed) = ([Axis::Upwards, Axis::FromOne], records[0].depth > 1);
        Draft { queens: queens.collect(), axes, listed, ..Draft::new(records[0].text, None) }
    };
    if records.iter().any(|record| record.count > 1) {
        return Ok(records
            .chunk_by(|_, next| next.after == Gap::None && next.depth == 0)
            .map(board)
            .collect());
    }
    let place = |record: &Record| items(record.text).next().and_then(name).map_or([1; 2], <[u32; 2]>::from);
    Ok(boards(records, Gap::Paragraph, place).into_iter().map(board).collect())
}
