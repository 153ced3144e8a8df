//! What is printed on the tiles.

use glam::Vec2;

use super::rings;
use super::slab::Face;
use crate::magic::{Edge, Vector};
use crate::scene::path::rounded;
use crate::scene::{Colour, Path, Picture, glyphs};

pub const NIGHT: Colour = Colour::hex(0x1e2950);
pub const IVORY: Colour = Colour::hex(0xf7f1e3);

/// Once round the colour wheel, so that neighbours in the ring look related.
const HUES: [u32; 8] = [0xc73e4c, 0xbf5b17, 0x8f7410, 0x3d8436, 0x13807d, 0x2470b8, 0x5a55c4, 0x9d459f];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Art {
    #[default]
    Rings,
    Numbers,
    Letters,
}

impl Art {
    pub const ALL: [Self; 3] = [Self::Rings, Self::Numbers, Self::Letters];

    pub fn name(self) -> &'static str {
        ["rings", "numbers", "letters"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|art| art.name() == name)
    }

    /// Fronts are dark and backs are pale, in every art.
    pub(super) fn ground(self, face: &Face) -> Colour {
        match (self, face.is_back) {
            (Self::Numbers, false) => hue(face),
            (Self::Numbers, true) => hue(face).mixed(Colour::WHITE, 0.84),
            (_, false) => NIGHT,
            (_, true) => IVORY,
        }
    }

    pub(super) fn draw(self, face: &Face, picture: &mut Picture) {
        let ink = if face.is_back { NIGHT } else { Colour::WHITE };
        match self {
            Self::Rings => {
                for (colour, patch) in rings::patches(face) {
                    picture.fill(face.polygon(patch), *colour);
                }
                if face.figure.look.fine {
                    draw_label(face, ink.faded(80), picture);
                }
            }
            Self::Numbers => {
                // On a stack it leaves room for the roll call.
                let is_stacked = face.figure.look.fine && face.figure.board.stack(face.tile).len() > 1;
                let ink = if face.is_back { hue(face).mixed(NIGHT, 0.3) } else { ink };
                draw_number(face, if is_stacked { 0.23 } else { 0.36 }, ink, picture);
            }
            Self::Letters => {
                draw_number(face, 0.18, ink.faded(70), picture);
                let up = upright(face);
                for (edge, hue) in Edge::ALL.into_iter().zip([0, 2, 4, 6]) {
                    let mut path = Path::default();
                    // Upright, because b and d upside down would read as q and p.
                    let place = |point| face.project(face.toward(edge) * 0.29 + (-up.perp()).rotate(point));
                    path.add_text(&edge.letter().to_string(), Vec2::ZERO, 0.15, &place);
                    let colour = Colour::hex(HUES[hue]).mixed(ink, if face.is_back { 0.1 } else { 0.55 });
                    picture.stroke(path, colour, face.pen(0.026));
                }
            }
        }
        if face.figure.at_rest && face.figure.look.fine && face.figure.look.orbit.is_none() {
            draw_roll_call(face, picture);
        }
    }
}

fn hue(face: &Face) -> Colour {
    let place = (face.tile.index() * HUES.len()) as f32 / face.figure.board.size() as f32;
    let at = place as usize;
    Colour::hex(HUES[at % HUES.len()]).mixed(Colour::hex(HUES[(at + 1) % HUES.len()]), place - at as f32)
}

/// The direction on the face that is nearest to up on the screen.
fn upright(face: &Face) -> Vec2 {
    let rise = |direction: Vec2| face.project(direction * 0.5).y;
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
    picture.stroke(path.clone(), Art::Rings.ground(face), face.pen(0.05));
    picture.stroke(path, ink, face.pen(0.012));
}

/// The tiles that lie under the top of a stack, from the top down.
fn draw_roll_call(face: &Face, picture: &mut Picture) {
    let board = &face.figure.board;
    if board.mates_toward(face.tile, Vector::NEG_Z).is_empty() {
        return;
    }
    let beneath: Vec<String> =
        board.pile(board.centre(face.tile)).iter().rev().skip(1).map(ToString::to_string).collect();
    let text = beneath.join(" ");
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
