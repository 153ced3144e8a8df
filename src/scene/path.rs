//! Outlines and lines, as points with `y` up.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::Vec2;

/// SVG units to one tile or cubelet. Whole numbers are then exact enough, and short.
const UNIT: f32 = 1000.0;

pub fn units(length: f32) -> i32 {
    (length * UNIT).round_ties_even() as i32
}

/// Each ends at its last point. Those before it are control points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move(Vec2),
    Line(Vec2),
    Quadratic([Vec2; 2]),
    Cubic([Vec2; 3]),
    Close,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path {
    pub segments: Vec<Segment>,
}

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
        let before = self.segments.len();
        self.add_line(points);
        if self.segments.len() > before {
            self.segments.push(Segment::Close);
        }
    }

    pub fn add_line(&mut self, points: impl IntoIterator<Item = Vec2>) {
        let mut points = points.into_iter();
        self.segments.extend(points.next().map(Segment::Move));
        self.segments.extend(points.map(Segment::Line));
    }

    pub fn is_empty(&self) -> bool {
        self.segments.is_empty()
    }
}

/// A rectangle round the origin with rounded corners, counterclockwise.
pub fn rounded(half: Vec2, radius: f32, points_per_corner: usize) -> Vec<Vec2> {
    let mut points = Vec::new();
    for (corner, sign) in [Vec2::ONE, Vec2::new(-1.0, 1.0), -Vec2::ONE, Vec2::new(1.0, -1.0)].into_iter().enumerate() {
        for step in 0..points_per_corner {
            let angle = (corner as f32 + step as f32 / (points_per_corner - 1) as f32) * FRAC_PI_2;
            points.push((half - radius) * sign + Vec2::from_angle(angle) * radius);
        }
    }
    points
}

pub fn circle(centre: Vec2, radius: f32) -> impl Iterator<Item = Vec2> {
    let steps = if radius > 0.5 { 64 } else { 24 };
    (0..steps).map(move |step| centre + Vec2::from_angle(step as f32 * TAU / steps as f32) * radius)
}
