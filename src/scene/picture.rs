use glam::Vec2;

use super::colour::Colour;
use super::path::{Path, units};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    Fill(Colour),
    Stroke(Colour, f32),
    Dashes(Colour, f32),
}

impl Paint {
    pub fn colour(self) -> Colour {
        let (Self::Fill(colour) | Self::Stroke(colour, _) | Self::Dashes(colour, _)) = self;
        colour
    }

    pub fn faded(mut self, opacity: u8) -> Self {
        let (Self::Fill(colour) | Self::Stroke(colour, _) | Self::Dashes(colour, _)) = &mut self;
        colour.opacity = opacity;
        self
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub path: Path,
    pub paint: Paint,
}

impl Shape {
    /// Presentation attributes only: a strict CSP forbids `style`, and ids would clash in a page.
    pub const ATTRIBUTES: [&str; 6] = ["d", "fill", "stroke", "stroke-width", "stroke-dasharray", "opacity"];

    /// The values of [`Self::ATTRIBUTES`].
    pub fn attributes(&self) -> [Option<String>; 6] {
        let colour = self.paint.colour();
        let (width, dash) = match self.paint {
            Paint::Fill(_) => (None, None),
            Paint::Stroke(_, width) => (Some(units(width)), None),
            Paint::Dashes(_, width) => (Some(units(width)), Some(units(width))),
        };
        [
            Some(self.path.as_str().to_owned()),
            width.is_none().then(|| colour.to_string()),
            width.map(|_| colour.to_string()),
            width.map(|width| width.to_string()),
            dash.map(|dash| format!("{dash} {}", 2 * dash)),
            (colour.opacity < 100).then(|| format!("0.{:02}", colour.opacity)),
        ]
    }
}

/// The part of the plane that a picture shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    pub centre: Vec2,
    pub size: Vec2,
}

impl Frame {
    pub fn centred(size: Vec2) -> Self {
        Self { centre: Vec2::ZERO, size }
    }

    /// The least frame that holds this one and `point`.
    pub fn including(self, point: Vec2) -> Self {
        let (low, high) = ((self.centre - self.size / 2.0).min(point), (self.centre + self.size / 2.0).max(point));
        Self { centre: (low + high) / 2.0, size: high - low }
    }

    pub fn view_box(self) -> String {
        let (left, top) = (self.centre.x - self.size.x / 2.0, self.centre.y + self.size.y / 2.0);
        format!("{} {} {} {}", units(left), units(-top), units(self.size.x), units(self.size.y))
    }

    /// Pixels to one unit of the scene, when the frame is fitted in an element of `pixels`.
    pub fn scale(self, pixels: Vec2) -> f32 {
        (pixels / self.size).min_element().max(f32::EPSILON)
    }

    /// The point of the scene under `offset` from the top left of such an element.
    pub fn locate(self, offset: Vec2, pixels: Vec2) -> Vec2 {
        self.centre + (offset - pixels / 2.0) * Vec2::new(1.0, -1.0) / self.scale(pixels)
    }
}

/// Shapes from back to front.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub frame: Frame,
    pub shapes: Vec<Shape>,
}

impl Picture {
    /// What every shape inherits from the group round it.
    pub const GROUP: ([&str; 3], [&str; 3]) =
        (["fill", "stroke-linecap", "stroke-linejoin"], ["none", "round", "round"]);

    pub fn new(frame: Frame) -> Self {
        Self { frame, shapes: Vec::new() }
    }

    pub fn add(&mut self, path: Path, paint: Paint) {
        if !path.is_empty() {
            self.shapes.push(Shape { path, paint });
        }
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
