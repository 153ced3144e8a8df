//! Playing either puzzle, with no browser in sight: sessions, options, links and saved work.

pub mod cube;
pub mod damage;
pub mod design;
pub mod element;
pub mod fields;

pub mod form;
mod history;
mod hundredths;
pub mod link;
pub mod magic;
pub mod options;
pub mod pictures;
mod playback;
pub mod presentation;
mod puzzle;
mod session;
pub mod snippet;
mod solver_failure;
pub mod stored;
mod summary;

pub use history::History;
pub use playback::{Cue, Glide, Instant, Playback, eased};
pub use puzzle::Puzzle;
pub use session::{Command, Outcome, Session};
pub use solver_failure::SolverFailure;
pub use summary::{End, GameKind, Summary};
