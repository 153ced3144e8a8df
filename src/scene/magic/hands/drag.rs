//! Dragging a tile: which move a drag means.

use glam::Vec2;

use super::choice::{Choice, Kind};
use super::grips::{Grips, arm, kind};
use crate::magic::{Fold, Offer, Tiles};
use crate::scene::magic::figure::{Figure, direction};
use crate::scene::{Pull, units};

/// The cosine of the angle by which a drag may miss its move's direction.
const ALIGNED: f32 = 0.7;

impl Grips {
    /// The move that a drag from `from` to `to` begins. Of those that take the tile under the finger
    /// that way, it is the one pointed at, or else the smallest, of the `wanted` kind if there is one.
    pub fn pull(&self, figure: &Figure, from: Vec2, to: Vec2, wanted: Kind) -> Option<Pull<Fold>> {
        let (board, is_solid, drag) = (&figure.board, figure.look.view.is_some(), (to - from).normalize_or_zero());
        // In 3D, the table around the toy turns the view.
        let (at, _) = self.at(from).filter(|&(_, is_outside)| !(is_outside && is_solid))?;
        let grip = &self.all[at];
        if let Some(turn) = self.pointed.filter(|pointed| pointed.fold.is_whole()) {
            return Some(Pull { what: turn.fold, twice: None, from, travel: drag * 1.5 });
        }
        let guides =
            |choice: &&Choice| choice.kind == Kind::Compound && (choice.is_pointed || wanted == Kind::Compound);
        if let Some(choice) = grip.choices.iter().filter(guides).max_by_key(|choice| choice.is_pointed) {
            return Some(Pull { what: choice.folds[0], twice: None, from, travel: drag * 1.5 });
        }
        let candidate = |offer: &Offer| {
            let arm = arm(board, offer, grip.tile)?;
            let travel = if is_solid {
                figure.course(offer.motion, (offer.motion.tiles & board.stack(grip.tile)).first()?).1 * 1.2
            } else {
                let hinge = figure.camera.project(figure.place(board.centre(grip.tile) - arm));
                let heading = -direction(arm).truncate().normalize_or_zero();
                heading * 2.0 * (hinge - from).dot(heading).max(0.4)
            };
            let (own, alignment) = (kind(offer, arm, grip.face), travel.normalize_or_zero().dot(drag));
            // In 3D the direction already tells toward from away.
            let is_wanted = own == wanted || is_solid && own == Kind::Away && wanted == Kind::Toward;
            let is_pointed = self.pointed.is_some_and(|pointed| pointed.fold == offer.fold);
            let rank = (
                !is_pointed,
                (!is_wanted, offer.fold.shear, !is_solid && board.straddles(offer.motion)),
                offer.fold.tiles.map(Tiles::len),
                -units(alignment),
            );
            (alignment > ALIGNED).then_some((rank, Pull { what: offer.fold, twice: None, from, travel }))
        };
        self.offers.iter().filter_map(candidate).min_by_key(|(rank, _)| *rank).map(|(_, pull)| pull)
    }
}
