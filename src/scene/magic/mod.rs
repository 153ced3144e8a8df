//! Pictures of the Magic, and the places on them that fold.

mod art;
mod depth;
mod draw;
mod face;
mod figure;
mod groups;
mod hands;
mod highlighting;
mod highlights;
mod insert;
pub mod map;
pub mod marks;
mod mismatch;
mod outline;
mod preview;
pub mod side_view;
mod slab;
mod strings;
pub mod threading;
mod troubles;

pub use art::{Art, Edition, OwnPicture, OwnPictures};
pub use figure::{Figure, Look, Showing, Swing};
pub use hands::{Answer, Choice, Fan, Grip, Grips, Kind};
pub use highlights::Highlights;
pub use insert::insert;
pub use mismatch::mismatch_picture;
pub use outline::{outline, sketch_picture, stack_picture, tile_picture};
pub use troubles::Trouble;
