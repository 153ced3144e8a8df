//! The cube's flat pictures: unfolded into a cross, and from the top with a rim of side stickers.

use std::ops::Range;

use glam::{IVec3, Vec2};

use super::arrows::{Stop, draw_cycles};
use super::hit::{HALF, Hit};
use super::stickers::{Appearance, PLASTIC, spot};
use crate::cube::{Cube, Face, Place, Size};
use crate::scene::path::rounded;
use crate::scene::{Frame, Path, Picture};

/// From one face of the net to the next.
const PITCH: f32 = 3.26;
/// The depth of the rim, on any size.
const RIM: f32 = 0.52;
/// The plastic round the stickers.
const BORDER: f32 = 0.06;

#[derive(Clone, Copy, PartialEq)]
pub enum Flat {
    Net,
    Top,
}

/// The upper rows of one face, as they lie in the picture.
struct Panel {
    face: Face,
    rows: usize,
    middle: Vec2,
    right: Vec2,
    up: Vec2,
}

impl Panel {
    fn project(&self, point: Vec2) -> Vec2 {
        self.middle + self.right * point.x + self.up * point.y
    }

    fn places(&self, size: Size) -> Range<Place> {
        size.place(self.face, 0, 0)..size.place(self.face, self.rows, 0)
    }
}

fn from_above(direction: IVec3) -> Vec2 {
    Vec2::new(direction.x as f32, -direction.z as f32)
}

fn middle_in_net(face: Face) -> Vec2 {
    let (column, row) = match face {
        Face::U => (-0.5, 1.0),
        Face::L => (-1.5, 0.0),
        Face::F => (-0.5, 0.0),
        Face::R => (0.5, 0.0),
        Face::B => (1.5, 0.0),
        Face::D => (-0.5, -1.0),
    };
    Vec2::new(column, row) * PITCH
}

impl Flat {
    pub fn frame(self) -> Frame {
        Frame::centred(match self {
            Self::Net => Vec2::new(4.0, 3.0) * PITCH,
            Self::Top => Vec2::splat(2.0 * (HALF + RIM) + 0.3),
        })
    }

    fn panel(self, size: Size, face: Face) -> Option<Panel> {
        let whole = |middle| Panel { face, rows: size.get(), middle, right: Vec2::X, up: Vec2::Y };
        match (self, face) {
            (Self::Net, _) => Some(whole(middle_in_net(face))),
            (Self::Top, Face::U) => Some(whole(Vec2::ZERO)),
            (Self::Top, Face::D) => None,
            (Self::Top, _) => {
                let (outward, squeeze) = (from_above(face.normal()), RIM * size.get() as f32 / (2.0 * HALF));
                let middle = outward * (HALF + 0.04 + HALF * squeeze);
                Some(Panel { face, rows: 1, middle, right: from_above(face.right()), up: -outward * squeeze })
            }
        }
    }

    fn panels(self, size: Size) -> impl Iterator<Item = Panel> {
        Face::ALL.into_iter().filter_map(move |face| self.panel(size, face))
    }

    /// The plastic, with no stickers on it.
    fn blank(self) -> Picture {
        let (short, long) = (HALF + BORDER, HALF + RIM + 0.04 + BORDER);
        let plates: Vec<(Vec2, Vec2)> = match self {
            Self::Net => Face::ALL.map(|face| (middle_in_net(face), Vec2::splat(short))).into(),
            Self::Top => vec![(Vec2::ZERO, Vec2::new(short, long)), (Vec2::ZERO, Vec2::new(long, short))],
        };
        let (mut picture, mut plastic) = (Picture::new(self.frame()), Path::default());
        for (middle, half) in plates {
            plastic.add_polygon(rounded(half, 0.18, 4).into_iter().map(|corner| corner + middle));
        }
        picture.fill(plastic, PLASTIC);
        picture
    }

    pub fn picture(self, cube: &Cube, appearance: Appearance) -> Picture {
        let (mut picture, size) = (self.blank(), cube.size());
        for panel in self.panels(size) {
            let places: Vec<Place> = panel.places(size).collect();
            let own = Appearance { has_upright_letters: panel.rows == 1, ..appearance };
            own.draw(cube, &places, 0.0, &|point| panel.project(point), &mut picture);
        }
        let bow = if self == Self::Net { 0.09 } else { 0.0 };
        draw_cycles(appearance, bow, &|place| self.locate(size, place), &mut picture);
        picture
    }

    fn locate(self, size: Size, place: Place) -> Stop {
        let cubelet = size.cubelet(place);
        match self {
            Self::Net => Stop { at: spot(size, place) + middle_in_net(size.face(place)), is_seen: true },
            Self::Top => {
                Stop { at: from_above(cubelet.centre) * HALF / size.get() as f32, is_seen: cubelet.slice(Face::U) == 1 }
            }
        }
    }

    pub(super) fn hit(self, size: Size, spot: Vec2) -> Option<Hit> {
        self.panels(size).find_map(|Panel { face, rows, middle, right, up }| {
            let at = Vec2::new((spot - middle).dot(right), (spot - middle).dot(up) / up.length_squared());
            let lowest = HALF - 2.0 * HALF * rows as f32 / size.get() as f32;
            (at.x.abs() <= HALF && (lowest..=HALF).contains(&at.y)).then_some(Hit { face, at, right, up })
        })
    }
}
