//! Tells data from the labels and remarks around it. What looks like data is never taken for a remark.

use super::claims::{Total, Voice, grouped};
use super::error::{Parsed, Problem, stray, unexpected};
use super::lexer::{Kind, Kind::*, Token, entry, items};
use super::scan::{Scan, Shape, is_decoration};
use super::spelled;
use crate::basics::excerpt;

const CRASHES: &str = "traceback (|exception in thread|segmentation fault|core dumped|panicked at|\
    terminate called|unhandled exception|stack overflow|bus error|stack smashing|limit exceeded|=error=|error:|exception:|panic:";
const TRACING: &str = "removing removed remove backtracking backtrack trying";
const PIECES: [char; 3] = ['Q', '♛', '♕'];

fn is_prose(token: &Token) -> bool {
    token.kind >= List && token.kind != Fen
}

/// A fraction with no unit. Beside a list, it is one of its numbers and no time.
fn is_fraction(token: &Token) -> bool {
    token.kind == Measure && token.text.parse::<f64>().is_ok()
}

/// A word that is one of a list's items. Only a colon or the like makes it a label, or a FEN in a PGN tag.
fn odd_item<'a>(opener: &str, tokens: &'a [Token<'a>]) -> Option<&'a Token<'a>> {
    let is_set_off = |at: usize| tokens.get(at).is_none_or(|token| at == 0 || token.after_comma);
    let is_item = |&at: &usize| {
        matches!(tokens[at].kind, Word | Measure) && (opener == "[" || is_set_off(at) && is_set_off(at + 1))
    };
    let has_labels = tokens.iter().any(|token| matches!(token.kind, Tie | Fen));
    (0..tokens.len()).find(is_item).filter(|_| !has_labels).map(|at| &tokens[at])
}

/// Symbols and bits, with perhaps a coordinate at each end.
fn is_row(tokens: &[Token]) -> bool {
    let fits = |(at, token): (usize, &Token)| token.large <= u32::from(at == 0 || at + 1 == tokens.len());
    tokens.iter().all(|token| token.kind <= Glyphs) && tokens.iter().enumerate().all(fits)
}

impl<'a> Scan<'a> {
    /// What a line has outside its brackets.
    pub(super) fn outside(&mut self, text: &'a str, tokens: &[Token<'a>], before: usize) -> Parsed {
        let totals = self.claims.totals.len();
        let all = |is: fn(&Token) -> bool| tokens.iter().all(is);
        match tokens {
            [] | [Token { kind: List, .. }] => {}
            [Token { kind: List, .. }, number @ Token { kind: Numbers, .. }] => {
                self.data(number.text, &[*number], 0)?
            }
            [only] if only.kind <= Glyphs && !only.is("true false") => self.data(text, tokens, 0)?,
            [only] if only.is("false") => self.claims.totals.push(Total::at(text, 0, Voice::Exhausted)),
            // What a solver returned, or how R heads a matrix.
            _ if all(|token| token.is("true false") || token.text.starts_with("[,")) => {}
            [_, _, ..] if all(|token| token.kind == Tag && token.text != "[]") => self.row(text),
            _ if spelled::header(self, tokens) || spelled::queens(self, tokens, 0) => {}
            _ if text.starts_with(',') && all(|token| matches!(token.kind, Word | Names)) => {
                self.push(text, Shape::Header, items(text).count() as u32, 0);
            }
            [Token { kind: Names, .. }]
                if items(text)
                    .zip(1..)
                    .all(|(it, at)| it.starts_with(['q', 'x']) && it[1..].parse() == Ok(at))
                    && tokens[0].count > 3 => {}
            [mark, list @ Token { kind: Numbers, .. }]
                if mark.kind == Tag || list.large > 1 && mark.is("- * •") =>
            {
                self.data(list.text, &[*list], 0)?;
            }
            _ if all(|token| !is_prose(token)) => self.data(text, tokens, 0)?,
            _ => self.labelled(text, tokens)?,
        }
        self.is_trace |= tokens.first().is_some_and(|first| first.is(TRACING));
        // Once `Solution 1:` or `q[0] =` has stood before data, so must the next one.
        let [label @ Token { kind: Word | Glyphs, .. }, rest @ ..] = tokens else { return Ok(()) };
        let tie =
            rest.iter().take(2).position(|it| it.kind == Tie).filter(|&at| at == 0 || rest[0].kind != Word);
        let was_indexed = self.records.last().is_some_and(|last| last.is_indexed());
        let is_alike = tie.map_or(self.label.1 == tokens.len(), |at| {
            was_indexed || rest.get(at + 1).is_some_and(|it| it.kind != Tie)
        });
        if self.records.len() > before {
            self.label = (label.text, tokens.len());
        } else if self.label.0 == label.text && is_alike && self.claims.totals.len() == totals {
            return Err(unexpected(tie.and_then(|at| rest.get(at + 1)).map_or(text, |value| value.text)));
        }
        Ok(())
    }

    /// What an innermost pair of brackets holds.
    pub(super) fn inside(&mut self, opener: &str, text: &'a str, tokens: &[Token<'a>], depth: u8) -> Parsed {
        let starts_as_list = text.contains(',') && tokens.first().is_some_and(|first| !is_prose(first));
        let is_aside = opener == "(" && depth == 1 && !text.contains(['Q', 'q', '.', '_', '-', '"', '\'']);
        match tokens.iter().find(|token| is_prose(token)) {
            None if text.trim().is_empty() => self.push(text, Shape::Empty, 0, depth),
            None if is_aside && tokens.iter().all(|token| token.kind == Glyphs) => {}
            // A range in a prompt.
            None if depth == 1
                && matches!(tokens, [Token { kind: Joined, count: 1, .. }])
                && text.contains('-')
                && text != "1-1" => {}
            None => self.data(text, tokens, depth)?,
            _ if spelled::header(self, tokens) || spelled::queens(self, tokens, depth) => {}
            _ if text == "object Object" => return Err(Problem::Address { text: text.into() }.at(text)),
            Some(prose) if opener == "[" && (depth > 1 || starts_as_list) => Err(unexpected(prose.text))?,
            _ => {
                let before = self.records.len();
                self.labelled(text, tokens)?;
                if let Some(item) = odd_item(opener, tokens).filter(|_| self.records.len() > before) {
                    return Err(unexpected(item.text));
                }
            }
        }
        Ok(())
    }

    /// Between lists stand keys, names of types and ranges. Anything else would be lost.
    pub(super) fn between_lists(&mut self, tokens: &[Token]) -> Parsed {
        let is_tie = |at: usize| tokens.get(at).is_some_and(|token| token.kind == Tie);
        let is_lost = |&at: &usize| match tokens[at].kind {
            _ if tokens[at].count <= 2 && (is_tie(at.wrapping_sub(1)) || is_tie(at + 1)) => false,
            _ if tokens[at].is("true") => false,
            Measure => is_fraction(&tokens[at]),
            Word => tokens.get(at + 1).is_none_or(|next| next.after_comma),
            _ => !is_prose(&tokens[at]),
        };
        self.claims.note(tokens);
        let Some(at) = (0..tokens.len()).find(is_lost) else { return Ok(()) };
        let last = tokens[at..].iter().take_while(|token| token.kind != List).last();
        Err(stray(self.lexer.span(tokens[at].text, last.unwrap_or(&tokens[at]).text)))
    }

    fn row(&mut self, text: &'a str) {
        self.push(text, Shape::Glyphs, 0, 0);
    }

    /// Tokens with no label among them.
    fn data(&mut self, text: &'a str, tokens: &[Token<'a>], depth: u8) -> Parsed {
        let is_pair = |word: &str| word.split(',').map(str::is_empty).eq([false; 2]);
        match *tokens {
            [Token { kind: Numbers, count: 4.., .. }] if text.split_whitespace().all(is_pair) => {
                text.split_whitespace().for_each(|pair| spelled::joined(self, pair, depth));
            }
            [only @ Token { kind: Numbers, .. }] => self.push(text, only.numbers(), only.count, depth),
            [Token { kind: Names, count, .. }] => self.push(text, Shape::Names, count, depth),
            [Token { kind: Joined, .. }] => items(text).for_each(|pair| spelled::joined(self, pair, depth)),
            _ if is_row(tokens) => self.push(text, Shape::Glyphs, 0, depth),
            _ => match tokens.iter().find(|token| token.kind != tokens[0].kind) {
                Some(odd) => return Err(unexpected(odd.text)),
                None => tokens.iter().for_each(|fen| self.push(fen.text, Shape::Fen, 1, depth)),
            },
        }
        Ok(())
    }

    fn labelled(&mut self, text: &'a str, tokens: &[Token<'a>]) -> Parsed {
        let head = text[..text.floor_char_boundary(200)].trim().to_ascii_lowercase();
        let is_crash = CRASHES.split('|').any(|sign| head.contains(sign)) && !head.ends_with(": 0");
        if is_crash || tokens.len() == 1 && tokens[0].is("killed aborted") {
            return Err(Problem::Crash { text: excerpt(text.trim()) }.at(text));
        }
        self.claims.note(tokens);
        let (records, mut end) = (self.records.len(), 0);
        for run in tokens.chunk_by(|a, b| a.kind <= Glyphs && b.kind <= Glyphs) {
            let (label, next) = (&tokens[..end], tokens.get(end + run.len()));
            end += run.len();
            let from = label.last().map_or(text, |last| &last.text[last.text.len()..]);
            let stretch = self.lexer.between(from, next.map_or(&text[text.len()..], |next| next.text));
            let place = Place { label, next: next.map_or(LineEnd, |next| next.kind) };
            let mut beside = label.last().into_iter().chain(next.filter(|_| end + 1 == tokens.len()));
            if let Some(fraction) = beside.find(|it| is_fraction(it))
                && run.iter().any(|token| token.kind == Numbers && place.holds_data(token))
            {
                return Err(unexpected(fraction.text));
            } else if let Some(shape) = place.row(run, stretch) {
                self.push(stretch, shape, 0, 0);
            } else if let ([], [Token { kind: Numbers, count: 2.., .. }], Some(odd)) = (label, run, next)
                && matches!(odd.kind, Word | Measure)
                && grouped(stretch).is_none()
            {
                return Err(unexpected(odd.text));
            } else {
                run.iter().filter(|token| place.holds_data(token)).try_for_each(|token| self.value(token))?;
            }
        }
        if self.records.len() == records { faulty_list(tokens) } else { Ok(()) }
    }

    fn value(&mut self, token: &Token<'a>) -> Parsed {
        let inner = token.text.get(1..token.text.len() - 1).unwrap_or_default();
        match (token.kind, items(inner).next().map(entry)) {
            (Tag, None) => self.push(inner, Shape::Empty, 0, 1),
            (Tag, Some(None)) => self.push(inner, Shape::Glyphs, 0, 1),
            (Tag, Some(_)) => self.push(inner, Shape::Numbers { large: 1 }, 1, 1),
            // After a label, one number is a list and no total.
            _ => self.data(token.text, &[*token], u8::from(token.kind == Numbers && token.count == 1))?,
        }
        Ok(())
    }
}

/// A list with a word in it is a faulty board, not a title.
fn faulty_list(tokens: &[Token]) -> Parsed {
    let count = |tokens: &[Token], is: fn(Kind) -> bool| {
        let counted = tokens.iter().filter(|token| is(token.kind) && grouped(token.text).is_none());
        counted.map(|token| token.count).sum::<u32>()
    };
    let data = |tokens| count(tokens, |kind| matches!(kind, Numbers | Names | Joined));
    let tail = tokens.rsplit(|token| token.kind == Tie).next().unwrap_or_default();
    let starts_list = tail.first().is_some_and(|first| first.kind == Numbers);
    let is_other = |kind| matches!(kind, Word | Glyphs | Measure);
    let is_list = starts_list && data(tail) > count(tail, |kind| kind == Word).max(1) + 1
        || data(tokens) > 2 * count(tokens, is_other) + 1;
    let odd = tokens.iter().rfind(|token| is_other(token.kind)).or(tokens.first());
    odd.filter(|_| is_list).map_or(Ok(()), |odd| Err(unexpected(odd.text)))
}

/// Where tokens stand in a line that has a label or a remark.
struct Place<'a> {
    label: &'a [Token<'a>],
    next: Kind,
}

impl Place<'_> {
    fn is_tied(&self) -> bool {
        self.label.last().is_some_and(|last| matches!(last.kind, Tie | Ordinal | Tag | List))
    }

    fn says(&self, words: &str) -> bool {
        self.label.iter().rev().take(6).any(|token| token.is(words))
    }

    /// Symbols are a row if they follow a colon, or show a queen among empty squares.
    fn row(&self, run: &[Token], text: &str) -> Option<Shape> {
        let cells = || items(text).flat_map(str::chars);
        let shows_queen = text.contains(PIECES) && text.contains(['.', '_', '-', '0', '·']);
        let is_uniform = cells().all(|c| Some(c) == cells().next() && !PIECES.contains(&c));
        let is_blank = is_uniform || cells().all(is_decoration);
        let is_announced = (!is_blank || cells().count() > 1)
            && self.label.iter().take(2).all(|it| it.kind != Word || it.is("row solution board"));
        let is_plausible = match is_blank {
            true => {
                is_announced
                    && self.label.last().is_some_and(|it| it.kind == Tie)
                    && self.label[0].kind != Glyphs
            }
            false => is_announced || cells().count() > 2 || text.contains(['|', '\t', ';', '"']),
        };
        let has_place = shows_queen && self.next != Tie || self.is_tied() && self.next == LineEnd;
        let is_row = run.iter().any(|token| token.kind == Glyphs) && is_row(run) && is_plausible && has_place;
        is_row.then_some(if is_blank { Shape::Rule } else { Shape::Glyphs })
    }

    fn holds_data(&self, token: &Token) -> bool {
        let is_value = self.is_tied() && self.next == LineEnd;
        let is_bare = self.label.iter().take(3).all(|it| it.kind != Word);
        // `Solution 2: 1` and `Solution: 2413`, but not `Solution: 2` or `Board size: 1000`.
        let names_a_board = || match self.label {
            [word, number, _] => word.is("solution board") && matches!(number.kind, Numbers | Ordinal),
            [word, last] => word.is("solution board") && (token.text.len() >= 4 || last.kind == Ordinal),
            _ => false,
        };
        match (token.kind, token.count) {
            (Numbers, _) if grouped(token.text).is_some() => false,
            // Before a colon stands a date with its hour.
            (Numbers, 3..) => self.next != Tie || self.label.is_empty() || self.is_tied(),
            (Numbers, 2) => self.is_tied() && self.next != Word && self.next != Tie,
            (Numbers, _) => is_value && names_a_board(),
            (Names, 3..) | (Joined, 2..) | (Fen, _) => true,
            (Names, _) if self.next == Tie => false,
            (Names, count) => {
                self.says("queen queens row and solution")
                    || (is_bare || count == 2 && self.is_tied()) && self.next != Word
            }
            (Tag, _) if token.text == "[]" => self.label.is_empty() || self.is_tied(),
            (Tag, _) => {
                self.next == LineEnd
                    && (self.label.is_empty()
                        || is_value
                            && (token.text.starts_with('[')
                                || self.label.last().is_some_and(|it| it.kind == Tie)))
            }
            _ => false,
        }
    }
}
