//! Dragging a flap: which fold a drag means, and how far it has come.

use glam::Vec2;

use super::figure::Figure;
use crate::magic::{Fold, Moves, Side, Tiles, Way};
use crate::scene::{units, within};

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
        let top = *self.tiles_under(from).first()?;
        let (is_solid, drag) = (self.look.orbit.is_some(), (to - from).normalize_or_zero());
        let candidate = |fold: Fold| {
            let motion = self.board.motion(fold).ok()?;
            let (mut takes, mut travel, mut is_preferred) =
                (motion.tiles.contains(top), self.course(motion, top).1 * 1.2, !fold.shear);
            if let (Way::Flip(heading, side), false) = (fold.way, is_solid) {
                let heading = heading.vector().as_vec3().truncate();
                let reach = (self.camera.project(self.place(motion.axis.pivot)) - from).dot(heading);
                takes = !(self.board.passing(motion, side) & self.board.stack(top)).is_empty();
                (travel, is_preferred) = (heading * 2.0 * reach.max(0.4), side == preferred);
            }
            let rank = (
                !is_preferred,
                self.board.straddles(motion),
                fold.tiles.map(Tiles::len),
                units(-travel.normalize_or_zero().dot(drag)),
            );
            (takes && rank.3 < -700).then_some((rank, Grab { fold, from, travel }))
        };
        let folds = if is_solid { self.board.legal(Moves::SOLID) } else { self.board.flaps(Moves::HALF) };
        folds.into_iter().filter_map(candidate).min_by_key(|(rank, _)| *rank).map(|(_, grab)| grab)
    }
}
