//! Boards as text and pictures.

mod format;
mod input_format;
mod read;
mod wording;
mod write;

pub use format::Format;
pub use input_format::InputFormat;
pub use read::{Assumption, ReadError, Reader};
pub(crate) use read::{Entry, Problem, Reading, Total, Voice};
pub use wording::Setting;
pub(crate) use write::svg;
pub use write::{WriteError, Writer};
