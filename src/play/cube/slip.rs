//! The way back to a lesson or a solution, for a real cube that has had one wrong turn.

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;

use super::run::Run;
use crate::cube::{Cube, Face, Move, Operation, PartialFacelets, RealCube, Size, Slices, Turn, has_lesson, holds};

/// Steps of a guide. The longest lesson has fewer, and a large cube is slow to compare.
pub const MOST_COMPARED: usize = 700;
/// A longer list of turns to take back would bring a slip of its own.
const MOST_TAKEN_BACK: usize = 30;
/// A person may be so many moves ahead of the page, or behind it.
const USUAL_LAG: usize = 2;
/// Or they make a whole step of a lesson from its card, while the page is at one end of it.
const LARGEST_LAG: usize = 55;

#[derive(Debug, PartialEq)]
pub struct WayBack {
    pub turns: Vec<Move>,
    /// How many of the guide's moves are made, once those turns are.
    pub made: usize,
}

/// The fewest turns that take back the latest moves of `run`, and then at most one wrong turn, to bring the `real` cube
/// to one of its steps. The page is at `cursor`. If it was entered in another hold, they begin by turning all of it.
pub fn way_back(run: &Run, cursor: usize, real: &PartialFacelets) -> Option<WayBack> {
    let size = real.size();
    // Larger cubes have too many stickers and slices to try between two taps.
    if !has_lesson(size) || real.complete().is_none_or(|cube| RealCube::of(&cube).is_err()) {
        return None;
    }
    [USUAL_LAG, LARGEST_LAG].into_iter().find_map(|lag| NearSteps::of(run, cursor, lag).way_in_any_hold(real))
}

/// A guide's cubes, worked out once for all the ways to hold a real one.
struct NearSteps {
    cursor: usize,
    /// The steps that the real cube may have come to.
    reached: RangeInclusive<usize>,
    /// For each move that leads up to those, by its place: the turn that takes it back, and that turn's effect.
    inverses: BTreeMap<usize, (Move, Cube)>,
    steps: Vec<PartialFacelets>,
    /// Each cube that is at most one turn from a step near the cursor, with that turn and that step.
    within_a_turn: HashMap<Vec<Option<Face>>, (Option<Move>, usize)>,
}

impl NearSteps {
    fn of(run: &Run, cursor: usize, lag: usize) -> Self {
        let (size, length) = (run.start.size(), run.operation.len());
        let reached = cursor.saturating_sub(lag)..=length.min(cursor + lag);
        let near = reached.start().saturating_sub(MOST_TAKEN_BACK)..=*reached.end();
        let inverses = near.clone().filter_map(|index| run.operation.move_at(index)).map(Move::inverse);
        let inverses = near.clone().zip(inverses.map(|turn| (turn, effect(size, Some(turn))))).collect();
        let near: Vec<_> = near.rev().map(|made| (made, run.facelets(made))).collect();
        let mut within_a_turn = HashMap::new();
        for turn in [None].into_iter().chain(every_turn(size).map(Some)) {
            let undone = effect(size, turn.map(Move::inverse));
            for (made, step) in &near {
                within_a_turn.entry(step.after(&undone).colours().to_vec()).or_insert((turn, *made));
            }
        }
        let steps = (0..=length.min(MOST_COMPARED)).map(|made| run.facelets(made)).collect();
        Self { cursor, reached, inverses, steps, within_a_turn }
    }

    fn way_in_any_hold(&self, real: &PartialFacelets) -> Option<WayBack> {
        let size = real.size();
        let after_hold = |(hold, _): (Vec<Move>, _)| {
            let way = self.way_from(&real.after(&Operation::of(hold.clone(), size).effect()))?;
            Some(WayBack { turns: [hold, way.turns].concat(), ..way })
        };
        self.way_from(real)
            .or_else(|| holds(size).into_iter().skip(1).filter_map(after_hold).min_by_key(|way| way.turns.len()))
    }

    fn way_from(&self, real: &PartialFacelets) -> Option<WayBack> {
        // They may have moved through the guide without their cube, however far.
        let alike = (0..self.steps.len()).filter(|&made| self.steps[made] == *real);
        if let Some(made) = alike.min_by_key(|made| made.abs_diff(self.cursor)) {
            return Some(WayBack { turns: Vec::new(), made });
        }
        self.reached.clone().filter_map(|reached| self.taking_back(real, reached)).min_by_key(|way| way.turns.len())
    }

    /// The way for a `real` cube that has `reached` this step.
    fn taking_back(&self, real: &PartialFacelets, reached: usize) -> Option<WayBack> {
        let mut earlier = self.inverses.range(..reached).rev().take(MOST_TAKEN_BACK);
        let (mut cube, mut turns) = (real.clone(), Vec::new());
        loop {
            if let Some(&(last_turn, made)) = self.within_a_turn.get(cube.colours()) {
                turns.extend(last_turn);
                return Some(WayBack { turns, made });
            }
            let (_, (taken_back, effect)) = earlier.next()?;
            cube = cube.after(effect);
            turns.push(*taken_back);
        }
    }
}

/// Those of an outer block, of one inner slice, and of the whole cube.
fn every_turn(size: Size) -> impl Iterator<Item = Move> {
    let depths = 1..=size.get().div_ceil(2);
    let blocks = depths.clone().map(|depth| Slices::span(1, depth));
    let inner = depths.skip(1).map(|depth| Slices::span(depth, depth));
    blocks.chain(inner).chain([Slices::all(size)]).flat_map(|slices| {
        let turns = [Turn::Clockwise, Turn::Counterclockwise, Turn::Half];
        Face::ALL.into_iter().flat_map(move |face| turns.map(|turn| Move { face, slices, turn }))
    })
}

fn effect(size: Size, turn: Option<Move>) -> Cube {
    let mut cube = Cube::solved(size);
    turn.into_iter().for_each(|turn| cube.turn(turn));
    cube
}
