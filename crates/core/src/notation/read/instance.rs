//! An instance as one line of JSON, as batches have it.

use super::{Assumption, ReadError, Reader, items::is_among, names::Role};
use crate::basics::{MAX_PUZZLE, excerpt};
use crate::{Error, InputFormat, Line, Position, Setting, Size, Square};
use serde::de::{self, Deserialize, Deserializer, MapAccess};
use serde_json::value::RawValue;
use std::{borrow::Cow, fmt};

/// The keys that tell which instance a line is, and say nothing of its board. An answer repeats them.
const LABELS: [&str; 6] = ["id", "name", "k", "seed", "level", "date"];

type Advice = fn(Setting) -> Option<String>;

/// What is worth knowing of how a line was read. Like lines get equal notes, so that each need be given only once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineNote {
    /// A choice that the reader made.
    Assumed(Assumption),
    /// The key of a member that has data, and was not used.
    PassedOver(String),
}

impl LineNote {
    /// The note in English.
    pub fn with_advice(&self, advice: Advice) -> String {
        match self {
            Self::Assumed(assumption) => {
                Setting::advised(assumption, Setting::for_assumption(*assumption), advice)
            }
            Self::PassedOver(key) => format!("passed over \"{key}\""),
        }
    }
}

fn is_part_of_a_puzzle(key: &str) -> bool {
    is_among(key, "n size board_size boardsize") || Role::of(key).is_some_and(|role| role != Role::Unknown)
}

fn key_of(member: &str) -> String {
    excerpt(member.trim_start_matches(['{', '"']).split('"').next().unwrap_or_default())
}

/// A JSON object's members in order, with their values still as text.
pub struct InstanceLine<'a> {
    members: Vec<(Cow<'a, str>, &'a str)>,
}

impl<'a> InstanceLine<'a> {
    /// Fails with [`Error::NotABoard`] unless the line is one JSON object.
    pub fn parse(line: &'a str) -> Result<Self, Error> {
        serde_json::from_str(line).map_err(|error| {
            Error::NotABoard(match error.classify() {
                serde_json::error::Category::Eof => {
                    "this JSON is cut off; a batch has one whole object a line".into()
                }
                serde_json::error::Category::Data => "this is not a JSON object, such as {\"n\":8}".into(),
                _ => format!(
                    "this is not JSON from character {} on; a batch has one object a line",
                    error.column()
                ),
            })
        })
    }

    /// Whether it has a size or a list of squares, and so is more than a part of a board, such as one queen.
    pub fn is_instance(&self) -> bool {
        self.members.iter().any(|(key, _)| is_part_of_a_puzzle(key))
    }

    /// Its members that are labels, such as `id`, with their values as they were written.
    pub fn labels(&self) -> impl Iterator<Item = (&str, &'a str)> {
        self.members.iter().filter(|(key, _)| LABELS.contains(&&**key)).map(|(key, value)| (&**key, *value))
    }

    fn others(&self) -> impl Iterator<Item = &(Cow<'a, str>, &'a str)> {
        self.members.iter().filter(|(key, _)| !LABELS.contains(&&**key))
    }

    /// The puzzle, and notes on how it was read. `advice` says how the caller's user can change a setting.
    pub fn puzzle(&self, reader: Reader, advice: Advice) -> Result<(Position, Vec<LineNote>), Error> {
        let is_as_asked = |it: &Position| reader.size.is_none_or(|size| size == it.size());
        let takes_json = matches!(reader.format, None | Some(InputFormat::Json));
        match self.in_our_form().filter(|it| takes_json && is_as_asked(it)) {
            Some(puzzle) => Ok((puzzle, Vec::new())),
            None => self.in_any_form(reader, advice),
        }
    }

    fn in_any_form(&self, reader: Reader, advice: Advice) -> Result<(Position, Vec<LineNote>), Error> {
        let member = |(key, value): &(Cow<str>, &str)| format!("{}:{value}", serde_json::Value::from(&**key));
        let text = format!("{{{}}}", self.others().map(member).collect::<Vec<_>>().join(","));
        let refusal = |error: ReadError| Setting::advised(&error.problem, Setting::for_error(&error), advice);
        let (reader, mut boards) = (reader.puzzle(), Vec::new());
        let mut reading = reader.reading(&text).map_err(refusal).map_err(Error::NotABoard)?;
        let unused: Vec<String> = reading.passed_over.iter().map(|remark| key_of(&remark.text)).collect();
        let is_unknown = |key: &&String| self.others().any(|(it, _)| it == *key && !is_part_of_a_puzzle(it));
        if let Some(key) = unused.iter().find(is_unknown).filter(|_| reading.entries.is_empty()) {
            let why = format!("\"{key}\" is no key of a puzzle; put a label of your own into \"id\"");
            return Err(Error::NotABoard(why));
        }
        let keep = |board, _| {
            boards.push(board);
            Ok(())
        };
        reader.visit(&mut reading, keep).map_err(refusal).map_err(Error::NotABoard)?;
        // To guess for each line would read a file that counts from 0 in two ways, since not every line has a 0.
        let is_told = matches!(reader.format, Some(InputFormat::Pairs | InputFormat::Columns));
        let numbering = |why, formats| {
            Err(Error::NotABoard(Setting::advised(why, Some(Setting::Format(formats)), advice)))
        };
        if reading.assumptions.contains(&Assumption::FromZero) {
            let why = "this line has a 0, but a batch counts rows and columns from 1";
            return numbering(why, &[InputFormat::PairsFromZero, InputFormat::ColumnsFromZero]);
        } else if reading.assumptions.contains(&Assumption::FromOne) && !is_told {
            let why = "these numbers may count from 0 or from 1; chess names leave no doubt";
            return numbering(why, &[InputFormat::Pairs, InputFormat::PairsFromZero]);
        }
        reading.assumptions.retain(|&assumption| assumption != Assumption::FromOne);
        let [board] = <[Position; 1]>::try_from(boards).map_err(|boards| {
            Error::NotABoard(format!("a line holds one board, and this has {}", boards.len()))
        })?;
        let passed_over = unused.into_iter().map(LineNote::PassedOver);
        Ok((board, reading.assumptions.into_iter().map(LineNote::Assumed).chain(passed_over).collect()))
    }

    /// A fast path for lines as we write them, since the reader takes longer over one than most searches do.
    fn in_our_form(&self) -> Option<Position> {
        let mut members = self.others().map(|(key, value)| (&**key, *value)).peekable();
        let mut take = |wanted: &str| members.next_if(|&(key, _)| key == wanted).map(|(_, value)| value);
        let n = take("n")?.parse().ok().filter(|n| (4..=MAX_PUZZLE).contains(n))?;
        let size = Size::new(n).ok()?;
        let named = |list: &str| -> Option<Vec<Square>> {
            let names: Vec<&str> = serde_json::from_str(list).ok()?;
            names.into_iter().map(|name| Square::parse(name, size).ok()).collect()
        };
        let mut puzzle = Position::new(size);
        if let Some(list) = take("columns") {
            let columns: Vec<Option<u32>> = serde_json::from_str(list).ok()?;
            (columns.len() == size.index()).then_some(())?;
            let queens =
                (0..).zip(columns).filter_map(|(row, it)| Some(Square::new(row, it?.wrapping_sub(1))));
            puzzle = puzzle.with_queens(queens).ok()?;
        } else if let Some(list) = take("queens") {
            let queens = named(list)?;
            let count = queens.len();
            puzzle = puzzle.with_queens(queens).ok().filter(|it| it.queens().len() == count)?;
        }
        if let Some(list) = take("blocked") {
            puzzle = puzzle.with_blocked(named(list)?).ok()?;
        }
        if let Some(list) = take("diags") {
            let diagonal = |[number, rising]: [usize; 2]| {
                Some((*[Line::Falling, Line::Rising].get(rising)?, number))
                    .filter(|_| number < 2 * size.index() - 1)
            };
            let pairs: Vec<[usize; 2]> = serde_json::from_str(list).ok()?;
            puzzle =
                puzzle.with_blocked_diagonals(pairs.into_iter().map(diagonal).collect::<Option<Vec<_>>>()?);
        }
        members.next().is_none().then_some(puzzle)
    }
}

impl<'a> Deserialize<'a> for InstanceLine<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        struct Members;

        impl<'a> de::Visitor<'a> for Members {
            type Value = InstanceLine<'a>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an object")
            }

            fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
                let mut members = Vec::new();
                while let Some((key, value)) = map.next_entry::<Cow<str>, &RawValue>()? {
                    members.push((key, value.get()));
                }
                Ok(InstanceLine { members })
            }
        }

        deserializer.deserialize_map(Members)
    }
}

#[test]
fn the_fast_path_reads_what_the_reader_does() {
    let (mut dice, mut taken) = (crate::dice::Dice::new(9), 0);
    for _ in 0..3000 {
        let (n, mut line) = (dice.one_of(&[1, 3, 4, 5, 6, 9, 16, 30]), String::new());
        for key in ["columns", "queens", "blocked", "diags"] {
            let length = if key == "columns" { n - u32::from(dice.happens(0.05)) } else { dice.below(2 * n) };
            let (is_there, nulls) = (dice.happens(0.4), dice.one_of(&[0.0, 0.5, 1.0]));
            let mut item = || {
                // Now and then a number is just off the board.
                let mut number = |limit| {
                    if dice.happens(0.005) { dice.one_of(&[0, limit + 1]) } else { 1 + dice.below(limit) }
                };
                let (first, second, diagonal) = (number(n), number(n), number(2 * n - 1));
                match key {
                    "columns" if dice.happens(nulls) => "null".into(),
                    "columns" => first.to_string(),
                    "diags" => format!("[{},{}]", diagonal.saturating_sub(1), dice.below(2)),
                    _ => format!("\"{}{second}\"", Square::new(0, first.saturating_sub(1)).file()),
                }
            };
            let items: Vec<String> = (0..length).map(|_| item()).collect();
            line.extend(is_there.then(|| format!(",\"{key}\":[{}]", items.join(","))));
        }
        let text = format!("{{\"id\":\"b4\",\"n\":{n}{line}}}");
        let line = InstanceLine::parse(&text).unwrap();
        if let Some(fast) = line.in_our_form() {
            assert_eq!(line.in_any_form(Reader::new(), |_| None).map(|it| it.0), Ok(fast), "{text}");
            taken += 1;
        }
    }
    assert!((1000..2800).contains(&taken), "{taken}");
}
