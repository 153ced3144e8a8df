//! One step of a lesson.

use super::case::Case;
use super::named_operation::NamedOperation;
use super::stage::Stage;
use crate::cube::{Face, Move, Place, Size, Slices};

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Step {
    pub stage: Stage,
    pub case: Case,
    pub parts: Vec<Part>,
    /// Whether it turns the whole cube beyond what its case asks, so that no turn is taken straight back.
    pub has_extra_hold: bool,
    /// The stickers to watch, by where they were when the lesson began.
    pub watched: Vec<Place>,
    /// Likewise, those that earlier steps have put in order.
    pub built: Vec<Place>,
    /// The faces to have in view as the step opens: the top or the bottom, the right or the left, and the front or the back.
    pub opening_view: [Face; 3],
    /// And once the cube is held as the step needs it. The front is among these, so that it stays the front in the reader's hands.
    pub in_view: [Face; 3],
}

/// Some turns that line things up, or one go of an operation.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Part {
    pub operation: Option<NamedOperation>,
    pub moves: Vec<Move>,
}

impl Step {
    /// How many of its first moves only turn the whole cube.
    pub fn holding(&self, size: Size) -> usize {
        self.moves().take_while(|step| step.slices == Slices::all(size)).count()
    }
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.parts.iter().flat_map(|part| part.moves.iter().copied())
    }
}

/// Whether two turns in a row cancel, however the cube is held in between.
pub fn undoes_a_turn(size: Size, moves: impl IntoIterator<Item = Move>) -> bool {
    let mut last: Option<Move> = None;
    moves.into_iter().any(|step| {
        if step.slices == Slices::all(size) {
            last = last.map(|own| Move { face: size.face(step.carry(size, size.centre(own.face))), ..own });
            return false;
        }
        // To turn the other half of a 4x4x4 the same way only turns it whole.
        let other_half = Move { face: step.face.opposite(), ..step.inverse() };
        let is_half = size.get() == 4 && step.slices == Slices::span(1, 2);
        last.replace(step).is_some_and(|last| last == step.inverse() || is_half && last == other_half)
    })
}
