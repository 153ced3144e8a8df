//! The 27 outer-block turns of a 4x4x4, by number. A wide turn of the left, bottom or back is not among
//! them, since it differs from the opposite one only in how the cube ends up held.

use crate::cube::model::{Orbit, Shuffle};
use crate::cube::solve::distances::Mover;
use crate::cube::{Face, Move, Size, Slices, Turn};

/// For each move that may have come last, and then for none, those that may come next.
pub type AllowedNext = Vec<Vec<usize>>;

/// Stands for the last move, before there is one.
pub const NO_MOVE: usize = 27;

pub struct Moves {
    pub size: Size,
    /// Three turns each of three blocks on each axis.
    pub all: Vec<Move>,
    pub middles: Orbit,
    pub wings: Orbit,
    pub on_wings: Vec<Shuffle>,
}

impl Moves {
    pub fn new(size: Size) -> Self {
        let blocks = Face::AXES.into_iter().flat_map(|face| [(face, 1), (face.opposite(), 1), (face, 2)]);
        let all: Vec<Move> =
            blocks.flat_map(|(face, depth)| Turn::ALL.map(|turn| Move::wide(face, depth, turn))).collect();
        let (middles, wings) = (Orbit::middles(size).next().expect("a 4x4x4 has middles"), Orbit::edges(size, 2));
        Self { size, on_wings: all.iter().map(|&step| wings.shuffle(step)).collect(), all, middles, wings }
    }

    /// What each does to marked middles.
    pub fn movers(&self, changes_parity: fn(Move) -> bool) -> Vec<Mover> {
        self.all.iter().map(|&step| Mover::new(&self.middles.shuffle(step), changes_parity(step))).collect()
    }

    /// What a turn of the whole cube does to them.
    pub fn whole(&self, face: Face, turn: Turn) -> Mover {
        Mover::new(&self.middles.shuffle(Move::wide(face, 4, turn)), false)
    }

    /// Parallel moves can be made in any order, so only one order is allowed.
    pub fn allowed_next(&self, is_allowed: fn(Move) -> bool) -> AllowedNext {
        let may_follow = |last: usize, next: usize| last / 9 != next / 9 || last / 3 < next / 3;
        let after = |last| (0..NO_MOVE).filter(|&next| is_allowed(self.all[next]) && may_follow(last, next)).collect();
        (0..=NO_MOVE).map(after).collect()
    }

    pub fn named(&self, numbers: &[usize]) -> Vec<Move> {
        numbers.iter().map(|&number| self.all[number]).collect()
    }
}

pub fn is_wide(step: Move) -> bool {
    step.slices != Slices::OUTER
}

pub fn is_in_second_phase(step: Move) -> bool {
    !is_wide(step) || step.turn == Turn::Half || step.face == Face::R
}

pub fn is_in_third_phase(step: Move) -> bool {
    step.turn == Turn::Half || !is_wide(step) && step.face.axis() != Face::R.axis()
}

/// The slots that the third phase's moves can take a wing to from the first: one on each edge.
pub fn upper_half(moves: &Moves) -> Vec<usize> {
    let (mut slots, mut done) = (vec![0], 0);
    while done < slots.len() {
        for &number in &moves.allowed_next(is_in_third_phase)[NO_MOVE] {
            let next = moves.on_wings[number].to(slots[done]);
            if !slots.contains(&next) {
                slots.push(next);
            }
        }
        done += 1;
    }
    slots
}
