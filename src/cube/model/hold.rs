//! The 24 ways to hold a cube.

use super::face::Face;
use super::geometry::Size;
use super::moves::{Move, Slices, Turn};
use super::state::Cube;

/// The effect of each turn of the whole cube. The first is no turn.
pub fn whole_turns(size: Size) -> Vec<Cube> {
    let (mut turns, mut done) = (vec![Cube::solved(size)], 0);
    while done < turns.len() {
        for face in [Face::U, Face::R] {
            let mut next = turns[done].clone();
            next.turn(Move { face, slices: Slices::all(size), turn: Turn::Clockwise });
            if !turns.contains(&next) {
                turns.push(next);
            }
        }
        done += 1;
    }
    turns
}

impl Cube {
    /// The turn of the whole cube that is part of this effect: the one that best accounts for where
    /// its stickers are. A slice move shifts the centres too, so they alone cannot tell.
    pub(crate) fn whole_turn(&self) -> Self {
        let (size, middle) = (self.size(), self.size().get() / 2);
        let is_home = |face| self.colour(size.place(face, middle, middle)) == face;
        if size.has_centres() && Face::ALL.into_iter().all(is_home) {
            return Self::solved(size);
        }
        let misses = |turn: &Self| (0..size.stickers()).filter(|&place| turn.home(place) != self.home(place)).count();
        whole_turns(size).into_iter().min_by_key(misses).expect("there are 24 turns")
    }
}

/// Each way to hold a cube: the fewest turns of the whole that lead to it, and where they take each face.
pub fn holds(size: Size) -> Vec<(Vec<Move>, [Face; 6])> {
    let (mut holds, mut done) = (vec![(Vec::new(), Face::ALL)], 0);
    while done < holds.len() {
        for step in Face::AXES.into_iter().flat_map(|face| Turn::ALL.map(|turn| Move::wide(face, size.get(), turn))) {
            let faces = holds[done].1.map(|face| size.face(step.carry(size, size.centre(face))));
            if holds.iter().all(|(_, known)| *known != faces) {
                holds.push(([&holds[done].0[..], &[step]].concat(), faces));
            }
        }
        done += 1;
    }
    holds
}
