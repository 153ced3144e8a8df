//! Rubik's Magic: its rules, its text forms and its solver, in exact integers.

mod assemble;
mod board;
mod fold;
mod joint;
mod lattice;
mod layout;
mod motion;
mod network;
mod pose;
mod position;
mod refusal;
mod search;
mod shear;
mod state;
mod strings;
mod sweep;
mod text;
mod tile;
mod transform;

pub use board::Board;
pub use fold::Fold;
pub use position::{Family, Position};
pub use refusal::Refusal;
pub use search::NoRoute;

#[doc(hidden)]
pub use {
    fold::{Extent, Heading, Moves, Side, Way},
    joint::{Edge, Sense},
    lattice::{Axis, Vector},
    layout::Cell,
    motion::Motion,
    network::{Link, Network},
    refusal::Reason,
    search::{Frontier, Search, Survey},
    state::State,
    text::{Misread, Reading, Sketch, read_folds, write_folds},
    tile::{MAX_TILES, Tile, Tiles},
    transform::{Maneuver, Transform},
};
