//! Cubes of any size: Mag's notation and the standard one, what an operation does, and solvers.

mod analysis;
mod face;
mod geometry;
mod moves;
mod notation;
mod operation;
mod rewrite;
mod solver;
mod state;

pub use geometry::Size;
pub use notation::{Notation, NotationError, Notice};
pub use operation::Operation;
pub use solver::{Unsolvable, solve};
pub use state::Cube;

#[doc(hidden)]
pub use {
    analysis::{Analysis, Cycle, Kind, Spin},
    face::Face,
    geometry::{Cubelet, Place},
    moves::{Move, Slices, Turn},
    notation::MAX_BYTES,
    solver::{check, setup_for},
};
