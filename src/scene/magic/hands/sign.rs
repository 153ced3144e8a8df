//! The little picture of a choice, with the tiles that go in the accent colour.

use glam::Vec2;

use super::choice::Choice;
use crate::magic::{Board, Cell, Fold, Heading, Side, Tiles, Way};
use crate::scene::magic::figure::{Figure, Look, Swing};
use crate::scene::magic::side_view::STAYING;
use crate::scene::path::rounded;
use crate::scene::{Colour, Frame, Paint, Path, Picture};

impl Choice {
    /// `resting` is the figure that the choice is made on.
    pub fn sign(&self, resting: &Figure) -> Picture {
        let (board, look) =
            (&resting.board, Look { view: resting.look.view, ..Look::thumbnail(resting.look.art, 0.0) });
        match self.folds[..] {
            [Fold { tiles: Some(going), way: Way::Flip(heading, side), shear, .. }] if look.view.is_none() => {
                stacks_from_the_side(board, going, heading, side, shear)
            }
            [fold] => {
                let swing = Swing { fold, turned: 0.5, followed: 0.0 };
                plain(&Figure::new(board, Some(swing), look), fold.tiles.unwrap_or(board.all()))
            }
            // A fold-out is shown by where it ends.
            _ => {
                let after = self.folds.iter().try_fold(*board, |board, &fold| board.play_in_place(fold));
                let after = after.expect("a choice can be played");
                let moved = board.tiles().filter(|&tile| board.pose(tile) != after.pose(tile));
                plain(&Figure::still(&after, look), moved.collect())
            }
        }
    }
}

/// Each stack in its place, with a bar for each layer. From above, folds that differ only below would look alike.
fn stacks_from_the_side(board: &Board, going: Tiles, heading: Heading, side: Side, is_shear: bool) -> Picture {
    let count = |line: fn(Cell) -> i8| {
        board.tiles().map(|tile| line(board.cell(tile))).max().map_or(1.0, |last| f32::from(last) + 1.0)
    };
    let (columns, rows) = (count(|cell| cell.column).max(2.0), count(|cell| cell.row));
    // A long toy gets thick layers, and so fills its card.
    let row_height = (0.5 * columns).max(0.6 * rows) / rows;
    let spacing = row_height / (board.height() as f32 + 0.5);
    let (mut picture, mut corners) = (Picture::default(), Vec::new());
    for tile in board.tiles() {
        let (cell, pile) = (board.cell(tile), board.pile(board.centre(tile)));
        let layer = pile.iter().position(|&other| other == tile).expect("a tile is in its own pile");
        let middle = Vec2::new(cell.column.into(), layer as f32 * spacing - f32::from(cell.row) * row_height);
        let bar: Vec<Vec2> =
            rounded(Vec2::new(0.43, spacing * 0.36), spacing * 0.12, 2).into_iter().map(|at| middle + at).collect();
        corners.extend(&bar);
        picture.fill(Path::polygon(bar), if going.contains(tile) { Colour::ACCENT } else { STAYING });
    }
    let (stacks, along, reach) = (around(&corners, 0.2), heading.vector().as_vec3().truncate(), 0.2 * columns);
    // The arrow lies along a side of the stacks.
    let aside = if along.x == 0.0 { Vec2::X } else { Vec2::NEG_Y };
    let middle = stacks.centre + aside * (stacks.size / 2.0 + reach / 2.0);
    let [from, to] = [-reach, reach].map(|way| middle + along * way);
    picture.bowed_arrow(from, to, Vec2::ZERO, Colour::ACCENT, reach / 6.0, side == Side::Under);
    picture.frame = stacks.including(middle + aside * reach / 2.0);
    // In a shear the other layer goes back the other way, like the track of a tank.
    if is_shear {
        let opposite = 2.0 * stacks.centre - middle;
        picture.arrow(&[opposite + along * reach, opposite - along * reach], STAYING, reach / 5.0, false);
        picture.frame = picture.frame.including(opposite - aside * reach / 2.0);
    }
    picture
}

/// A figure's tiles, with nothing printed on them.
fn plain(figure: &Figure, going: Tiles) -> Picture {
    let (mut picture, mut all_corners) = (Picture::default(), Vec::new());
    for slab in figure.back_to_front() {
        let corners = slab.body().corners().map(|corner| figure.camera.project(corner));
        // What stays is a little clear, so that a flap shows as it sinks behind it.
        let colour =
            if going.contains(slab.tile) { Colour::ACCENT } else { STAYING.mixed(Colour::WHITE, 0.5).faded(75) };
        picture.add(Path::polygon(corners), Paint::Edged(colour, Colour::hex(0x414b6b), 0.03));
        all_corners.extend(corners);
    }
    Picture { frame: around(&all_corners, 0.1), ..picture }
}

fn around(points: &[Vec2], margin: f32) -> Frame {
    let frame = points.iter().copied().fold(Frame { centre: points[0], ..Frame::default() }, Frame::including);
    Frame { size: frame.size + margin, ..frame }
}
