//! A cube on its way home, and the moves made so far.

use crate::cube::colours::RealCube;
use crate::cube::model::{Cube, Face, Move, Size, Turn};

#[derive(Clone)]
pub struct Attempt {
    pub size: Size,
    /// Each sticker as the face that it belongs on.
    pub colours: Vec<Face>,
    /// A move is merged with an earlier one of the same slices, if only parallel ones came between.
    pub moves: Vec<Move>,
}

impl Attempt {
    pub fn new(cube: &RealCube) -> Self {
        Self { size: cube.size, colours: cube.colours.clone(), moves: Vec::new() }
    }

    pub fn make(&mut self, moves: &[Move]) {
        self.colours = turned(self.size, &self.colours, moves);
        moves.iter().for_each(|&step| push_merged(&mut self.moves, step, self.size));
    }
}

/// The colours after `moves`.
pub fn turned(size: Size, colours: &[Face], moves: &[Move]) -> Vec<Face> {
    let mut effect = Cube::solved(size);
    moves.iter().for_each(|&step| effect.turn(step));
    (0..colours.len()).map(|place| colours[effect.home(place)]).collect()
}

pub fn push_merged(moves: &mut Vec<Move>, step: Move, size: Size) {
    let step = step.named_from_nearer(size);
    let parallel = (0..moves.len()).rev().take_while(|&at| moves[at].face.axis() == step.face.axis());
    let Some(at) = parallel.into_iter().find(|&at| (moves[at].face, moves[at].slices) == (step.face, step.slices))
    else {
        return moves.push(step);
    };
    match Turn::of(moves[at].turn.quarters() + step.turn.quarters()) {
        Some(turn) => moves[at].turn = turn,
        None => _ = moves.remove(at),
    }
}

pub fn is_solved(size: Size, colours: &[Face]) -> bool {
    colours.chunks(size.get().pow(2)).all(|face| face.iter().all(|&colour| colour == face[0]))
}
