//! All but the top layer. Each piece is first brought to the top, and from there goes home.

use super::pupil::{Piece, Pupil, SIDES, right_of, turns};
use super::{Case, NamedOperation, Stage, Step};
use crate::cube::Face::{self, D, F, L, R, U};
use crate::cube::model::holds;

pub fn solve(pupil: &mut Pupil) {
    if pupil.size.get() == 2 {
        agree_with_corners(pupil);
    }
    turn_first_colour_down(pupil);
    if pupil.size.get() == 2 {
        return bottom_corners(pupil);
    }
    line_up_bottom(pupil);
    cross(pupil);
    bottom_corners(pupil);
    side_edges(pupil);
}

/// A layer that its owner has finished is often left a turn away from its middles.
fn line_up_bottom(pupil: &mut Pupil) {
    let has_cross = |pupil: &Pupil| SIDES.iter().all(|&side| pupil.is_home(&[D, side]));
    if let Some(quarters) = (1..4).find(|&quarters| pupil.trying(&turns(D, quarters), has_cross)) {
        pupil.watch_pieces(&SIDES.map(|side| vec![D, side]));
        pupil.turn(&turns(D, quarters));
        pupil.end_step(Case::FirstIsTurned(pupil.given(D)));
    }
}

/// The steps that only put the first colour in place must not announce a stage that is done already.
pub fn acknowledge_built(steps: &mut [Step]) {
    for at in (1..steps.len()).rev() {
        let next = steps[at].clone();
        let step = &mut steps[at - 1];
        step.case = match step.case {
            Case::FirstCorner(colour) | Case::FirstMiddle(colour) if step.stage < next.stage => {
                Case::FirstIsBuilt(colour)
            }
            Case::FirstIsTurned(colour) => Case::FirstIsTurned(colour),
            _ => continue,
        };
        (step.stage, step.built) = (next.stage, next.built);
    }
}

fn turn_first_colour_down(pupil: &mut Pupil) {
    let (size, first) = (pupil.size, pupil.first_colour);
    let is_home = |place: &usize| pupil.colours[*place] == size.face(*place);
    let is_guide = |&place: &usize| match size.get() {
        2 => size.cubelet(place).places().iter().all(is_home),
        _ => size.is_middle(place),
    };
    let guides: Vec<usize> =
        (0..size.stickers()).filter(|&place| pupil.colours[place] == first).filter(is_guide).collect();
    pupil.stage = if size.get() == 2 { Stage::BottomCorners } else { Stage::Cross };
    pupil.watch(&guides);
    pupil.hold(first.opposite(), if first.axis() == F.axis() { U } else { F });
    let first = pupil.given(D);
    pupil.end_step(if size.get() == 2 { Case::FirstCorner(first) } else { Case::FirstMiddle(first) });
}

/// With no middles to go by, the face that has most of the first colour's corners in order becomes the bottom.
fn agree_with_corners(pupil: &mut Pupil) {
    let size = pupil.size;
    let in_order = |faces: &[Face; 6]| {
        let is_home = |&own: &usize| faces[pupil.colours[own] as usize] == size.face(own);
        let firsts = (0..size.stickers()).filter(|&place| pupil.colours[place] == pupil.first_colour);
        firsts.filter(|&place| size.cubelet(place).places().iter().all(is_home)).count()
    };
    let best = holds(size).into_iter().map(|(_, faces)| faces).max_by_key(in_order);
    pupil.rename(best.expect("there are ways to hold a cube"));
}

/// A side for which `is_it` is true.
fn side_where(pupil: &Pupil, is_it: impl Fn(Face) -> bool) -> Option<Face> {
    pupil.sides().into_iter().find(|&side| is_it(side))
}

fn top_edge(side: Face) -> Piece {
    vec![U, side]
}

pub fn top_corner(side: Face) -> Piece {
    vec![U, side, right_of(side)]
}

pub fn has_colours(piece: &[Face], colours: &[Face]) -> bool {
    colours.iter().all(|colour| piece.contains(colour))
}

/// Points out the piece with these colours, which is at one of the places that `locate` gives.
fn watch_on_top(pupil: &mut Pupil, colours: &[Face], locate: fn(Face) -> Piece) {
    let side = side_where(pupil, |side| has_colours(&pupil.piece_at(&locate(side)), colours));
    pupil.watch_pieces(&[locate(side.expect("the piece is on top"))]);
}

fn cross(pupil: &mut Pupil) {
    pupil.stage = Stage::Cross;
    while SIDES.iter().any(|&side| !pupil.is_home(&[D, side])) {
        let is_wanted = |location: &[Face]| pupil.piece_at(location).contains(&D) && !pupil.is_home(location);
        if let Some(side) = side_where(pupil, |side| is_wanted(&[U, side])) {
            let piece = pupil.piece_at(&[U, side]);
            pupil.hold(U, if piece[0] == D { piece[1] } else { piece[0] });
            place_cross_edge(pupil);
        } else if let Some(side) = side_where(pupil, |side| is_wanted(&[side, right_of(side)])) {
            pupil.hold(U, side);
            let colours = pupil.all_given(&pupil.piece_at(&[F, R]));
            pupil.watch_pieces(&[vec![F, R]]);
            pupil.turn(&[turns(R, 1), turns(U, 1), turns(R, 3)].concat());
            pupil.end_step(Case::CrossEdgeAtSide(colours));
        } else {
            pupil.hold(U, side_where(pupil, |side| is_wanted(&[D, side])).expect("the edge is somewhere"));
            let colours = pupil.all_given(&pupil.piece_at(&[D, F]));
            pupil.watch_pieces(&[vec![D, F]]);
            pupil.turn(&turns(F, 2));
            pupil.end_step(Case::CrossEdgeBelow(colours));
        }
    }
}

fn place_cross_edge(pupil: &mut Pupil) {
    watch_on_top(pupil, &[D, F], top_edge);
    let faces_up = SIDES.iter().any(|&side| pupil.piece_at(&[U, side]) == [D, F]);
    pupil.turn_top_until(|pupil| has_colours(&pupil.piece_at(&[U, if faces_up { F } else { R }]), &[D, F]));
    if faces_up {
        pupil.turn(&turns(F, 2));
    } else {
        pupil.perform(NamedOperation::Tuck);
    }
    pupil.end_step(Case::CrossEdgeOnTop { bottom: pupil.given(D), front: pupil.given(F), faces_up });
}

fn bottom_corners(pupil: &mut Pupil) {
    pupil.stage = Stage::BottomCorners;
    let corner = |side: Face| vec![D, side, right_of(side)];
    while SIDES.iter().any(|&side| !pupil.is_home(&corner(side))) {
        let is_on_top =
            |colours: &[Face]| SIDES.iter().any(|&at| has_colours(&pupil.piece_at(&top_corner(at)), colours));
        if let Some(side) = side_where(pupil, |side| is_on_top(&corner(side))) {
            pupil.hold(U, side);
            watch_on_top(pupil, &[D, F, R], top_corner);
            pupil.turn_top_until(|pupil| has_colours(&pupil.piece_at(&[U, F, R]), &[D, F, R]));
            let (facing, operation) = match pupil.piece_at(&[U, F, R])[..] {
                [D, ..] => (U, NamedOperation::TopDrop),
                [_, D, _] => (F, NamedOperation::FrontDrop),
                _ => (R, NamedOperation::RightDrop),
            };
            pupil.perform(operation);
            pupil.end_step(Case::CornerOnTop { colours: pupil.all_given(&[D, F, R]), facing });
        } else {
            pupil.hold(U, side_where(pupil, |side| !pupil.is_home(&corner(side))).expect("a corner is not home"));
            let colours = pupil.all_given(&pupil.piece_at(&[D, F, R]));
            pupil.watch_pieces(&[vec![D, F, R]]);
            pupil.perform(NamedOperation::RightDrop);
            pupil.end_step(Case::CornerBelow(colours));
        }
    }
}

fn side_edges(pupil: &mut Pupil) {
    pupil.stage = Stage::SecondLayer;
    while let Some(wrong) = side_where(pupil, |side| !pupil.is_home(&[side, right_of(side)])) {
        if let Some(side) = side_where(pupil, |side| !pupil.piece_at(&[U, side]).contains(&U)) {
            pupil.hold(U, pupil.piece_at(&[U, side])[1]);
            place_side_edge(pupil);
        } else {
            let is_stuck = |side: Face| {
                let location = [side, right_of(side)];
                !pupil.is_home(&location) && !pupil.piece_at(&location).contains(&U)
            };
            pupil.hold(U, side_where(pupil, is_stuck).unwrap_or(wrong));
            let colours = pupil.all_given(&pupil.piece_at(&[F, R]));
            pupil.watch_pieces(&[vec![F, R]]);
            pupil.perform(NamedOperation::RightInsert);
            pupil.end_step(Case::SideEdgeStuck(colours));
        }
    }
}

fn place_side_edge(pupil: &mut Pupil) {
    let is_on_top = |upper: Face| SIDES.iter().any(|&side| pupil.piece_at(&[U, side]) == [upper, F]);
    let (toward, operation) =
        if is_on_top(R) { (R, NamedOperation::RightInsert) } else { (L, NamedOperation::LeftInsert) };

    watch_on_top(pupil, &[toward, F], top_edge);
    pupil.turn_top_until(|pupil| pupil.piece_at(&[U, toward.opposite()]) == [toward, F]);
    pupil.perform(operation);
    pupil.end_step(Case::SideEdgeOnTop { front: pupil.given(F), other: pupil.given(toward), toward });
}
