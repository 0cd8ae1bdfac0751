//! What a program's output shows beside its answer: a prompt, LeetCode's shape, a size that is built in.

use super::Expect;
use crate::check::totals;
use crate::{Error, Reader, Search, Size};

/// Words that make a label a prompt for certain.
const ASKING: [&str; 8] = ["enter", "input", "please", "type", "give", "choose", "how ", "what "];
/// A title may come before the prompt.
const PROMPT_LINES: usize = 6;

/// The ways to take the text, the likeliest first. Input from a pipe is not echoed, so an answer starts on the
/// line of its prompt, and `Enter n: 92` would state a size.
pub(super) fn with_and_without_prompt(text: &str) -> Vec<String> {
    let (mut ways, mut start) = (vec![text.to_owned()], 0);
    for line in text.split_inclusive('\n').take(PROMPT_LINES) {
        let head = &line[..line.floor_char_boundary(200)];
        let label = head.split_inclusive([':', '?', '：', '？', '=', '>']).next().unwrap_or_default();
        let rest = line[label.len()..].trim_start_matches([':', '-', '>']).trim_start_matches(' ');
        let is_asking = ASKING.iter().any(|word| label.to_lowercase().contains(word));
        if label.len() < head.trim_end().len()
            && (label.contains(char::is_alphabetic) || matches!(label, ">" | "?"))
            && (is_asking || start == 0)
        {
            let without = [&text[..start], &text[start + line.len() - rest.len()..]].concat();
            ways.insert(if is_asking { 0 } else { 1 }, without);
            if is_asking {
                break;
            }
        }
        start += line.len();
    }
    ways
}

/// The text with `Q` for the symbol that an answer for n = 4 has once in each row, be it of one board or of both.
pub(super) fn with_queen_of(text: &str, answer_for_four: &str) -> Option<String> {
    let symbols = text.split(|c: char| c.is_whitespace() || "[](){},'\"|".contains(c));
    let mut symbols =
        symbols.filter(|symbol| !symbol.is_empty() && !symbol.contains(|c: char| c.is_ascii_digit()));
    let queen = symbols.find(|symbol| [4, 8].contains(&answer_for_four.matches(symbol).count()))?;
    Some(text.replace(queen, "Q"))
}

/// A list of boards that are lists of strings of `Q` and `.`, or a bare number. Python's quotes will do.
pub(super) fn is_leetcodes(text: &str, expect: Expect) -> bool {
    let text = text.trim().replace('\'', "\"");
    let is_board = |rows: &[&str]| rows.iter().all(|row| row.bytes().all(|byte| b".Q".contains(&byte)));
    let is_list =
        || serde_json::from_str::<Vec<Vec<&str>>>(&text).is_ok_and(|all| all.iter().all(|it| is_board(it)));
    match expect {
        Expect::Count => text.parse::<u128>().is_ok(),
        Expect::One => is_list() || serde_json::from_str::<Vec<&str>>(&text).is_ok_and(|it| is_board(&it)),
        Expect::All | Expect::Unique => is_list(),
    }
}

/// Whether the outputs for two sizes are the same answer, and then the size that it is for, if it tells one.
pub(super) fn fixed_size(outputs: [&str; 2], search: &Search) -> Result<Option<Option<Size>>, Error> {
    let gist = |text: &str| {
        let reading = Reader::new().reading(text).ok()?;
        let sizes: Vec<Size> = reading.entries.iter().map(|entry| entry.size).collect();
        let queens =
            reading.entries.iter().flat_map(|entry| &entry.board).map(|it| it.queens().len()).sum::<usize>();
        let counts: Vec<u128> = totals::meant(&reading).iter().map(|total| total.count).collect();
        Some((sizes, queens, counts))
    };
    let [Some(gist), other] = outputs.map(gist) else { return Ok(None) };
    if Some(&gist) != other.as_ref() {
        return Ok(None);
    }
    Ok(match (&gist.0[..], gist.1, &gist.2[..]) {
        ([first, rest @ ..], 2.., _) => Some(rest.iter().all(|size| size == first).then_some(*first)),
        // Faulty solvers count 0 or 1 at many sizes, and some a few at two.
        ([], _, [count, ..]) if *count > 10 => {
            let mut sizes = (4..=14).flat_map(Size::new);
            let size = sizes.find(|&size| search.count(&size.into()) == Ok(*count));
            search.control.go_on()?;
            size.map(Some)
        }
        _ => None,
    })
}

/// Whether the text says that there is no solution, and nothing else.
pub fn says_no_solution(text: &str) -> bool {
    Reader::new()
        .reading(text)
        .is_ok_and(|it| it.entries.is_empty() && it.totals.iter().all(|it| it.count == 0))
}
