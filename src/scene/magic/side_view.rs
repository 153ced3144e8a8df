//! A stack from the side, with the layers that a fold lifts off it.

use glam::Vec2;

use super::figure::{Figure, Look};
use crate::magic::{Board, Fold, Side, Tile, Vector, Way};
use crate::scene::{Colour, Path, Picture};

pub const STAYING: Colour = Colour::hex(0x8a93ad);

/// Draws it about `centre`, a little more than a unit wide. The viewer is above it.
fn draw_stack(picture: &mut Picture, centre: Vec2, PartedStack { depth, layers, side }: PartedStack) {
    let (mut staying, mut going) = (Path::default(), Path::default());
    let (spacing, rise) = ((0.62 / depth as f32).min(0.17), if side == Side::Over { 1.0 } else { -1.0 });
    for layer in 0..depth {
        let start = centre + Vec2::new(-0.55, rise * (((depth - 1) as f32 / 2.0 - layer as f32) * spacing - 0.16));
        match layer < layers {
            true => going.add_line([start, start + Vec2::new(1.0, rise * 0.42)]),
            false => staying.add_line([start, start + Vec2::X * 1.1]),
        }
    }
    picture.stroke(staying, STAYING, spacing * 0.6);
    picture.stroke(going, Colour::ACCENT, spacing * 0.6);
}

/// The highest stack that a fold parts on the side to which its flap passes. The far end of that flap can swing the
/// other way, but a step's sentence does not begin with that.
#[derive(Debug, PartialEq)]
pub struct PartedStack {
    pub depth: usize,
    /// Those that go.
    pub layers: usize,
    pub side: Side,
}

impl PartedStack {
    pub fn of(board: &Board, fold: Fold) -> Option<Self> {
        let moving = fold.tiles.filter(|_| board.faces_viewer() && fold.is_plain())?;
        let Way::Flip(_, side) = fold.way else { return None };
        let outward = if side == Side::Over { Vector::Z } else { Vector::NEG_Z };
        let leaves = |&tile: &Tile| {
            !(board.stack(tile) - moving).is_empty() && (board.mates_toward(tile, outward) - moving).is_empty()
        };
        let stack = moving.iter().filter(leaves).map(|tile| board.stack(tile)).max_by_key(|stack| stack.len())?;
        Some(Self { depth: stack.len(), layers: (stack & moving).iter().filter(leaves).count(), side })
    }
}

impl Figure {
    /// The picture of one step of a route. If it parts a stack, that is shown under it from the side.
    pub fn step(board: &Board, fold: Fold, look: Look) -> Picture {
        let mut picture = Self::instruction(board, &[fold], look);
        if let Some(stack) = PartedStack::of(board, fold) {
            let centre = picture.frame.centre - Vec2::Y * (picture.frame.size.y / 2.0 + 0.45);
            draw_stack(&mut picture, centre, stack);
            picture.frame = picture.frame.including(centre - Vec2::Y * 0.6);
        }
        picture
    }
}
