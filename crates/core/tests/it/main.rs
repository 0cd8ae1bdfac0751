//! The tests of `queens-core` that need none of its private parts. They are one program, so that they link once.

#[path = "../../../../tests/common/mod.rs"]
mod common;

mod checking;
mod completion;
mod counting;
mod deduction;
mod empty_board;
mod exporting;
mod generating;
mod misreading;
mod printed;
mod reading;
mod sampling;
mod strategies;
mod trial;
mod wrapping;
