//! What is said of a sequence of moves, for either puzzle.

use crate::play::pictures::Reel;

/// `made` is the number of moves before the one that is meant.
pub trait Narrated: Reel {
    /// For something shared that has no title of its own.
    fn untitled() -> String;

    /// The position, for someone who cannot see it.
    fn description(&self, made: usize) -> String;

    /// The move, with no need of its picture.
    fn instruction(&self, made: usize) -> String;

    /// The move under its picture in a sheet, or after the last the result.
    fn step(&self, made: usize) -> String;

    /// What a reader must know before following the steps.
    fn note(&self) -> Option<String> {
        None
    }

    /// What the marks in the pictures of its steps mean.
    fn key(&self) -> Option<String> {
        None
    }
}
