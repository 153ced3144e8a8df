//! A cube on screen. The board and the player know nothing of the page around them.

mod board;
mod driver;
mod page;
mod player;

pub use page::Page;
pub use player::mount;
