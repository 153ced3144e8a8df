//! Where every tile is at one instant, and the camera that looks at them.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Mat3, Vec2, Vec3};

use super::art::Art;
use super::slab::{LAYER, Slab};
use crate::magic::{Board, Extent, Fold, Tile, Tiles, Vector};
use crate::scene::path::rounded;
use crate::scene::{Camera, Colour, Frame, Orbit, Path, Picture, Plane, angles};

/// Below and to the right, so that two sides of every layer show.
const EYE: Vec3 = Vec3::new(4.0, -6.0, 15.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub art: Art,
    /// Grooves, strings and soft shadows, which a thumbnail does without.
    pub fine: bool,
    /// The least that the frame shows, in tiles. It caps how large a small stack is drawn.
    pub least: f32,
    /// Looks across the table, and not down on it. A puzzle that stands up always gets this.
    pub orbit: Option<Orbit>,
}

impl Look {
    pub const USUAL_ORBIT: Orbit = Orbit { yaw: -0.5, pitch: 0.62 };

    pub fn board(art: Art) -> Self {
        Self { art, fine: true, least: 2.3, orbit: None }
    }

    pub fn thumbnail(art: Art, least: f32) -> Self {
        Self { art, fine: false, least, orbit: None }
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
        let look = Look { orbit: look.orbit.or((!board.faces_viewer()).then_some(Look::USUAL_ORBIT)), ..look };
        let motion = swing.and_then(|swing| board.motion(swing.fold).ok());
        let after = swing.and_then(|swing| board.play_in_place(swing.fold).ok()).unwrap_or(*board);
        let (turned, followed) = swing.map_or((0.0, 0.0), |swing| (swing.turned, swing.followed));
        let blend = |from: f32, to: f32| from + (to - from) * turned;
        let pitch = blend(pitch(board), pitch(&after));

        let ((middle, size), (middle_after, size_after)) = (extent(board), extent(&after));
        let (mut focus, mut rotation) = (middle.lerp(middle_after, followed), Mat3::IDENTITY);
        if let Some((Swing { fold, .. }, motion)) = swing.zip(motion) {
            rotation = angles::rotation(
                direction(motion.axis.spin),
                turned * if fold.extent == Extent::Half { PI } else { FRAC_PI_2 },
            );
            focus = if fold.is_whole() { rotation * middle } else { focus };
        }
        let slab = |tile: Tile| {
            let (pose, lever) =
                (board.pose(tile), motion.map_or(Vec3::ZERO, |motion| point(motion.lever(board, tile))));
            let attitude =
                if motion.is_some_and(|motion| motion.tiles.contains(tile)) { rotation } else { Mat3::IDENTITY };
            let (front, up) = (attitude * direction(pose.front(tile)), attitude * direction(pose.top(tile)));
            let origin = (point(pose.centre) + rotation * lever - lever - focus) * pitch;
            Slab {
                tile,
                plane: Plane { origin, right: up.cross(front), up },
                lift: blend(lift(board, tile), lift(&after, tile)),
            }
        };

        let margin = if look.fine { 0.75 } else { 0.3 };
        // A frame that followed the orbit would pulse, and move the table under the finger that turns it.
        let framed = |size: Vec3| {
            (look
                .orbit
                .map_or(size.truncate(), |_| Vec2::new(1.0, 0.66) * size.truncate().length() + Vec2::Y * 0.62 * size.z)
                * pitch
                + margin)
                .max(Vec2::splat(look.least))
        };
        let headroom = 2.4 * followed * (1.0 - followed);
        let camera = match look.orbit {
            None => Camera { focus: Vec3::ZERO, rotation: Mat3::IDENTITY, eye: EYE },
            // The table is the plane of x and y, so z is up.
            Some(orbit) => Camera {
                focus: Vec3::ZERO,
                rotation: orbit.rotation() * Mat3::from_cols(Vec3::X, Vec3::NEG_Z, Vec3::Y),
                eye: Vec3::Z * EYE.z,
            },
        };
        let frame = Frame::centred(framed(size).lerp(framed(size_after), followed) + headroom);
        Self {
            board: *board,
            slabs: board.tiles().map(slab).collect(),
            look,
            pitch,
            at_rest: motion.is_none(),
            camera,
            frame,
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
        let lowest = |slab: &Slab| match self.look.orbit {
            None => -slab.lift.abs(),
            Some(_) => slab.body().origin.z - (slab.plane.right.z.abs() + slab.plane.up.z.abs()) / 2.0,
        };
        let ground = self.slabs.iter().map(lowest).fold(0.0, f32::min) - LAYER * 1.2;
        let light = if self.look.orbit.is_some() { Vec2::new(0.42, 0.18) } else { Vec2::new(0.12, -0.3) };
        let (layers, opacity) = if self.look.fine { (5, 4) } else { (1, 12) };
        for layer in (0..layers).filter(|_| self.camera.sees(Vec3::Z * ground, Vec3::Z)) {
            let spread = 0.022 * layer as f32;
            let outline = rounded(Vec2::splat(0.49 + spread), 0.06 + spread, 3);
            let mut path = Path::default();
            for plane in self.slabs.iter().map(Slab::body) {
                let cast = |&corner: &Vec2| {
                    let at = plane.at(corner);
                    self.camera.project((at.truncate() + light * (at.z - ground).max(0.0)).extend(ground))
                };
                let mut points: Vec<Vec2> = outline.iter().map(cast).collect();
                // All outlines must wind one way to merge.
                if (points[3] - points[0]).perp_dot(points[6] - points[3]) < 0.0 {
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

/// The two deepest stacks could be neighbours, and neither may hide the other's layers. At a right
/// angle they need room for their thickness too.
fn pitch(board: &Board) -> f32 {
    let depth = |tile| board.stack(tile).len();
    let deepest = board.tiles().max_by_key(|&tile| depth(tile)).unwrap_or(Tile::FIRST);
    let second = (board.all() - board.stack(deepest)).iter().map(depth).max().unwrap_or(1);
    let (gap, per_layer) = if board.is_flat() { (0.03, 0.024) } else { (0.09, 0.04) };
    1.0 + gap + per_layer * (depth(deepest) + second - 2) as f32
}
