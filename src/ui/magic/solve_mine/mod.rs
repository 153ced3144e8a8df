//! "Solve mine": all that is for someone with a real toy in their hands.

mod bunched;
pub mod finder;
mod found;
pub mod pages;
mod pasting;
mod questions;
mod steps;
mod stringing;
mod strings;
mod stuck;
mod threading;
mod trouble;
