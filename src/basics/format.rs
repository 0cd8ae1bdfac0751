use crate::{Error, Size};
use std::{fmt, str::FromStr};

/// A way to write boards. The examples are the first solution for n = 4.
///
/// ```
/// assert_eq!("fen".parse(), Ok(queens::Format::Fen));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `.Q..` `...Q` `Q...` `..Q.`, a row a line, with `#` for a blocked square.
    Board,
    /// `0100` `0001` `1000` `0010`, a row a line.
    Grid,
    /// `[[".Q..","...Q","Q...","..Q."]]`, as in LeetCode 51.
    Leetcode,
    /// `2 4 1 3`: the column in each row, from 1.
    Columns,
    /// `b4 d3 a2 c1`.
    Squares,
    /// `1Q2/3Q/Q3/2Q1`.
    Fen,
    /// `{"n":4,"columns":[2,4,1,3]}`.
    Json,
    /// A picture with coordinates. Several boards make one sheet.
    Svg,
    /// `1 3 0 2`: the column in each row, from 0.
    ColumnsFromZero,
}

impl Format {
    const ALL: [Self; 9] = [
        Self::Board,
        Self::Grid,
        Self::Leetcode,
        Self::Columns,
        Self::ColumnsFromZero,
        Self::Squares,
        Self::Fen,
        Self::Json,
        Self::Svg,
    ];

    /// Refuses a board too large for this format, so that a caller can ask before it searches.
    ///
    /// # Errors
    /// [`Error::TooLarge`] above n = 10,000 for the formats that spell out every square, and above
    /// n = 256 for SVG.
    pub fn admits(self, size: Size) -> Result<(), Error> {
        match self {
            Self::Board | Self::Grid | Self::Leetcode => {
                size.at_most(MAX_SPELLED_OUT, "a format that shows every square")
            }
            Self::Svg => size.at_most(256, "the svg format"),
            Self::Columns | Self::ColumnsFromZero | Self::Squares | Self::Fen | Self::Json => Ok(size),
        }
        .map(drop)
    }

    pub(crate) fn names() -> String {
        Self::ALL.map(Self::name).join(", ")
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Grid => "grid",
            Self::Leetcode => "leetcode",
            Self::Columns => "columns",
            Self::ColumnsFromZero => "columns0",
            Self::Squares => "squares",
            Self::Fen => "fen",
            Self::Json => "json",
            Self::Svg => "svg",
        }
    }
}

/// The largest board whose n² squares are written or read one by one.
pub(crate) const MAX_SPELLED_OUT: u32 = 10_000;

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL
            .into_iter()
            .find(|format| format.name().eq_ignore_ascii_case(name))
            .ok_or(Error::UnknownFormat)
    }
}
