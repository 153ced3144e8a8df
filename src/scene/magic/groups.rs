//! Sorting a figure's shapes into groups, so that a browser has little to do for each frame.
//!
//! Its work goes with the attributes that change. So each tile keeps its own elements, and what is
//! printed on it is drawn once, and then moved by a matrix.

use glam::Vec2;

use super::face::Face;
use super::figure::{Figure, Showing};
use crate::magic::Tile;
use crate::scene::Picture;

#[derive(Clone, Copy)]
pub enum Group {
    Shadow,
    BehindPrint(Tile),
    Print(Tile),
    RestOfTile(Tile),
}

impl Group {
    fn key(self) -> u8 {
        match self {
            Self::Shadow => 0,
            Self::BehindPrint(tile) => 3 * tile.index() as u8 + 1,
            Self::Print(tile) => 3 * tile.index() as u8 + 2,
            Self::RestOfTile(tile) => 3 * tile.index() as u8 + 3,
        }
    }
}

impl Figure {
    fn has_groups(&self) -> bool {
        self.look.showing != Showing::Once
    }

    pub(super) fn end_group(&self, group: Group, axes: Option<[Vec2; 3]>, picture: &mut Picture) {
        if self.has_groups() {
            picture.end_group(group.key(), axes);
        }
    }
}

impl Face<'_> {
    /// Runs `draw` on this face. Where a matrix `will_do` to place that, it draws in the face's own coordinates.
    pub fn draw_placed(&self, will_do: bool, picture: &mut Picture, draw: impl FnOnce(&Face, &mut Picture)) {
        let is_placed = will_do && self.is_projected && self.figure.has_groups();
        if is_placed {
            self.figure.end_group(Group::BehindPrint(self.tile), None, picture);
        }
        draw(&Face { is_projected: self.is_projected && !is_placed, ..*self }, picture);
        if is_placed {
            self.figure.end_group(Group::Print(self.tile), Some(self.axes()), picture);
        }
    }
}
