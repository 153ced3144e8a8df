//! The toy as hands find it: which moves a press on an edge, or a drag of a tile, can mean.

mod choice;
mod cues;
mod drag;
mod fan;
mod grip;
mod grips;
mod sign;

pub use choice::{Choice, Kind};
pub use fan::Fan;
pub use grip::{Answer, Grip};
pub use grips::Grips;
