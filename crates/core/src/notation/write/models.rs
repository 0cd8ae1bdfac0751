//! A puzzle as a problem for other solvers. Each model has exactly one answer for each solution of the puzzle.

use super::WriteError;
use crate::{Format, Line, Mark, Marks, Position, Square};
use std::io::{self, Write};

/// About a gigabyte of text.
const MAX_CLAUSES: u64 = 50_000_000;

/// One variable for each square and no others, so that a model counter gives our count and a model tells its size.
pub(super) fn dimacs(out: &mut impl Write, puzzle: &Position) -> Result<(), WriteError> {
    let (size, n, marks) = (puzzle.size(), puzzle.size().get(), Marks::new(puzzle));
    let variable = |square: Square| i64::from(square.row * n + square.column + 1);
    let is_usable = |square| match marks.at(square) {
        Mark::Queen => !puzzle.is_blocked(square),
        mark => mark == Mark::Free,
    };
    // Each line's usable squares. The others are ruled out one by one, and need no further clause.
    let mut lines = Line::ALL.map(|_| vec![Vec::new(); 2 * size.index()]);
    let mut clauses = u64::from(n).pow(2) + 2 * u64::from(n) + puzzle.queens().len() as u64;
    for square in Square::all(size).filter(|&square| is_usable(square)) {
        clauses -= 1;
        for line in Line::ALL {
            let others: &mut Vec<i64> = &mut lines[line as usize][line.through(square, size)];
            clauses += others.len() as u64;
            others.push(variable(square));
        }
        // A board within the limit has fewer than n² more clauses to lose.
        if clauses > MAX_CLAUSES + u64::from(n).pow(2) {
            break;
        }
    }
    if clauses > MAX_CLAUSES {
        let what = "more than 50 million clauses, which an empty board has from n = 312; minizinc can";
        return Err(WriteError::CannotHold { format: Format::Dimacs, what });
    }
    writeln!(out, "c N-Queens on a {n} x {n} board")?;
    writeln!(out, "c variable {n} * (r - 1) + c is a queen in row r and column c, from 1 at the top left")?;
    writeln!(out, "p cnf {} {clauses}", n * n)?;
    puzzle.queens().iter().try_for_each(|&queen| clause(out, &[variable(queen)]))?;
    Square::all(size)
        .filter(|&it| !is_usable(it))
        .try_for_each(|square| clause(out, &[-variable(square)]))?;
    for number in 0..n {
        // Not every solver takes an empty clause, so a line with no usable square asks for one that is ruled out.
        let spare = [variable(Square::new(number, number))];
        for line in [Line::Row, Line::Column] {
            let usable = &lines[line as usize][number as usize];
            clause(out, if usable.is_empty() { &spare } else { usable })?;
        }
    }
    for line in lines.iter().flatten() {
        for (at, first) in line.iter().enumerate() {
            line[at + 1..].iter().try_for_each(|second| clause(out, &[-first, -second]))?;
        }
    }
    Ok(())
}

fn clause(out: &mut impl Write, literals: &[i64]) -> io::Result<()> {
    for &literal in literals {
        out.write_all(itoa::Buffer::new().format(literal).as_bytes())?;
        out.write_all(b" ")?;
    }
    out.write_all(b"0\n")
}

pub(super) fn minizinc(out: &mut impl Write, puzzle: &Position) -> io::Result<()> {
    writeln!(out, "% N-Queens. q[r] is the column of the queen in row r, from 1 at the top left.")?;
    writeln!(
        out,
        "include \"alldifferent.mzn\";\n\nint: n = {};\narray[1..n] of var 1..n: q;\n",
        puzzle.size()
    )?;
    for diagonal in ["", " + r", " - r"] {
        writeln!(out, "constraint alldifferent([q[r]{diagonal} | r in 1..n]);")?;
    }
    for queen in puzzle.queens() {
        writeln!(out, "constraint q[{}] = {};", queen.row + 1, queen.column + 1)?;
    }
    for row in puzzle.blocked_squares().chunk_by(|a, b| a.row == b.row) {
        let columns: Vec<String> = row.iter().map(|square| (square.column + 1).to_string()).collect();
        writeln!(out, "constraint q[{}] in 1..n diff {{{}}};", row[0].row + 1, columns.join(", "))?;
    }
    for &(line, number) in puzzle.blocked_diagonals() {
        let (sign, value) = match line {
            Line::Rising => ('+', number as i64 + 2),
            _ => ('-', i64::from(puzzle.size().get()) - 1 - number as i64),
        };
        writeln!(out, "constraint forall(r in 1..n)(q[r] {sign} r != {value});")?;
    }
    writeln!(out, "\nsolve :: int_search(q, first_fail, indomain_min) satisfy;")
}
