//! Learning the Magic: the list of levels, what goes with one on the board, and the levels of stars.

pub mod contents;
pub mod daily;
pub mod level;
mod notes;
pub mod stars;
