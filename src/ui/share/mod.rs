//! Sharing: a link to copy, and a dialog in which an author designs a figure.

mod design;
mod dialog;
mod files;
mod preview;

pub use dialog::{SolutionOffer, link_row, share_tool};
