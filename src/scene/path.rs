use std::f32::consts::{FRAC_PI_2, TAU};

use glam::Vec2;

use super::angles::bearing;

/// SVG units to one tile or cubelet. Whole numbers are then exact enough, and the download needs
/// no float formatting.
const UNIT: f32 = 1000.0;

pub fn units(length: f32) -> i32 {
    (length * UNIT).round_ties_even() as i32
}

/// SVG path data. Points come in with `y` up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path(String);

impl Path {
    pub fn polygon(points: impl IntoIterator<Item = Vec2>) -> Self {
        let mut path = Self::default();
        path.add_polygon(points);
        path
    }

    pub fn line(points: impl IntoIterator<Item = Vec2>) -> Self {
        let mut path = Self::default();
        path.add_line(points);
        path
    }

    pub fn add_polygon(&mut self, points: impl IntoIterator<Item = Vec2>) {
        self.add_line(points);
        if !self.0.is_empty() {
            self.0.push('Z');
        }
    }

    pub fn add_line(&mut self, points: impl IntoIterator<Item = Vec2>) {
        let mut command = 'M';
        for point in points {
            self.add(std::mem::replace(&mut command, ' '), point);
        }
    }

    /// Adds `point` after a path command, or after a space to go on with the last one.
    pub fn add(&mut self, command: char, point: Vec2) {
        self.0.push(command);
        self.add_number(units(point.x));
        self.0.push(' ');
        self.add_number(units(-point.y));
    }

    /// This runs for every point of every frame, where `write!` is several times slower.
    fn add_number(&mut self, number: i32) {
        if number < 0 {
            self.0.push('-');
        }
        let number = number.unsigned_abs();
        let mut place = 10u32.pow(number.checked_ilog10().unwrap_or(0));
        while place > 0 {
            self.0.push(char::from(b'0' + (number / place % 10) as u8));
            place /= 10;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// A rectangle round the origin with rounded corners, counterclockwise.
pub fn rounded(half: Vec2, radius: f32, points_per_corner: usize) -> Vec<Vec2> {
    let mut points = Vec::new();
    for (corner, sign) in [Vec2::ONE, Vec2::new(-1.0, 1.0), -Vec2::ONE, Vec2::new(1.0, -1.0)].into_iter().enumerate() {
        for step in 0..points_per_corner {
            let angle = (corner as f32 + step as f32 / (points_per_corner - 1) as f32) * FRAC_PI_2;
            points.push((half - radius) * sign + bearing(angle) * radius);
        }
    }
    points
}

pub fn circle(centre: Vec2, radius: f32) -> impl Iterator<Item = Vec2> {
    let steps = if radius > 0.5 { 64 } else { 24 };
    (0..steps).map(move |step| centre + bearing(step as f32 * TAU / steps as f32) * radius)
}
