//! The Magic's views other than its board.

mod atlas;
pub mod catalog;
pub mod challenges;
pub mod finder;
pub mod guide;
pub mod hand_solutions;
pub mod map;
pub mod master_guide;
mod pasting;
mod portrait;
mod questions;
pub mod shapes;
