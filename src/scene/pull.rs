//! A flap or a slice that a finger has hold of.

use glam::Vec2;

/// A move that can be made twice over rests at its end for this share of its travel, like a click stop.
const DETENT: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pull<Move> {
    pub what: Move,
    /// What a drag makes that goes on well past the end of `what`, if anything.
    pub twice: Option<Move>,
    pub from: Vec2,
    /// The drag that would complete the move.
    pub travel: Vec2,
}

impl<Move> Pull<Move> {
    /// How far the move has come with the finger at `pointer`: from 0 to 1, or to 2 if it can be made twice.
    pub fn turned(&self, pointer: Vec2) -> f32 {
        // A move that is seen end on has no travel, which must not divide.
        let along = (pointer - self.from).dot(self.travel) / self.travel.length_squared().max(f32::EPSILON);
        let beyond = if self.twice.is_some() { (along - 1.0 - DETENT).clamp(0.0, 1.0) } else { 0.0 };
        along.clamp(0.0, 1.0) + beyond
    }
}
