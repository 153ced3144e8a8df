//! One tile as a solid thing: its side, its face, its grooves and its strings.

use std::sync::LazyLock;

use glam::{Vec2, Vec3};

use super::figure::Figure;
use crate::magic::{Edge, Sense, Tile};
use crate::scene::path::rounded;
use crate::scene::{Colour, Path, Picture, Plane};

/// The thickness of a tile. It is more than the toy's, so that layers can be counted on a phone.
pub const LAYER: f32 = 0.11;

pub static OUTLINE: LazyLock<Vec<Vec2>> = LazyLock::new(|| rounded(Vec2::splat(0.5), 0.055, 4));

const RIM: Colour = Colour::hex(0xb4bed6);
const INK: Colour = Colour::hex(0x161c33);

#[derive(Clone, Copy, Debug)]
pub struct Slab {
    pub tile: Tile,
    /// The front of the tile as if it had no thickness.
    pub plane: Plane,
    pub lift: f32,
}

impl Slab {
    /// The middle of the solid tile.
    pub fn body(&self) -> Plane {
        self.plane.raised(self.lift)
    }
}

/// The side of a tile that the camera sees.
pub struct Face<'a> {
    pub figure: &'a Figure,
    pub tile: Tile,
    pub is_back: bool,
    pub plane: Plane,
}

impl Face<'_> {
    pub fn project(&self, point: Vec2) -> Vec2 {
        self.figure.camera.project(self.plane.at(point))
    }

    pub fn polygon(&self, points: &[Vec2]) -> Path {
        Path::polygon(points.iter().map(|&point| self.project(point)))
    }

    /// SVG cannot foreshorten a stroke, so it thins as the face turns away.
    pub fn pen(&self, width: f32) -> f32 {
        let origin = self.project(Vec2::ZERO);
        width * (self.project(Vec2::X * 0.5) - origin).perp_dot(self.project(Vec2::Y * 0.5) - origin).abs().sqrt() * 2.0
    }

    /// From the centre to `edge`, in the face's own coordinates.
    pub fn toward(&self, edge: Edge) -> Vec2 {
        let a = if self.is_back { Vec2::X } else { Vec2::NEG_X };
        let b = if self.tile.is_odd() { Vec2::Y } else { Vec2::NEG_Y };
        [a, b, -a, -b][edge as usize]
    }
}

impl Figure {
    pub(super) fn draw_slab(&self, slab: &Slab, picked: bool, picture: &mut Picture) {
        let body = slab.body();
        let is_back = !self.camera.sees(body.origin, body.normal());
        let plane = if is_back { body.reversed() } else { body }.raised(LAYER / 2.0);
        let face = Face { figure: self, tile: slab.tile, is_back, plane };

        let silhouette = self.silhouette(plane);
        picture.fill(silhouette.clone(), if picked { Colour::ACCENT.mixed(Colour::WHITE, 0.25) } else { RIM });
        picture.stroke(silhouette, INK.faded(75), if self.look.fine { 0.007 } else { 0.014 });
        if self.camera.sees(plane.origin, plane.normal()) {
            let outline = face.polygon(&OUTLINE);
            picture.fill(outline.clone(), self.look.art.ground(&face));
            // Stack-mates lie exactly over one another, and only a sliver of a covered face shows.
            if !self.is_covered(slab, plane.normal()) {
                self.look.art.draw(&face, picture);
                if self.look.fine {
                    self.draw_strings(&face, picture);
                }
            }
            if let Some(shade) = self.shade(plane.normal()) {
                picture.fill(outline.clone(), shade);
            }
            if picked {
                picture.fill(outline.clone(), Colour::WHITE.faded(14));
                picture.stroke(outline, Colour::ACCENT, if self.look.fine { 0.022 } else { 0.05 });
            } else if self.look.fine {
                picture.stroke(outline, Colour::WHITE.faded(38), 0.006);
            }
        }
        if self.look.fine {
            self.draw_hinges(slab, picture);
        }
    }

    fn is_covered(&self, slab: &Slab, toward: Vec3) -> bool {
        self.slabs.iter().any(|other| {
            other.plane.origin.distance_squared(slab.plane.origin) < 1e-6
                && (other.body().origin - slab.body().origin).dot(toward) > LAYER / 2.0
        })
    }

    /// The outline of the solid: the far face where a side shows, and the near face elsewhere.
    fn silhouette(&self, near: Plane) -> Path {
        let far = near.raised(-LAYER);
        let mut points = Vec::new();
        for (&from, &to) in OUTLINE.iter().zip(OUTLINE.iter().cycle().skip(1)) {
            let outward = near.at(-(to - from).perp()) - near.origin;
            let plane = if self.camera.sees(near.at(from), outward) { far } else { near };
            points.extend([from, to].map(|point| self.camera.project(plane.at(point))));
        }
        points.dedup();
        Path::polygon(points)
    }

    /// Light comes from the upper left. A tile that is square to the viewer keeps its own colours.
    fn shade(&self, normal: Vec3) -> Option<Colour> {
        let light = Vec3::new(-0.3, 0.45, 0.84);
        let change = (self.camera.rotation * normal).dot(light) - light.z;
        let shade = if change > 0.0 {
            Colour::WHITE.faded((change * 70.0) as u8)
        } else {
            Colour::BLACK.faded((change * -24.0) as u8)
        };
        (shade.opacity > 0).then_some(shade)
    }

    /// Grooves run both ways. Strings lie in those that join the edges which exchange when this
    /// face is closed: a with d and b with c on the front, and the other pairs on the back.
    fn draw_strings(&self, face: &Face, picture: &mut Picture) {
        let diagonals = |across: Vec2, along: Vec2| {
            let mut path = Path::default();
            for sign in [0.5, -0.5] {
                for offset in [0.5, -0.5] {
                    let ends = [across + along * offset, along + across * offset];
                    path.add_line(ends.map(|end| face.project(end * sign)));
                }
            }
            path
        };
        let partner = if face.is_back == self.board.is_mirrored() { Edge::D } else { Edge::B };
        let (a, partner) = (face.toward(Edge::A), face.toward(partner));
        let dark = !self.look.art.ground(face).is_light();
        let (groove, string) =
            if dark { (Colour::WHITE.faded(6), Colour::WHITE.faded(30)) } else { (INK.faded(6), INK.faded(26)) };
        picture.stroke(diagonals(a, -partner), groove, face.pen(0.012));
        picture.stroke(diagonals(a, partner), string, face.pen(0.006));
    }

    /// This tile's half of the strings that cross to each neighbour on an open hinge.
    fn draw_hinges(&self, slab: &Slab, picture: &mut Picture) {
        let mut path = Path::default();
        let previous = slab.tile.previous(self.slabs.len());
        for (joint, neighbour) in [(previous, previous), (slab.tile, self.board.next(slab.tile))] {
            let joint = self.board.joint(joint);
            if joint.is_closed() {
                continue;
            }
            for offset in [0.25, -0.25] {
                let [own, theirs] = [slab, &self.slabs[neighbour.index()]].map(|slab| {
                    let top = if slab.tile.is_odd() { slab.plane.up } else { -slab.plane.up };
                    let toward = [-slab.plane.right, top, slab.plane.right, -top];
                    let edge = joint.edge(Sense::Onward) as usize;
                    slab.body().origin + toward[edge] * 0.5 + toward[(edge + 1) % 4] * offset
                });
                if self.camera.sees(own, own - slab.body().origin) {
                    path.add_line([own, theirs].map(|end| self.camera.project(end)));
                }
            }
        }
        picture.stroke(path, Colour::hex(0x5b6688), 0.016);
    }

    /// The plane of the top of the stack that holds `tile`, as the viewer holds the puzzle.
    pub(super) fn top_of(&self, tile: Tile) -> Plane {
        let height = (self.board.stack(tile).len() as f32) * LAYER / 2.0;
        let origin = self.place(self.board.centre(tile)) + Vec3::Z * height;
        Plane { origin, right: Vec3::X, up: Vec3::Y }
    }
}
