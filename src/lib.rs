//! Rubik's Magic and cubes of any size: exact rules, notations and solvers.
//!
//! ```
//! use ringfold::magic::{Board, Position};
//!
//! let board: Board = ". 3* 4 / 1 2* 5 / 8 7* 6".parse()?;
//! for fold in board.solve(&Position::goal().board())? {
//!     println!("{fold}");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What is documented here is kept working in every later release.

// Much is private and serves only the app, so only a build with all of it can tell what is unused.
#![cfg_attr(not(all(feature = "api", feature = "ui")), allow(dead_code, unused_imports))]

mod angle;
pub mod cube;
pub mod magic;
mod phrases;
mod play;
mod scene;
mod typed;

/// Whether this is the bundle of a bare figure, which shows no words and must be small. What it
/// cannot read, it hands to the player's bundle.
const IS_BARE_FIGURE: bool = cfg!(all(feature = "element", not(feature = "ui"), target_arch = "wasm32"));

/// The smaller bundles of the Magic's element do without its compound moves, and hand on what needs them.
const HAS_COMPOUNDS: bool = cfg!(any(feature = "compounds", not(feature = "element"), not(target_arch = "wasm32")));

// The entry points of the bundles in `src/bin`. They are no part of the promise above.
#[cfg(feature = "api")]
#[doc(hidden)]
pub mod api;
#[cfg(feature = "element")]
#[doc(hidden)]
pub mod element;
#[cfg(feature = "ui")]
#[doc(hidden)]
pub mod ui;

// These checks need private items, so they are built as part of the crate.
#[cfg(any(test, fuzzing))]
#[path = "../tests/fuzz/checks.rs"]
pub mod fuzz;
#[cfg(test)]
#[path = "../tests/rules/mod.rs"]
mod tests;

pub use typed::TextError;
