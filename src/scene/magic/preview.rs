//! A picture of what a move will do: which tiles go, which way, and where they land.

use std::f32::consts::PI;

use glam::Vec2;

use super::figure::{Figure, Look, Swing, direction};
use super::slab::OUTLINE;
use crate::magic::{Board, Edge, Fold, Side, Tile, Tiles, Way, opposite};
use crate::scene::{Colour, Frame, Paint, Path, Picture, Plane, units};

/// Enough to show which layers part, and to which side.
const PEEK: f32 = 0.075;

impl Figure {
    /// `folds` about to be made on `board`. Landing places that `frame` cannot hold are left out.
    pub fn preview(board: &Board, folds: &[Fold], look: Look, frame: Frame) -> Picture {
        Picture { frame, ..Self::previewed(board, folds, look, Some(frame)).0 }
    }

    /// The same, framed to hold all of it.
    pub fn instruction(board: &Board, folds: &[Fold], look: Look) -> Picture {
        let (mut picture, reach) = Self::previewed(board, folds, look, None);
        let padded = reach.into_iter().flat_map(|point| [point - 0.14, point + 0.14]);
        picture.frame = padded.fold(picture.frame, |frame, point| frame.including(point));
        picture
    }

    /// The picture, and the points outside the board that it reaches.
    fn previewed(board: &Board, folds: &[Fold], look: Look, limit: Option<Frame>) -> (Picture, Vec<Vec2>) {
        let still = Self::still(board, look);
        if folds.is_empty() {
            return (still.picture(), Vec::new());
        }
        let after = folds.iter().try_fold(*board, |board, &fold| board.play_in_place(fold));
        let after = after.expect("only legal folds are previewed");
        let moving = match *folds {
            // The tiles that it only carries along would crowd the picture.
            [fold @ Fold { tiles: Some(named), .. }] if !fold.is_plain() => named,
            _ => board.tiles().filter(|&tile| board.pose(tile) != after.pose(tile)).collect(),
        };
        let (mut picture, mut reach) = match *folds {
            [fold] if fold.is_whole() => {
                let mut picture = still.picture();
                still.draw_turn(fold.way, &mut picture);
                return (picture, Vec::new());
            }
            [fold] => {
                let held = fold.as_compound().map(|(guided, _)| opposite(guided));
                (still.just_begun(fold, limit).picture_with(moving, held), Vec::new())
            }
            _ => (still.picture_with(moving, None), Vec::new()),
        };

        let mut landings = Path::default();
        for tile in moving.iter().filter(|&tile| (after.stack(tile) & moving).first() == Some(tile)) {
            let plane = still.landing(&after, tile);
            let outline: Vec<Vec2> =
                OUTLINE.iter().map(|&corner| still.camera.project(plane.at(corner * 0.92))).collect();
            if limit.is_none_or(|limit| outline.iter().all(|&point| limit.nearest(point, 0.02) == point)) {
                reach.extend(&outline);
                landings.add_polygon(outline);
            }
        }
        picture.add(landings, Paint::Dashes(Colour::ACCENT, if look.fine { 0.022 } else { 0.035 }));

        if let [fold] = *folds
            && let Some((guided, _)) = fold.as_compound()
        {
            reach.extend(still.draw_guidance(fold, guided, &mut picture));
            return (picture, reach);
        }
        for (tiles, side) in passages(board, folds, moving) {
            let [from, to] = still.arrow_ends(&after, tiles);
            still.draw_arc(from, limit.map_or(to, |limit| limit.nearest(to, 0.25)), side, &mut picture);
        }
        (picture, reach)
    }

    /// Where the arrow begins and ends for `tiles`, which `after` has moved.
    pub(super) fn arrow_ends(&self, after: &Board, mut tiles: Tiles) -> [Vec2; 2] {
        let seen = |board: &Board, tile| self.camera.project(self.place(board.centre(tile)));
        // In 3D the middle of a flap can all but stand still, so the arrow goes with the tile that shows most.
        if self.look.view.is_some() {
            let farthest = tiles.iter().max_by_key(|&tile| units(seen(&self.board, tile).distance(seen(after, tile))));
            tiles = farthest.map_or(tiles, Tiles::from);
        }
        [&self.board, after].map(|board| tiles.iter().map(|tile| seen(board, tile)).sum::<Vec2>() / tiles.len() as f32)
    }

    /// `fold` just begun. A long flap turns less, so that its far end stays within `limit`.
    fn just_begun(&self, fold: Fold, limit: Option<Frame>) -> Self {
        let begun = |turned| Self::new(&self.board, Some(Swing { fold, turned, followed: 0.0 }), self.look);
        let fits = |figure: &Self| {
            limit.is_none_or(|room| (room.joined(figure.reach()).size - room.size).max_element() < 0.03)
        };
        [PEEK, PEEK / 2.0].into_iter().map(begun).find(fits).unwrap_or_else(|| begun(PEEK / 8.0))
    }

    fn landing(&self, after: &Board, tile: Tile) -> Plane {
        let centre = after.centre(tile);
        match self.board.tiles_at(centre).first() {
            Some(host) if self.look.view.is_none() => self.top_of(host),
            _ => Plane {
                origin: self.place(centre),
                right: direction(after.pose(tile).toward(Edge::A)),
                up: direction(after.pose(tile).toward(Edge::B)),
            },
        }
    }

    /// Over is a solid arrow, and under a dashed one that bows the other way.
    fn draw_arc(&self, from: Vec2, to: Vec2, side: Side, picture: &mut Picture) {
        let across = (to - from).perp();
        let upward = if across.y - across.x > 0.0 { across } else { -across };
        let bow = upward * if side == Side::Over { 0.2 } else { -0.2 };
        picture.bowed_arrow(
            from,
            to,
            bow,
            Colour::ACCENT,
            if self.look.fine { 0.05 } else { 0.085 },
            side == Side::Under,
        );
    }

    /// An arrow along the true path of the tile that is guided. Returns that path.
    fn draw_guidance(&self, fold: Fold, guided: Tile, picture: &mut Picture) -> Vec<Vec2> {
        const POINTS: u8 = 24;
        let seen = |at: u8| {
            let centre = self.board.placements(fold, f32::from(at) / f32::from(POINTS))?[guided.index()].centre;
            Some(self.camera.project(self.place_between(centre)))
        };
        let mut path: Vec<Vec2> = (0..=POINTS).filter_map(seen).collect();
        // The head of the arrow needs a direction, and the tile may come to rest before the others do.
        path.dedup_by(|next, last| next.distance(*last) < 0.06);
        picture.arrow(&path, Colour::ACCENT, if self.look.fine { 0.05 } else { 0.085 }, false);
        path
    }

    fn draw_turn(&self, way: Way, picture: &mut Picture) {
        if let Way::Flip(heading, side) = way {
            let reach = heading.vector().as_vec3() * 1.1;
            return self.draw_arc(self.camera.project(-reach), self.camera.project(reach), side, picture);
        }
        let sign = if way == Way::Clockwise { -0.15 } else { 0.15 };
        let points: Vec<Vec2> =
            (-8..=8i8).map(|step| Vec2::from_angle(PI / 2.0 + sign * f32::from(step)) * 0.7).collect();
        picture.arrow(&points, Colour::ACCENT, 0.085, false);
    }
}

/// The moving tiles, split by the side on which they pass.
fn passages(board: &Board, folds: &[Fold], moving: Tiles) -> Vec<(Tiles, Side)> {
    let over = match *folds {
        [fold] if board.faces_viewer() => {
            board.motion(fold).map_or(moving, |motion| moving - board.passing(motion, Side::Under))
        }
        _ => moving,
    };
    [(over, Side::Over), (moving - over, Side::Under)].into_iter().filter(|(tiles, _)| !tiles.is_empty()).collect()
}
