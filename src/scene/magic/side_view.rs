//! A stack from the side, with the layers that a fold lifts off it.

use glam::Vec2;

use super::figure::{Figure, Look};
use crate::magic::{Board, Fold, Side, Vector};
use crate::scene::{Colour, Path, Picture};

pub const STAYING: Colour = Colour::hex(0x8a93ad);

/// Draws `depth` layers about `centre`, a little more than a unit wide. The viewer is above them,
/// and the `layers` that go leave toward `side`.
fn draw_stack(picture: &mut Picture, centre: Vec2, depth: usize, layers: usize, side: Side) {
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

impl Figure {
    /// The picture of one step of a route. If it parts any stacks, the highest is shown under it from the side.
    pub fn step(board: &Board, fold: Fold, look: Look) -> Picture {
        let mut picture = Self::instruction(board, &[fold], look);
        let Some(moving) = fold.tiles.filter(|_| board.faces_viewer() && fold.is_plain()) else { return picture };
        let parted = moving.iter().filter(|&tile| !(board.stack(tile) - moving).is_empty());
        if let Some(tile) = parted.max_by_key(|&tile| board.stack(tile).len()) {
            let is_on_top = (board.mates_toward(tile, Vector::Z) - moving).is_empty();
            let centre = picture.frame.centre - Vec2::Y * (picture.frame.size.y / 2.0 + 0.45);
            let (stack, side) = (board.stack(tile), if is_on_top { Side::Over } else { Side::Under });
            draw_stack(&mut picture, centre, stack.len(), (stack & moving).len(), side);
            picture.frame = picture.frame.including(centre - Vec2::Y * 0.6);
        }
        picture
    }
}
