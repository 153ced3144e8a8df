//! What goes wrong with a real toy, as a picture of two of its tiles.

use glam::Vec2;

use super::art::{GLASS, NIGHT};
use crate::scene::path::{circle, rounded};
use crate::scene::{Colour, Frame, Paint, Path, Picture, Segment};

const STRING: Colour = Colour::hex(0x56618a);
/// The middle of the left tile. The right one is its mirror image.
const LEFT: Vec2 = Vec2::new(-0.54, 0.0);
/// The left tile's strings. The first two end at the hinge.
const GROOVES: [[Vec2; 2]; 4] = [
    [Vec2::new(0.25, 0.5), Vec2::new(0.5, 0.25)],
    [Vec2::new(-0.25, 0.5), Vec2::new(0.5, -0.25)],
    [Vec2::new(-0.5, 0.25), Vec2::new(0.25, -0.5)],
    [Vec2::new(-0.5, -0.25), Vec2::new(-0.25, -0.5)],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    OutOfLine,
    StringOff,
    Twisted,
    Broken,
}

impl Trouble {
    /// Saved work numbers them in this order.
    pub const ALL: [Self; 4] = [Self::OutOfLine, Self::StringOff, Self::Twisted, Self::Broken];

    pub fn picture(self) -> Picture {
        let mut picture = Picture::new(Frame::centred(Vec2::new(2.4, 1.6)));
        let left = |point: Vec2| LEFT + point;
        let right = |point: Vec2| match self {
            Self::OutOfLine => Vec2::from_angle(0.12).rotate(point * Vec2::new(-1.0, 1.0)) + Vec2::new(0.36, 0.12),
            // It stands part way open, and so is foreshortened.
            Self::Twisted => Vec2::new(0.04 + (0.5 - point.x) * 0.55, point.y * (1.0 + (0.5 - point.x) * 0.3)),
            Self::StringOff | Self::Broken => left(point) * Vec2::new(-1.0, 1.0),
        };
        let missing = match self {
            Self::StringOff => Some(0),
            Self::Broken => Some(1),
            Self::OutOfLine | Self::Twisted => None,
        };
        draw_tile(&mut picture, &left, missing);
        draw_tile(&mut picture, &right, None);
        for [_, end] in &GROOVES[..2] {
            picture.stroke(Path::line([left(*end), right(*end)]), STRING, 0.03);
        }
        let curve = |[from, one, other, to]: [[f32; 2]; 4]| Path {
            segments: vec![
                Segment::Move(left(from.into())),
                Segment::Cubic([one, other, to].map(|point| left(point.into()))),
            ],
        };
        let fault = match self {
            Self::OutOfLine => {
                Path::polygon(rounded(Vec2::new(0.2, 0.68), 0.2, 6).into_iter().map(|point| point - Vec2::X * 0.09))
            }
            Self::StringOff => curve([[0.25, 0.5], [0.35, 0.95], [0.95, 0.7], [0.5, 0.25]]),
            Self::Twisted => {
                let mut knots = Path::default();
                for y in [0.31, 0.19, -0.19, -0.31] {
                    knots.add_polygon(circle(Vec2::new(0.0, y), 0.07));
                }
                knots
            }
            Self::Broken => curve([[-0.25, 0.5], [0.15, 0.1], [0.35, 0.5], [0.05, 0.74]]),
        };
        picture.stroke(fault, Colour::ACCENT, 0.05);
        picture
    }
}

/// The groove whose string is `missing` is drawn empty.
fn draw_tile(picture: &mut Picture, place: &dyn Fn(Vec2) -> Vec2, missing: Option<usize>) {
    picture.add(
        Path::polygon(rounded(Vec2::splat(0.5), 0.055, 4).into_iter().map(place)),
        Paint::Edged(GLASS, NIGHT, 0.02),
    );
    for (at, groove) in GROOVES.into_iter().enumerate() {
        let paint =
            if Some(at) == missing { Paint::Dashes(STRING.faded(50), 0.02) } else { Paint::Stroke(STRING, 0.03) };
        picture.add(Path::line(groove.map(place)), paint);
    }
}
