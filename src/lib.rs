pub mod magic;
mod typed;
pub use typed::TextError;
