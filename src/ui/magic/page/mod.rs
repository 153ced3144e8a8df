//! The Magic's board, with the panel beside it.

mod advice;
mod big_steps;
mod moves;
mod own_pictures;
mod transforms;
mod walkthrough;
pub mod workbench;
