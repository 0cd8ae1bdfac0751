//! The one place that chooses between readings. In a reading, one form leads and takes all that it accepts.
//! Each other record goes to the first form that accepts it.

use super::super::claims::{Total, Voice, grouped};
use super::super::{Reading, settle::Entry, settle::settle};
use super::*;

/// For each form, its records. Those that no form accepts come last.
type Groups<'a> = [Vec<&'a Record<'a>>; u16::BITS as usize + 1];

pub(in super::super) fn choose(scan: &Scan) -> Parsed<Reading> {
    let (row, numbers_are_rows) = (drawing::first_row(scan), drawing::numbers_are_rows(scan));
    let context = Context { scan, row, numbers_are_rows, has_pairs: queens::has_pairs(scan) };
    let takers = takers(&context);
    let mut kinds: Vec<u16> = takers.chunk_by(u16::eq).map(|same| same[0]).collect();
    kinds.sort_unstable();
    kinds.dedup();
    let has_data = scan.records.iter().find(|record| record.shape != Shape::Rule && !record.is_lone());
    let can_lead = |&form: &usize| match form {
        LONE_NUMBERS => has_data.is_none(),
        _ => is_allowed(form, scan) && kinds.iter().any(|takers| takers >> form & 1 == 1),
    };
    let (mut tried, mut readings) = (HashSet::new(), Vec::new());
    for lead in (0..FORMS.len()).filter(can_lead) {
        let form =
            |takers: &u16| if takers >> lead & 1 == 1 { lead } else { takers.trailing_zeros() as usize };
        if tried.insert(kinds.iter().map(form).collect::<Vec<_>>()) {
            let mut groups = Groups::default();
            scan.records.iter().zip(&takers).for_each(|(record, takers)| groups[form(takers)].push(record));
            readings.extend(read(&groups, lead, &context).transpose());
        }
    }
    readings.sort_by_cached_key(rank);
    if let [best @ Ok(one), rival @ Ok(other), ..] = &readings[..]
        && rank(best).0 == Quality::Sound
        && rank(best) == rank(rival)
        && !one.entries.iter().map(|entry| &entry.board).eq(other.entries.iter().map(|entry| &entry.board))
    {
        let [first, second] = [one, other].map(|reading| reading.entries[0].size.index());
        let problem = if first == second { Problem::TwoForms } else { Problem::TwoSizes { first, second } };
        return Err(problem.on(one.entries[0].line));
    }
    let unread = || Err(has_data.map_or(Problem::NoBoard.on(0), |record| unexpected(record.text)));
    readings.into_iter().next().unwrap_or_else(unread)
}

fn is_allowed(form: usize, scan: &Scan) -> bool {
    scan.reader.format.is_none_or(|told| FORMS[form].0.is_empty() || FORMS[form].0.contains(&told))
}

/// For each record, a bit for each form that accepts it. Bits are rows, unless most lists have other numbers.
fn takers(context: &Context) -> Vec<u16> {
    let (scan, is_drawn) = (context.scan, |takers: u16| takers >> DRAWING & 1 == 1);
    let accepts = |form: usize, record| u16::from(FORMS[form].1(record, context)) << form;
    let accepting = |record| (0..FORMS.len()).map(|form| accepts(form, record)).sum::<u16>();
    let mut takers: Vec<u16> = scan.records.iter().map(accepting).collect();
    let lists = scan.records.iter().zip(&takers).filter(|(it, _)| it.is_numbers() || it.is_indexed());
    let vote = |(record, &takers): (&Record, _)| match is_drawn(takers) {
        true => i64::from(!cells::is_heading(record)),
        false => -1,
    };
    if is_allowed(DRAWING, scan) && (scan.reader.format.is_some() || lists.map(vote).sum::<i64>() > 0) {
        let rows = takers.iter_mut().filter(|takers| is_drawn(**takers));
        rows.for_each(|takers| *takers &= 1 << DRAWING | 1 << LONE_NUMBERS);
    }
    takers
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Quality {
    Sound,
    NoBoard,
    Faulty,
    Refused,
}

/// Of equally good readings, the better one leaves fewer numbers as totals.
fn rank(reading: &Parsed<Reading>) -> (Quality, usize) {
    let Reading { entries, totals, .. } = match reading {
        Ok(reading) => reading,
        Err(error) if matches!(error.problem, Problem::Nothing { .. }) => return (Quality::NoBoard, 0),
        Err(_) => return (Quality::Refused, 0),
    };
    let Some(first) = entries.first() else { return (Quality::NoBoard, 0) };
    let is_sound = entries.iter().all(|entry| entry.board.is_ok() && entry.size == first.size);
    (if is_sound { Quality::Sound } else { Quality::Faulty }, totals.len())
}

/// `None` if the lead finds that its records are not in its form.
fn read(groups: &Groups, lead: usize, context: &Context) -> Parsed<Option<Reading>> {
    let (scan, lone, mut reading) = (context.scan, &groups[LONE_NUMBERS], Reading::default());
    let others = (0..FORMS.len()).filter(|&form| form != lead);
    for form in [lead].into_iter().chain(others).filter(|&form| !groups[form].is_empty()) {
        let drafts = FORMS[form].2(&groups[form], context)?;
        if drafts.is_empty() && form != DRAWING && form != LONE_NUMBERS {
            return if form == lead { Ok(None) } else { Err(stray(groups[form][0].text)) };
        }
        let (entries, notes) = settle(drafts, scan, reading.entries.first().map(|entry| entry.size.index()))?;
        // A format that was asked for settles a difference between a drawing and a list.
        let trusts_lead = scan.reader.format.is_some() && (lead == DRAWING || form == DRAWING);
        // A second form only confirms the first, so its choices do not matter.
        reading.assumptions.extend(notes.into_iter().filter(|_| reading.entries.len() < entries.len()));
        reading.entries = merged(reading.entries, entries, trusts_lead)?;
    }
    // Each board may have a heading and a total, and so may the whole.
    if let Some(record) = groups[groups.len() - 1].first().or(lone.get(2 * reading.entries.len() + 2)) {
        return Err(stray(record.text));
    }
    for record in lone {
        let text = items(record.text).next().unwrap_or_default();
        let whole = text.strip_suffix(".0").unwrap_or(text).parse().ok();
        let count = grouped(record.text).or(whole).or((text == "-1").then_some(0));
        reading.totals.extend(count.map(|count| Total::at(text, count, Voice::Lone)));
    }
    let has_both = !reading.entries.is_empty() && !reading.totals.is_empty();
    reading.assumptions.extend(has_both.then_some(Assumption::LoneNumber));
    reading.totals.extend(&scan.claims.totals);
    match lone.first() {
        _ if !reading.entries.is_empty() || !reading.totals.is_empty() => Ok(Some(reading)),
        Some(none) if items(none.text).any(|word| is_among(word, "null none nil undefined")) => {
            Err(Problem::Nothing { text: excerpt(none.text.trim()) }.at(none.text))
        }
        Some(other) => Err(unexpected(other.text)),
        None => Err(if scan.has_content { Problem::NoBoard } else { Problem::Empty }.on(0)),
    }
}

/// Boards in two forms must be the same boards, in the same order if there are as many. They count once.
fn merged(first: Vec<Entry>, second: Vec<Entry>, trusts_first: bool) -> Parsed<Vec<Entry>> {
    fn key(entry: &Entry) -> Parsed<(crate::Size, &[Square])> {
        entry.board.as_ref().map(|board| (board.size(), board.queens())).map_err(|fault| *fault.clone())
    }
    let in_pairs = first.len() == second.len();
    let (more, fewer) = if first.len() >= second.len() { (first, second) } else { (second, first) };
    let known: HashSet<_> = more.iter().filter(|_| !in_pairs && !fewer.is_empty()).flat_map(key).collect();
    for (other, entry) in more.iter().zip(&fewer).filter(|_| !(in_pairs && trusts_first)) {
        let board = key(entry)?;
        let is_there =
            if in_pairs { key(other).map_or(true, |other| other == board) } else { known.contains(&board) };
        is_there.then_some(()).ok_or(Problem::Disagree { other: other.line }.on(entry.line))?;
    }
    Ok(more)
}
