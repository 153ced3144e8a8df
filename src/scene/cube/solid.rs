//! The cube in three dimensions.
//!
//! A move cuts it into slabs along one axis. Each slab is a convex box, so painting the slabs from
//! far to near, and of each only the sides that face the eye, is right from every angle.

use std::f32::consts::FRAC_PI_2;

use glam::{IVec3, Mat3, Vec2, Vec3};

use super::arrows::{Stop, draw_cycles, draw_turning};
use super::hit::{HALF, Hit};
use super::stickers::{Appearance, PLASTIC};
use crate::cube::{Cube, Face, Move, Place, Size, Slices, Turn};
use crate::scene::path::rounded;
use crate::scene::{Camera, Colour, Path, Picture, Plane, View};

/// How far a hidden face floats off the cube.
const HINT_DISTANCE: f32 = 3.4;
/// It turns no slice, so it leaves the cube as one slab.
const NO_MOVE: Move = Move { face: Face::U, slices: Slices::NONE, turn: Turn::Half };

#[derive(Clone, Copy)]
pub struct Solid {
    camera: Camera,
    /// Where its middle is in the picture.
    middle: Vec2,
}

/// Neighbouring slices that all turn, or all stay.
#[derive(Clone, Copy)]
struct Slab {
    size: Size,
    /// The face that its slices are counted from.
    top: Face,
    first: usize,
    last: usize,
}

fn plane(face: Face) -> Plane {
    Plane { origin: face.normal().as_vec3() * HALF, right: face.right().as_vec3(), up: face.up().as_vec3() }
}

/// The height along the axis of the cut after this many slices.
fn height(size: Size, slices: usize) -> f32 {
    HALF - 2.0 * HALF * slices as f32 / size.get() as f32
}

impl Slab {
    /// The nearest point to `point` of the whole cube that is within this slab.
    fn squeezed(self, point: Vec3) -> Vec3 {
        let (axis, low, high) =
            (self.top.normal().as_vec3(), height(self.size, self.last), height(self.size, self.first - 1));
        point + axis * (point.dot(axis).clamp(low, high) - point.dot(axis))
    }

    fn corners(self, face: Face) -> [Vec3; 4] {
        let plane = plane(face);
        plane.corners().map(|corner| self.squeezed(plane.origin + (corner - plane.origin) * 2.0 * HALF))
    }

    /// Its stickers on `face`: some of the rows, or some of the columns. Where it is cut there are none.
    fn places(self, face: Face) -> Vec<Place> {
        let (Self { size, top, first, last }, n) = (self, self.size.get());
        let within = |along: IVec3| match along.dot(top.normal()) {
            0 => 0..n,
            1 => first - 1..last,
            _ => n - last..n + 1 - first,
        };
        let is_cut = face == top && first > 1 || face == top.opposite() && last < n;
        let rows = within(face.up()).filter(|_| !is_cut);
        rows.flat_map(|row| within(-face.right()).map(move |column| size.place(face, row, column))).collect()
    }
}

impl Solid {
    pub fn new(view: View, middle: Vec2) -> Self {
        Self { camera: Camera { focus: Vec3::ZERO, rotation: view.rotation(), eye: Vec3::Z * 13.0 }, middle }
    }

    fn project(&self, point: Vec3) -> Vec2 {
        self.middle + self.camera.project(point)
    }

    fn sees(&self, plane: Plane) -> bool {
        self.camera.sees(plane.origin, plane.normal())
    }

    /// From far to near, each with the view of it as it is turned.
    fn slabs(&self, size: Size, swing: Option<(Move, f32)>) -> Vec<(Self, Slab)> {
        let (step, turned) = swing.unwrap_or((NO_MOVE, 0.0));
        let axis = step.face.normal().as_vec3();
        let quarters = match step.turn {
            Turn::Clockwise => 1.0,
            Turn::Half => 2.0,
            Turn::Counterclockwise => -1.0,
        };
        let mut slabs: Vec<Slab> = Vec::new();
        for slice in 1..=size.get() {
            match slabs.last_mut().filter(|slab| step.slices.contains(slab.last) == step.slices.contains(slice)) {
                Some(slab) => slab.last = slice,
                None => slabs.push(Slab { size, top: step.face, first: slice, last: slice }),
            }
        }
        let eye_height = self.camera.eye_in_world().dot(axis);
        let above_eye = slabs.iter().take_while(|slab| height(size, slab.last) > eye_height).count();
        slabs[above_eye..].reverse();
        let seen = |slab: Slab| {
            let turn = if step.slices.contains(slab.first) {
                Mat3::from_axis_angle(axis, -FRAC_PI_2 * quarters * turned)
            } else {
                Mat3::IDENTITY
            };
            (Self { camera: Camera { rotation: self.camera.rotation * turn, ..self.camera }, ..*self }, slab)
        };
        slabs.into_iter().map(seen).collect()
    }

    pub fn draw(&self, cube: &Cube, swing: Option<(Move, f32)>, appearance: Appearance, picture: &mut Picture) {
        for (turned, slab) in self.slabs(cube.size(), swing) {
            turned.draw_slab(cube, slab, appearance, picture);
        }
        if swing.is_none() {
            draw_cycles(appearance, 0.09, &|place| self.locate(cube.size(), place), picture);
        }
    }

    /// The faces that are turned away, floating off the cube and seen from inside, as in mirrors.
    pub fn draw_hints(&self, cube: &Cube, swing: Option<(Move, f32)>, appearance: Appearance, picture: &mut Picture) {
        let appearance = Appearance { has_upright_letters: true, ..appearance };
        for (turned, slab) in self.slabs(cube.size(), swing) {
            for face in Face::ALL.into_iter().filter(|&face| !turned.sees(plane(face))) {
                let (places, floating) = (slab.places(face), plane(face).raised(HINT_DISTANCE));
                if !places.is_empty() {
                    let corners =
                        slab.corners(face).map(|corner| turned.project(corner + floating.normal() * HINT_DISTANCE));
                    picture.fill(Path::polygon(corners), PLASTIC.faded(55));
                    appearance.draw(cube, &places, 0.0, &|point| turned.project(floating.at(point)), picture);
                }
            }
        }
    }

    /// An arrow along each slice that `step` turns, across the sides that can be seen. A half turn has two heads.
    pub fn draw_turn(&self, size: Size, step: Move, picture: &mut Picture) {
        let quarters = if step.turn == Turn::Counterclockwise { 3 } else { 1 };
        let next = |side: Face| Face::toward((0..quarters).fold(side.normal(), |normal, _| step.face.carry(normal)));
        let is_seen = |side: Face| side.axis() != step.face.axis() && self.sees(plane(side));
        let Some(first) = Face::ALL.into_iter().find(|&side| is_seen(side) && !is_seen(next(side).opposite())) else {
            return;
        };
        let (out, onward) = (first.normal().as_vec3(), next(first).normal().as_vec3());
        let way = if is_seen(next(first)) {
            vec![out - 0.7 * onward, out + onward, onward - 0.75 * out]
        } else {
            vec![out - 0.75 * onward, out + 0.75 * onward]
        };
        let along = |slice: usize| {
            let level = step.face.normal().as_vec3() * height(size, slice - 1).midpoint(height(size, slice));
            way.iter().map(|&point| self.project(point * HALF + level)).collect()
        };
        let lines: Vec<Vec<Vec2>> = step.slices.iter().map(along).collect();
        draw_turning(&lines, step.turn == Turn::Half, 0.3 / size.get().clamp(3, 16) as f32, picture);
    }

    /// On the table that the cube stands on: faint copies of its bottom face, each wider than the last.
    pub fn draw_shadow(&self, picture: &mut Picture) {
        let table = plane(Face::D).reversed();
        for layer in (0..16u8).filter(|_| self.sees(table)) {
            let spread = 0.022 * f32::from(layer);
            let outline = rounded(Vec2::splat(HALF + spread), 0.1 + spread, 4);
            let outline = Path::polygon(outline.into_iter().map(|point| self.project(table.at(point))));
            picture.fill(outline, Colour::hex(0x0a0f22).faded(if layer < 5 { 3 } else { 1 }));
        }
    }

    fn draw_slab(&self, cube: &Cube, slab: Slab, appearance: Appearance, picture: &mut Picture) {
        let is_seen = |&face: &Face| self.camera.sees(slab.squeezed(plane(face).origin), plane(face).normal());
        let seen: Vec<Face> = Face::ALL.into_iter().filter(is_seen).collect();
        let mut body = Path::default();
        for &face in &seen {
            body.add_polygon(slab.corners(face).map(|corner| self.project(corner)));
        }
        picture.fill(body.clone(), PLASTIC);
        picture.stroke(body, PLASTIC, 0.16 / slab.size.get() as f32);
        for face in seen {
            // Light comes from below too, so that a white bottom face is not taken for a dim one.
            let normal = self.camera.rotation * plane(face).normal();
            let shade = (0.14 - 0.18 * normal.with_y(normal.y.abs()).dot(Vec3::new(-0.25, 0.62, 0.74))).clamp(0.0, 0.2);
            appearance.draw(cube, &slab.places(face), shade, &|point| self.project(plane(face).at(point)), picture);
        }
    }

    /// The middle of the cubelet's stickers that can be seen, or of all of them if none can.
    fn locate(&self, size: Size, place: Place) -> Stop {
        let mut places = size.cubelet(place).places();
        let is_seen = places.iter().any(|&place| self.sees(plane(size.face(place))));
        places.retain(|&place| self.sees(plane(size.face(place))) == is_seen);
        let sum: Vec2 =
            places.iter().map(|&place| self.project(size.point(place).as_vec3() * HALF / size.get() as f32)).sum();
        Stop { at: sum / places.len() as f32, is_seen }
    }

    pub fn hit(&self, spot: Vec2) -> Option<Hit> {
        Face::ALL.into_iter().filter(|&face| self.sees(plane(face))).find_map(|face| {
            let at = self.camera.pick(spot - self.middle, plane(face)).filter(|at| at.abs().max_element() <= HALF)?;
            let [right, up] = [Vec2::X, Vec2::Y].map(|along| self.project(plane(face).at(at + along)) - spot);
            Some(Hit { face, at, right, up })
        })
    }
}
