//! A solution by a method that can be learned, with a reason for each step.
//!
//! A large cube gets its middles and then its edges, and from there every size goes layer by layer.

mod case;
mod edges;
mod first_layers;
mod last_layer;
mod middles;
mod pupil;
mod stage;
mod step;
mod trick;

pub use self::case::{Case, Lift, MiddleKind, Spot};
use self::pupil::Pupil;
pub use self::stage::Stage;
pub use self::step::{Part, Step};
pub use self::trick::Trick;
use crate::cube::colours::{RealCube, Reason, Unsolvable};
use crate::cube::model::{Face, Move, Size};
use crate::cube::solve::{is_solved, turned};

pub fn has_lesson(size: Size) -> bool {
    size.get() <= 5
}

/// The layer of `first_colour` is built first.
pub fn teach(cube: &RealCube, first_colour: Face) -> Result<Vec<Step>, Unsolvable> {
    let size = cube.size;
    if !has_lesson(size) {
        return Err(Reason::NoLesson(size).into());
    }
    if is_solved(size, &cube.colours) {
        return Ok(Vec::new());
    }
    let mut pupil = Pupil::new(cube, first_colour);
    if size.get() > 3 {
        middles::solve(&mut pupil);
        edges::join(&mut pupil);
    }
    first_layers::solve(&mut pupil);
    last_layer::solve(&mut pupil);
    let moves: Vec<Move> = pupil.steps.iter().flat_map(Step::moves).collect();
    if is_solved(size, &turned(size, &cube.colours, &moves)) {
        Ok(pupil.steps)
    } else {
        Err(Reason::WrongSolution.into())
    }
}
