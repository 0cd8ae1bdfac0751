//! Boards as text and pictures.

mod format;
mod read;
mod write;

pub use format::Format;
pub use read::{Assumption, InputFormat, ReadError, Reader};
pub(crate) use write::svg;
pub use write::{WriteError, Writer};
