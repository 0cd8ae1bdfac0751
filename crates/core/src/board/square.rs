use super::Size;
use crate::Error;
use std::fmt;

/// A square, counted from 0 at the top left. Squares sort row by row.
///
/// Its chess name depends on the board: ranks count up from the bottom row.
///
/// ```
/// # use queens_core as queens;
/// use queens::{Line, Size, Square};
///
/// let corner = Square::new(0, 0);
/// assert_eq!(corner.name(Size::CHESS).to_string(), "a8");
/// assert_eq!(corner.attacks(Square::parse("c6", Size::CHESS)?), Some(Line::Falling));
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// From 0 at the top.
    pub row: u32,
    /// From 0 at the left.
    pub column: u32,
}

/// A line along which a queen attacks. It displays as `row`, `column` or `diagonal`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, strum::Display)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Line {
    /// Left to right.
    Row,
    /// Top to bottom.
    Column,
    /// A diagonal from top left to bottom right, on which `row - column` is constant.
    #[strum(to_string = "diagonal")]
    Falling,
    /// A diagonal from bottom left to top right, on which `row + column` is constant.
    #[strum(to_string = "diagonal")]
    Rising,
}

impl Line {
    pub(crate) const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Falling, Self::Rising];

    /// Which of the lines in this direction runs through `square`: a number below twice the size.
    #[inline]
    pub(crate) const fn through(self, square: Square, size: Size) -> usize {
        let (row, column) = (square.row as usize, square.column as usize);
        match self {
            Self::Row => row,
            Self::Column => column,
            Self::Falling => row + size.index() - 1 - column,
            Self::Rising => row + column,
        }
    }
}

impl Square {
    /// The square in this row and column.
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// Every square of a board, row by row.
    pub(crate) fn all(size: Size) -> impl Iterator<Item = Self> {
        (0..size.get()).flat_map(move |row| (0..size.get()).map(move |column| Self::new(row, column)))
    }

    /// The line along which a queen here attacks `other`. She does not attack her own square, and
    /// nothing blocks her.
    pub fn attacks(self, other: Self) -> Option<Line> {
        let down = i64::from(other.row) - i64::from(self.row);
        let right = i64::from(other.column) - i64::from(self.column);
        match (down, right) {
            (0, 0) => None,
            (0, _) => Some(Line::Row),
            (_, 0) => Some(Line::Column),
            _ if down == right => Some(Line::Falling),
            _ if down == -right => Some(Line::Rising),
            _ => None,
        }
    }

    /// The chess name, such as `c7`. Files after `z` go on `aa`, `ab`.
    pub fn name(self, size: Size) -> impl fmt::Display {
        fmt::from_fn(move |f| write!(f, "{}{}", self.file(), i64::from(size.get()) - i64::from(self.row)))
    }

    /// The letters of the chess name.
    pub fn file(self) -> impl fmt::Display {
        fn letters(column: u32, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            if column >= 26 {
                letters(column / 26 - 1, f)?;
            }
            fmt::Write::write_char(f, char::from(b'a' + (column % 26) as u8))
        }
        fmt::from_fn(move |f| letters(self.column, f))
    }

    /// The square with this chess name, in either case.
    ///
    /// # Errors
    /// [`Error::NotASquare`] or [`Error::OffBoard`].
    pub fn parse(name: &str, size: Size) -> Result<Self, Error> {
        let (file, rank) =
            Self::file_and_rank(name).ok_or_else(|| Error::NotASquare(crate::basics::excerpt(name)))?;
        if file.max(rank) > size.get() || rank == 0 {
            return Err(Error::OffBoard { square: crate::basics::excerpt(name), size });
        }
        Ok(Self::new(size.get() - rank, file - 1))
    }

    /// Both parts of a chess name as numbers from 1. Huge ones saturate.
    pub(crate) fn file_and_rank(name: &str) -> Option<(u32, u32)> {
        let (letters, digits) = name.split_at(name.find(|c: char| !c.is_ascii_alphabetic())?);
        let number = |text: &str, base: u32, zero: u8| {
            let digit = |byte: u8| u32::from(byte.to_ascii_lowercase() - zero);
            text.bytes().fold(0u32, |sum, byte| sum.saturating_mul(base).saturating_add(digit(byte)))
        };
        (!letters.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
            .then(|| (number(letters, 26, b'a' - 1), number(digits, 10, b'0')))
    }

    /// For a square that has no name because it is off the board.
    pub(crate) fn in_numbers(self) -> String {
        format!("row {}, column {}", u64::from(self.row) + 1, u64::from(self.column) + 1)
    }

    pub(crate) fn is_on(self, size: Size) -> bool {
        self.row.max(self.column) < size.get()
    }
}
