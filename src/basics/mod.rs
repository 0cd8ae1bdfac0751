//! The error, and the small types that it names and that name it. Everything else builds on these.

mod error;
mod format;
mod input_format;
mod kernel;
mod size;

pub use error::Error;
pub(crate) use error::excerpt;
pub use format::Format;
pub(crate) use format::MAX_SPELLED_OUT;
pub use input_format::InputFormat;
pub use kernel::Kernel;
pub use size::Size;
