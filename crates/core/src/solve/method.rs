use crate::{Error, dice::seed_at};
use std::str::FromStr;

/// Which solution to find. As text it is its name, with a seed as in `random:7`, which is 0 if it is left out.
///
/// ```
/// # use queens_core as queens;
/// assert_eq!("random:7".parse(), Ok(queens::Method::Random { seed: 7 }));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Method {
    /// The first on an empty board up to n = 29, and otherwise one that is quick to find.
    /// It is the same on every run.
    #[default]
    Auto,
    /// The first in backtracking order. The time grows steeply from n = 36.
    First,
    /// A closed-form construction, in constant time and memory. It needs an empty board.
    Formula,
    /// One found by greedy placement and repair. Solutions vary with the seed, but are not equally likely.
    #[strum(to_string = "random:{seed}")]
    Random {
        /// The same seed gives the same solution.
        seed: u64,
    },
    /// Every solution with exactly the same chance. It counts them first, so it takes up to 24 rows left to fill, or
    /// 64 if few squares are free. Other boards get [`Error::TooLarge`] or [`Error::TooOpen`].
    #[strum(to_string = "uniform:{seed}")]
    Uniform {
        /// The same seed gives the same solution.
        seed: u64,
    },
}

impl Method {
    /// The method for this place in a series of draws. The first keeps the seed.
    pub(crate) fn at(self, place: u64) -> Self {
        match self {
            Self::Random { seed } => Self::Random { seed: seed_at(seed, place) },
            Self::Uniform { seed } => Self::Uniform { seed: seed_at(seed, place) },
            Self::Auto | Self::First | Self::Formula => self,
        }
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.to_ascii_lowercase();
        let (name, seed) = text.split_once(':').map_or((&text[..], None), |(name, seed)| (name, Some(seed)));
        let number = || seed.map_or(Ok(0), str::parse).map_err(|_| Error::UnknownMethod);
        Ok(match (name, seed) {
            ("auto", None) => Self::Auto,
            ("first", None) => Self::First,
            ("formula", None) => Self::Formula,
            ("random", _) => Self::Random { seed: number()? },
            ("uniform", _) => Self::Uniform { seed: number()? },
            _ => return Err(Error::UnknownMethod),
        })
    }
}
