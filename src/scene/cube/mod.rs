//! Pictures of a cube: solid, with its slices turning, and unfolded.

mod net;
mod solid;
mod stickers;
mod style;

pub use net::Net;
pub use solid::{Grip, Solid};
pub use stickers::Dress;
pub use style::{SCHEMES, Style};
