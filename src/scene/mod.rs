//! State and time in, sorted shapes out. The live board, thumbnails and exported files all draw here.

mod angles;
mod camera;
mod colour;
pub mod cube;
pub mod export;
mod glyphs;
pub mod magic;
mod path;
mod picture;

pub use camera::{Camera, Orbit, Plane};
pub use colour::Colour;
pub use path::{Path, units};
pub use picture::{Frame, Paint, Picture, Shape};

/// `f32::clamp` prints its bounds when it panics, which adds 8 KB of float formatting to the download.
pub fn within(value: f32, low: f32, high: f32) -> f32 {
    value.max(low).min(high)
}
