//! Boards as text and pictures.

mod read;
mod text;
mod wording;
mod write;

use crate::{Format, InputFormat};
pub use read::{Assumption, ReadError, Reader};
pub(crate) use read::{Entry, Problem, Reading, Total, Voice};
pub use wording::Setting;
pub(crate) use write::svg;
pub use write::{WriteError, Writer};
