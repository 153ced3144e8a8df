//! The third phase, which leaves a cube that turns as a 3x3x3 does.

use super::super::attempt::Attempt;
use super::moves::{AllowedNext, Moves, NO_MOVE, is_in_third_phase, is_wide};
use super::pairs::{PairTable, Pairs};
use crate::cube::model::{Orbit, across, is_odd};
use crate::cube::solve::distances::{Distances, Marks, Mover, ODD, marks, marks_at_home, reachable};
use crate::cube::{Face, Turn};

/// How many reductions go on to the 3x3x3,
const REDUCTIONS: usize = 3;
/// unless it has one, and has looked at this many states.
const MOST_LOOKS: usize = 500_000;

pub struct Reducer {
    /// They mark one colour of each pair, and follow whether two edges would be left swapped.
    movers: Vec<Mover>,
    allowed_next: AllowedNext,
    middles: Distances,
    pairs: PairTable,
    corners: Orbit,
}

/// One search in progress.
struct Walk<'a> {
    reducer: &'a Reducer,
    path: Vec<usize>,
    looks: usize,
}

impl Reducer {
    pub fn new(moves: &Moves) -> Self {
        let (movers, allowed_next) = (moves.movers(is_wide), moves.allowed_next(is_in_third_phase));
        let holds = [moves.whole(Face::R, Turn::Half), moves.whole(Face::U, Turn::Half)];
        let goals = reachable(marks_at_home(&Face::AXES), &holds.each_ref());
        let middles =
            Distances::to(&goals, &allowed_next[NO_MOVE].iter().map(|&number| &movers[number]).collect::<Vec<_>>());
        Self { movers, allowed_next, middles, pairs: PairTable::new(moves), corners: Orbit::corners(moves.size) }
    }

    /// Some of the shortest reductions of any of these cubes.
    pub fn search(&self, moves: &Moves, mut sorted: Vec<(usize, Attempt)>) -> Vec<(usize, Attempt)> {
        let states: Vec<(Marks, Pairs)> = sorted.iter_mut().map(|(_, cube)| self.read(moves, cube)).collect();
        let mut walk = Walk { reducer: self, path: Vec::new(), looks: 0 };
        let mut reduced = Vec::new();
        for total in 0.. {
            for ((hold, cube), (marks, pairs)) in sorted.iter().zip(&states) {
                if cube.moves.len() + self.middles.from(*marks).max(self.pairs.distance(pairs)) > total {
                    continue;
                }
                if walk.finds(*marks, pairs, total - cube.moves.len()) {
                    let mut cube = cube.clone();
                    cube.make(&moves.named(&std::mem::take(&mut walk.path)));
                    reduced.push((*hold, cube));
                }
                if reduced.len() == REDUCTIONS || !reduced.is_empty() && walk.looks > MOST_LOOKS {
                    return reduced;
                }
            }
        }
        reduced
    }

    /// The second phase may have left the top and bottom colours at the front and back. They are renamed if so.
    fn read(&self, moves: &Moves, cube: &mut Attempt) -> (Marks, Pairs) {
        if cube.colours[moves.size.centre(Face::U)].axis() != Face::U.axis() {
            cube.colours.iter_mut().for_each(|colour| *colour = Face::toward(Face::R.carry(colour.normal())));
        }
        let wings = moves.wings.homes(&cube.colours);
        let edge = |slot: usize| self.pairs.upper.iter().position(|&own| own == slot || own == across(slot));
        let edges: Vec<_> = self.pairs.upper.iter().map(|&slot| edge(wings.to(slot))).collect();
        let is_swapped = is_odd(&edges) != self.corners.is_swapped(&self.corners.homes(&cube.colours));
        (marks(&moves.middles, &cube.colours, &Face::AXES) | if is_swapped { ODD } else { 0 }, self.pairs.pairs(&wings))
    }
}

impl Walk<'_> {
    /// Whether there is a way in exactly `length` moves, which are then left in `path`.
    fn finds(&mut self, marks: Marks, pairs: &Pairs, length: usize) -> bool {
        if length == 0 {
            return true;
        }
        let reducer = self.reducer;
        for &number in &reducer.allowed_next[self.path.last().copied().unwrap_or(NO_MOVE)] {
            let marks = reducer.movers[number].apply(marks);
            if reducer.middles.from(marks) >= length {
                continue;
            }
            let pairs = reducer.pairs.after(pairs, number);
            self.looks += 1;
            if reducer.pairs.distance(&pairs) < length {
                self.path.push(number);
                if self.finds(marks, &pairs, length - 1) {
                    return true;
                }
                self.path.pop();
            }
        }
        false
    }
}
