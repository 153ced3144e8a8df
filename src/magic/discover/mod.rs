//! Finds the compound moves, and makes the atlas of shapes. None of this runs in a browser.
//!
//! Folds and shears sort the Magic's states into `islands`. `explore` feels for ways from one to
//! another, off the lattice, as far as `clearance` lets it. `routes` then picks the ones to keep.

mod bridges;
mod clearance;
mod explore;
mod hand_motions;
mod invariants;
mod islands;
mod passage;
mod routes;
mod tables;

pub use invariants::allowed_shapes;
#[cfg(test)]
pub use routes::fewest_moves;
pub use tables::{atlas_table, compound_table};
