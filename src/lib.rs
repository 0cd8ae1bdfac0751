#![doc = include_str!("../docs/library.md")]

// These are named one by one, since `queens_core` also has modules called `check` and `count`.
pub use queens_core::check::check;
pub use queens_core::shortcuts::{count, solutions, solve};
pub use queens_core::{
    Answer, Assumption, Cause, Clash, Error, Estimate, Family, Format, Grade, Grader, InputFormat, Interval,
    Kernel, Level, Line, Magnitude, Mark, Marks, Method, Position, Puzzle, ReadError, Reader, Samples,
    Search, Size, Solution, Solutions, Square, SquareCounts, Step, Strategy, Symmetry, Tally, Trace, Verdict,
    WriteError, Writer, backtrack,
};
#[cfg(feature = "gpu")]
pub use queens_gpu::Gpu;

#[cfg(doctest)]
#[doc = include_str!("../docs/teaching.md")]
struct TheLessonRuns;
