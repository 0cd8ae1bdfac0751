//! What the text says of itself: the size of its boards, and how many solutions there are.

use super::lexer::{Kind::*, Token, is_among, is_integer};

const COUNTED: &str =
    "solutions boards ways answers arrangements placements configurations models 种解法 个解";
const ADJECTIVES: &str = "unique fundamental distinct total possible valid different";
/// The words of a label such as `Total solutions found`, beside the two kinds above.
const TOTAL: &str = "total count output result results totalnqueens";
const LESSER: &str = "number num no of the for n size queens board is are there found all";
const NO_SOLUTION: &str = "no solution|no valid solution|no possible solution|no answer|not exist|\
    doesn t exist|not possible|impossible|unsatisfiable|infeasible|无解|brak rozwiąza";

/// A stated number of solutions.
#[derive(Clone, Copy, Default)]
pub(crate) struct Total {
    pub line: usize,
    pub count: u128,
    pub voice: Voice,
    /// The size that the same line speaks of.
    pub n: Option<u32>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Voice {
    #[default]
    Plain,
    /// It may count solutions up to symmetry.
    Unique,
    /// A number on a line of its own, which may also be a heading.
    Lone,
    EmptyList,
    /// `unsat`, which also ends a solver's list of models.
    Exhausted,
}

impl Total {
    pub(super) fn at(text: &str, count: u128, voice: Voice) -> Self {
        Self { line: text.as_ptr().addr(), count, voice, n: None }
    }
}

#[derive(Default)]
pub(super) struct Claims {
    /// Each with its address.
    pub sizes: Vec<(usize, u32)>,
    pub totals: Vec<Total>,
}

/// The value of `14,200`.
pub(super) fn grouped(text: &str) -> Option<u128> {
    let text = text.trim().trim_end_matches('.');
    let (head, tail) = text.get(..64).unwrap_or(text).split_once(',')?;
    let is_grouped = head.len() <= 3 && tail.split(',').all(|group| group.len() == 3 && is_integer(group));
    is_grouped.then(|| text.replace(',', "").parse().ok())?
}

impl Claims {
    pub(super) fn size(&mut self, text: &str, n: Option<u32>) {
        self.sizes.extend(n.map(|n| (text.as_ptr().addr(), n)));
    }

    pub(super) fn note(&mut self, tokens: &[Token]) {
        let (first, mut n, mut label) = (self.totals.len(), None, Vec::new());
        let is_unique = tokens.iter().any(|token| token.is("unique fundamental distinct"));
        let voice = if is_unique { Voice::Unique } else { Voice::Plain };
        for (at, token) in tokens.iter().enumerate() {
            if token.after_comma || label.len() > 16 {
                label.clear();
            }
            let suffix = token.text.trim_start_matches(|c: char| c.is_ascii_digit());
            let digits = &token.text[..token.text.len() - suffix.len()];
            let Some(value) = grouped(token.text).or(digits.parse().ok().filter(|_| token.count == 1)) else {
                let words = token.text.split(['_', '-', '.', '#', ' ']).filter(|_| token.kind != List);
                label.extend(words.take(8).filter(|word| word.contains(char::is_alphabetic)));
                continue;
            };
            let last = label.iter().rfind(|word| !is_among(word, "the an a"));
            let follows = |words| last.is_some_and(|last| is_among(last, words));
            let next = tokens[at + 1..].iter().take(4).find(|next| !next.is(ADJECTIVES));
            let precedes = |words| next.is_some_and(|next| !next.after_comma && next.is(words));
            let (is_plain, tied) =
                (matches!(token.kind, Numbers | Ordinal), at > 0 && tokens[at - 1].kind == Tie);

            let of_queens = precedes("queens queen") || is_among(suffix, "-queens -queen");
            let is_size = is_plain && (follows("n") && tied || follows("size") || precedes("x ×"));
            if is_size || of_queens && follows("for to") || suffix.strip_prefix(['x', '×']) == Some(digits) {
                n = u32::try_from(value).ok();
                self.size(token.text, n);
                continue;
            }
            let is_counted = precedes(COUNTED) || value == 1 && precedes("solution board way");
            let has_unit = next
                .is_some_and(|next| next.kind == Word && !next.after_comma && !next.is("for in"))
                && tokens.get(at + 2).is_none_or(|after| after.kind != Tie);
            let is_announced =
                names_a_total(&label) && (tied || follows("is are found total count")) && !has_unit;
            if is_plain && (is_announced || is_counted && !follows("first top last showing solution")) {
                self.totals.push(Total::at(token.text, value, voice));
            }
            label.retain(|_| of_queens);
        }
        let words = tokens.iter().filter(|token| matches!(token.kind, Word | Glyphs) && tokens.len() <= 14);
        let phrase = words.map(|token| token.text.to_lowercase()).collect::<Vec<_>>().join(" ");
        if phrase == "unsat" || NO_SOLUTION.split('|').any(|sign| phrase.contains(sign)) {
            let voice = if phrase == "unsat" { Voice::Exhausted } else { Voice::Plain };
            self.totals.push(Total::at(tokens[0].text, 0, voice));
        }
        self.totals[first..].iter_mut().for_each(|total| total.n = n);
    }
}

fn names_a_total(label: &[&str]) -> bool {
    let is_in = |word: &str, lists: &[&str]| lists.iter().any(|words| is_among(word, words));
    label.iter().any(|word| is_in(word, &[COUNTED, TOTAL]))
        && label.iter().all(|word| is_in(word, &[COUNTED, TOTAL, ADJECTIVES, LESSER]))
}
