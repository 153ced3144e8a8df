//! A picture: typed shapes, from back to front.

use std::rc::Rc;

use glam::Vec2;

use super::colour::Colour;
use super::frame::Frame;
use super::path::Path;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    Fill(Colour),
    Stroke(Colour, f32),
    Dashes(Colour, f32),
    /// A fill, and a stroke over it. One element costs a browser half as much as two.
    Edged(Colour, Colour, f32),
}

impl Paint {
    pub fn colour(self) -> Colour {
        let (Self::Fill(colour) | Self::Stroke(colour, _) | Self::Dashes(colour, _) | Self::Edged(colour, ..)) = self;
        colour
    }

    pub fn faded(mut self, opacity: u8) -> Self {
        let (Self::Fill(colour) | Self::Stroke(colour, _) | Self::Dashes(colour, _) | Self::Edged(colour, ..)) =
            &mut self;
        colour.opacity = opacity;
        self
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Path {
        path: Path,
        paint: Paint,
    },
    /// The [`Source`] with this id: where its top left corner goes, and one unit along each of its sides.
    Image {
        source: u32,
        corner: Vec2,
        across: Vec2,
        down: Vec2,
    },
    /// Shapes that show only inside an outline.
    Clipped {
        outline: Path,
        shapes: Vec<Shape>,
    },
    /// Shapes that a page need not touch while they stay the same, wherever the group goes.
    Group {
        /// Tells it from its siblings when they change places.
        key: u8,
        /// If the shapes have coordinates of their own: one unit across, one unit down, and their origin.
        axes: Option<[Vec2; 3]>,
        shapes: Rc<Vec<Shape>>,
    },
}

/// An image that shapes refer to. A page or a file has it once, however many of them there are.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub id: u32,
    pub address: Rc<str>,
    /// In whole units. The image is cropped to fill it.
    pub size: [u8; 2],
}

impl Source {
    /// Whether the address holds the image itself, as that of an upload does.
    pub fn is_embedded(&self) -> bool {
        self.address.starts_with("data:")
    }
}

/// Shapes from back to front.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub frame: Frame,
    pub shapes: Vec<Shape>,
}

impl Picture {
    pub fn new(frame: Frame) -> Self {
        Self { frame, shapes: Vec::new() }
    }

    pub fn add(&mut self, path: Path, paint: Paint) {
        if !path.is_empty() {
            self.shapes.push(Shape::Path { path, paint });
        }
    }

    /// Makes a [`Shape::Group`] of all that was added since the last one.
    pub fn end_group(&mut self, key: u8, axes: Option<[Vec2; 3]>) {
        let shapes = Rc::new(self.shapes.split_off(self.group_count()));
        self.shapes.push(Shape::Group { key, axes, shapes });
    }

    /// Groups come before all other shapes.
    pub fn group_count(&self) -> usize {
        self.shapes.iter().take_while(|shape| matches!(shape, Shape::Group { .. })).count()
    }

    pub fn fill(&mut self, path: Path, colour: Colour) {
        self.add(path, Paint::Fill(colour));
    }

    pub fn stroke(&mut self, path: Path, colour: Colour, width: f32) {
        self.add(path, Paint::Stroke(colour, width));
    }

    /// An arrow from near `from` to near `to`, whose middle is pushed aside by `bow`.
    pub fn bowed_arrow(&mut self, from: Vec2, to: Vec2, bow: Vec2, colour: Colour, width: f32, dashed: bool) {
        // Every other piece of a dashed arrow is a gap, so the pieces must keep their length.
        let pieces = if dashed { 2 * (from.distance(to) * 0.15 / width).min(40.0) as u8 + 3 } else { 16 };
        let at = |step: u8| 0.06 + 0.86 * f32::from(step) / f32::from(pieces);
        let points: Vec<Vec2> =
            (0..=pieces).map(|step| from.lerp(to, at(step)) + bow * 4.0 * at(step) * (1.0 - at(step))).collect();
        self.arrow(&points, colour, width, dashed);
    }

    /// An arrow along `points`, in a pale casing that lifts it off any background.
    pub fn arrow(&mut self, points: &[Vec2], colour: Colour, width: f32, dashed: bool) {
        let [.., before, tip] = *points else { return };
        let along = (tip - before).normalize_or_zero() * width;
        let head = Path::polygon([
            tip + along * 1.6,
            tip - along * 1.6 + along.perp() * 1.9,
            tip - along * 1.6 - along.perp() * 1.9,
        ]);
        let mut shaft = Path::default();
        for dash in points.chunks(if dashed { 2 } else { points.len() }) {
            shaft.add_line(dash.iter().copied());
        }
        self.stroke(shaft.clone(), Colour::WHITE, width * 1.8);
        self.stroke(head.clone(), Colour::WHITE, width * 0.8);
        self.stroke(shaft, colour, width);
        self.fill(head, colour);
    }
}
