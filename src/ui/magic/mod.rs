//! The Magic on screen. The board and the player know nothing of the page around them.

mod board;
mod driver;
mod handles;
mod page;
mod player;

pub use page::Page;
pub use player::mount;
