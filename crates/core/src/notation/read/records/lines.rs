//! Decides what a line or a pair of brackets holds: data, data among words, statements, or nothing of use.

use super::data::data;
use super::kept::{Keeper, NoteKind, Place, Shape, StatedSize};
use super::phrase::Phrase;
use super::{labelled, rows, spelled};
use crate::notation::read::error::{Parsed, Problem, stray};
use crate::notation::read::items::{is_among, is_decoration, is_integer, items};
use crate::notation::read::names::Role;
use crate::notation::read::statements::Statement;
use crate::notation::read::tokens::{Kind::*, Token};

/// The keys of our own instances and answers that say nothing of a board.
const BOOKKEEPING: &str = "id name k line nodes seconds";

/// What a line has outside its brackets.
pub(super) fn line(keeper: &mut Keeper, phrase: Phrase) -> Parsed {
    let (text, place) = (phrase.text(), phrase.place);
    let is_series = |(item, at): (&str, u32)| item.starts_with(['q', 'x']) && item[1..].parse() == Ok(at);
    match phrase.tokens {
        [] | [Token { kind: List, .. }] => Ok(()),
        [Token { kind: List, .. }, Token { kind: Numbers, .. }] => {
            data(keeper, phrase.part(&phrase.tokens[1..]))
        }
        // Ignored: a solver's `true`, R's matrix header `[,1] [,2]`, and a model's variable names `q1 q2 q3 q4`.
        [only] if phrase.is(only, "true") => Ok(()),
        _ if phrase.all(|token| phrase.of(token).starts_with("[,")) => Ok(()),
        [Token { kind: Names, count: 4.., .. }] if items(text).zip(1..).all(is_series) => Ok(()),
        [only] if only.kind.is_data() => data(keeper, phrase),
        [_, _, ..] if phrase.all(|token| token.kind == Tag && phrase.of(token) != "[]") => {
            keeper.push(text, Shape::Glyphs, 0, place)
        }
        _ if spelled::header(keeper, phrase) || spelled::queens(keeper, phrase)? => Ok(()),
        _ if text.starts_with(',') && phrase.all(|token| matches!(token.kind, Word | Names)) => {
            keeper.push(text, Shape::Header, items(text).count() as u32, place)
        }
        [mark, list @ Token { kind: Numbers, .. }]
            if mark.kind == Tag || list.large > 1 && phrase.is(mark, "- * •") =>
        {
            // R numbers the parts of a list as `[[2]]`, on the line before.
            let kept = &mut keeper.kept;
            let is_number =
                |datum: u32| (kept.data[datum as usize].depth, kept.data[datum as usize].count) == (2, 1);
            if kept.records.last().is_some_and(|last| last.line + 1 == place.line && is_number(last.datum)) {
                keeper.gap = kept.records.pop().map_or(keeper.gap, |last| last.gap);
            }
            data(keeper, phrase.part(&phrase.tokens[1..]))
        }
        [mark, Token { kind: Names, .. }]
            if phrase.is(mark, "- * •")
                && phrase.tokens[1].count == 1
                && !rows::is_numbered_queen(phrase.of(&phrase.tokens[1])) =>
        {
            data(keeper, phrase.part(&phrase.tokens[1..]))
        }
        _ if is_heading(phrase) => {
            keeper.note(text, text, NoteKind::Heading, place.line);
            Ok(())
        }
        _ if phrase.all(|token| token.kind.is_data()) => data(keeper, phrase),
        _ => members(keeper, phrase, false),
    }
}

/// A number in a frame, as in `--- 3 ---`, or after a word of one letter, as in `解 3`.
fn is_heading(phrase: Phrase) -> bool {
    let is_frame = |text: &str| text.len() > 1 && !text.contains(' ') && text.chars().all(is_decoration);
    let is_letter = |text: &str| {
        text.chars().count() == 1 && text.contains(char::is_alphabetic) && !is_among(text, "q x o")
    };
    match phrase.tokens {
        [left, Token { kind: Numbers | Joined | Ordinal, count: 1, .. }, right] => {
            phrase.of(left) == phrase.of(right) && is_frame(phrase.of(left))
        }
        [word, Token { kind: Numbers, count: 1, .. }] => is_letter(phrase.of(word)),
        _ => false,
    }
}

/// What a pair of brackets holds.
pub(super) fn brackets(keeper: &mut Keeper, phrase: Phrase) -> Parsed {
    let (text, place, tokens) = (phrase.text(), phrase.place, phrase.tokens);
    let opener = phrase.window.as_bytes()[phrase.start - 1];
    let has_keys = tokens.iter().any(|token| token.kind == Colon);
    if phrase.has_lists {
        return if has_keys { members(keeper, phrase, true) } else { between_lists(phrase, opener) };
    }
    let is_aside = opener == b'(' && place.depth == 1 && !text.contains(['Q', 'q', '.', '_', '-', '"', '\'']);
    let is_range = || place.depth == 1 && text.contains('-') && text != "1-1";
    match (tokens.iter().find(|token| !token.kind.is_data()), tokens) {
        (None, []) if text.trim().is_empty() => keeper.push(text, Shape::Empty, 0, place),
        (None, []) => keeper.push(text, Shape::Glyphs, 0, place),
        (None, [Token { kind: Glyphs, .. }]) if is_aside => Ok(()),
        (None, [Token { kind: Joined, count: 1, .. }]) if is_range() => Ok(()),
        _ if opener == b'(' && spelled::lisp(keeper, phrase)? => Ok(()),
        (None, _) => data(keeper, phrase),
        _ if spelled::header(keeper, phrase) || spelled::queens(keeper, phrase)? => Ok(()),
        _ if text == "object Object" => Err(Problem::Address { text: text.into() }.on(place.line)),
        _ if has_keys && opener == b'{' => members(keeper, phrase, true),
        (Some(word), [first, ..])
            if opener == b'[' && (place.depth > 1 || first.kind.is_data() && text.contains(',')) =>
        {
            Err(phrase.unexpected(word))
        }
        _ => {
            let offered = keeper.offered;
            labelled::runs(keeper, phrase)?;
            if keeper.offered == offered {
                return labelled::refuse_faulty_list(phrase);
            }
            // Only a colon makes a word in a list its label, or a FEN in a PGN tag.
            let is_set_off = |at: usize| tokens.get(at).is_none_or(|token| at == 0 || token.after_comma);
            let is_item = |&at: &usize| {
                matches!(tokens[at].kind, Word | Measure)
                    && (opener == b'[' || is_set_off(at) && is_set_off(at + 1))
            };
            let is_list = !has_keys && phrase.all(|token| token.kind != Fen);
            (0..tokens.len())
                .find(is_item)
                .filter(|_| is_list)
                .map_or(Ok(()), |at| Err(phrase.unexpected(&tokens[at])))
        }
    }
}

/// Only type names and ranges may stand between lists. Anything else is an error, since it would be lost.
fn between_lists(phrase: Phrase, opener: u8) -> Parsed {
    let tokens = phrase.tokens;
    // A solver may return a flag with its answer.
    if opener == b'(' && tokens.len() == 2 && tokens.iter().any(|token| phrase.is(token, "true")) {
        return Ok(());
    }
    let names_next = |at: usize| {
        let is_named = |next: &Token| next.start == tokens[at].end || phrase.of(next).starts_with('{');
        tokens.get(at + 1).is_some_and(|next| next.kind == List && !next.after_comma && is_named(next))
    };
    let is_lost = |&at: &usize| match tokens[at].kind {
        List => false,
        Measure => !phrase.of(&tokens[at]).contains(".."),
        Word | Glyphs | Names => !names_next(at) && !phrase.is(&tokens[at], "model"),
        _ => true,
    };
    let Some(at) = (0..tokens.len()).find(is_lost) else { return Ok(()) };
    let length = tokens[at..].iter().take_while(|token| token.kind != List).count();
    Err(stray(phrase.part(&tokens[at..at + length]).text(), tokens[at].line))
}

/// Splits `n = 8, blocked: b4` into members. Outside an object, it does so only if each is a statement or has data.
fn members<'a>(keeper: &mut Keeper, phrase: Phrase<'a>, is_object: bool) -> Parsed {
    let tokens = phrase.tokens;
    let starts_member = |at: usize| {
        let has_colon =
            || tokens[at + 1..].iter().take(2).any(|next| next.kind == Colon && !next.after_comma);
        at == 0
            || tokens[at].after_comma && tokens[at].count == 1 && tokens[at].kind != Numbers && has_colon()
    };
    let starts: Vec<usize> =
        (0..tokens.len()).filter(|&at| starts_member(at)).chain([tokens.len()]).collect();
    if starts.len() == 2 && !is_object {
        return labelled::line(keeper, phrase);
    }
    let members = starts.windows(2).map(|ends| phrase.part(&tokens[ends[0]..ends[1]]));
    let key = |member: Phrase<'a>| member.of(&member.tokens[0]).trim_matches(['"', '\''].as_slice());
    let mut members: Vec<_> = members.map(|it| (it, keeper.statements.recognise(it.text()))).collect();
    let is_data = |token: &Token| matches!(token.kind, List | Names | Fen) || token.count > 2;
    if !is_object && !members.iter().all(|(it, said)| said.is_some() || it.tokens.iter().any(is_data)) {
        return labelled::line(keeper, phrase);
    }
    // An object's size holds for all of its members, and for nothing else.
    members.sort_by_key(|(_, statement)| !matches!(statement, Some(Statement::Size { .. })));
    let (outer, is_unbroken) = (keeper.size(), keeper.kept.sizes.last().is_none_or(|it| it.0 <= phrase.from));
    let (mut has_size, before) = (false, (keeper.offered, keeper.kept.notes.len(), keeper.kept.totals.len()));
    for (member, statement) in members {
        match statement {
            Some(Statement::Size { n, .. })
                if has_size && keeper.is_puzzle && keeper.size().is_some_and(|it| it.n != n) =>
            {
                return Err(member.unexpected(&member.tokens[member.tokens.len() - 1]));
            }
            Some(Statement::Size { n, is_title }) if is_object => {
                has_size = is_unbroken;
                has_size.then(|| {
                    keeper.open_object(StatedSize { n, line: member.place.line, is_title }, phrase.from)
                });
            }
            Some(statement) => keeper.state(statement, member.text(), member.place.line, phrase.from)?,
            None if has_size && !member.has_lists && member.is(&member.tokens[0], BOOKKEEPING) => {}
            // A map from each row to its blocked columns would be read as pairs.
            None if is_object
                && phrase.place.role.is_blocking()
                && member.has_lists
                && is_integer(key(member)) =>
            {
                return Err(member.unexpected(&member.tokens[0]));
            }
            None if is_object && member.has_lists && member.tokens.len() == 3 => {}
            None if is_object && member.is(&member.tokens[0], "n size") => {
                return Err(member.unexpected(&member.tokens[member.tokens.len() - 1]));
            }
            None => labelled::line(keeper, member)?,
        }
    }
    let is_bare =
        !phrase.has_lists && before == (keeper.offered, keeper.kept.notes.len(), keeper.kept.totals.len());
    if has_size && is_bare && keeper.has_empty_boards && phrase.place.role == Role::Board {
        keeper.push("", Shape::Empty, 0, Place { depth: 1, role: Role::Queens, ..phrase.place })?;
    }
    keeper.kept.sizes.extend(has_size.then_some((keeper.kept.records.len(), outer)));
    Ok(())
}
