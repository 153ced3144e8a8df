//! The catalog's stars: why a tile has one, and tiles that wait for theirs.

use glam::Vec2;

use super::art::{Art, NIGHT, hue};
use super::face::{GOLD, star};
use super::figure::{Figure, Look, direction};
use super::slab::OUTLINE;
use crate::magic::{Board, Heading, Tile, Tiles};
use crate::scene::path::{circle, rounded};
use crate::scene::{Colour, Paint, Path, Picture};

/// The steps from the two rules to a tile's star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StarRule {
    Chessboard,
    Letters,
    Columns,
}

impl StarRule {
    pub const ALL: [Self; 3] = [Self::Chessboard, Self::Letters, Self::Columns];
}

/// The tiles of a planar board that are upside down.
pub fn starred(board: &Board) -> Tiles {
    board.tiles().filter(|&tile| board.top_heading(tile) == Heading::Down).collect()
}

/// The tile to explain, where none was asked about.
pub fn first_starred(board: &Board) -> Tile {
    starred(&board.squared_up()).first().unwrap_or(Tile::FIRST)
}

/// How many columns `tile` lies from tile 1.
pub fn columns_from_first(board: &Board, tile: Tile) -> usize {
    board.cell(tile).column.abs_diff(board.cell(Tile::FIRST).column).into()
}

/// The tiles whose hinges with the next lie on the shorter way round the ring from tile 1 to `tile`.
fn hinges_toward(board: &Board, tile: Tile) -> impl Iterator<Item = Tile> {
    let is_onward = 2 * tile.index() <= board.size();
    board.tiles().filter(move |hinge| (hinge.index() < tile.index()) == is_onward)
}

impl Figure {
    /// The stars that show here, and that `before` did not have.
    pub fn new_stars(&self, before: &Board) -> Vec<Path> {
        if self.look.view.is_some() || !before.faces_viewer() {
            return Vec::new();
        }
        let faces = self.slabs.iter().map(|slab| (slab, self.seen_face(slab)));
        faces
            .filter(|(slab, face)| !self.is_covered(slab, face.plane.normal()))
            .filter(|(slab, _)| before.top_heading(slab.tile) != Heading::Down)
            .filter_map(|(_, face)| Some(Path::polygon(star(face.star_spot()?, 0.12))))
            .collect()
    }

    /// The tile of a planar board whose star or small number is at a point of the picture.
    pub fn mark_at(&self, point: Vec2) -> Option<Tile> {
        let is_near = |spot: Vec2| spot.distance(point) < 0.13;
        self.slabs.iter().find(|slab| self.seen_face(slab).mark_spot().is_some_and(is_near)).map(|slab| slab.tile)
    }

    /// The outline of a tile of a planar board.
    pub fn tile_outline(&self, tile: Tile) -> Path {
        self.on_tile(tile, OUTLINE.iter().copied())
    }

    fn on_tile(&self, tile: Tile, points: impl IntoIterator<Item = Vec2>) -> Path {
        Path::polygon(points.into_iter().map(|point| self.camera.project(self.top_of(tile).at(point))))
    }

    /// The figure that the rules are drawn on. `board` is planar, and in catalog form.
    pub fn lettered(board: &Board) -> Self {
        Self::still(board, Look::board(Art::Letters))
    }

    /// One step of the answer to why `asked` has a star, or has none.
    pub fn explained(&self, reason: StarRule, asked: Tile) -> Picture {
        let (board, mut picture) = (&self.board, self.picture());
        match reason {
            StarRule::Chessboard => {
                for tile in board.tiles().filter(|tile| !tile.is_odd()) {
                    picture.fill(self.tile_outline(tile), Colour::WHITE.faded(45));
                }
                // This rule says nothing of any one tile.
                return picture;
            }
            StarRule::Letters => {
                for tile in hinges_toward(board, asked) {
                    let across = direction(board.centre(board.next(tile)) - board.centre(tile)).truncate().normalize();
                    let ring = rounded(Vec2::new(0.39, 0.15), 0.15, 6).into_iter();
                    let ring = self.on_tile(tile, ring.map(|point| across.rotate(point + Vec2::X * self.pitch / 2.0)));
                    picture.add(ring, Paint::Edged(GOLD.faded(14), GOLD, 0.025));
                }
            }
            StarRule::Columns => {
                for tile in board.tiles().filter(|&tile| columns_from_first(board, tile) % 2 == 1) {
                    picture.fill(self.tile_outline(tile), GOLD.faded(34));
                }
            }
        }
        picture.stroke(self.tile_outline(asked), Colour::ACCENT, 0.05);
        picture
    }

    /// Upright numbers, as the catalog prints them, with only these `stars`. The `wrong` tiles are outlined.
    pub fn printed(&self, stars: Tiles, wrong: Tiles) -> Picture {
        let mut picture = Picture::new(self.frame);
        for tile in self.board.tiles() {
            picture.fill(self.tile_outline(tile), hue(tile, self.board.size()));
            let mut number = Path::default();
            let place = |point| self.camera.project(self.top_of(tile).at(point));
            number.add_text(&tile.to_string(), Vec2::ZERO, 0.36, &place);
            picture.stroke(number, Colour::WHITE, 0.06);
            let corner = Vec2::splat(0.32);
            let opacity = if stars.contains(tile) { 100 } else { 25 };
            picture.fill(self.on_tile(tile, circle(corner, 0.145)), NIGHT.faded(opacity));
            if stars.contains(tile) {
                picture.fill(self.on_tile(tile, star(corner, 0.125)), GOLD);
            }
        }
        for tile in wrong.iter() {
            picture.stroke(self.tile_outline(tile), NIGHT, 0.09);
            picture.add(self.tile_outline(tile), Paint::Dashes(Colour::WHITE, 0.05));
        }
        picture
    }
}
