//! What the text says of itself: the size of its boards, and how many solutions there are.

use super::lexer::{Kind::*, Token, is_among, is_integer};

const COUNTED: &str =
    "solutions boards ways answers arrangements placements configurations models 种解法 个解";
const ADJECTIVES: &str = "unique fundamental distinct total possible valid different";
/// The words of a label such as `Total solutions found`, beside the two kinds above.
const TOTAL: &str =
    "total count output result results ans totalnqueens solutioncount nsolutions numsolutions";
const LESSER: &str = "number num no of the a an for to n size queens board problem puzzle solution is are there \
    found all enter please chessboard chess grid input mzn stat";
/// Words that make a count one of effort, or a size an example.
const ASIDES: &str = "checked tried tested examined explored visited evaluated generated e.g example";
const NO_SOLUTION: &str = "no solution|no valid solution|no possible solution|no answer|no way|not exist|\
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
    /// `unsat` or `false`, which also end a solver's list.
    Exhausted,
    /// `Solution 3:` or `Answer: 3`, which is a total only if no board follows.
    Heading,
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
        let (sizes, totals, mut label) = (self.sizes.len(), self.totals.len(), Vec::new());
        let says = |words| tokens.iter().any(|token| token.is(words));
        let voice = if says("unique fundamental distinct") { Voice::Unique } else { Voice::Plain };
        let is_own =
            |(_, token): &(usize, &Token)| token.kind != List && !token.text.starts_with(['(', '[', '{']);
        for (at, token) in tokens.iter().enumerate().filter(is_own).take(if says(ASIDES) { 0 } else { 256 }) {
            label.retain(|_| !token.after_comma);
            let digits = token.text.split(|c: char| !c.is_ascii_digit()).next().filter(|_| token.count == 1);
            // Some programs say -1 for no solution.
            let digits = if token.text == "-1" { Some("0") } else { digits };
            let Some(value) = grouped(token.text).or(digits.and_then(|digits| digits.parse().ok())) else {
                let words = token.text.split(|c: char| !c.is_alphabetic()).take(8);
                label.extend(words.filter(|word| !word.is_empty()));
                continue;
            };
            let suffix = token
                .text
                .trim_start_matches(|c: char| c.is_ascii_digit() || c == ',')
                .trim_start_matches("-1");
            let figure =
                Figure { label: &label, before: &tokens[..at], after: &tokens[at + 1..], value, suffix };
            if figure.is_size() {
                self.size(token.text, u32::try_from(value).ok());
                label.pop_if(|word| is_among(word, "n size"));
            } else if !figure.is_of_queens() {
                let voice = figure.voice(voice, self.sizes.len() > sizes);
                self.totals.extend(voice.map(|voice| Total::at(token.text, value, voice)));
                label.clear();
            }
        }
        let n = self.sizes[sizes..].last().map(|&(_, n)| n);
        let words = tokens.iter().filter(|token| matches!(token.kind, Word | Glyphs) && tokens.len() <= 14);
        let phrase = words.map(|token| token.text.to_lowercase()).collect::<Vec<_>>().join(" ");
        if phrase == "unsat" || NO_SOLUTION.split('|').any(|sign| phrase.contains(sign)) {
            let voice = if phrase == "unsat" { Voice::Exhausted } else { Voice::Plain };
            self.totals.push(Total::at(tokens[0].text, 0, voice));
            // That size has no board, so the boards near it are of another.
            self.sizes.truncate(sizes);
        }
        self.totals[totals..].iter_mut().for_each(|total| total.n = n);
    }
}

/// A number in a remark.
struct Figure<'a> {
    /// The words since the last comma or number.
    label: &'a [&'a str],
    before: &'a [Token<'a>],
    after: &'a [Token<'a>],
    value: u128,
    /// What is attached to its digits.
    suffix: &'a str,
}

impl Figure<'_> {
    fn follows(&self, words: &str) -> bool {
        self.label
            .iter()
            .rfind(|word| !is_among(word, "the an a is"))
            .is_some_and(|last| is_among(last, words))
    }

    fn precedes(&self, words: &str) -> bool {
        let next = self.after.iter().take(4).find(|next| !next.is(ADJECTIVES));
        next.is_some_and(|next| !next.after_comma && next.is(words))
    }

    /// Whether the label has one of these words, and otherwise only lesser ones.
    fn label_names(&self, kinds: &[&str]) -> bool {
        let is_named = |word: &&str| kinds.iter().any(|words| is_among(word, words));
        let is_lesser = |word: &&str| is_among(word, ADJECTIVES) || is_among(word, LESSER);
        self.label.iter().any(is_named) && self.label.iter().all(|word| is_named(word) || is_lesser(word))
    }

    fn is_tied(&self) -> bool {
        self.before.last().is_some_and(|last| last.kind == Tie || last.is("is are found total count size"))
    }

    fn is_plain(&self) -> bool {
        self.suffix.trim_matches(['.', '*', '!']).is_empty()
    }

    fn is_of_queens(&self) -> bool {
        self.precedes("queens queen") || is_among(self.suffix, "-queens -queen")
    }

    fn is_size(&self) -> bool {
        let is_named = self.follows("n")
            || self.label_names(&["size"])
            || self.follows("queens") && self.label_names(&["number"]);
        self.is_plain() && (is_named && self.is_tied() || self.value > 1 && self.precedes("x ×"))
            || self.is_of_queens() && self.follows("for to")
            || self.suffix.strip_prefix(['x', '×']).is_some_and(|side| side.parse() == Ok(self.value))
    }

    /// `None` if it is no total. `usual` is the voice of the line.
    fn voice(&self, usual: Voice, has_size: bool) -> Option<Voice> {
        let has_unit = matches!(self.after, [next, rest @ ..] if next.kind == Word && !next.after_comma && !next.is("for in")
            && rest.first().is_none_or(|after| after.kind != Tie));
        let is_announced = self.label_names(&[COUNTED, TOTAL]) || has_size && self.label.is_empty();
        let is_plural = self.after.iter().take(3).any(|token| token.text == "(s)");
        let is_counted =
            self.precedes(COUNTED) || (self.value == 1 || is_plural) && self.precedes("solution board way");
        match (self.label, self.after) {
            _ if !self.is_plain() || self.follows("first top last showing") => None,
            ([word], [Token { kind: Tie, .. }]) if is_among(word, "solution board") => Some(Voice::Heading),
            ([word], []) if is_among(word, "answer") && self.is_tied() => Some(Voice::Heading),
            // `Solution 1 of 12`.
            (["of"], _) if self.before.iter().take(2).any(|first| first.is("solution board")) => {
                Some(Voice::Unique)
            }
            _ if is_announced && self.is_tied() && !has_unit => Some(usual),
            _ => (is_counted && !self.follows("solution")).then_some(usual),
        }
    }
}
