//! Boards as text and pictures.

mod read;
mod setting;
mod text;
mod write;

use crate::{Format, InputFormat};
#[cfg(feature = "lines")]
pub use read::instance::{InstanceLine, LineNote};
pub use read::{Assumption, MAX_BYTES, Problem, ReadError, Reader};
pub(crate) use read::{Entry, Purpose, Reading, Remark, Total, TotalKind, stated_count};
pub use setting::Setting;
pub use text::MAX_DRAWN;
pub(crate) use write::svg;
pub use write::{WriteError, Writer, generated_line};
