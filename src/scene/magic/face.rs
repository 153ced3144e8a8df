//! The side of a tile that the camera sees, and drawing its art there.

use glam::Vec2;

use super::art::{FaceArt, Layer, NIGHT};
use super::figure::Figure;
use super::slab::OUTLINE;
use crate::magic::{Edge, Tile, Vector};
use crate::scene::path::rounded;
use crate::scene::{Colour, Path, Picture, Plane, Shape, glyphs};

pub struct Face<'a> {
    pub figure: &'a Figure,
    pub tile: Tile,
    pub is_back: bool,
    pub plane: Plane,
    /// Whether it draws where the camera sees it, and not in its own coordinates.
    pub is_projected: bool,
}

impl Face<'_> {
    pub fn project(&self, point: Vec2) -> Vec2 {
        if self.is_projected { self.seen(point) } else { point }
    }

    fn seen(&self, point: Vec2) -> Vec2 {
        self.figure.camera.project(self.plane.at(point))
    }

    /// The parallelogram that is nearest to it, as a [`Shape::Group`] takes one.
    pub fn axes(&self) -> [Vec2; 3] {
        let along = |way: Vec2| self.seen(way * 0.5) - self.seen(way * -0.5);
        [along(Vec2::X), along(Vec2::NEG_Y), self.seen(Vec2::ZERO)]
    }

    /// Whether all of it is equally far from the camera, so that perspective only scales it.
    pub fn is_square_on(&self) -> bool {
        (self.figure.camera.rotation * self.plane.normal()).truncate().length_squared() < 1e-4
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
        match edge {
            Edge::A => a,
            Edge::B => b,
            Edge::C => -a,
            Edge::D => -b,
        }
    }

    pub fn art(&self) -> &'static FaceArt {
        self.figure.look.art.face(self.figure.board.size(), self.tile, self.is_back)
    }

    pub fn draw_art(&self, picture: &mut Picture) {
        let Figure { look, board, .. } = self.figure;
        for layer in &self.art().layers {
            match *layer {
                Layer::Patch { .. } if self.source().is_some() => {}
                Layer::Patch { colour, ref outline } => picture.fill(self.polygon(outline), colour),
                Layer::Number { colour, height } => {
                    // On a stack it leaves room for the list of tiles beneath.
                    let is_stacked = look.fine && board.stack(self.tile).len() > 1;
                    draw_number(self, if is_stacked { height.min(0.23) } else { height }, colour, picture);
                }
                Layer::Label { colour } if look.fine => draw_label(self, colour, picture),
                Layer::Label { .. } => {}
                Layer::Letter { edge, colour } => draw_letter(self, edge, colour, picture),
            }
        }
    }

    fn source(&self) -> Option<u32> {
        self.figure.look.art.source(self.figure.board.size(), self.is_back)
    }
}

/// SVG cannot put an image in perspective. So a face that is tilted is two triangles, each with its
/// three corners right. The first is drawn under the whole face, so that no seam shows.
pub fn draw_own_picture(face: &Face, picture: &mut Picture) {
    let Some(source) = face.source() else { return };
    let at = |x: f32, y: f32| face.project(Vec2::new(x, y) * 0.5);
    for side in [-1.0, 1.0].into_iter().take(if face.is_square_on() { 1 } else { 2 }) {
        let pivot = at(side, side);
        let (right, up) = ((pivot - at(-side, side)) * side, (pivot - at(side, -side)) * side);
        let flat = |point: Vec2| pivot + right * (point.x - side / 2.0) + up * (point.y - side / 2.0);
        let [corner, beside, below] = face.art().placement.map(flat);
        let outline: Vec<Vec2> =
            OUTLINE.iter().copied().filter(|point| side < 0.0 || point.x + point.y > 0.0).collect();
        let image = Shape::Image { source, corner, across: beside - corner, down: below - corner };
        picture.shapes.push(Shape::Clipped { outline: face.polygon(&outline), shapes: vec![image] });
    }
}

/// Upright, because b and d upside down would read as q and p.
fn draw_letter(face: &Face, edge: Edge, ink: Colour, picture: &mut Picture) {
    let (up, mut path) = (upright(face), Path::default());
    let place = |point| face.project(face.toward(edge) * 0.29 + (-up.perp()).rotate(point));
    path.add_text(&edge.letter().to_string(), Vec2::ZERO, 0.15, &place);
    picture.stroke(path, ink, face.pen(0.026));
}

/// The direction on the face that is nearest to up on the screen.
fn upright(face: &Face) -> Vec2 {
    let rise = |direction: Vec2| face.seen(direction * 0.5).y;
    [Vec2::X, Vec2::NEG_Y, Vec2::NEG_X]
        .into_iter()
        .fold(Vec2::Y, |best, other| if rise(other) > rise(best) { other } else { best })
}

/// The number turns with the tile and stands on a bar, which tells 6 from 9. The catalog's star
/// is added while the tile is upside down.
fn draw_number(face: &Face, height: f32, ink: Colour, picture: &mut Picture) {
    let (text, mut path) = (face.tile.to_string(), Path::default());
    let half = glyphs::width(&text, height) / 2.0;
    path.add_text(&text, Vec2::Y * height * 0.1, height, &|point| face.project(point));
    path.add_line([-half, half].map(|x| face.project(Vec2::new(x, height * -0.64))));
    picture.stroke(path, ink, face.pen(height * 0.14));
    if upright(face) == Vec2::NEG_Y {
        let mut star = Path::default();
        star.add_text("*", Vec2::new(half + height * 0.42, height * 0.2), height * 0.72, &|point| face.project(-point));
        picture.stroke(star, ink, face.pen(height * 0.085));
    }
}

/// A small number in the corner, always upright, so that moves can be followed on the ring art.
fn draw_label(face: &Face, ink: Colour, picture: &mut Picture) {
    const HEIGHT: f32 = 0.085;
    let up = upright(face);
    let text = format!("{}{}", face.tile, if up == Vec2::NEG_Y { "*" } else { "" });
    let centre = Vec2::new(glyphs::width(&text, HEIGHT) / 2.0 - 0.435, 0.39);
    let mut path = Path::default();
    path.add_text(&text, centre, HEIGHT, &|point| face.project(up * point.y - up.perp() * point.x));
    picture.stroke(path.clone(), face.art().ground, face.pen(0.05));
    picture.stroke(path, ink, face.pen(0.012));
}

/// The tiles that lie under the top of a stack, from the top down.
pub fn draw_tiles_beneath(face: &Face, picture: &mut Picture) {
    let board = &face.figure.board;
    if board.mates_toward(face.tile, Vector::NEG_Z).is_empty() {
        return;
    }
    let beneath: Vec<String> =
        board.pile(board.centre(face.tile)).iter().rev().skip(1).map(ToString::to_string).collect();
    let text = beneath.join(",");
    let height = (0.55 / glyphs::width(&text, 1.0)).min(0.072);
    let half = glyphs::width(&text, height) / 2.0 + 0.09;
    let plane = face.figure.top_of(face.tile);
    let place = |point: Vec2| face.figure.camera.project(plane.at(point - Vec2::Y * 0.245));
    let pill = Path::polygon(rounded(Vec2::new(half + 0.015, 0.066), 0.066, 6).into_iter().map(place));
    picture.fill(pill.clone(), Colour::hex(0xdfe4f1));
    picture.stroke(pill, NIGHT.faded(45), 0.005);
    let mut path = Path::default();
    path.add_text(&text, Vec2::X * 0.05, height, &place);
    for y in [-0.028, 0.0, 0.028] {
        path.add_line([0.035, 0.095].map(|x| place(Vec2::new(x - half, y))));
    }
    picture.stroke(path, NIGHT, 0.011);
}
