//! The stickers of one face, for the solid and the net alike.

use glam::Vec2;

use super::style::{Overlay, Style};
use crate::cube::{Cube, Cycle, Face, Place, Size};
use crate::scene::{Colour, Path, Picture, Segment};

pub const PLASTIC: Colour = Colour::hex(0x171b28);
const GREY: Colour = Colour::hex(0x555a68);

/// How much one sticker stands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Emphasis {
    #[default]
    Full,
    Dim,
    Grey,
}

impl Emphasis {
    pub fn name(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Dim => "dim",
            Self::Grey => "grey",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let names = [("full", Self::Full), ("dim", Self::Dim), ("grey", Self::Grey), ("gray", Self::Grey)];
        names.into_iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, emphasis)| emphasis)
    }
}

/// How a cube is to be shown.
#[derive(Clone, Copy)]
pub struct Appearance<'a> {
    pub style: Style,
    /// These two are by each sticker's home, so that they travel with it.
    pub colours: &'a [Option<Face>],
    pub emphasis: &'a [Emphasis],
    pub cycles: &'a [Cycle],
    /// Whether the cubelets have yet to go round them.
    pub is_before_cycles: bool,
    /// Letters keep their shape where stickers are squeezed or mirrored.
    pub has_upright_letters: bool,
}

/// The middle of a sticker, on a face that is 3 wide.
pub fn spot(size: Size, place: Place) -> Vec2 {
    let (right, up) = size.offset(place);
    Vec2::new(right as f32, up as f32) * 1.5 / size.get() as f32
}

fn add_sticker(path: &mut Path, size: Size, place: Place, project: &dyn Fn(Vec2) -> Vec2) {
    const CORNERS: [Vec2; 4] = [Vec2::ONE, Vec2::new(-1.0, 1.0), Vec2::NEG_ONE, Vec2::new(1.0, -1.0)];
    let (middle, half) = (spot(size, place), 1.335 / size.get() as f32);
    if size.get() > 9 {
        return path.add_polygon(CORNERS.map(|corner| project(middle + corner * half)));
    }
    for (count, corner) in CORNERS.into_iter().enumerate() {
        // Toward the corners before and after this one.
        let (before, after) = ((-corner.perp() - corner) * 0.14, (corner.perp() - corner) * 0.14);
        let at = |offset: Vec2| project(middle + (corner + offset) * half);
        path.segments.push(if count == 0 { Segment::Move(at(before)) } else { Segment::Line(at(before)) });
        path.segments.push(Segment::Quadratic([at(Vec2::ZERO), at(after)]));
    }
}

/// A pale tint, since a dark one would turn yellow to olive and orange to brown. White can only get greyer.
fn dimmed(colour: Colour) -> Colour {
    let is_white = colour.rgb.to_be_bytes()[1..].iter().all(|&channel| channel > 0xd8);
    if is_white { Colour::hex(0xb9bdc9) } else { colour.mixed(Colour::hex(0xd5d8e0), 0.52) }
}

/// One path for each colour, so that even a 40-cube is a few dozen elements.
#[derive(Default)]
struct Batches(Vec<(Colour, Path)>);

impl Batches {
    fn path_for(&mut self, colour: Colour) -> &mut Path {
        let at = self.0.iter().position(|(known, _)| *known == colour).unwrap_or(self.0.len());
        if at == self.0.len() {
            self.0.push((colour, Path::default()));
        }
        &mut self.0[at].1
    }
}

impl Appearance<'_> {
    pub(super) fn draw(
        &self,
        cube: &Cube,
        places: &[Place],
        shade: f32,
        project: &dyn Fn(Vec2) -> Vec2,
        picture: &mut Picture,
    ) {
        let size = cube.size();
        let cell = 3.0 / size.get() as f32;
        let (mut fills, mut inks) = (Batches::default(), Batches::default());
        for &place in places {
            let ((colour, fill), middle) = (self.shown(cube.home(place)), spot(size, place));
            add_sticker(fills.path_for(fill), size, place, project);

            let ink = inks.path_for(if fill.is_light() { PLASTIC } else { Colour::WHITE });
            if let Some(letter) = colour.filter(|_| self.style.shows(Overlay::Letters)).map(|colour| colour.to_string())
            {
                if self.has_upright_letters {
                    ink.add_text(&letter, project(middle), cell.min(1.0) * 0.26, &|point| point);
                } else {
                    ink.add_text(&letter, middle, cell * 0.34, project);
                }
            }
            if self.style.shows(Overlay::Marks) && middle.abs().max_element() < 1.5 - cell {
                let up = [Vec2::Y, Vec2::X, Vec2::NEG_Y, Vec2::NEG_X][cube.twist(place)] * cell;
                let tip = if self.style.shows(Overlay::Letters) { 0.36 } else { 0.26 };
                ink.add_line(
                    [(tip - 0.1, -0.12), (tip, 0.0), (tip - 0.1, 0.12)]
                        .map(|(ahead, aside)| project(middle + up * ahead + up.perp() * aside)),
                );
                if !self.style.shows(Overlay::Letters) {
                    ink.add_line([tip, -0.2].map(|ahead| project(middle + up * ahead)));
                }
            }
        }
        for (colour, path) in fills.0 {
            picture.fill(path, colour.mixed(PLASTIC, shade));
        }
        for (colour, path) in inks.0 {
            picture.stroke(path, colour, cell * 0.05);
        }
    }

    /// The colour that can be told of the sticker from `home`, and what it is painted in.
    fn shown(&self, home: Place) -> (Option<Face>, Colour) {
        match (self.colours[home], self.emphasis[home]) {
            (None, _) | (_, Emphasis::Grey) => (None, GREY),
            (Some(face), Emphasis::Full) => (Some(face), self.style.colour(face)),
            (Some(face), Emphasis::Dim) => (Some(face), dimmed(self.style.colour(face))),
        }
    }
}
