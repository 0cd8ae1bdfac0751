use super::{Format, InputFormat, Kernel, Size};
use strum::VariantArray;

/// Why a request was refused or left unfinished. "No solution" is an answer, not an error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a board size.
    #[error("a board size is a whole number from 0 up")]
    NotASize,
    /// The board is larger than this task allows.
    #[error("{task} is limited to n = {limit}")]
    #[non_exhaustive]
    TooLarge {
        /// What was asked for, in words.
        task: &'static str,
        /// The largest size that it allows.
        limit: u32,
    },
    /// The puzzle is too open to count or list.
    #[error("counting or listing a puzzle is limited to {limit} rows left to fill, and this one has {left}")]
    #[non_exhaustive]
    TooManyRows {
        /// The rows that have no queen.
        left: usize,
        /// The most that are allowed.
        limit: usize,
    },
    /// The puzzle is too open for [`Method::Uniform`](crate::Method::Uniform), which has to count its solutions.
    #[error(
        "a uniform draw is limited to {limit} rows left to fill, or 64 if few squares are free, and this puzzle \
         has {left} and too many free squares"
    )]
    #[non_exhaustive]
    TooOpen {
        /// The rows that have no queen.
        left: usize,
        /// The most that are allowed in any puzzle.
        limit: usize,
    },
    /// Several solutions were asked of a method that always gives the same one.
    #[error("only the methods random and uniform give several solutions")]
    NotRandom,
    /// A [`Family`](crate::Family) cannot make an instance, for this reason.
    #[error("{0}")]
    NoSuchInstance(String),
    /// The search is too long to draw.
    #[error("a storyboard is limited to {limit} queens placed; take a smaller board, or give some queens")]
    #[non_exhaustive]
    TooManyFrames {
        /// The most that are allowed.
        limit: usize,
    },
    /// [`Method::Formula`](crate::Method::Formula) was asked to solve a puzzle.
    #[error("the formula needs an empty board: it cannot keep given queens or avoid blocked squares")]
    FormulaNeedsEmptyBoard,
    /// This text is not the chess name of a square.
    #[error("\"{0}\" is not a square: write a file and a rank, such as c7")]
    NotASquare(String),
    /// A square lies outside the board.
    #[error("{square} is off the {size}×{size} board")]
    #[non_exhaustive]
    OffBoard {
        /// The square as it was given.
        square: String,
        /// The size of the board.
        size: Size,
    },
    /// No kernel has this name.
    #[error("unknown kernel; this CPU has {}", listed(Kernel::available()))]
    UnknownKernel,
    /// This CPU lacks the kernel's instructions.
    #[error("this CPU cannot run the {} kernel{}; it has {}", .0, .0.needs(), listed(Kernel::available()))]
    KernelUnavailable(Kernel),
    /// A GPU is missing, or has failed. Nothing that it was working on has been used.
    #[error("cannot count on the GPU: {0}")]
    Gpu(String),
    /// A count of placements is too large for its table. No board up to n = 32 is known to come near that.
    #[error(
        "piece {piece} cannot be counted: a cell of one of its tables has passed its limit; please report this"
    )]
    #[non_exhaustive]
    CellTooLarge {
        /// The number of the piece of work, as in a ledger.
        piece: u64,
    },
    /// No format has this name.
    #[error("unknown format; choose from {}", listed(Format::VARIANTS))]
    UnknownFormat,
    /// No input format has this name.
    #[error("unknown input format; choose from {}", listed(InputFormat::VARIANTS))]
    UnknownInputFormat,
    /// No method has this name.
    #[error("unknown method; choose from auto, first, formula, random, uniform, or random:7 for a seed")]
    UnknownMethod,
    /// No strategy has this name.
    #[error("unknown strategy; choose from rows, squares, fewest, forward")]
    UnknownStrategy,
    /// The text is not one board, for this reason.
    #[error("{0}")]
    NotABoard(String),
    /// The queens are no solution, for this reason.
    #[error("not a solution: {0}")]
    NotASolution(String),
    /// The caller stopped the search. This says nothing about whether a solution exists.
    #[error("the search was stopped before it finished")]
    Cancelled,
    /// A [`Puzzle`](crate::Puzzle) was asked for on a board that is too small or too large.
    #[error("puzzles run from n = 6 to n = 16")]
    NoPuzzleOfThisSize,
}

fn listed(names: impl IntoIterator<Item = impl ToString>) -> String {
    names.into_iter().map(|name| name.to_string()).collect::<Vec<_>>().join(", ")
}

/// A user's text for a message: short, and with nothing that a terminal would act on.
pub(crate) fn excerpt(text: &str) -> String {
    shortened(text, 24)
}

/// As [`excerpt`], for a whole line.
pub(crate) fn long_excerpt(text: &str) -> String {
    shortened(text, 60)
}

fn shortened(text: &str, length: usize) -> String {
    let mut shown = String::new();
    for c in text.chars().take(length) {
        match c {
            '"' | '\'' | '\\' => shown.push(c),
            '\t' => shown.push(' '),
            _ => shown.extend(c.escape_debug()),
        }
    }
    if text.chars().nth(length).is_some() {
        shown.push('…');
    }
    shown
}
