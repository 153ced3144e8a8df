//! Playing either puzzle, with no browser in sight: history, playback and links.

pub mod cube;
pub mod embed;
mod history;
pub mod link;
pub mod magic;
mod playback;

pub use history::History;
pub use playback::{Cue, Glide, Instant, Playback, Speed};
