//! The cube's board, with the editor or a solution beside it.

mod diagnostics;
pub mod editor;
mod excerpt;
mod explanation;
pub mod following;
mod keypad;
mod lesson;
mod looks;
mod masking;
mod net;
mod notation;
mod sheet;
pub mod solver;
mod subtitle;
pub mod workbench;
