//! Pictures with their words, as files: one position, a sheet of steps, and the frames of an animation.

pub mod film;
mod still;

pub use still::Exportable;
