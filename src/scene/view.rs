//! Where a puzzle is looked at from.

use glam::{Mat3, Vec2, Vec3};

/// Degrees that a drag of one tile or cubelet turns the view.
const DRAG_RATE: f32 = 40.0;
/// The view stops short of turning upside down.
const HIGHEST: f32 = 86.0;

/// The camera's place on a globe round the puzzle, in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// Up from the horizon.
    pub latitude: f32,
    /// Round to the right, from straight in front.
    pub longitude: f32,
}

impl View {
    pub fn rotation(self) -> Mat3 {
        Mat3::from_axis_angle(Vec3::X, self.latitude.to_radians())
            * Mat3::from_axis_angle(Vec3::Y, -self.longitude.to_radians())
    }

    /// The view after the puzzle is dragged this far.
    pub fn dragged(self, by: Vec2) -> Self {
        Self {
            latitude: (self.latitude - by.y * DRAG_RATE).clamp(-HIGHEST, HIGHEST),
            longitude: self.longitude - by.x * DRAG_RATE,
        }
    }
}
