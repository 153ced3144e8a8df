//! The Magic's views other than its board.

mod atlas;
pub mod catalog;
pub mod finder;
pub mod map;
mod pasting;
mod portrait;
mod questions;
pub mod shapes;
