//! What a state is: tiles, joints, poses, boards and directions. Nothing here moves.

mod board;
mod direction;
mod joint;
mod lattice;
mod layout;
mod pose;
mod state;
mod tile;

pub use board::Board;
pub use direction::{Heading, Side, Way};
pub use joint::{Edge, Joint, Sense};
pub use lattice::{Axis, Vector, packed, turned};
pub use layout::{Cell, RingSizeError};
pub use pose::Pose;
pub use state::State;
pub use tile::{MAX_TILES, Tile, Tiles};
