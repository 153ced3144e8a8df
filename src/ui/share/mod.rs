//! Sharing: a dialog that copies a link, and in which an author designs a figure.

mod captions;
mod clipboard;
mod design;
mod dialog;
mod files;
mod outcome;
mod preview;
mod qr;
mod selection;
mod sending;
mod settings;

pub use dialog::{SolutionOffer, share_tool};
