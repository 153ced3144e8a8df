//! What a pointer is on, in any picture of a cube.

use glam::Vec2;

use crate::cube::{Face, Move, Place, Size, Slices, Turn};
use crate::scene::{Pull, units};

/// Every cube is drawn this far from its middle to a face.
pub const HALF: f32 = 1.5;

pub struct Hit {
    pub face: Face,
    /// From the middle of the face.
    pub at: Vec2,
    /// Which way the face's right and its up run in the picture there.
    pub right: Vec2,
    pub up: Vec2,
}

/// The slice, counted from 0, that lies at `height` along an axis that points at the first.
fn slice_at(size: Size, height: f32) -> usize {
    (((HALF - height) / (2.0 * HALF) * size.get() as f32) as usize).min(size.get() - 1)
}

impl Hit {
    pub fn place(&self, size: Size) -> Place {
        size.place(self.face, slice_at(size, self.at.y), slice_at(size, -self.at.x))
    }

    /// The turn that a drag from here begins.
    pub fn pull(&self, size: Size, from: Vec2, to: Vec2) -> Pull<Move> {
        let (right, up) = (self.face.right(), self.face.up());
        let ways = [(right, self.right), (up, self.up), (-right, -self.right), (-up, -self.up)];
        let likeness = |seen: Vec2| units(seen.normalize_or_zero().dot((to - from).normalize_or_zero()));
        let (along, seen) = ways.into_iter().max_by_key(|&(_, seen)| likeness(seen)).expect("there are four ways");
        let about = Face::toward(along.cross(self.face.normal()));
        let point = right.as_vec3() * self.at.x + up.as_vec3() * self.at.y;
        let slice = slice_at(size, point.dot(about.normal().as_vec3())) + 1;
        let step = Move { face: about, slices: Slices::span(slice, slice), turn: Turn::Clockwise };
        let what = step.named_from_nearer(size);
        Pull { what, twice: Some(Move { turn: Turn::Half, ..what }), from, travel: seen.normalize_or_zero() * 1.6 }
    }
}
