//! What a SAT solver prints for a formula in our numbering: variable n·r + c + 1 is a queen in row r and column c.
//!
//! Such a text is told by its shape as a whole, and takes none of the later stages. They would read a solver's
//! statistics as totals, and its literals as columns.

use super::entry::Entry;
use super::error::{Parsed, Problem, unexpected};
use super::reading::Reading;
use super::records::Total;
use super::statements::TotalKind;
use super::tokens::Lexer;
use crate::{Position, Size, Square};

/// Literals with no mark before them could be columns, unless they are at least so many.
const MIN_UNMARKED: usize = 16;
/// The log before a solver's answer may have about 8 MB.
const MAX_PIECES_OF_LOG: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind<'a> {
    /// A blank line or a comment.
    Nothing,
    Satisfiable,
    Unsatisfiable,
    /// The number of models.
    Total(&'a str),
    /// The header of a formula.
    Formula,
    Literals {
        text: &'a str,
        is_marked: bool,
    },
}

fn kind(line: &str) -> Kind<'_> {
    let line = line.trim();
    match line.split_once([' ', '\t']).map_or((line, ""), |(first, rest)| (first, rest.trim_start())) {
        ("" | "c", _) => Kind::Nothing,
        ("s", "UNSATISFIABLE") => Kind::Unsatisfiable,
        ("s", rest) if rest.starts_with("SOLUTIONS ") => Kind::Total(rest["SOLUTIONS ".len()..].trim()),
        ("s", "SATISFIABLE") | ("SAT" | "sat" | "SATISFIABLE", "") => Kind::Satisfiable,
        ("p", rest) if rest.starts_with("cnf ") => Kind::Formula,
        ("v", text) => Kind::Literals { text, is_marked: true },
        _ => Kind::Literals { text: line, is_marked: false },
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', ',', '[', ']']).filter(|word| !word.is_empty())
}

/// Whether the text comes from a SAT solver, or is meant for one. This reads ahead, but uses nothing up.
pub(super) fn is_output(lexer: &mut Lexer) -> bool {
    for _ in 0..MAX_PIECES_OF_LOG {
        lexer.window += &lexer.text.next_piece();
        if let Some(answer) = starts_output(&lexer.window) {
            return answer;
        }
    }
    false
}

/// `None` if this start of a text is too short to tell.
fn starts_output(start: &str) -> Option<bool> {
    let mut is_satisfiable = false;
    for line in start.lines() {
        match kind(line) {
            Kind::Nothing => {}
            Kind::Satisfiable => is_satisfiable = true,
            Kind::Unsatisfiable | Kind::Total(_) | Kind::Formula => return Some(true),
            // Constraint solvers have the same marks, before a list of columns or some XML.
            Kind::Literals { text, is_marked } => {
                let literals = || words(text).take_while(|&word| word != "0").take(MIN_UNMARKED);
                let in_turn =
                    |(word, at): (&str, u64)| word.parse().ok().filter(|it: &i64| it.unsigned_abs() == at);
                let run: Vec<i64> = literals().zip(1..).map_while(in_turn).collect();
                let is_whole = run.len() == literals().count() && (!run.is_empty() || text == "0");
                let is_no_columns = run.iter().any(|&literal| literal < -1);
                return Some(match is_marked {
                    true => is_no_columns || is_satisfiable && is_whole,
                    false if is_satisfiable && is_whole && text.ends_with(" 0") => true,
                    false => is_no_columns && run.len() == MIN_UNMARKED,
                });
            }
        }
    }
    None
}

/// The literals of one model so far.
#[derive(Default)]
struct Model {
    line: u32,
    variables: u32,
    true_ones: Vec<u32>,
    /// Where lines are marked, only a 0 shows that none is missing.
    needs_zero: bool,
}

pub(super) fn read(lexer: &mut Lexer, size: Option<Size>) -> Parsed<Reading> {
    let (mut reading, mut model) = (Reading { has_content: true, ..Reading::default() }, Model::default());
    while lexer.fill() {
        lexer.fill_line();
        let (whole, line) = (lexer.rest_of_line(), lexer.line);
        match kind(whole) {
            Kind::Nothing | Kind::Satisfiable => {}
            Kind::Total(count) => {
                reading.totals.push(Total { line, count: count.into(), kind: TotalKind::Stated, n: None });
            }
            Kind::Formula => return Err(Problem::Formula.on(line)),
            Kind::Unsatisfiable if reading.entries.is_empty() => {
                reading.totals =
                    vec![Total { line, count: "0".into(), kind: TotalKind::Unsatisfiable, n: None }];
            }
            // A solver that lists models says so after the last.
            Kind::Unsatisfiable => {}
            Kind::Literals { .. } if !reading.totals.is_empty() => return Err(unexpected(whole, line)),
            Kind::Literals { text, is_marked } => {
                for word in words(text) {
                    let literal: i64 = word.parse().map_err(|_| unexpected(whole, line))?;
                    if literal == 0 || literal.unsigned_abs() == 1 && model.variables > 0 && !model.needs_zero
                    {
                        reading.entries.push(std::mem::take(&mut model).board(size, line)?);
                    }
                    if literal != 0 {
                        model.add(literal, is_marked, line)?;
                    }
                }
            }
        }
        lexer.skip_line(whole.len());
        lexer.release(0);
    }
    if model.needs_zero {
        return Err(Problem::NotAModel.on(model.line));
    } else if model.variables > 0 {
        reading.entries.push(model.board(size, lexer.line)?);
    }
    Ok(reading)
}

impl Model {
    fn add(&mut self, literal: i64, is_marked: bool, line: u32) -> Parsed {
        self.line = if self.variables == 0 { line } else { self.line };
        (self.variables, self.needs_zero) = (self.variables + 1, is_marked);
        self.true_ones.extend((literal > 0).then_some(self.variables - 1));
        (literal.unsigned_abs() == u64::from(self.variables)).then_some(()).ok_or(Problem::NotAModel.on(line))
    }

    /// Another encoding's extra variables may happen to make a square number. So without a size from the caller, the
    /// number of queens must bear out the size too.
    fn board(self, size: Option<Size>, last_line: u32) -> Parsed<Entry> {
        let (n, line) = (self.variables.isqrt(), if self.variables == 0 { last_line } else { self.line });
        if n * n != self.variables || size.is_some_and(|size| size.get() != n) {
            return Err(Problem::NotAModel.on(line));
        } else if size.is_none() && self.true_ones.len() != n as usize {
            return Err(Problem::NoSize.on(line));
        }
        let queens = self.true_ones.into_iter().map(|index| Square::new(index / n, index % n));
        let board = Size::new(n).and_then(|size| Position::new(size).with_queens(queens));
        Ok(Entry::new(line, board.expect("n² variables fit the board")))
    }
}
