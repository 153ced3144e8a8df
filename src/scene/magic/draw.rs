//! Drawing a figure: its shadow, and the side, face, grooves and strings of each tile.

use glam::{Vec2, Vec3};

use super::art::Art;
use super::face::{Face, draw_own_picture, draw_tiles_of_stack};
use super::figure::{Figure, Showing};
use super::groups::Group;
use super::slab::{LAYER, OUTLINE, Slab};
use crate::magic::{Edge, Sense, Tile, Tiles};
use crate::scene::path::rounded;
use crate::scene::{Colour, Paint, Path, Picture, Plane};

const RIM: Colour = Colour::hex(0xb4bed6);
const STRING: Colour = Colour::hex(0xe0a030);
const HELD: Colour = Colour::hex(0x0a7cff);
const INK: Colour = Colour::hex(0x161c33);

impl Figure {
    pub fn picture(&self) -> Picture {
        self.picture_with(Tiles::NONE, None)
    }

    /// The picture with some tiles picked out, and perhaps one that is to be held still.
    pub fn picture_with(&self, picked: Tiles, held: Option<Tile>) -> Picture {
        let mut picture = Picture::new(self.frame);
        self.draw_shadow(&mut picture);
        if let Art::Strings(_) = self.look.art {
            self.draw_backing(&mut picture);
        }
        self.end_group(Group::Shadow, None, &mut picture);
        for slab in self.back_to_front() {
            let mark = picked.contains(slab.tile).then_some(Colour::ACCENT);
            self.draw_slab(slab, mark.or((held == Some(slab.tile)).then_some(HELD)), &mut picture);
            self.draw_highlights(&self.seen_face(slab), &mut picture);
            self.end_group(Group::RestOfTile(slab.tile), None, &mut picture);
        }
        self.trace_picked_loop(&mut picture);
        picture
    }

    /// Soft without a filter: faint copies of the tiles' outline, each wider than the last.
    fn draw_shadow(&self, picture: &mut Picture) {
        let ground = self.ground();
        // Each copy is too faint for its edge to be seen. They are the costliest part to paint, and motion hides the lack.
        let (layers, opacity) = if self.has_finish() { (10, 2) } else { (1, 12) };
        // One tile casts the shadow of its whole stack.
        let is_first = |slab: &&Slab| self.slabs[..slab.tile.index()].iter().all(|other| !other.is_stacked_with(slab));
        let casters: Vec<&Slab> = self.slabs.iter().filter(is_first).collect();
        for layer in (0..layers).filter(|_| self.camera.sees(Vec3::Z * ground, Vec3::Z)) {
            let spread = if self.look.fine { 0.13 * (layer as f32 + 0.5) / layers as f32 } else { 0.0 };
            let outline = rounded(Vec2::splat(0.48 + spread), 0.05 + spread, 3);
            let mut path = Path::default();
            for plane in casters.iter().map(|slab| slab.body()) {
                let mut points: Vec<Vec2> = outline.iter().map(|&at| self.shadow_of(plane.at(at), ground)).collect();
                // All outlines must wind one way to merge.
                if (points[3] - points[0]).perp_dot(points[6] - points[3]) < 0.0 {
                    points.reverse();
                }
                path.add_polygon(points);
            }
            picture.fill(path, Colour::hex(0x0a0f22).faded(opacity));
        }
    }

    pub(super) fn seen_face(&self, slab: &Slab) -> Face<'_> {
        let body = slab.body();
        let is_back = !self.camera.sees(body.origin, body.normal());
        let plane = if is_back { body.reversed() } else { body }.raised(LAYER / 2.0);
        Face { figure: self, tile: slab.tile, is_back, plane, is_projected: true }
    }

    pub(super) fn draw_slab(&self, slab: &Slab, mark: Option<Colour>, picture: &mut Picture) {
        if let Art::Strings(_) = self.look.art {
            return self.draw_clear_slab(slab, mark, picture);
        }
        let face = self.seen_face(slab);
        let plane = face.plane;

        let rim = mark.map_or(RIM, |mark| mark.mixed(Colour::WHITE, 0.25));
        let (ink, width) = self.rim_line();
        picture.add(self.silhouette(plane), Paint::Edged(rim, ink, width));
        if self.camera.sees(plane.origin, plane.normal()) {
            // Stack-mates lie exactly over one another, and only a sliver of a covered face shows.
            let is_covered = self.is_covered(slab, plane.normal());
            if !is_covered || self.has_finish() || !self.look.fine {
                face.draw_placed(face.is_square_on(), picture, |face, picture| {
                    self.draw_face(face, is_covered, mark, picture)
                });
            }
            if !is_covered && self.at_rest && self.look.fine && self.look.view.is_none() {
                draw_tiles_of_stack(&face, picture);
            }
        }
        if self.look.fine {
            self.draw_hinges(slab, picture);
        }
    }

    /// The colour and the width of the line round a tile.
    fn rim_line(&self) -> (Colour, f32) {
        match (self.look.fine, self.look.showing) {
            (false, _) => (INK.faded(75), 0.014),
            // As dark to the eye, but under a pixel wide. A browser paints such a line without working out its outline.
            (true, Showing::InMotion) => (INK, 0.004),
            (true, _) => (INK.faded(75), 0.007),
        }
    }

    /// Grooves, gleams and the slivers of covered faces. They are costly to paint, and too fine to be seen in motion.
    fn has_finish(&self) -> bool {
        self.look.fine && self.look.showing != Showing::InMotion
    }

    fn draw_face(&self, face: &Face, is_covered: bool, mark: Option<Colour>, picture: &mut Picture) {
        let outline = face.polygon(&OUTLINE);
        picture.fill(outline.clone(), face.art().ground);
        if !is_covered && !self.look.is_blank {
            draw_own_picture(face, picture);
            face.draw_placed(self.look.showing == Showing::InMotion, picture, |face, picture| {
                face.draw_art(picture);
                if self.has_finish() {
                    self.draw_strings(face, picture);
                }
            });
        }
        let shade = self.shade(face.plane.normal());
        if self.has_finish() {
            picture.add(outline.clone(), Paint::Edged(shade, Colour::WHITE.faded(38), 0.006));
        } else if shade.opacity > 0 {
            picture.fill(outline.clone(), shade);
        }
        if let Some(mark) = mark {
            let width = if self.look.fine { 0.022 } else { 0.05 };
            let tint = if self.look.is_blank { mark.faded(70) } else { Colour::WHITE.faded(14) };
            picture.add(outline, Paint::Edged(tint, mark, width));
        }
    }

    pub(super) fn is_covered(&self, slab: &Slab, toward: Vec3) -> bool {
        self.slabs.iter().any(|other| {
            other.is_stacked_with(slab) && (other.body().origin - slab.body().origin).dot(toward) > LAYER / 2.0
        })
    }

    /// The outline of the solid: the far face where a side shows, and the near face elsewhere.
    pub(super) fn silhouette(&self, near: Plane) -> Path {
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
    fn shade(&self, normal: Vec3) -> Colour {
        let light = Vec3::new(-0.3, 0.45, 0.84);
        let change = (self.camera.rotation * normal).dot(light) - light.z;
        if change > 0.0 {
            Colour::WHITE.faded((change * 70.0) as u8)
        } else {
            Colour::BLACK.faded((change * -24.0) as u8)
        }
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
        let dark = !face.art().ground.is_light();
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
                    let edge = joint.edge(Sense::Onward);
                    slab.body().origin
                        + slab.toward(edge) * 0.5
                        + slab.toward(Edge::ALL[(edge as usize + 1) % 4]) * offset
                });
                // In a compound move the hinge may have gone on to another edge.
                let is_here = self.at_rest || own.distance(theirs) < self.pitch - 0.6;
                if is_here && self.camera.sees(own, own - slab.body().origin) {
                    path.add_line([own, theirs].map(|end| self.camera.project(end)));
                }
            }
        }
        picture.stroke(path, STRING, 0.04);
    }
}
