//! Playing the Magic.

pub mod embed;
pub mod finder;
mod game;
mod link;
mod pilot;
mod session;
pub mod words;

pub use game::{Game, MAX_FOLDS, Step};
pub use link::Shared;
pub use pilot::{Method, Pilot, Wish};
pub use session::{Action, Session};
