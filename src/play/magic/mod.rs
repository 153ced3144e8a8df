//! Playing the Magic.

mod action;
pub mod challenges;
pub mod embed;
pub mod finder;
mod game;
mod link;
mod pilot;
mod session;
pub mod shapes;
mod toy;
pub mod voyage;
pub mod words;

pub use action::Action;
pub use game::{Game, MAX_FOLDS, Step};
pub use link::Shared;
pub use pilot::{Aim, Errand, Method, Pilot, Wish, by_hand};
pub use session::Session;
