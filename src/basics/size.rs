use crate::Error;
use std::{fmt, str::FromStr};

/// The number of rows and of columns of a board, from 0 to 100,000,000.
///
/// ```
/// use queens::Size;
///
/// assert_eq!("8".parse(), Size::new(8));
/// assert!("-1".parse::<Size>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u32);

impl Size {
    /// The largest board.
    pub const MAX: Self = Self(100_000_000);
    /// The board of the classic puzzle, 8 by 8.
    pub const CHESS: Self = Self(8);
    pub(crate) const MAX_PUZZLE: u32 = 1_000_000;

    /// The board with `n` rows.
    ///
    /// # Errors
    /// [`Error::TooLarge`] above [`Size::MAX`].
    pub fn new(n: u32) -> Result<Self, Error> {
        Self(n).at_most(Self::MAX.0, "a board")
    }

    /// The number of rows.
    pub const fn get(self) -> u32 {
        self.0
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn at_most(self, limit: u32, task: &'static str) -> Result<Self, Error> {
        if self.0 <= limit { Ok(self) } else { Err(Error::TooLarge { task, limit }) }
    }

    pub(crate) fn fit_for_a_puzzle(self) -> Result<Self, Error> {
        self.at_most(Self::MAX_PUZZLE, "searching a puzzle")
    }

    /// The size, if a row fits the 32-bit masks of the searches that visit every solution.
    pub(crate) fn searchable(self) -> Result<usize, Error> {
        self.at_most(32, "counting or listing an empty board").map(Self::index)
    }
}

impl TryFrom<usize> for Size {
    type Error = Error;

    fn try_from(n: usize) -> Result<Self, Error> {
        Self::new(n.try_into().unwrap_or(u32::MAX))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.trim().parse() {
            Ok(n) => Self::new(n),
            Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => Self::new(u32::MAX),
            Err(_) => Err(Error::NotASize),
        }
    }
}
