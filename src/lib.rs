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
#![cfg_attr(not(all(feature = "web", feature = "tables")), allow(dead_code, unused_imports))]

pub mod cube;
mod export;
#[cfg(feature = "web")]
mod js;
pub mod magic;

mod play;
mod scene;
mod typed;
mod words;

// The entry points of `src/bin`. They are no part of the promise above.
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod api;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod element;
#[cfg(any(test, feature = "tables"))]
#[doc(hidden)]
pub mod tables;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod ui;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod worker;

// These checks need private items, so they are built as part of the crate.
#[cfg(any(test, fuzzing))]
#[path = "../tests/fuzz/checks.rs"]
pub mod fuzz;
#[cfg(test)]
#[path = "../tests/rules/mod.rs"]
mod tests;

#[cfg(feature = "web")]
#[doc(hidden)]
pub use js::JsTranslation;
pub use magic::TextError;
