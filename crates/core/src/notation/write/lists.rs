//! The formats that list the queens, one board a line. Each function needs the queens sorted by row.

use crate::board::Marks;
use crate::{Line, Mark, Position, Size, Square};
use std::io::{self, Write};

/// Listing writes hundreds of millions of numbers of one or two digits. They are gathered in a buffer, with
/// no branch on their length.
pub(super) fn columns(
    out: &mut impl Write,
    queens: impl Iterator<Item = Square>,
    first: u32,
) -> io::Result<()> {
    const FULL: usize = 112;
    let (mut text, mut len) = ([0; FULL + 16], 0);
    for number in queens.map(|queen| queen.column + first) {
        if len >= FULL {
            out.write_all(&text[..std::mem::take(&mut len)])?;
        }
        if number < 100 {
            let tens = usize::from(number >= 10);
            text[len] = b'0' + (number / 10) as u8;
            text[len + tens] = b'0' + (number % 10) as u8;
            len += tens + 1;
        } else {
            let mut buffer = itoa::Buffer::new();
            let digits = buffer.format(number).as_bytes();
            text[len..len + digits.len()].copy_from_slice(digits);
            len += digits.len();
        }
        text[len] = b' ';
        len += 1;
    }
    let len = len.max(1);
    text[len - 1] = b'\n';
    out.write_all(&text[..len])
}

pub(super) fn squares(
    out: &mut impl Write,
    size: Size,
    queens: impl Iterator<Item = Square>,
) -> io::Result<()> {
    joined(out, b" ", queens, |out, queen| write!(out, "{}", queen.name(size)))?;
    out.write_all(b"\n")
}

pub(super) fn fen(out: &mut impl Write, size: Size, queens: impl Iterator<Item = Square>) -> io::Result<()> {
    let mut queens = queens.peekable();
    joined(out, b"/", 0..size.get(), |out, row| {
        let gap = |out: &mut _, empty: u32| if empty == 0 { Ok(()) } else { number(out, empty) };
        let mut column = 0;
        while let Some(queen) = queens.next_if(|queen| queen.row == row) {
            gap(out, queen.column - column)?;
            out.write_all(b"Q")?;
            column = queen.column + 1;
        }
        gap(out, size.get() - column)
    })?;
    out.write_all(b"\n")
}

pub(super) fn json(out: &mut impl Write, size: Size, queens: impl Iterator<Item = Square>) -> io::Result<()> {
    write!(out, "{{\"n\":{size}")?;
    json_columns(out, size, queens)?;
    out.write_all(b"}\n")
}

pub(super) fn json_position(out: &mut impl Write, position: &Position, attacks: bool) -> io::Result<()> {
    let (size, queens) = (position.size(), position.queens());
    write!(out, "{{\"n\":{size}")?;
    if queens.windows(2).all(|pair| pair[0].row < pair[1].row) {
        json_columns(out, size, queens.iter().copied())?;
    } else {
        json_names(out, "queens", size, queens.iter().copied())?;
    }
    if position.has_blocked() {
        json_names(out, "blocked", size, position.blocked())?;
    }
    if attacks {
        let marks = Marks::new(position);
        let attacked = Square::all(size).filter(|&square| marks.at(square) == Mark::Attacked);
        json_names(out, "attacked", size, attacked)?;
    }
    out.write_all(b"}\n")
}

/// The JSON line of a generated instance. Excluded diagonals are listed as CSPLib has them, and not square by square.
pub fn generated_line(out: &mut impl Write, instance: &Position, amount: u32, seed: u64) -> io::Result<()> {
    let size = instance.size();
    write!(out, "{{\"n\":{size}")?;
    if !instance.blocked_squares().is_empty() {
        json_names(out, "blocked", size, instance.blocked_squares().iter().copied())?;
    } else if !instance.blocked_diagonals().is_empty() {
        out.write_all(b",\"diags\":[")?;
        joined(out, b",", instance.blocked_diagonals().iter(), |out, &(line, number)| {
            write!(out, "[{number},{}]", u8::from(line == Line::Rising))
        })?;
        out.write_all(b"]")?;
    } else {
        json_columns(out, size, instance.queens().iter().copied())?;
    }
    writeln!(out, ",\"k\":{amount},\"seed\":{seed}}}")
}

fn json_columns(out: &mut impl Write, size: Size, queens: impl Iterator<Item = Square>) -> io::Result<()> {
    let mut queens = queens.peekable();
    out.write_all(b",\"columns\":[")?;
    joined(out, b",", 0..size.get(), |out, row| match queens.next_if(|queen| queen.row == row) {
        Some(queen) => number(out, queen.column + 1),
        None => out.write_all(b"null"),
    })?;
    out.write_all(b"]")
}

fn json_names(
    out: &mut impl Write,
    key: &str,
    size: Size,
    squares: impl Iterator<Item = Square>,
) -> io::Result<()> {
    write!(out, ",\"{key}\":[")?;
    joined(out, b",", squares, |out, square| write!(out, "\"{}\"", square.name(size)))?;
    out.write_all(b"]")
}

fn joined<W: Write, T>(
    out: &mut W,
    separator: &[u8; 1],
    items: impl Iterator<Item = T>,
    mut write: impl FnMut(&mut W, T) -> io::Result<()>,
) -> io::Result<()> {
    for (index, item) in items.enumerate() {
        if index > 0 {
            out.write_all(separator)?;
        }
        write(out, item)?;
    }
    Ok(())
}

fn number(out: &mut impl Write, number: u32) -> io::Result<()> {
    out.write_all(itoa::Buffer::new().format(number).as_bytes())
}
