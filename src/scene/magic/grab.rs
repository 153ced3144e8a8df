//! Dragging a flap: which fold a drag means, and how far it has come.

use glam::Vec2;

use super::figure::Figure;
use crate::magic::{Extent, Fold, Side, Tiles, Way};
use crate::scene::within;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grab {
    pub fold: Fold,
    from: Vec2,
    /// The drag that would complete the fold.
    travel: Vec2,
}

impl Grab {
    pub fn turned(&self, pointer: Vec2) -> f32 {
        within((pointer - self.from).dot(self.travel) / self.travel.length_squared(), 0.0, 1.0)
    }
}

impl Figure {
    /// The fold that a drag from `from` to `to` begins. It takes the smallest flap under the finger
    /// that can go that way, on the side that is `preferred` if there is one.
    pub fn grab(&self, from: Vec2, to: Vec2, preferred: Side) -> Option<Grab> {
        let held = self.board.stack(*self.tiles_under(from).first()?);
        let drag = (to - from).normalize_or_zero();
        let candidate = |fold: Fold| {
            let Way::Flip(heading, side) = fold.way else { return None };
            let motion = self.board.motion(fold).ok()?;
            let heading = heading.vector().as_vec3().truncate();
            let reach = (self.camera.project(self.place(motion.axis.pivot)) - from).dot(heading);
            let takes = !(self.board.passing(motion, side) & held).is_empty() && heading.dot(drag) > 0.7;
            let rank = (side != preferred, self.board.straddles(motion), fold.tiles.map(Tiles::len));
            takes.then_some((rank, Grab { fold, from, travel: heading * 2.0 * reach.max(0.4) }))
        };
        self.board
            .flaps(Extent::Half)
            .into_iter()
            .filter_map(candidate)
            .min_by_key(|(rank, _)| *rank)
            .map(|(_, grab)| grab)
    }
}
