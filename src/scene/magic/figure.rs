//! Where every tile is at one instant, and the camera that looks at them.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Mat3, Vec2, Vec3};

use super::art::Art;
use super::slab::{LAYER, Slab};
use crate::magic::{Board, Extent, Fold, Tile, Tiles, Vector};
use crate::scene::angles;
use crate::scene::path::rounded;
use crate::scene::{Camera, Colour, Frame, Path, Picture, Plane};

/// Below and to the right, so that two sides of every layer show.
const EYE: Vec3 = Vec3::new(4.0, -6.0, 15.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub art: Art,
    /// Grooves, strings and soft shadows, which a thumbnail does without.
    pub fine: bool,
    /// The least that the frame shows, in tiles. It caps how large a small stack is drawn.
    pub least: Vec2,
}

impl Look {
    pub fn board(art: Art) -> Self {
        Self { art, fine: true, least: Vec2::splat(2.3) }
    }

    pub fn thumbnail(art: Art, least: f32) -> Self {
        Self { art, fine: false, least: Vec2::splat(least) }
    }
}

/// A fold under way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
    pub fold: Fold,
    /// How far the tiles have turned, from 0 to 1.
    pub turned: f32,
    /// How far the view has followed. It waits while a finger holds the flap.
    pub followed: f32,
}

pub struct Figure {
    pub(super) board: Board,
    pub(super) slabs: Vec<Slab>,
    pub(super) look: Look,
    /// The distance between cells, which leaves room for the sides of the stacks.
    pub(super) pitch: f32,
    pub(super) at_rest: bool,
    pub camera: Camera,
    pub frame: Frame,
}

pub(super) fn direction(vector: Vector) -> Vec3 {
    vector.as_vec3()
}

/// A lattice point, in tiles.
pub(super) fn point(vector: Vector) -> Vec3 {
    vector.as_vec3() / 2.0
}

impl Figure {
    pub fn still(board: &Board, look: Look) -> Self {
        Self::new(board, None, look)
    }

    pub fn new(board: &Board, swing: Option<Swing>, look: Look) -> Self {
        let moving = swing
            .and_then(|swing| Some((swing, board.motion(swing.fold).ok()?, board.play_in_place(swing.fold).ok()?)));
        let after = moving.map_or(*board, |(.., after)| after);
        let (turned, followed) = moving.map_or((0.0, 0.0), |(swing, ..)| (swing.turned, swing.followed));
        let blend = |from: f32, to: f32| from + (to - from) * turned;
        let pitch = blend(pitch(board), pitch(&after));

        let ((mut middle, size), (middle_after, size_after)) = (extent(board), extent(&after));
        let mut focus = middle.lerp(middle_after, followed);
        let mut turn = (Tiles::NONE, Vec3::ZERO, Mat3::IDENTITY);
        if let Some((swing, motion, _)) = moving {
            let angle = turned * if swing.fold.extent == Extent::Half { PI } else { FRAC_PI_2 };
            turn = (motion.tiles, point(motion.axis.pivot), angles::rotation(direction(motion.axis.spin), angle));
            if swing.fold.is_whole() {
                middle = turn.1 + turn.2 * (middle - turn.1);
                focus = middle;
            }
        }

        let slab = |tile: Tile| {
            let pose = board.pose(tile);
            let (pivot, rotation) = if turn.0.contains(tile) { (turn.1, turn.2) } else { (Vec3::ZERO, Mat3::IDENTITY) };
            let (front, up) = (rotation * direction(pose.front(tile)), rotation * direction(pose.top(tile)));
            let origin = (pivot + rotation * (point(pose.centre) - pivot) - focus) * pitch;
            Slab {
                tile,
                plane: Plane { origin, right: up.cross(front), up },
                lift: blend(lift(board, tile), lift(&after, tile)),
            }
        };
        let margin = if look.fine { 0.75 } else { 0.3 };
        let framed = |size: Vec3| (size.truncate() * pitch + margin).max(look.least);
        let headroom = 0.6 * 4.0 * followed * (1.0 - followed);
        Self {
            board: *board,
            slabs: board.tiles().map(slab).collect(),
            look,
            pitch,
            at_rest: moving.is_none(),
            camera: Camera { focus: Vec3::ZERO, rotation: Mat3::IDENTITY, eye: EYE },
            frame: Frame::centred(framed(size).lerp(framed(size_after), followed) + headroom),
        }
    }

    pub fn picture(&self) -> Picture {
        self.picture_with(Tiles::NONE)
    }

    /// The picture with some tiles picked out.
    pub fn picture_with(&self, picked: Tiles) -> Picture {
        let mut picture = Picture::new(self.frame);
        self.draw_shadow(&mut picture);
        for slab in self.back_to_front() {
            self.draw_slab(slab, picked.contains(slab.tile), &mut picture);
        }
        picture
    }

    /// Where a lattice point of the board is drawn, while the view has not moved.
    pub(super) fn place(&self, vector: Vector) -> Vec3 {
        (point(vector) - extent(&self.board).0) * self.pitch
    }

    /// Soft without a filter: faint copies of the tiles' outline, each wider than the last.
    fn draw_shadow(&self, picture: &mut Picture) {
        const LIGHT: Vec2 = Vec2::new(0.12, -0.3);
        let ground = -self.slabs.iter().map(|slab| slab.lift.abs()).fold(0.0, f32::max) - LAYER * 1.2;
        let (layers, opacity) = if self.look.fine { (7, 3) } else { (1, 12) };
        for layer in 0..layers {
            let spread = 0.016 * layer as f32;
            let outline = rounded(Vec2::splat(0.49 + spread), 0.06 + spread, 4);
            let mut path = Path::default();
            for plane in self.slabs.iter().map(Slab::body) {
                let cast = |&corner: &Vec2| {
                    let at = plane.at(corner);
                    self.camera.project((at.truncate() + LIGHT * (at.z - ground).max(0.0)).extend(ground))
                };
                let mut points: Vec<Vec2> = outline.iter().map(cast).collect();
                // All outlines must wind one way to merge.
                if (points[4] - points[0]).perp_dot(points[8] - points[4]) < 0.0 {
                    points.reverse();
                }
                path.add_polygon(points);
            }
            picture.fill(path, Colour::hex(0x0a0f22).faded(opacity));
        }
    }
}

/// The middle and the size of the box round a board.
fn extent(board: &Board) -> (Vec3, Vec3) {
    let (low, high) = board.bounds();
    ((point(low) + point(high)) / 2.0, point(high) - point(low))
}

/// How far a tile lies from its lattice plane, toward its own front. Stacks are centred on the plane.
fn lift(board: &Board, tile: Tile) -> f32 {
    let front = board.pose(tile).front(tile);
    (board.mates_toward(tile, -front).len() as f32 - board.mates_toward(tile, front).len() as f32) / 2.0 * LAYER
}

/// The two deepest stacks could be neighbours, and neither may hide the other's layers.
fn pitch(board: &Board) -> f32 {
    let depth = |tile| board.stack(tile).len();
    let deepest = board.tiles().max_by_key(|&tile| depth(tile)).unwrap_or(Tile::FIRST);
    let second = (board.all() - board.stack(deepest)).iter().map(depth).max().unwrap_or(1);
    1.03 + 0.024 * (depth(deepest) + second - 2) as f32
}
