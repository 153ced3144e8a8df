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
//! What is documented here is kept working in every later release. Hidden items serve the app and
//! its tests, and may change at any time.

#[cfg(feature = "ui")]
#[doc(hidden)]
pub mod api;
pub mod cube;
pub mod magic;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod scene;
#[doc(hidden)]
pub mod typed;
#[cfg(feature = "ui")]
#[doc(hidden)]
pub mod ui;

pub use typed::TextError;
