//! Playing a cube.

mod embed;
pub mod foreign;
mod link;
mod run;
mod script;
mod session;
pub mod words;

pub use link::Shared;
pub use run::Run;
pub use script::{Field, Script};
pub use session::{Action, Rewrite, Session};
