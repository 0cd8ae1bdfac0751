//! The limits on the size of a board.

use super::{Error, Format, Size};

/// The largest board with given queens or blocked squares that a search takes.
pub(crate) const MAX_PUZZLE: u32 = 1_000_000;
/// The largest board whose n² squares are written or read one by one.
pub(crate) const MAX_SPELLED_OUT: u32 = 10_000;

/// Refuses a size above `limit`. `task` starts the message, as in "a trace is limited to n = 32".
pub fn at_most(size: Size, limit: u32, task: &'static str) -> Result<Size, Error> {
    if size.get() <= limit { Ok(size) } else { Err(Error::TooLarge { task, limit }) }
}

impl Size {
    /// The board with `n` rows.
    ///
    /// # Errors
    /// [`Error::TooLarge`] above [`Size::MAX`].
    pub fn new(n: u32) -> Result<Self, Error> {
        at_most(Self(n), Self::MAX.0, "a board")
    }

    pub(crate) fn fit_for_a_puzzle(self) -> Result<Self, Error> {
        at_most(self, MAX_PUZZLE, "searching a puzzle")
    }

    /// The size, if a row fits the 32-bit masks of the searches that visit every solution.
    pub(crate) fn searchable(self) -> Result<usize, Error> {
        at_most(self, 32, "counting or listing an empty board").map(Self::index)
    }
}

impl TryFrom<usize> for Size {
    type Error = Error;

    fn try_from(n: usize) -> Result<Self, Error> {
        Self::new(n.try_into().unwrap_or(u32::MAX))
    }
}

impl Format {
    /// Refuses a board too large for this format, so that a caller can ask before it searches.
    ///
    /// # Errors
    /// [`Error::TooLarge`] above n = 10,000 for the formats that spell out every square, above
    /// n = 7,000 for DIMACS, and above n = 256 for SVG.
    pub fn admits(self, size: Size) -> Result<(), Error> {
        match self {
            Self::Board | Self::Grid | Self::Leetcode => {
                at_most(size, MAX_SPELLED_OUT, "a format that shows every square")
            }
            Self::Dimacs => at_most(size, 7000, "the dimacs format"),
            Self::Svg => at_most(size, 256, "the svg format"),
            Self::Columns
            | Self::ColumnsFromZero
            | Self::Squares
            | Self::Fen
            | Self::Json
            | Self::Minizinc => Ok(size),
        }
        .map(drop)
    }
}
