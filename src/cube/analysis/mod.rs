//! What an operation does, in the terms of Mag's glossary.

mod cycle;
mod effect;

pub use self::cycle::{Cycle, Spin};
pub use self::effect::Analysis;
