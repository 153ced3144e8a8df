//! Yew components, and the thin layer over the browser.
//!
//! Only what has state of its own is a component. The rest are plain functions that return
//! `Html`, which cost far fewer bytes to download.

mod address;
mod browser;
mod clock;
mod controls;
mod copy;
mod icons;
pub mod magic;
mod picture;
mod transport;

pub use browser::mount_page;
