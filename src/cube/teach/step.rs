//! One step of a lesson.

use super::case::Case;
use super::stage::Stage;
use super::trick::Trick;
use crate::cube::{Face, Move, Place};

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Step {
    pub stage: Stage,
    pub case: Case,
    pub parts: Vec<Part>,
    /// The stickers to watch, by where they were when the lesson began.
    pub watched: Vec<Place>,
    /// Likewise, those that earlier steps have put in order.
    pub built: Vec<Place>,
    /// The two faces to have in view beside the front: the top or the bottom, and the right or the left.
    pub in_view: [Face; 2],
}

/// Some turns that line things up, or one go of a trick.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Part {
    pub trick: Option<Trick>,
    pub moves: Vec<Move>,
}

impl Step {
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.parts.iter().flat_map(|part| part.moves.iter().copied())
    }
}
