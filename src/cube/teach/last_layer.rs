//! The top layer, with the two parities that only a 4x4x4 can have there.

use super::first_layers::{has_colours, top_corner};
use super::pupil::{Pupil, SIDES, right_of, turns};
use super::{Case, NamedOperation, Stage};
use crate::cube::Face::{self, B, F, L, R, U};

pub fn solve(pupil: &mut Pupil) {
    let has_edges = pupil.size.get() > 2;
    if has_edges {
        top_cross(pupil);
    }
    place_corners(pupil);
    twist_corners(pupil);
    if has_edges {
        top_edges(pupil);
    }
}

fn sides_where(is_it: impl Fn(Face) -> bool) -> Vec<Face> {
    SIDES.into_iter().filter(|&side| is_it(side)).collect()
}

fn watch_edges(pupil: &mut Pupil) {
    pupil.watch_pieces(&SIDES.map(|side| vec![U, side]));
}

fn top_cross(pupil: &mut Pupil) {
    pupil.stage = Stage::TopCross;
    let top = pupil.given(U);
    let facing_up = |pupil: &Pupil| sides_where(|side| pupil.piece_at(&[U, side])[0] == U);
    loop {
        watch_edges(pupil);
        let (wanted, operation, case): (&[Face], _, _) = match facing_up(pupil)[..] {
            [] => (&[], NamedOperation::Cross, Case::NoEdgeUp(top)),
            [one, other] if one == other.opposite() => (&[R, L], NamedOperation::Cross, Case::Line(top)),
            [_, _] => (&[B, L], NamedOperation::Angle, Case::Angle(top)),
            [_, _, _, _] => return,
            _ => (&[], NamedOperation::FlipParity, Case::OddEdgesUp(top)),
        };
        let is_ready = |pupil: &Pupil| {
            let sides = facing_up(pupil);
            !sides.contains(&F) && has_colours(&sides, wanted)
        };
        if is_ready(pupil) {
            pupil.avoid_undoing(operation);
        }
        pupil.turn_top_until(is_ready);
        pupil.perform(operation);
        pupil.end_step(case);
    }
}

fn place_corners(pupil: &mut Pupil) {
    pupil.stage = Stage::PlaceCorners;
    let misplaced =
        |pupil: &Pupil| sides_where(|side| !has_colours(&pupil.piece_at(&top_corner(side)), &top_corner(side)));
    loop {
        pupil.watch_pieces(&SIDES.map(top_corner));
        let fewest = (0..4).map(|quarters| pupil.trying(&turns(U, quarters), misplaced).len()).min();
        pupil.turn_top_until(|pupil| Some(misplaced(pupil).len()) == fewest);
        let [one, other] = misplaced(pupil)[..] else {
            return pupil.end_step(Case::CornersInOrder);
        };
        let case = if one == other.opposite() {
            Case::CornersAcross
        } else {
            pupil.hold(U, if right_of(one) == other { one } else { other });
            Case::CornersSideBySide
        };
        if pupil.avoid_undoing(NamedOperation::CornerSwap) {
            pupil.turn(&turns(U, 3));
        }
        pupil.perform(NamedOperation::CornerSwap);
        if case == Case::CornersSideBySide {
            pupil.turn_top_until(|pupil| misplaced(pupil).is_empty());
        }
        pupil.end_step(case);
    }
}

fn twist_corners(pupil: &mut Pupil) {
    pupil.stage = Stage::TwistCorners;
    pupil.watch_pieces(&SIDES.map(top_corner));
    let faces_up = |pupil: &Pupil, side: Face| pupil.piece_at(&top_corner(side))[0] == U;
    // The whole cube turns for the first, since the step before may have ended with the top.
    if let Some(&side) = sides_where(|side| !faces_up(pupil, side)).first() {
        pupil.hold(U, side);
    }
    while !SIDES.iter().all(|&side| faces_up(pupil, side)) {
        pupil.turn_top_until(|pupil| !faces_up(pupil, F));
        while !faces_up(pupil, F) {
            pupil.perform(NamedOperation::Twist);
        }
    }
    pupil.turn_top_until(|pupil| pupil.is_home(&top_corner(F)));
    pupil.end_step(Case::TwistedCorners(pupil.given(U)));
}

fn top_edges(pupil: &mut Pupil) {
    pupil.stage = Stage::TopEdges;
    let at_home = |pupil: &Pupil| sides_where(|side| pupil.is_home(&[U, side]));
    loop {
        let (front, operation, case) = match at_home(pupil)[..] {
            [] => {
                let brings_one_home = |&front: &Face| {
                    let mut tried = pupil.clone();
                    tried.hold(U, front);
                    tried.perform(NamedOperation::EdgeCycle);
                    !at_home(&tried).is_empty()
                };
                // On a 4x4x4 all four may have to go round, and then one way of cycling three brings none home.
                match SIDES.into_iter().find(brings_one_home) {
                    Some(front) => (front, NamedOperation::EdgeCycle, Case::NoEdgeHome(NamedOperation::EdgeCycle)),
                    None => (F, NamedOperation::BackCycle, Case::NoEdgeHome(NamedOperation::BackCycle)),
                }
            }
            [side] => {
                let front = side.opposite();
                let operation = if pupil.piece_at(&[U, front])[1] == right_of(front) {
                    NamedOperation::BackCycle
                } else {
                    NamedOperation::EdgeCycle
                };
                (front, operation, Case::OneEdgeHome(operation))
            }
            [one, other] if one != other.opposite() => {
                (one.opposite(), NamedOperation::SwapParity, Case::NeighboursSwapped)
            }
            [_, _] => {
                (sides_where(|side| !pupil.is_home(&[U, side]))[0], NamedOperation::SwapParity, Case::OppositesSwapped)
            }
            _ => return,
        };
        pupil.hold(U, front);
        watch_edges(pupil);
        pupil.perform(operation);
        pupil.end_step(case);
    }
}
