//! Where a face is in a photo, and the colours of its stickers there.

use glam::{Mat2, Vec2};

use crate::cube::{Face, Sample, Size};

/// A sticker is sampled at this many points each way,
const POINTS: u8 = 9;
/// over this share of its cell, which keeps clear of the plastic when the grid is a little off.
const SPREAD: f32 = 0.44;

/// The corners of a face, in pixels, clockwise from its top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outline(pub [Vec2; 4]);

/// Four bytes for each pixel, row by row.
pub struct Photo {
    pub width: usize,
    pub pixels: Vec<u8>,
}

impl Outline {
    /// A square in the middle of a photo.
    pub fn within(photo: Vec2) -> Self {
        let corners = [Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::ONE, Vec2::new(-1.0, 1.0)];
        Self(corners.map(|corner| photo / 2.0 + corner * 0.42 * photo.min_element()))
    }

    /// The same with one corner moved, unless the outline would then cross itself or cave in.
    pub fn with_corner(self, corner: usize, to: Vec2) -> Self {
        let mut corners = self.0;
        corners[corner] = to;
        let side = |at: usize| corners[(at + 1) % 4] - corners[at % 4];
        if (0..4).all(|at| side(at).perp_dot(side(at + 1)) > 1.0) { Self(corners) } else { self }
    }

    /// Where a point of the face is, in perspective. Its top left is 0, and its bottom right is 1 each way.
    pub fn at(self, point: Vec2) -> Vec2 {
        let [first, right, far, below] = self.0;
        let tilt = Mat2::from_cols(right - far, below - far).inverse() * (first - right + far - below);
        let (across, down) = (right * (1.0 + tilt.x) - first, below * (1.0 + tilt.y) - first);
        (first + across * point.x + down * point.y) / (1.0 + tilt.dot(point))
    }
}

/// The middle of each sticker of a face, in the order of facelets, as a point for [`Outline::at`].
pub fn sticker_middles(size: Size) -> impl Iterator<Item = Vec2> {
    let side = size.get();
    (0..side * side).map(move |at| (Vec2::new((at % side) as f32, (at / side) as f32) + 0.5) / side as f32)
}

impl Photo {
    /// Each is a median, so that a glint or a maker's logo does not tint it.
    pub fn samples(&self, outline: Outline, size: Size) -> Vec<Sample> {
        let offset = |step: u8| (f32::from(step) / f32::from(POINTS - 1) - 0.5) * SPREAD / size.get() as f32;
        let offsets = (0..POINTS).flat_map(|row| (0..POINTS).map(move |column| Vec2::new(offset(column), offset(row))));
        let sample = |middle: Vec2| {
            let mut pixels: Vec<&[u8]> =
                offsets.clone().map(|offset| self.pixel(outline.at(middle + offset))).collect();
            [0, 1, 2].map(|channel| {
                pixels.sort_unstable_by_key(|pixel| pixel[channel]);
                pixels[pixels.len() / 2][channel]
            })
        };
        sticker_middles(size).map(sample).collect()
    }

    fn pixel(&self, point: Vec2) -> &[u8] {
        let height = self.pixels.len() / 4 / self.width;
        let (column, row) = ((point.x as usize).min(self.width - 1), (point.y as usize).min(height - 1));
        &self.pixels[4 * (row * self.width + column)..][..4]
    }
}

/// Whether two shots differ by no more than a camera's noise and the shake of a hand.
pub fn look_alike(one: &[Sample], other: &[Sample]) -> bool {
    const NOISE: u8 = 24;
    let is_same =
        |(one, other): &(&Sample, &Sample)| (0..3).all(|channel| one[channel].abs_diff(other[channel]) <= NOISE);
    4 * one.iter().zip(other).filter(is_same).count() > 3 * one.len()
}

/// The face that a file's name tells, as `cube-U.jpg`, `up.png` and `front face.jpg` do.
pub fn face_named(file: &str) -> Option<Face> {
    let name = file.rsplit_once('.').map_or(file, |(name, _)| name).to_ascii_lowercase();
    let face_of = |word: &str| match word {
        "up" | "upper" => Some(Face::U),
        "down" | "lower" => Some(Face::D),
        "rear" => Some(Face::B),
        _ => Face::ALL.into_iter().find(|face| face.side() == word || face.to_string().eq_ignore_ascii_case(word)),
    };
    name.rsplit(['.', '-', '_', ' ']).find_map(|word| face_of(word.trim_end_matches(|c: char| c.is_ascii_digit())))
}
