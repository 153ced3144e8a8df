//! Yew components, and the thin layer over the browser.
//!
//! Only what has state of its own is a component. The rest are plain functions that return
//! `Html`, which cost far fewer bytes to download.

mod address;
mod browser;
mod clock;
mod controls;
mod copy;
pub mod cube;
mod download;
mod drag;
mod element;
mod icons;
pub mod magic;
mod page;
mod picture;
mod share;
mod transport;
mod worker;

pub use browser::mount_page;
pub use element::Host;
