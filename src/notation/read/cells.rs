//! Cuts a record of a grid into rows, and a row into squares.

use super::prose;
use super::records::Record;

/// The symbol of a square that is left blank between separators.
pub(super) const BLANK: char = ' ';

/// The symbol for a square that is written as a word or a decimal.
pub(super) fn scalar(word: &str) -> Option<char> {
    match word.as_bytes() {
        [b'0' | b'1'] => word.chars().next(),
        [b'0' | b'1', b'.', ..] => {
            word.parse::<f64>().ok().filter(|value| value.fract() == 0.0).and(word.chars().next())
        }
        [b't' | b'T', ..] if word.eq_ignore_ascii_case("true") => Some('1'),
        [b'f' | b'F' | b'n' | b'N', ..] => {
            ["false", "null", "none"].iter().any(|name| word.eq_ignore_ascii_case(name)).then_some('0')
        }
        _ => None,
    }
}

/// The rows of a record: its strings or words where those are whole rows, and otherwise the record itself.
pub(super) fn rows<'a>(record: &Record<'a>) -> Vec<&'a str> {
    let length = |item: &str| if scalar(item).is_some() { 1 } else { item.chars().count() };
    let quoted = || record.text.split(['"', '\'']).skip(1).step_by(2);
    let mut items = record.items().map(length);
    if quoted().any(|string| length(string.trim()) > 1) {
        quoted().collect()
    } else if items.next().is_some_and(|first| first > 1 && items.next() == Some(first))
        && !record.text.contains('|')
        && (record.depth > 0 || record.items().take(3).all(|item| !prose::is_integer(item) || item.len() > 3))
    {
        record.items().collect()
    } else {
        vec![record.text]
    }
}

/// The words of a row, with an empty one for each blank between separators.
pub(super) fn words(row: &str) -> Vec<&str> {
    let separator = ['|', ';', ',', '\t'].into_iter().find(|&separator| row.contains(separator));
    let mut fields: Vec<&str> = separator.map_or(vec![row], |separator| row.split(separator).collect());
    // Bars also frame a row, and what lies outside a frame is no square.
    if separator == Some('|') {
        fields.pop_if(|field| field.trim().is_empty());
        fields.drain(..usize::from(fields.first().is_some_and(|field| field.trim().is_empty())));
    }
    let mut words = Vec::new();
    for field in fields {
        let before = words.len();
        let parts = field.split(|c: char| c.is_whitespace() || matches!(c, '"' | '\'' | ',' | ';'));
        words.extend(parts.filter(|word| !word.is_empty()));
        if words.len() == before {
            words.push("");
        }
    }
    words
}

/// Appends a symbol for each square of `words`.
pub(super) fn symbols(words: &[&str], blanks_count: bool, row: &mut Vec<char>) {
    for word in words {
        match scalar(word) {
            Some(symbol) if words.len() > 1 || word.len() != 2 => row.push(symbol),
            _ if word.is_empty() => row.extend(blanks_count.then_some(BLANK)),
            _ => row.extend(word.chars().map(|c| c.to_ascii_lowercase())),
        }
    }
}

/// Whether these words count up or down in steps of one, as numbers or as files.
pub(super) fn are_coordinates<'a>(words: impl Iterator<Item = &'a str>, at_least: usize) -> bool {
    let value = |word: &str| match word.parse::<u32>() {
        Ok(number) => Some(i64::from(number)),
        Err(_) if word.len() <= 3 => {
            crate::Square::file_and_rank(&format!("{word}1")).map(|(file, _)| file.into())
        }
        Err(_) => None,
    };
    let Some(values) = words.map(value).collect::<Option<Vec<i64>>>() else { return false };
    values.len() >= at_least
        && [1, -1].iter().any(|&step| values.windows(2).all(|pair| pair[1] - pair[0] == step))
}
