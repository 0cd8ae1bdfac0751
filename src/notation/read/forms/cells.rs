//! Cuts a record of a drawing into rows, and a row into squares.

use super::super::lexer::{is_bar, is_invisible, is_made_of, is_quote, name, separates};
use super::*;

/// The symbol of a square that is left blank between separators.
pub(super) const BLANK: char = ' ';
pub(super) const SHADES: [char; 4] = ['░', '▒', '▓', '█'];

/// Whole answers have millions of rows, nearly always spelled like this.
fn is_plain(row: &str) -> bool {
    is_made_of(row, *b".Q") || is_made_of(row, *b"01")
}

/// The rows of a record: its strings or words where those are whole rows, and otherwise the record itself.
pub(super) fn rows<'a>(record: &Record<'a>) -> Vec<&'a str> {
    let length = |it: &str| bit(it).map_or_else(|| it.chars().filter(|&c| !is_invisible(c)).count(), |_| 1);
    let quoted = || record.text.split(is_quote).skip(1).step_by(2);
    let mut lengths = items(record.text).map(length);
    let is_table = || record.text.contains(is_bar) || record.text.contains(SHADES);
    let has_coordinate = || items(record.text).take(3).any(|item| is_integer(item) && item.len() <= 3);
    if is_plain(record.text) {
        vec![record.text]
    } else if quoted().any(|string| string.trim().len() > 1 && length(string.trim()) > 1) {
        if record.depth > 0 { strings_and_strays(record.text) } else { quoted().collect() }
    } else if lengths.clone().nth(1).is_some()
        && lengths.next().is_some_and(|first| first > 1 && lengths.take(2).any(|next| next == first))
        && (record.depth > 0 || !is_table() && !has_coordinate())
    {
        items(record.text).collect()
    } else {
        vec![record.text]
    }
}

/// In a list, whatever stands among the strings is a row too, and a faulty one. What touches a quote is a part of
/// its literal, as in `b'..'`.
fn strings_and_strays(list: &str) -> Vec<&str> {
    let (mut rows, mut parts) = (Vec::new(), list.split(is_quote).enumerate().peekable());
    while let Some((at, mut part)) = parts.next() {
        if at % 2 == 1 {
            rows.push(part);
            continue;
        }
        if at > 0 {
            part = part.trim_start_matches(|c| !separates(c));
        }
        if parts.peek().is_some() {
            part = part.trim_end_matches(|c| !separates(c));
        }
        rows.extend(items(part));
    }
    rows
}

/// The words of a row, with an empty one for each blank between separators.
fn words(row: &str) -> Vec<&str> {
    let separators: [fn(char) -> bool; 5] =
        [|c| c == ']', is_bar, |c| c == ';', |c| ",，".contains(c), |c| c == '\t'];
    let kind = separators.iter().position(|&separator| row.contains(separator));
    let mut fields: Vec<&str> = kind.map_or(vec![row], |kind| row.split(separators[kind]).collect());
    // Brackets and bars also frame a row, and what lies outside a frame is no square.
    if matches!(kind, Some(0 | 1)) {
        fields.pop_if(|field| field.chars().all(separates));
        fields.drain(..usize::from(fields.first().is_some_and(|field| field.chars().all(separates))));
    }
    let fields = fields.into_iter().map(|field| items(field.trim_start().trim_start_matches('[')));
    fields.flat_map(|mut words| [words.next().unwrap_or("")].into_iter().chain(words)).collect()
}

/// The squares of a shaded board, where each is drawn with as many characters, and spaces are squares too.
pub(super) fn shaded(rows: &[&str]) -> Option<Vec<char>> {
    rows.iter().find(|row| row.contains(SHADES))?;
    let rows = rows.iter().map(|row| row.split(is_bar).nth(1).unwrap_or(row));
    let (n, length) = (rows.len(), rows.clone().map(|row| row.chars().count()).max()?);
    let padded =
        rows.flat_map(|row| row.chars().chain(std::iter::repeat(BLANK)).take(length.next_multiple_of(n)));
    let square = |cell: &[char]| match cell.iter().find(|&c| *c != BLANK && !SHADES.contains(c)) {
        Some(piece) => (cell.iter().filter(|&c| c == piece).count() == 1).then(|| piece.to_ascii_lowercase()),
        None => cell.iter().all(|c| *c == cell[0]).then_some(BLANK),
    };
    (n <= length && length <= 4 * n)
        .then(|| padded.collect::<Vec<_>>().chunks(length.div_ceil(n)).map(square).collect())?
}

/// Whether these words count up or down in steps of one, as numbers or as files.
pub(super) fn are_coordinates<'a>(words: impl Iterator<Item = &'a str> + Clone, at_least: usize) -> bool {
    let file = |word: &str| (word.len() <= 3).then(|| name(&format!("{word}1")))?.map(|(file, _)| file);
    let values = words.map(|word| word.parse::<u32>().ok().or_else(|| file(word)).map(i64::from));
    let steps = || values.clone().zip(values.clone().skip(1)).map(|(a, b)| Some(b? - a?));
    values.clone().next().flatten().is_some()
        && [1, -1].iter().any(|&wanted| steps().all(|step| step == Some(wanted)))
        && values.count() >= at_least
}

pub(super) fn is_heading(record: &Record) -> bool {
    let names = || items(record.text);
    record.depth == 0
        && !is_plain(record.text)
        && (record.shape == Shape::Header || are_coordinates(names(), 3) || names().eq(["a", "b"]))
}

/// What the first rows tell about all of them.
#[derive(Default)]
pub(super) struct Layout {
    /// Whether a row begins and ends with a coordinate.
    labels: [bool; 2],
    /// Whether a blank between separators is an empty square, or only a spare separator.
    pub blanks_count: bool,
    symbols: Vec<char>,
    /// How many squares and words the first row has, unless all records are rules.
    first: Option<[usize; 2]>,
}

impl Layout {
    pub(super) fn of(records: Records) -> Self {
        let sure = records.iter().filter(|record| record.shape != Shape::Rule && !is_heading(record));
        let texts: Vec<&str> = sure.flat_map(|record| rows(record)).take(32).collect();
        let rows: Vec<Vec<&str>> = texts.iter().copied().map(words).collect();
        let enough = if rows.iter().flatten().all(|it| is_integer(it)) { 3 } else { rows.len().clamp(1, 3) };
        let labels = [<[&str]>::first, <[&str]>::last].map(|end| {
            let ends =
                rows.iter().take(3).filter(|words| words.len() > 1).filter_map(|words| end(words).copied());
            are_coordinates(ends.clone(), enough) && (enough == 3 || ends.clone().all(is_integer))
        });
        let (mut layout, mut symbols) = (Self { labels, ..Self::default() }, Vec::new());
        texts.iter().for_each(|text| layout.cut(text, &mut symbols));
        layout.symbols = symbols.into_iter().collect::<HashSet<_>>().into_iter().collect();
        let pieces = layout.symbols.iter().filter(|&&symbol| symbol != '#');
        layout.blanks_count = pieces.clone().count() <= 1 && !pieces.copied().any(symbols::is_surely_empty);
        layout.first = texts.first().map(|text| [layout.squares(text).len(), rows[0].len()]);
        layout
    }

    /// Appends a symbol for each square of a row.
    pub(super) fn cut(&self, text: &str, row: &mut Vec<char>) {
        if is_plain(text) {
            return row.extend(text.bytes().map(|byte| char::from(byte.to_ascii_lowercase())));
        }
        let (words, [left, right]) = (words(text), self.labels.map(usize::from));
        let blanks_count = self.blanks_count && (self.first.is_some() || !text.contains(['-', '_']));
        for word in words.get(left..words.len().saturating_sub(right)).unwrap_or_default() {
            match bit(word) {
                Some(symbol) if words.len() > 1 || word.len() != 2 => row.push(symbol),
                _ if word.is_empty() => row.extend(blanks_count.then_some(BLANK)),
                _ => row.extend(word.chars().map(|c| c.to_ascii_lowercase())),
            }
        }
    }

    fn squares(&self, text: &str) -> Vec<char> {
        let mut row = Vec::new();
        self.cut(text, &mut row);
        row
    }

    pub(super) fn has_no_hash(&self) -> bool {
        self.first.is_some() && !self.symbols.contains(&'#')
    }

    /// Rules that make a square are a board, whatever their symbols.
    pub(super) fn width_of_a_square(&self, rules: Records, context: &Context) -> Option<usize> {
        let widths: Vec<usize> = rules.iter().map(|rule| self.squares(rule.text).len()).collect();
        let stands_alone = rules.len() == context.scan.records.len();
        let count = |width| widths.iter().filter(|&&other| other == width).count();
        let is_square = |&width: &usize| (width > 2 || stands_alone) && count(width).is_multiple_of(width);
        widths
            .iter()
            .copied()
            .take(3)
            .find(|width| is_square(width) && self.first.is_none_or(|[usual, _]| usual == *width))
    }

    /// Whether a rule has this width, or is spelled as the other rows are.
    pub(super) fn is_a_row(&self, rule: &str, width: Option<usize>) -> bool {
        let row = self.squares(rule);
        let is_usual = |symbol| [BLANK, '#'].contains(symbol) || self.symbols.contains(symbol);
        width == Some(row.len())
            || self.first == Some([row.len(), words(rule).len()]) && row.iter().all(is_usual)
    }
}
