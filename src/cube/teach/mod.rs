//! A solution by a method that can be learned, with a reason for each step.
//!
//! A large cube gets its middles and then its edges, and from there every size goes layer by layer.

mod case;
mod edges;
mod first_layers;
mod last_layer;
mod middles;
mod named_operation;
mod pupil;
mod stage;
mod step;

pub use self::case::{Case, Lift, MiddleKind, Spot};
pub use self::named_operation::NamedOperation;
use self::pupil::Pupil;
pub use self::stage::Stage;
use self::step::undoes_a_turn;
pub use self::step::{Part, Step};
use crate::cube::colours::{RealCube, Unsolvable, UnsolvableKind};
use crate::cube::model::{Face, Move, Size};
use crate::cube::solve::{few_turns, is_solved, turned};

pub fn has_lesson(size: Size) -> bool {
    size.get() <= 5
}

/// Another colour goes first only if so many more of its stickers are in order, or a whole stage more.
const CLEAR_LEAD: usize = 6;
/// The lessons that are tried, for one in which no turn undoes the one before.
const VARIANTS: u64 = 24;

/// The layer of `first_colour` is built first, unless more of another has been built already.
pub fn teach(cube: &RealCube, first_colour: Face) -> Result<Vec<Step>, Unsolvable> {
    let size = cube.size;
    if !has_lesson(size) {
        return Err(UnsolvableKind::NoLesson(size).into());
    }
    if is_solved(size, &cube.colours) {
        return Ok(Vec::new());
    }
    // Nearly one 2x2x2 in fifty is within six turns, and its owner has still come for the method.
    let steps = match few_turns(cube).filter(|moves| size.get() > 2 || moves.len() <= 4) {
        Some(moves) => turn_back(cube, &moves),
        None => by_layers(cube, first_colour),
    };
    let moves: Vec<Move> = steps.iter().flat_map(Step::moves).collect();
    if is_solved(size, &turned(size, &cube.colours, &moves)) {
        Ok(steps)
    } else {
        Err(UnsolvableKind::WrongSolution.into())
    }
}

fn turn_back(cube: &RealCube, moves: &[Move]) -> Vec<Step> {
    let mut pupil = Pupil::new(cube, Face::U, 0);
    pupil.stage = Stage::TurnBack;
    for (made, &step) in moves.iter().enumerate() {
        pupil.watch(&(0..cube.size.stickers()).collect::<Vec<_>>());
        pupil.turn(&[step]);
        pupil.end_step(Case::FewTurns(moves.len() - made));
    }
    pupil.steps
}

fn by_layers(cube: &RealCube, usual: Face) -> Vec<Step> {
    let progress = |colour: Face| {
        let mut steps = lesson(cube, colour, 0).into_iter();
        let first = steps.find(|step| step.holding(cube.size) < step.moves().count()).expect("it is not solved");
        (first.stage, first.built.len() + if colour == usual { CLEAR_LEAD } else { 0 }, colour != usual)
    };
    let has_layers = progress(usual).0 > Stage::Edges;
    let colour = if has_layers { Face::ALL.into_iter().max_by_key(|&colour| progress(colour)) } else { None };
    let lessons = || (0..VARIANTS).map(|variant| lesson(cube, colour.unwrap_or(usual), variant));
    lessons()
        .find(|steps| !undoes_a_turn(cube.size, steps.iter().flat_map(Step::moves)))
        .or_else(|| lessons().next())
        .expect("there are variants")
}

fn lesson(cube: &RealCube, first_colour: Face, variant: u64) -> Vec<Step> {
    let mut pupil = Pupil::new(cube, first_colour, variant);
    if cube.size.get() > 3 {
        middles::solve(&mut pupil);
        edges::join(&mut pupil);
    }
    first_layers::solve(&mut pupil);
    last_layer::solve(&mut pupil);
    first_layers::acknowledge_built(&mut pupil.steps);
    pupil.steps
}
