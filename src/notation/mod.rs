//! Boards as text and pictures.

mod format;
mod write;

pub use format::Format;
pub use write::{WriteError, Writer};
