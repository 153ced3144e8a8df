//! Cubes of any size: Mag's notation and the standard one, what an operation does, and solvers.
//!
//! Text is read into an [`Operation`], which can be walked move by move, translated, explained and
//! applied to a [`Cube`]. [`solve()`] finds the way back from a cube's colours.

// Each of these builds only on those above it.
mod model;

mod notation;

mod analysis;

mod colours;

mod solve;

mod teach;

pub use analysis::Cycle;
pub(crate) use analysis::{Analysis, Spin};
pub use colours::Unsolvable;
pub(crate) use colours::{
    FaceOrder, Listing, Reading, RealCube, Sample, Scheme, UnsolvableKind, guess_colour, read_colours, reordered,
    sources, with_faces_turned,
};
pub use model::{Cube, Face, Move, Size, Turn};
pub(crate) use model::{
    Cubelet, Facelets, FaceletsError, Kind, PartialFacelets, Place, SizeError, Slices, holds, whole_turns,
};
pub(crate) use notation::{
    Counts, Detected, ErrorKind, MAX_BYTES, MovePart, NoticeKind, UnknownNotation, detect, move_set,
};
pub use notation::{Notation, NotationError, Notice, Operation};
pub use solve::solve;
pub(crate) use solve::{Pattern, random_state, scramble, solve_real, solve_to};
pub(crate) use teach::{Case, Lift, MiddleKind, NamedOperation, Part, Spot, Stage, Step, has_lesson, teach};
