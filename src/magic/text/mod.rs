//! Text forms of boards and folds. Each is written one way and read generously.

mod board;
mod code;
mod fold;
mod reading;
mod sketch;

pub use fold::{read_folds, write_folds};
pub use reading::{Misread, Reading};
pub use sketch::Sketch;
