//! Pictures of the Magic, and the places on them that fold.

mod art;
mod depth;
mod figure;
mod grab;
mod handles;
mod knobs;
pub mod map;
mod outline;
mod preview;
mod rings;
mod slab;

pub use art::Art;
pub use figure::{Figure, Look, Swing};
pub use grab::Grab;
pub use handles::{Answer, Handle, Handles, Role};
pub use outline::{outline, sketch_picture, tile_picture};
