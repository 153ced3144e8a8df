//! One edge of one tile, as something to take hold of.

use glam::Vec2;

use super::choice::{Choice, Kind};
use crate::magic::{Tile, Vector};
use crate::scene::Plane;

/// The diagonals of a tile cut it into four triangles, and each is the target of its edge.
#[derive(Clone, Debug, PartialEq)]
pub struct Grip {
    /// The top of its stack, as it is seen.
    pub tile: Tile,
    /// From the middle of the tile to the edge.
    pub out: Vector,
    /// The face that is seen, with `y` toward the edge.
    pub(super) face: Plane,
    /// The middle of the triangle, in the picture.
    pub spot: Vec2,
    pub ends: [Vec2; 2],
    /// Whether a press on the spot comes to this grip, with room to spare.
    pub is_clear: bool,
    /// Whether no tile lies beyond this edge.
    pub is_free: bool,
    /// Whether some layers of its stack can open about this edge.
    pub is_spine: bool,
    /// The layers of its stack.
    pub depth: usize,
    /// By kind, and then from the fewest layers.
    pub choices: Vec<Choice>,
}

/// What a plain press on a grip does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer<'a> {
    Make(&'a Choice),
    /// Opens all of the grip's choices.
    Ask,
    Refuse,
}

impl Grip {
    /// A press makes the move that is pointed at, or else the one move of the `wanted` kind. What
    /// cannot come toward the viewer goes away.
    pub fn answer(&self, wanted: Kind) -> Answer<'_> {
        if let Some(pointed) = self.choices.iter().find(|choice| choice.is_pointed) {
            return Answer::Make(pointed);
        }
        let kinds = if wanted == Kind::Toward { &[Kind::Toward, Kind::Away, Kind::Shear][..] } else { &[wanted] };
        for &kind in kinds {
            let mut fitting = self.choices.iter().filter(|choice| choice.kind == kind);
            match (fitting.next(), fitting.next()) {
                (Some(only), None) => return Answer::Make(only),
                (Some(_), Some(_)) => return Answer::Ask,
                (None, _) => {}
            }
        }
        if self.choices.is_empty() { Answer::Refuse } else { Answer::Ask }
    }

    /// The choice to show while a pointer rests on the grip.
    pub fn likeliest(&self, wanted: Kind) -> Option<&Choice> {
        match self.answer(wanted) {
            Answer::Make(choice) => Some(choice),
            Answer::Ask => self.choices.iter().find(|choice| choice.kind == wanted).or(self.choices.first()),
            Answer::Refuse => None,
        }
    }

    pub fn fold_out(&self) -> Option<&Choice> {
        self.choices.iter().find(|choice| choice.kind == Kind::FoldOut)
    }
}
