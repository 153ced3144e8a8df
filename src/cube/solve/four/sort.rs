//! The first two phases, which bring each pair of opposite colours to an axis of its own.

use std::ops::ControlFlow;

use super::super::attempt::Attempt;
use super::moves::{AllowedNext, Moves, NO_MOVE, is_in_second_phase, is_in_third_phase, is_wide, upper_half};
use crate::cube::model::{SLOTS, Slot, across};
use crate::cube::solve::distances::{Distances, Marks, Mover, ODD, marks, marks_at_home, reachable};
use crate::cube::{Face, Turn};

/// How many ways through the first phase go on to the second,
const OPENINGS: usize = 10_000;
/// and how many through both go on to the third.
const SORTINGS: usize = 150;

/// The second phase marks the top and bottom colours and the right one, and follows the parity of the wings.
const SECOND_COLOURS: [Face; 3] = [Face::U, Face::D, Face::R];

struct Phase {
    movers: Vec<Mover>,
    allowed_next: AllowedNext,
    distances: Distances,
}

pub struct Sorter {
    first: Phase,
    second: Phase,
    upper_half: Vec<Slot>,
}

/// A cube that the search may start from, with its colours renamed so that the pair to go first is right and left.
struct Start {
    hold: usize,
    cube: Attempt,
    first_marks: Marks,
    second_marks: Marks,
    wings: [u8; SLOTS],
}

/// A way through the first phase.
struct Opening<'a> {
    start: &'a Start,
    path: Vec<usize>,
    second_marks: Marks,
}

impl Phase {
    fn new(movers: Vec<Mover>, allowed_next: AllowedNext, goals: &[Marks]) -> Self {
        let distances =
            Distances::to(goals, &allowed_next[NO_MOVE].iter().map(|&number| &movers[number]).collect::<Vec<_>>());
        Self { movers, allowed_next, distances }
    }

    /// Visits each way to a goal that adds exactly `length` moves to `path`.
    fn walk(
        &self,
        marks: Marks,
        length: usize,
        path: &mut Vec<usize>,
        visit: &mut impl FnMut(&[usize]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if length == 0 {
            return visit(path);
        }
        for &number in &self.allowed_next[path.last().copied().unwrap_or(NO_MOVE)] {
            let next = self.movers[number].apply(marks);
            if self.distances.from(next) < length {
                path.push(number);
                self.walk(next, length - 1, path, visit)?;
                path.pop();
            }
        }
        ControlFlow::Continue(())
    }
}

impl Sorter {
    pub fn new(moves: &Moves) -> Self {
        let first =
            Phase::new(moves.movers(|_| false), moves.allowed_next(|_| true), &[marks_at_home(&[Face::R, Face::L])]);
        let movers = moves.movers(|step| is_wide(step) && step.turn != Turn::Half);
        // Its goals are all that the third phase could solve, with the cube held in any way that keeps its first axis.
        let holds = [moves.whole(Face::R, Turn::Clockwise), moves.whole(Face::U, Turn::Half)];
        let later =
            moves.allowed_next(is_in_third_phase).swap_remove(NO_MOVE).into_iter().map(|number| &movers[number]);
        let goals = reachable(marks_at_home(&SECOND_COLOURS), &later.chain(&holds).collect::<Vec<_>>());
        Self {
            first,
            second: Phase::new(movers, moves.allowed_next(is_in_second_phase), &goals),
            upper_half: upper_half(moves),
        }
    }

    /// Some of the shortest ways through both phases, each with its place in `holds`.
    pub fn search(&self, moves: &Moves, holds: &[Attempt]) -> Vec<(usize, Attempt)> {
        let starts: Vec<Start> = holds.iter().enumerate().flat_map(|(hold, cube)| starts(moves, hold, cube)).collect();
        let openings = self.openings(moves, &starts);
        let mut sorted = Vec::new();
        for total in 0.. {
            for Opening { start, path, second_marks } in &openings {
                if path.len() + self.second.distances.from(*second_marks) > total {
                    continue;
                }
                let wings = path.iter().fold(start.wings, |wings, &number| moves.on_wings[number].apply(&wings));
                let mut visit = |whole: &[usize]| {
                    let ending = &whole[path.len()..];
                    // A last move that the third phase could make would only hide a shorter way.
                    let is_padded = ending.last().is_some_and(|&last| is_in_third_phase(moves.all[last]));
                    if !is_padded && self.are_parted(moves, &wings, ending) {
                        let mut cube = start.cube.clone();
                        cube.make(&moves.named(whole));
                        sorted.push((start.hold, cube));
                    }
                    if sorted.len() < SORTINGS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
                };
                if self.second.walk(*second_marks, total - path.len(), &mut path.clone(), &mut visit).is_break() {
                    return sorted;
                }
            }
        }
        sorted
    }

    fn openings<'a>(&self, moves: &Moves, starts: &'a [Start]) -> Vec<Opening<'a>> {
        let mut openings = Vec::new();
        for length in 0.. {
            for start in starts.iter().filter(|start| self.first.distances.from(start.first_marks) <= length) {
                let mut visit = |path: &[usize]| {
                    if !path.last().is_some_and(|&last| is_in_second_phase(moves.all[last])) {
                        let moved = |marks, &number: &usize| self.second.movers[number].apply(marks);
                        let second_marks = path.iter().fold(start.second_marks, moved);
                        openings.push(Opening { start, path: path.to_vec(), second_marks });
                    }
                    if openings.len() < OPENINGS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
                };
                if self.first.walk(start.first_marks, length, &mut Vec::new(), &mut visit).is_break() {
                    return openings;
                }
            }
        }
        openings
    }

    /// Whether after `path` one wing of each edge is in the upper half, and an even number of them belong in the other.
    fn are_parted(&self, moves: &Moves, wings: &[u8; SLOTS], path: &[usize]) -> bool {
        let source =
            |slot: Slot| path.iter().rev().fold(slot, |slot, &number| moves.on_wings[inverse(number)].to(slot));
        let mut homes: Marks = 0;
        for &slot in &self.upper_half {
            let home = usize::from(wings[source(slot)]);
            if homes >> across(home) & 1 == 1 {
                return false;
            }
            homes |= 1 << home;
        }
        self.upper_half.iter().filter(|&&slot| homes >> slot & 1 == 0).count() % 2 == 0
    }
}

fn inverse(number: usize) -> usize {
    number - number % 3 + (2 - number % 3)
}

fn starts(moves: &Moves, hold: usize, cube: &Attempt) -> [Start; 3] {
    [None, Some(Face::U), Some(Face::F)].map(|about| {
        let mut cube = cube.clone();
        if let Some(face) = about {
            cube.colours.iter_mut().for_each(|colour| *colour = Face::toward(face.carry(colour.normal())));
        }
        let wings = moves.wings.homes(&cube.colours);
        Start {
            hold,
            first_marks: marks(&moves.middles, &cube.colours, &[Face::R, Face::L]),
            second_marks: marks(&moves.middles, &cube.colours, &SECOND_COLOURS) | if wings.is_odd() { ODD } else { 0 },
            wings: wings.0,
            cube,
        }
    })
}
