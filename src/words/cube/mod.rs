//! Cubes in words.

mod colours;
mod cycles;
mod goal;
mod lesson;
mod moves;
mod narration;
mod notation;
mod remarks;
mod step_turns;

pub use colours::{ColourNames, why_unsolvable};
pub use cycles::cycle_in;
pub use goal::task;
pub use lesson::{advice, aim_of};
pub use moves::spoken;
pub use remarks::corrected;
pub use step_turns::{for_hands, is_whole, turns_in_words};
