//! The last stage: puts the boards of all sections together with what the text says around them.

use super::choice::{Choice, choose, merged};
use super::entry::Entry;
use super::error::{Assumption, Parsed, Problem, ReadError, stray, unexpected};
use super::items::{grouped, is_among, is_made_of, items};
use super::names::Role;
use super::records::{NoteKind, Record, Records, Shape, StatedSize, Total};
use super::remark::Remark;
use super::section::{Item, Purpose, Section};
use super::settle::Settled;
use super::statements::{TotalKind, skeleton};
use super::{blocks, counts};
use crate::{InputFormat, Size, basics::excerpt};
use foldhash::HashMap;

/// All that a text holds.
#[derive(Default)]
pub(crate) struct Reading {
    pub entries: Vec<Entry>,
    pub totals: Vec<Total>,
    pub assumptions: Vec<Assumption>,
    /// The lines with data that yielded no board and made no statement, in order.
    pub passed_over: Vec<Remark>,
    /// The first size that the text states. One in a title, such as `8 queens`, counts only if there is no other.
    pub stated: Option<Size>,
    /// The error to report if the text gives `None`, `null` or the like as its answer.
    pub null_answer: Option<ReadError>,
    /// In a list of boards, the first row that is not one string of `Q` and `.`.
    pub odd_row: Option<Remark>,
    /// Whether the text also shows an expected answer, as an online judge's result does.
    pub has_expected_answer: bool,
    /// Whether that expected answer is drawn as rows of symbols.
    pub expects_rows: bool,
    /// The first size that the text states without a board or a total for it, other than 0, 2 and 3.
    pub unanswered_size: Option<Remark>,
    pub has_content: bool,
}

impl Reading {
    /// The error for a text that has no board. `None` if it has one, or if it is `[]`, a valid list of no boards.
    pub(crate) fn no_boards_error(&self) -> Option<ReadError> {
        let count = self.totals.iter().find(|total| total.kind != TotalKind::EmptyList);
        let count = count.map(|total| Problem::OnlyCount { count: excerpt(&total.count) }.on(total.line));
        let remark = self
            .passed_over
            .last()
            .filter(|_| !self.has_expected_answer)
            .map(|it| Problem::OnlyRemarks { text: excerpt(&it.text) }.on(it.line));
        let nothing = || if self.has_content { Problem::NoBoard } else { Problem::Empty }.on(1);
        let otherwise = || self.totals.is_empty().then(|| remark.unwrap_or_else(nothing));
        self.null_answer.clone().or(count).or_else(otherwise).filter(|_| self.entries.is_empty())
    }
}

struct Assembly {
    reading: Reading,
    /// The lines whose records were left out.
    left_out: Vec<u32>,
    /// A lone title may be just the program's name. Titles that differ each say what their part is about.
    has_several_sizes: bool,
}

pub(super) fn assemble(
    kept: &Records,
    size: Option<Size>,
    format: Option<InputFormat>,
    purpose: Purpose,
) -> Parsed<Reading> {
    let stated =
        kept.sizes.iter().filter_map(|(_, stated)| *stated).min_by_key(|it| it.is_title).map(|it| it.n);
    let reading = Reading {
        totals: kept.totals.clone(),
        stated: stated.or(kept.totals.iter().find_map(|total| total.n)).and_then(|n| Size::new(n).ok()),
        has_expected_answer: kept.expected.is_some(),
        expects_rows: matches!(kept.expected, Some((Shape::Glyphs, _))),
        has_content: kept.has_content || !kept.records.is_empty(),
        ..Reading::default()
    };
    let has_several_sizes =
        kept.sizes.iter().filter_map(|it| it.1).any(|it| stated.is_some_and(|first| first != it.n));
    let mut all = Assembly { has_several_sizes, reading, left_out: Vec::new() };
    let starts = [(0, None)].into_iter().chain(kept.sizes.iter().copied());
    let ends = kept.sizes.iter().map(|&(start, _)| start).chain([kept.records.len()]);
    for ((start, stated), end) in starts.zip(ends).filter(|((start, _), end)| start < end) {
        // The caller's size overrides a stated one, unless the text states several and this one is not in a title.
        let asked = stated.filter(|it| size.is_none() || !it.is_title && kept.sizes.len() > 1).map(|it| it.n);
        let section = Section::new(kept, asked.or(size.map(Size::get)), format, purpose);
        all.add(&section.with(&kept.records[start..end.min(kept.records.len())]), stated, size)?;
    }
    let Assembly { mut reading, left_out, .. } = all;
    reading.totals.sort_by_key(|total| total.line);
    let several = reading.entries.len() > 1;
    (1..).zip(&mut reading.entries).filter(|_| several).for_each(|(number, entry)| entry.number(number));
    apply_notes(&mut reading, kept, left_out);
    list_unanswered_sizes(&mut reading, kept);
    let first = kept.records.first().map(|record| Item::of(kept, record)).filter(|_| reading.expects_rows);
    let mismatched_row = first
        .filter(|first| Some((first.shape, first.depth)) != kept.expected && first.shape != Shape::Empty);
    reading.odd_row = reading.odd_row.or(mismatched_row.map(|row| Remark {
        line: row.line,
        lines: 1,
        text: row.text.trim().into(),
    }));
    // Do not assume 8×8 for a puzzle if a line was passed over: that line may have given the size.
    if let Some(remark) = reading.passed_over.first().filter(|_| purpose == Purpose::Puzzle)
        && reading.assumptions.contains(&Assumption::ChessBoard)
    {
        return Err(Problem::NoSize.on(remark.line));
    }
    // A text with no data still means an empty board if it is a puzzle that gives only its size, or if n = 0.
    let has_no_data =
        reading.entries.is_empty() && reading.totals.is_empty() && reading.passed_over.is_empty();
    let size_is_enough =
        purpose == Purpose::Puzzle && stated.is_some() || format == Some(InputFormat::Csplib);
    if has_no_data && (size_is_enough || !reading.has_content && size.is_some_and(|size| size.get() == 0)) {
        let (mut board, n) =
            (Settled::default(), stated.or(size.map(Size::get)).ok_or(Problem::NoSize.on(1))?);
        blocks::add(&mut board, &[], 1, &Section::new(kept, Some(n), format, purpose))?;
        reading.entries = board.entries;
    }
    Ok(reading)
}

impl Assembly {
    fn add(&mut self, whole: &Section, stated: Option<StatedSize>, given: Option<Size>) -> Parsed {
        let is_bare_list =
            |item: &Item| item.shape == Shape::Empty && item.depth == 1 && !blocks::is_puzzle_part(item);
        let is_read_separately = |item: &Item| blocks::is_puzzle_part(item) || is_bare_list(item);
        let n = stated.filter(|it| !it.is_title || self.has_several_sizes).map(|it| it.n);
        let mut boards = Settled::default();
        if let Some(totals) = counts::table(whole) {
            self.reading.totals.extend(totals);
        } else if !whole.distinct().any(|(item, _)| is_read_separately(&item)) {
            boards = self.boards(whole, n)?;
        } else {
            let [parts, lists, rest] =
                [&blocks::is_puzzle_part as &dyn Fn(&Item) -> bool, &is_bare_list, &|it| {
                    !is_read_separately(it)
                }]
                .map(|is| whole.those(is));
            let mut section = whole.with(&rest);
            section.purpose = if parts.is_empty() { whole.purpose } else { Purpose::Puzzle };
            section.is_zero_based = blocks::count_from_zero(&parts, whole)
                && section.all(|it| it.count <= 2 && it.role != Role::Columns);
            boards = self.boards(&section, n)?;
            section.is_zero_based = blocks::count_from_zero(&parts, whole);
            if let Some(first) = parts.first() {
                blocks::add(&mut boards, &parts, first.line, &section)?;
            }
            // An empty list under an unknown key of an object has nothing to do with the boards, so it is no error.
            let has_note = |it: &Record| {
                whole.kept.notes.binary_search_by_key(&it.line, |note| note.lines.start).is_ok()
            };
            let is_unknown_field = |it: &Record| whole.item(it).role == Role::Unknown && !has_note(it);
            match (&lists[..], lists.iter().find(|it| !is_unknown_field(it))) {
                ([], _) => {}
                ([only], _) if boards.entries.is_empty() => {
                    self.reading.totals.push(Total {
                        line: only.line,
                        count: "0".into(),
                        kind: TotalKind::EmptyList,
                        n,
                    });
                }
                _ if boards.entries.is_empty() => boards = choose(&whole.with(&lists))?.boards,
                (_, Some(list)) => return Err(stray("[]", list.line)),
                _ => {}
            }
        }
        if let Some(stated) = stated {
            self.apply_stated_size(&mut boards.entries, stated, given)?;
        }
        for note in boards.notes {
            self.reading.assumptions.extend((!self.reading.assumptions.contains(&note)).then_some(note));
        }
        if self.reading.entries.is_empty() {
            self.reading.entries = boards.entries;
        } else {
            self.reading.entries.append(&mut boards.entries);
        }
        Ok(())
    }

    /// Attaches the stated size to boards of that size, and to boards in a list below it, whatever their size. If there
    /// are boards but none of these, that is an error, unless the size is in a title and they have the caller's size.
    fn apply_stated_size(
        &mut self,
        entries: &mut [Entry],
        stated: StatedSize,
        given: Option<Size>,
    ) -> Parsed {
        let is_for_stated_size = |entry: &Entry| {
            entry.size.get() == stated.n || entry.is_listed && !stated.is_title && entry.line >= stated.line
        };
        match entries.first() {
            Some(first)
                if !entries.iter().any(is_for_stated_size)
                    && stated.is_title
                    && given == Some(first.size) =>
            {
                self.reading.passed_over.push(Remark {
                    line: stated.line,
                    lines: 1,
                    text: format!("{} queens", stated.n),
                });
            }
            Some(first) if !entries.iter().any(is_for_stated_size) => {
                let (found, expected, other) = (first.size.index(), stated.n as usize, stated.line as usize);
                return Err(first
                    .fault()
                    .cloned()
                    .unwrap_or(Problem::NotAsStated { found, expected, other }.on(first.line)));
            }
            _ => entries
                .iter_mut()
                .filter(|it| is_for_stated_size(it))
                .for_each(|it| it.stated = Size::new(stated.n).ok()),
        }
        Ok(())
    }

    /// Reads a section's boards. Weak records (a square or a number or two inside a sentence) may be a search's log. So
    /// if the section also has whole boards, weak records count only if they make whole boards too.
    fn boards(&mut self, section: &Section, n: Option<u32>) -> Parsed<Settled> {
        if !section.distinct().any(|(item, _)| item.is_weak) {
            return self.chosen(section, n);
        }
        let (weak, sure) = (section.those(|item| item.is_weak), section.those(|item| !item.is_weak));
        let is_single = |record: &Record| {
            let item = section.item(record);
            item.shape == Shape::Rule
                || item.is_lone()
                || item.depth < 2 && (1..=2).contains(&item.count) && item.shape != Shape::Fen
        };
        let has_whole_boards =
            !sure.iter().all(is_single) || sure.windows(3).any(|three| three[0].line == three[2].line);
        if has_whole_boards {
            let boards = self.chosen(&section.with(&sure), n)?;
            let mut from_weak = section.with(&weak);
            from_weak.size = from_weak.size.or(boards.entries.first().map(|entry| entry.size.get()));
            let is_full = |entry: &Entry| {
                Some(entry.size.get()) == from_weak.size && entry.queens() == entry.size.index()
            };
            return match choose(&from_weak).map(|choice| choice.boards) {
                Ok(from_weak)
                    if !from_weak.entries.is_empty()
                        && from_weak.entries.iter().all(is_full)
                        && !has_steps(section, &weak) =>
                {
                    merged(boards, from_weak, false)
                }
                _ => {
                    self.left_out.extend(weak.iter().map(|record| record.line));
                    Ok(boards)
                }
            };
        }
        // A weak record whose label occurs only once may be the first queen, or an unrelated number.
        let (lines, _) = lines_by_label(section, &weak);
        let is_odd = |record: &Record| section.item(record).is_weak && lines(record) == 1;
        let (odd, rest): (Vec<Record>, Vec<Record>) = section.records.iter().partition(|it| is_odd(it));
        let is_full = |entry: &Entry| entry.queens() == entry.size.index();
        let is_beside_a_count =
            section.purpose == Purpose::WholeAnswer || !section.kept.totals.is_empty() || !sure.is_empty();
        let is_no_board =
            |choice: Parsed<Choice>| !choice.is_ok_and(|it| it.boards.entries.iter().all(is_full));
        let are_remarks = match choose(&section.with(&rest)).map(|choice| choice.boards.entries) {
            Ok(entries) if entries.is_empty() => {
                is_beside_a_count && odd.len() < 3 && is_no_board(choose(section))
            }
            entries => entries.is_ok_and(|entries| entries.iter().all(is_full)),
        };
        self.left_out.extend(odd.iter().filter(|_| are_remarks).map(|record| record.line));
        let rest = if are_remarks { &rest } else { section.records };
        let steps = Problem::MayBeSteps.on(weak[0].line);
        let boards =
            if has_steps(section, &weak) { Err(steps.clone()) } else { self.chosen(&section.with(rest), n) }?;
        if boards.entries.iter().any(|entry| entry.queens() > entry.size.index()) {
            Err(steps)
        } else {
            Ok(boards)
        }
    }

    fn chosen(&mut self, section: &Section, n: Option<u32>) -> Parsed<Settled> {
        let Choice { mut boards, lone, is_drawn } = choose(section)?;
        let (reading, mut has_total) = (&mut self.reading, false);
        for item in lone.iter().map(|record| section.item(record)) {
            let text = item.text.trim();
            if items(text).any(|word| is_among(word, "null none nil undefined")) {
                reading.null_answer.get_or_insert(Problem::Nothing { text: excerpt(text) }.on(item.line));
                // Ignore a `None` that comes with printed boards: it is just what the printing function returned.
                reading.null_answer.take_if(|_| {
                    boards.entries.first().is_some_and(|it| it.line < item.line || !it.is_listed)
                });
            } else if text.contains(char::is_numeric) {
                let count =
                    if grouped(text, ',').is_some() { text } else { items(text).next().unwrap_or(text) };
                reading.totals.push(Total {
                    line: item.line,
                    count: count.into(),
                    kind: TotalKind::BareNumber,
                    n,
                });
                has_total = true;
            } else if !is_among(text, "true false") {
                return Err(unexpected(text, item.line));
            }
        }
        boards.notes.extend((has_total && !boards.entries.is_empty()).then_some(Assumption::LoneNumber));
        let is_odd = |row: &Item| {
            is_drawn && row.depth > 2 && row.shape != Shape::Empty && !is_made_of(row.text, *b".Q")
        };
        let odd = section.distinct().map(|(item, _)| item).find(is_odd);
        reading.odd_row = reading.odd_row.take().or(odd.map(|row| Remark {
            line: row.line,
            lines: 1,
            text: row.text.trim().into(),
        }));
        Ok(boards)
    }
}

/// Returns a function that tells how many weak records share a record's label, and the largest such count.
fn lines_by_label<'a>(section: &'a Section, weak: &[Record]) -> (impl Fn(&Record) -> usize + 'a, usize) {
    let notes = &section.kept.notes;
    let label = move |it: &Record| {
        notes.get(notes.partition_point(|note| note.lines.end <= it.line)).map(|note| note.label)
    };
    let mut lines = HashMap::<_, usize>::default();
    weak.iter().for_each(|record| *lines.entry(label(record)).or_default() += 1);
    let most = lines.values().copied().max().unwrap_or(0);
    (move |record: &Record| lines.get(&label(record)).copied().unwrap_or(0), most)
}

/// Whether this looks like a search's log: two labels, such as "placing" and "removing", each have several queens.
fn has_steps(section: &Section, weak: &[Record]) -> bool {
    let (lines, most) = lines_by_label(section, weak);
    most > 1 && weak.iter().filter(|record| lines(record) > 1).count() > most
}

/// Lists the sizes that have no board and no total.
fn list_unanswered_sizes(reading: &mut Reading, kept: &Records) {
    let sizes =
        reading.entries.iter().flat_map(|entry| [Some(entry.size), entry.stated]).flatten().map(Size::get);
    let mut sizes: Vec<u32> = sizes.chain(reading.totals.iter().filter_map(|total| total.n)).collect();
    sizes.dedup();
    let mut answered = foldhash::HashSet::from_iter(sizes);
    let stated =
        kept.sizes.iter().filter_map(|(_, stated)| *stated).filter(|it| !it.is_title && kept.sizes.len() > 1);
    for StatedSize { n, line, .. } in stated.filter(|stated| answered.insert(stated.n)) {
        let remark = Remark { line, lines: 1, text: format!("n = {n}") };
        reading.unanswered_size =
            reading.unanswered_size.take().or((!matches!(n, 0 | 2 | 3)).then(|| remark.clone()));
        reading.passed_over.push(remark);
    }
    reading.passed_over.sort_by_key(|remark| remark.line);
}

/// Gives each board its title, and adds unused lines with data to `passed_over`, except headings like `Solution 3:`.
fn apply_notes(reading: &mut Reading, kept: &Records, mut left_out: Vec<u32>) {
    left_out.sort_unstable();
    let (count, entries) = (reading.entries.len(), &mut reading.entries);
    for note in &kept.notes {
        let (text, line) = (kept.words(note), note.lines.start);
        let (place, (words, numbers)) = (entries.partition_point(|entry| entry.line < line), skeleton(text));
        let numbers = || numbers.iter().map(|number| number.parse::<usize>().ok());
        let mut is_heading = false;
        if let Some(next) = entries.get_mut(place) {
            next.title = if note.kind == NoteKind::Aside { next.title } else { note.label + 1 };
            next.is_announced |= numbers().any(|number| number == Some(next.size.index()));
            let is_expected =
                |number| [place, place + 1, count, next.size.index()].map(Some).contains(&number);
            is_heading = note.kind == NoteKind::Heading && numbers().all(is_expected);
            // In an online judge's result that is not in English, `null` may be the output and the list after it the
            // expected answer.
            let nothing =
                words.rsplit(' ').next().filter(|word| is_among(word, "null undefined") && next.is_listed);
            reading.null_answer = reading
                .null_answer
                .take()
                .or(nothing.map(|it| Problem::Nothing { text: it.into() }.on(line)));
        }
        let is_passed_over = match note.kind {
            NoteKind::Heading | NoteKind::Nothing => {
                !is_heading && numbers().len() > 0 || words.starts_with("error")
            }
            NoteKind::Weak | NoteKind::Data => left_out.binary_search(&line).is_ok(),
            NoteKind::Aside => true,
        };
        reading.passed_over.extend(is_passed_over.then(|| Remark {
            line,
            lines: note.lines.len() as u32,
            text: text.into(),
        }));
    }
}
