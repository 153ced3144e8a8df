//! Pictures of a cube: solid, with its slices turning, and flat.

mod arrows;
mod flat;
mod hit;
mod mask;
mod names;
pub mod other_stages;
mod projection;
mod solid;
mod stage;
mod stickers;
mod style;

pub use flat::Flat;
pub use mask::{Mask, MaskError};
pub use projection::Projection;
pub use stage::MaskStage;
pub use stickers::{Appearance, Emphasis};
pub use style::{Layout, Overlay, SCHEMES, Style};
