//! What `pyqueens` needs of the library. Its Python files give this the form that users see.

#![cfg(feature = "extension")]

#[cfg(panic = "abort")]
compile_error!("a panic must become an exception, and not end the interpreter");

mod batches;
mod judging;
mod running;
mod searching;
mod solution;
mod square_counts;

use pyo3::prelude::*;
use std::{ffi::OsString, path::PathBuf};

/// Runs the `queens` command.
#[pyfunction]
fn run(py: Python, arguments: Vec<OsString>, itself: Option<PathBuf>) -> u8 {
    py.detach(|| queens_cli::run(arguments, itself))
}

#[pymodule]
mod _core {
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    use super::{
        batches::{Batch, Instances},
        judging::{check, test},
        run,
        searching::{Listing, Query},
        solution::Solution,
        square_counts::SquareCounts,
    };
}
