//! Random moves and states to start from.

use crate::cube::colours::RealCube;
use crate::cube::model::{Cube, Face, Facelets, Move, Orbit, SLOTS, Size, Slices, Turn};
use crate::cube::notation::Operation;

/// Random turns, no two in a row on one axis, each of some outer slices together.
pub fn scramble(size: Size, seed: u64) -> Operation {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut axis = random.usize(..3);
    let step = |_| {
        axis = (axis + random.usize(1..3)) % 3;
        let face = if random.bool() { Face::AXES[axis] } else { Face::AXES[axis].opposite() };
        Move { face, slices: Slices::span(1, random.usize(1..=size.get() / 2)), turn: Turn::ALL[random.usize(..3)] }
    };
    Operation::of((0..(20 * size.get() - 35).max(14)).map(step), size)
}

/// Any state that turns can reach, each as likely as any other.
pub fn random_state(size: Size, seed: u64) -> Facelets {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut facelets = Facelets::from(&Cube::solved(size));
    let mut assemble = |orbit: Orbit, facelets: &mut Facelets| {
        let (slots, mut homes) = (orbit.first_slots(), orbit.first_slots());
        random.shuffle(&mut homes);
        for (&slot, home) in slots.iter().zip(homes) {
            let mut places = orbit.stickers(slot).to_vec();
            places.rotate_left(random.usize(..SLOTS / slots.len()));
            places.into_iter().zip(orbit.colours(home)).for_each(|(place, colour)| facelets.paint(place, colour));
        }
    };
    Orbit::wings(size).chain(Orbit::middles(size)).for_each(|orbit| assemble(orbit, &mut facelets));
    // As few as one in twelve of the ways to put a cube together can be solved.
    loop {
        assemble(Orbit::corners(size), &mut facelets);
        Orbit::central_edges(size).into_iter().for_each(|orbit| assemble(orbit, &mut facelets));
        if RealCube::of(&facelets).is_ok() {
            return facelets;
        }
    }
}
