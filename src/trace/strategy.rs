use crate::Error;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// Which squares a [`Trace`](super::Trace) tries for the next queen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Strategy {
    /// Those of the first empty row.
    #[default]
    Rows,
    /// Every square after the last queen: the slow first attempt that many people write.
    Squares,
    /// Those of the empty row with the fewest safe squares.
    Fewest,
    /// Forward checking: the safe ones of the first empty row, and none once any empty row has no safe square.
    Forward,
}

impl Strategy {
    const NAMES: [(Self, &str); 4] = [
        (Self::Rows, "rows"),
        (Self::Squares, "squares"),
        (Self::Fewest, "fewest"),
        (Self::Forward, "forward"),
    ];
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::NAMES[*self as usize].1)
    }
}

impl FromStr for Strategy {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let found = Self::NAMES.into_iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
        found.map(|(strategy, _)| strategy).ok_or(Error::UnknownStrategy)
    }
}
