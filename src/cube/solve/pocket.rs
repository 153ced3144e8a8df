//! The 2x2x2 in the fewest face turns, by a breadth-first search from both ends.
//!
//! The corner DBL stays put, so U, R and F reach every state. None is more than 11 turns from
//! solved, and the two searches meet within about 60,000 states.

use rustc_hash::FxHashMap;

use super::attempt::Attempt;
use crate::cube::model::{Orbit, Shuffle};
use crate::cube::{Face, Move, Turn};

/// For each slot, the home of the sticker that is in it.
type Corners = [u8; 24];

pub fn solve(cube: &Attempt) -> Vec<Move> {
    let orbit = Orbit::corners(cube.size);
    let steps = Face::AXES.into_iter().flat_map(|face| Turn::ALL.map(|turn| Move::outer(face, turn)));
    let steps: Vec<(Move, Shuffle)> = steps.map(|step| (step, orbit.shuffle(step))).collect();

    let roots = [orbit.homes(&cube.colours).0, Shuffle::none().0];
    let mut reached = roots.map(|root| FxHashMap::<Corners, Option<(Corners, Move)>>::from_iter([(root, None)]));
    let mut levels = roots.map(|root| vec![root]);
    // Side 0 spreads out from the cube, and side 1 from the solved one.
    for side in [0, 1].into_iter().cycle().take(12) {
        if let Some(&meeting) = levels[1 - side].iter().find(|&corners| reached[side].contains_key(corners)) {
            let trail = |side: usize| {
                std::iter::successors(reached[side][&meeting], |(parent, _)| reached[side][parent])
                    .map(|(_, step)| step)
                    .collect::<Vec<_>>()
            };
            return trail(0).into_iter().rev().chain(trail(1).into_iter().map(Move::inverse)).collect();
        }
        for corners in std::mem::take(&mut levels[side]) {
            for &(step, effect) in &steps {
                let next = effect.apply(&corners);
                reached[side].entry(next).or_insert_with(|| {
                    levels[side].push(next);
                    Some((corners, step))
                });
            }
        }
    }
    unreachable!("every real 2x2x2 is within 11 turns of solved")
}
