//! Walks the lines and matches their brackets. What each line and each pair of brackets holds is a phrase.

use super::kept::{Gap, Keeper, MAX_SHARED_ROW, NoteKind, Place, Records, Shape, StatedSize};
use super::phrase::Phrase;
use super::shortcuts::{self, Shortcuts, gap_after};
use super::{facts, labelled, lines, strict};
use crate::notation::read::error::{Parsed, Problem, stray};
use crate::notation::read::items::{entry, is_decoration, is_integer};
use crate::notation::read::names::Role;
use crate::notation::read::section::Purpose;
use crate::notation::read::tokens::{Kind, Kind::*, Lexer, Token};

const MAX_DEPTH: u8 = 16;

struct Scan<'a, 'b> {
    lexer: &'a mut Lexer<'b>,
    keeper: Keeper,
    facts: facts::Facts,
    shortcuts: Shortcuts,
    /// How many brackets are open.
    nesting: u8,
}

pub(in crate::notation::read) fn scan(lexer: &mut Lexer, purpose: Purpose) -> Parsed<Records> {
    let mut keeper = Keeper::default();
    keeper.is_puzzle = purpose == Purpose::Puzzle;
    keeper.has_empty_boards = matches!(purpose, Purpose::Puzzle | Purpose::Showing);
    let mut scan =
        Scan { lexer, keeper, facts: Default::default(), shortcuts: Shortcuts::default(), nesting: 0 };
    let mut tokens = Vec::new();
    loop {
        scan.lexer.release(0);
        if !scan.lexer.fill() {
            break;
        } else if !scan.whole_line()? {
            scan.line(&mut tokens)?;
        }
    }
    scan.facts.finish(&mut scan.keeper);
    strict::refuse_names_in_comments(&mut scan.keeper, scan.lexer.comment.as_deref())?;
    scan.keeper.finish()
}

impl Scan<'_, '_> {
    /// Handles a line that needs no tokens (blank, seen before, facts or a statement). Returns whether this was one.
    fn whole_line(&mut self) -> Parsed<bool> {
        let (keeper, text, line) = (&mut self.keeper, self.lexer.rest_of_line(), self.lexer.line);
        let is_plain = keeper.heading == Role::Board && keeper.header.is_none() && !self.facts.is_in_comment;
        let from = keeper.kept.records.len();
        if text.is_empty() {
            keeper.widen(Gap::Paragraph);
            strict::after_gap(keeper);
        } else if is_plain && self.lexer.takes_shortcuts && self.shortcuts.line(keeper, text, line)? {
            keeper.expects_size = false;
        } else if let Some(length) = self.facts.take(keeper, text, line)? {
            let is_all = length == text.len();
            self.lexer.at += length;
            is_all.then(|| self.lexer.skip_line(0));
            return Ok(true);
        } else if keeper.expects_size && is_integer(text.trim()) {
            let n = entry(text.trim()).unwrap_or(u32::MAX);
            keeper.state_size(StatedSize { n, line, is_title: false }, from);
            keeper.expects_size = false;
        } else if let Some(statement) = keeper.statements.recognise(without_comment(text)) {
            keeper.state(statement, text, line, from)?;
            keeper.widen(Gap::Title);
        } else {
            keeper.expects_size &= text.trim().is_empty();
            return Ok(false);
        }
        self.lexer.skip_line(text.len());
        Ok(true)
    }

    fn line(&mut self, tokens: &mut Vec<Token>) -> Parsed {
        let (start, from) = (self.lexer.at, self.keeper.kept.records.len());
        let (offered, remarks) =
            (self.keeper.offered, self.keeper.kept.notes.len() + self.keeper.kept.totals.len());
        let place = Place { line: self.lexer.line, depth: 0, role: self.keeper.heading };
        tokens.clear();
        let end = self.sequence(tokens, None, place)?;
        let (keeper, window) = (&mut self.keeper, self.lexer.window.as_str());
        let text = &window[start..end.start];
        if text.chars().all(is_decoration) && (!tokens.is_empty() || text.contains([',', ';', '\t', '|'])) {
            keeper.push(text, Shape::Rule, 0, place)?;
        } else {
            keeper.kept.has_content |= !tokens.is_empty();
            let phrase = Phrase {
                window,
                tokens,
                start,
                end: end.start,
                place,
                from,
                has_lists: keeper.offered > offered,
            };
            lines::line(keeper, phrase)?;
            if place.role == Role::Aside && keeper.heading == Role::Aside && !tokens.is_empty() {
                keeper.note(text, "", NoteKind::Aside, place.line);
            }
            if tokens.is_empty() {
                strict::after_gap(keeper);
            }
            let unless_data = if tokens.is_empty() { Gap::Paragraph } else { Gap::Title };
            keeper.widen(if keeper.offered > offered { gap_after(text) } else { unless_data });
        }
        if let [only] = keeper.kept.records[from.min(keeper.kept.records.len())..]
            && (remarks, end.line) == (keeper.kept.notes.len() + keeper.kept.totals.len(), place.line)
            && !tokens.iter().any(|token| token.kind == Tag)
        {
            let has_words = tokens.iter().any(|token| token.kind == Word) || text.contains('{');
            self.shortcuts.learn(keeper, text, only, has_words);
        }
        Ok(())
    }

    /// Gathers tokens up to the bracket that closes `opener`, or else to the line's end. Returns the closing token.
    fn sequence(
        &mut self,
        tokens: &mut Vec<Token>,
        opener: Option<Token>,
        mut place: Place,
    ) -> Parsed<Token> {
        let (first, mut had_comma) = (tokens.len(), false);
        loop {
            let mut token = self.lexer.next(opener.is_some())?;
            token.after_comma |= had_comma;
            had_comma = token.after_comma && token.kind == LineEnd;
            let mark = |token: Token| self.lexer.window.as_bytes()[token.start];
            match (token.kind, opener) {
                (LineEnd | TextEnd, None) => return Ok(token),
                (LineEnd, Some(_)) => {
                    self.keeper.widen(Gap::LineEnd);
                    continue;
                }
                (Close, Some(open)) if matches!(&[mark(open), mark(token)], b"()" | b"[]" | b"{}") => {
                    return Ok(token);
                }
                (Close | TextEnd, Some(open)) => return Err(Problem::Unclosed.on(open.line)),
                (Close, None) if mark(token) == b')' => token.kind = Colon,
                (Close, None) => return Err(stray(&self.lexer.window[token.start..token.end], token.line)),
                (Open, _) => {
                    let inner = self.place_within(&tokens[first..], token, &mut place)?;
                    token.kind = self.bracket(tokens, first, token, inner)?;
                    token.end = self.lexer.at;
                }
                _ => {}
            }
            // The dot after `1.` ends an ordinal, unless the next number has one too, as in NumPy's rows.
            let has_dot = |token: &Token| self.lexer.window[token.start..token.end].contains('.');
            let ends_ordinal = || token.kind != Glyphs && !(token.kind == Numbers && has_dot(&token));
            match tokens[first..].last_mut() {
                Some(last)
                    if (last.kind, last.count) == (Numbers, 1)
                        && opener.is_none()
                        && self.lexer.window[..last.end].ends_with('.')
                        && ends_ordinal() =>
                {
                    last.kind = Ordinal;
                    tokens.push(token);
                }
                Some(last) if last.kind == token.kind && token.kind.makes_runs() => {
                    (last.count, last.large) = (last.count + token.count, last.large + token.large);
                    if token.kind == List && token.end - last.start > MAX_SHARED_ROW {
                        self.lexer.release(last.start + 1);
                    }
                    last.end = if token.kind == List { self.lexer.at } else { token.end };
                }
                _ => tokens.push(token),
            }
        }
    }

    /// The label before a bracket names what it holds, and the lists that follow it with no label of their own.
    fn place_within(&mut self, before: &[Token], open: Token, place: &mut Place) -> Parsed<Place> {
        let window = self.lexer.window.as_str();
        let label = if open.after_comma { &[] } else { labelled::label(before) };
        let follows_label = label.last().is_some_and(|last| last.kind == Colon);
        if let Some(first) = label.first() {
            let text = &window[first.start..open.start];
            if self.nesting == 0
                && follows_label
                && label.len() == before.len()
                && let Some(statement) = self.keeper.statements.recognise(text)
            {
                self.keeper.state(statement, text, open.line, self.keeper.kept.records.len())?;
                place.role = self.keeper.heading;
            }
            place.role = self.keeper.role(text, place.role);
        }
        // The outer brackets of `array([1, 3, 0, 2])`, `(True, [1, 3, 0, 2])` and an object add nothing to the depth.
        let (name, rest) = window.split_at(open.start);
        let is_array = ["1d", "2d", "1D", "2D"].iter().any(|it| name.ends_with(it));
        let is_call = rest.starts_with("([") && name.ends_with(char::is_alphanumeric)
            || is_array
            || rest.get(..6).is_some_and(|it| it.eq_ignore_ascii_case("(true,"));
        let depth = if follows_label { 0 } else { place.depth } + u8::from(!is_call);
        Ok(Place { line: open.line, depth, role: place.role })
    }

    /// Takes a pair of brackets, and tells what kind of token they are to the text around them.
    fn bracket(&mut self, tokens: &mut Vec<Token>, outer: usize, open: Token, place: Place) -> Parsed<Kind> {
        if self.nesting == MAX_DEPTH {
            return Err(Problem::TooDeep { limit: MAX_DEPTH.into() }.on(open.line));
        }
        let rest = self.lexer.window[open.start..].strip_prefix('[').filter(|_| self.lexer.takes_shortcuts);
        if let Some(length) = rest.and_then(|rest| shortcuts::strings(&mut self.keeper, rest, place)) {
            self.lexer.at += length;
            return Ok(List);
        }
        let (first, gap) = (tokens.len(), self.keeper.gap);
        let (from, offered) = (self.keeper.kept.records.len(), self.keeper.offered);
        let follows_list = tokens[outer..].last().is_some_and(|last| last.kind == List);
        self.nesting += 1;
        let close = self.sequence(tokens, Some(open), place)?;
        self.nesting -= 1;
        let (keeper, window) = (&mut self.keeper, self.lexer.window.as_str());
        let (inner, has_lists) = (&tokens[first..], keeper.offered > offered);
        let phrase =
            Phrase { window, tokens: inner, start: open.end, end: close.start, place, from, has_lists };
        let is_glued =
            window[..open.start].ends_with(|c: char| c.is_alphanumeric() || c == ']' && !follows_list);
        let is_small = matches!(inner, [Token { kind: Numbers, count: 1, .. }])
            || phrase.text().trim().chars().nth(1).is_none();
        let is_unit = window[open.start..].starts_with("()") && self.nesting > 0 && tokens.len() > outer;
        let is_tag = is_small
            && !has_lists
            && (is_glued || is_unit && !follows_list || self.nesting == 0 && !follows_list);
        if !has_lists {
            keeper.gap = gap;
        }
        if !is_tag {
            lines::brackets(keeper, phrase)?;
        }
        // A list of lists or of queens holds whole boards, so no board may reach across its edges.
        let is_square = window[open.start..].starts_with('[');
        let given = &mut keeper.kept.records[from..];
        if given.len() > 1 || !given.is_empty() && has_lists && is_square {
            given[0].gap = if has_lists && is_square && place.depth == 1 {
                Gap::Outer
            } else {
                given[0].gap.max(Gap::List)
            };
            keeper.gap = Gap::List;
        }
        tokens.truncate(first);
        Ok(match is_tag {
            true => Tag,
            false if keeper.offered > offered => List,
            false => Measure,
        })
    }
}

fn without_comment(line: &str) -> &str {
    let has_marks =
        line.len() <= MAX_SHARED_ROW && line.bytes().any(|byte| matches!(byte, b'/' | b'%' | b'$' | b'#'));
    let is_framed = line.trim_end().ends_with('#');
    // `# of solutions` is no comment, and nor is `### n = 8 ###`.
    let is_hash = |&at: &usize| {
        !is_framed && !line[at..].starts_with("# of ") && (at == 0 || line[..at].ends_with(' '))
    };
    let hash = has_marks.then(|| line.find("# ").filter(is_hash)).flatten();
    let others = ["//", " %", " $"].iter().filter(|_| has_marks).filter_map(|mark| line.find(mark));
    if line.starts_with(['%', '$']) { "" } else { &line[..others.chain(hash).min().unwrap_or(line.len())] }
}
