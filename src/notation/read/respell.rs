//! Rewrites the notations of particular languages as the plain forms that the rest of the reader knows.

use super::prose::{self, OPENERS, is_integer};

/// Longer lines are data in a plain form.
const MAX_LINE: usize = 4096;

pub(super) fn line(line: &str) -> Option<String> {
    let rewrites = [spelled_pairs, bracketed_cells, joined_pairs, typed_numbers, labelled_numbers, tagged];
    rewrites.iter().take_while(|_| line.len() <= MAX_LINE).find_map(|rewrite| rewrite(line))
}

fn is_balanced(text: &str) -> bool {
    text.matches(OPENERS).count() == text.matches([']', ')', '}']).count()
}

/// `Queen 3 is in row 2, column 5`, and `{"row": 2, "col": 5}`.
fn spelled_pairs(line: &str) -> Option<String> {
    if !line.contains(['w', 'W']) || !is_balanced(line) {
        return None;
    }
    let parts: Vec<&str> =
        line.split(|c: char| !c.is_alphanumeric() && c != '-').filter(|part| !part.is_empty()).collect();
    let after = |names: &[&str]| -> Vec<&str> {
        let is_named = |pair: &&[&str]| {
            names.iter().any(|name| pair[0].eq_ignore_ascii_case(name))
                && is_integer(pair[1].trim_start_matches('-'))
        };
        parts.windows(2).filter(is_named).map(|pair| pair[1]).collect()
    };
    let (rows, columns) = (after(&["row"]), after(&["col", "column"]));
    let pairs = rows.iter().zip(&columns).map(|(row, column)| format!("({row},{column})"));
    (!rows.is_empty() && rows.len() == columns.len()).then(|| pairs.collect())
}

/// `[ ][Q][ ][ ]`.
fn bracketed_cells(line: &str) -> Option<String> {
    let mut cells = line.trim().split_terminator(']').map(|cell| cell.trim_start().strip_prefix('['));
    let all_cells = line.trim_end().ends_with(']')
        && cells.clone().nth(1).is_some()
        && cells.all(|cell| cell.is_some_and(|cell| cell.trim().chars().nth(1).is_none() && cell != "["));
    all_cells.then(|| line.replace("] [", "|").replace("][", "|").replace(['[', ']'], "|"))
}

/// Prolog's `[1/2, 2/4]` and `[1-2, 2-4]`, and Java's `{0=1, 1=3}`.
fn joined_pairs(line: &str) -> Option<String> {
    const JOINS: [char; 3] = ['/', '-', '='];
    let (before, rest) = line.split_once(['[', '{'])?;
    let (list, after) = rest.split_once([']', '}'])?;
    let is_pair =
        |item: &str| item.trim().split_once(JOINS).is_some_and(|(a, b)| is_integer(a) && is_integer(b));
    (list.contains(',') && list.split(',').all(is_pair))
        .then(|| format!("{before}{{{}}}{after}", list.replace(JOINS, ":")))
}

/// NumPy's `np.int64(3)`.
fn typed_numbers(line: &str) -> Option<String> {
    let (start, rest) = line.split_once("np.int")?;
    let bare = |part: &str| Some(part.split_once('(')?.1.replacen(')', "", 1));
    Some(start.to_owned() + &rest.split("np.int").map(bare).collect::<Option<String>>()?)
}

/// `Board 2 (0.1 ms): 2 4 1 3 ok`, where remarks stand on either side of the numbers.
fn labelled_numbers(line: &str) -> Option<String> {
    line.match_indices(':').find_map(|(colon, _)| {
        let (label, rest) = (&line[..colon], &line[colon + 1..]);
        let (numbers, remark) = rest
            .split_at(rest.find(|c: char| !c.is_ascii_digit() && !" ,\t".contains(c)).unwrap_or(rest.len()));
        let is_remark =
            remark.is_empty() || numbers.ends_with(' ') && prose::word_ends(remark).next().is_some();
        let enough = numbers.split([' ', ',', '\t']).filter(|part| is_integer(part)).count() >= 3;
        let word = prose::word_ends(label).next().filter(|_| enough && is_remark && is_balanced(label))?;
        Some(format!("{}:{numbers}", label[..word].rsplit(|c: char| !c.is_alphanumeric()).next()?))
    })
}

/// What a console or a log puts first: `(4) [1, 3, 0, 2]`, `[1] 2 4 1 3`, `[INFO] 2 4 1 3`.
fn tagged(line: &str) -> Option<String> {
    let (tag, rest) = line.strip_prefix(['[', '('])?.split_once([']', ')'])?;
    let is_tag = is_integer(tag)
        || tag.len() > 3 && tag.chars().all(|c| c.is_ascii_alphabetic() && !"QqXx".contains(c));
    (is_tag && rest.starts_with(' ') && rest.trim().len() > tag.len() + 2).then(|| rest.to_owned())
}
