//! The way back to a lesson or a solution, for a real cube that has had one wrong turn.

use std::collections::HashMap;

use super::run::Run;
use crate::cube::{Cube, Face, Move, Operation, PartialFacelets, RealCube, Size, Slices, Turn, has_lesson, holds};

/// Steps of a guide. The longest lesson has fewer, and a large cube is slow to compare.
pub const MOST_COMPARED: usize = 700;
/// A longer list of turns to take back would bring a slip of its own.
const MOST_TAKEN_BACK: usize = 30;
/// A person may be so many moves ahead of the page, or behind it.
const LARGEST_LAG: usize = 2;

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
    let after_hold = |(hold, _): (Vec<Move>, _)| {
        let way = way_as_held(run, cursor, &real.after(&Operation::of(hold.clone(), size).effect()))?;
        Some(WayBack { turns: [hold, way.turns].concat(), ..way })
    };
    way_as_held(run, cursor, real)
        .or_else(|| holds(size).into_iter().skip(1).filter_map(after_hold).min_by_key(|way| way.turns.len()))
}

fn way_as_held(run: &Run, cursor: usize, real: &PartialFacelets) -> Option<WayBack> {
    let (size, length) = (real.size(), run.operation.len());
    // They may have moved through the guide without their cube, however far.
    let alike = (0..=length.min(MOST_COMPARED)).filter(|&made| run.facelets(made) == *real);
    if let Some(made) = alike.min_by_key(|made| made.abs_diff(cursor)) {
        return Some(WayBack { turns: Vec::new(), made });
    }
    let last = length.min(cursor + LARGEST_LAG);
    let near = cursor.saturating_sub(MOST_TAKEN_BACK + LARGEST_LAG)..=last;
    let steps: HashMap<_, _> = near.map(|made| (run.facelets(made).colours().to_vec(), made)).collect();
    let last_turns: Vec<(Option<Move>, Cube)> =
        [None].into_iter().chain(every_turn(size).map(Some)).map(|turn| (turn, effect(size, turn))).collect();

    let way_from = |reached: usize| {
        let mut earlier = (0..reached).rev().take(MOST_TAKEN_BACK).filter_map(|index| run.operation.move_at(index));
        let (mut cube, mut turns) = (real.clone(), Vec::new());
        loop {
            for (last_turn, effect) in &last_turns {
                if let Some(&made) = steps.get(cube.after(effect).colours()) {
                    turns.extend(last_turn);
                    return Some(WayBack { turns, made });
                }
            }
            let taken_back = earlier.next()?.inverse();
            cube = cube.after(&effect(size, Some(taken_back)));
            turns.push(taken_back);
        }
    };
    (cursor.saturating_sub(LARGEST_LAG)..=last).filter_map(way_from).min_by_key(|way| way.turns.len())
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
