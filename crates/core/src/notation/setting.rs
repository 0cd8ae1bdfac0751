//! Which setting would change a reading. No option is named here: each interface has its own names.

use super::read::Problem;
use super::{Assumption, InputFormat, ReadError};
use std::fmt::Display;

/// A setting that would change how the text is read or what is done with it. Each interface has its own name for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Setting {
    Size,
    /// Grading as a whole answer, at a given size.
    WholeAnswer,
    /// Grading boards as a whole answer.
    AllSolutions,
    Counting,
    Solving,
    Format(&'static [InputFormat]),
}

impl Setting {
    /// `text`, and then what `advice` says of the setting, if there is one and the caller has it.
    pub(crate) fn advised(
        text: impl Display,
        setting: Option<Self>,
        advice: impl Fn(Self) -> Option<String>,
    ) -> String {
        setting.and_then(advice).map_or_else(|| text.to_string(), |advice| format!("{text}; {advice}"))
    }

    /// The setting that could get past this error.
    pub fn for_error(error: &ReadError) -> Option<Self> {
        use Problem::*;
        match error.problem {
            NoSize | UnknownSize { .. } | TwoSizes { .. } => Some(Self::Size),
            EmptyList | OnlyCount { .. } => Some(Self::WholeAnswer),
            NotSquare { rows, .. } if rows <= 2 => Some(Self::Format(&[InputFormat::Columns])),
            Disagree { .. } => Some(Self::Format(&[InputFormat::Grid, InputFormat::Columns])),
            TwoForms => Some(Self::Format(&[InputFormat::Columns, InputFormat::Pairs])),
            _ => None,
        }
    }

    pub(crate) fn for_assumption(assumption: Assumption) -> Option<Self> {
        use InputFormat::*;
        match assumption {
            Assumption::FromOne => Some(Self::Format(&[ColumnsFromZero, PairsFromZero])),
            Assumption::ChessBoard => Some(Self::Size),
            Assumption::HashIsQueen | Assumption::HashIsEmpty => Some(Self::Format(&[Board])),
            Assumption::StarIsQueen => Some(Self::Format(&[Blocked])),
            Assumption::StarIsBlocked => Some(Self::Format(&[Grid])),
            _ => None,
        }
    }
}
