//! A lesson: its stages, the operations to learn, and what to look for and do in each step.

use std::fmt::{self, Display, Formatter};

use super::colours::ColourNames;
use crate::cube::{Case, Face, Lift, MiddleKind, NamedOperation, Pattern, Size, Spot, Stage, Step};
use crate::words::{names, say, sentences};

impl Display for NamedOperation {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Lift => say!(operation.lift),
            Self::CornerLift => say!(operation.corner_lift),
            Self::Pair => say!(operation.pair),
            Self::Tuck => say!(operation.tuck),
            Self::RightDrop => say!(operation.right_drop),
            Self::FrontDrop => say!(operation.front_drop),
            Self::TopDrop => say!(operation.top_drop),
            Self::RightInsert => say!(operation.right_insert),
            Self::LeftInsert => say!(operation.left_insert),
            Self::Cross => say!(operation.cross),
            Self::Angle => say!(operation.angle),
            Self::CornerSwap => say!(operation.corner_swap),
            Self::Twist => say!(operation.twist),
            Self::EdgeCycle => say!(operation.edge_cycle),
            Self::BackCycle => say!(operation.back_cycle),
            Self::FlipParity => say!(operation.flip_parity),
            Self::SwapParity => say!(operation.swap_parity),
        })
    }
}

impl Display for Pattern {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Checkerboard => say!(pattern.checkerboard),
            Self::SixSpots => say!(pattern.six_spots),
            Self::CubeInCube => say!(pattern.cube_in_cube),
            Self::Superflip => say!(pattern.superflip),
        })
    }
}

impl Display for Stage {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::TurnBack => say!(lesson_stage.turn_back),
            Self::Middles => say!(lesson_stage.middles),
            Self::Edges => say!(lesson_stage.edges),
            Self::Cross => say!(lesson_stage.cross),
            Self::BottomCorners => say!(lesson_stage.bottom_corners),
            Self::SecondLayer => say!(lesson_stage.second_layer),
            Self::TopCross => say!(lesson_stage.top_cross),
            Self::PlaceCorners => say!(lesson_stage.place_corners),
            Self::TwistCorners => say!(lesson_stage.twist_corners),
            Self::TopEdges => say!(lesson_stage.top_edges),
        })
    }
}

pub fn aim_of(stage: Stage) -> String {
    match stage {
        Stage::TurnBack => say!(lesson_stage.turn_back_aim),
        Stage::Middles => say!(lesson_stage.middles_aim),
        Stage::Edges => say!(lesson_stage.edges_aim),
        Stage::Cross => say!(lesson_stage.cross_aim),
        Stage::BottomCorners => say!(lesson_stage.bottom_corners_aim),
        Stage::SecondLayer => say!(lesson_stage.second_layer_aim),
        Stage::TopCross => say!(lesson_stage.top_cross_aim),
        Stage::PlaceCorners => say!(lesson_stage.place_corners_aim),
        Stage::TwistCorners => say!(lesson_stage.twist_corners_aim),
        Stage::TopEdges => say!(lesson_stage.top_edges_aim),
    }
}

/// What to look for, and why the moves help.
pub fn advice(step: &Step, size: Size, colours: &ColourNames) -> String {
    let exception = step.has_extra_hold.then(|| say!(lesson.extra_hold));
    sentences(exception.into_iter().chain([rule(&step.case, size, colours)]))
}

fn rule(case: &Case, size: Size, colours: &ColourNames) -> String {
    let middle = if size.get() == 3 { say!(lesson.centre) } else { say!(lesson.middle) };
    match *case {
        Case::FewTurns(count) => say!(lesson.few_turns, count),
        Case::Lift { lift, is_face_begun } => lifting(lift, is_face_begun, colours),
        Case::LiftHalfway { lift: Lift { colour, kind, operation, from, .. }, has_unfinished_middle } => {
            let (colour, cubelet, from) = (colours.get(colour), middle_cubelet(kind), spot(from, Face::F));
            if has_unfinished_middle {
                say!(lesson.lift_halfway, colour, cubelet, from, operation)
            } else {
                say!(lesson.lift_halfway_breaking, colour, cubelet, from, operation)
            }
        }
        Case::TwoWings(ref edge) => {
            say!(lesson.two_wings, colours = colours.list(edge), operation = NamedOperation::Pair)
        }
        Case::OneWingBackwards(ref edge) => {
            say!(lesson.one_wing_backwards, colours = colours.list(edge), operation = NamedOperation::Pair)
        }
        Case::NoWings(ref edge) => {
            say!(lesson.no_wings, colours = colours.list(edge), operation = NamedOperation::Pair)
        }
        Case::WingToTurn(ref edge) => {
            say!(lesson.wing_to_turn, colours = colours.list(edge), operation = NamedOperation::Pair)
        }
        Case::LastEdgeBackwards(ref edge) => say!(
            lesson.last_edge_backwards,
            colours = colours.list(edge),
            pair = NamedOperation::Pair,
            operation = NamedOperation::FlipParity
        ),
        Case::FirstCorner(first) => say!(lesson.first_corner, colour = colours.get(first)),
        Case::FirstMiddle(first) => say!(lesson.first_middle, middle, colour = colours.get(first)),
        Case::FirstIsBuilt(first) => say!(lesson.first_is_built, colour = colours.get(first)),
        Case::FirstIsTurned(first) => say!(lesson.first_is_turned, colour = colours.get(first)),
        Case::CrossEdgeAtSide(ref edge) => say!(lesson.cross_edge_at_side, colours = colours.list(edge)),
        Case::CrossEdgeBelow(ref edge) => say!(lesson.cross_edge_below, colours = colours.list(edge)),
        Case::CrossEdgeOnTop { bottom, front, faces_up } => {
            let (bottom, front, colours) = (colours.get(bottom), colours.get(front), colours.list(&[bottom, front]));
            let way_home = if faces_up {
                say!(lesson.cross_edge_faces_up, bottom)
            } else {
                say!(lesson.cross_edge_faces_you, bottom, operation = NamedOperation::Tuck)
            };
            sentences([say!(lesson.cross_edge_on_top, colours, bottom, middle, front), way_home])
        }
        Case::CornerOnTop { colours: ref corner, facing } => {
            let bottom = colours.get(corner[0]);
            let way_home = match facing {
                Face::U => say!(lesson.corner_faces_up, bottom, operation = NamedOperation::TopDrop),
                Face::F => say!(lesson.corner_faces_you, bottom, operation = NamedOperation::FrontDrop),
                _ => say!(lesson.corner_faces_right, bottom, operation = NamedOperation::RightDrop),
            };
            sentences([say!(lesson.corner_on_top, colours = colours.list(corner), bottom), way_home])
        }
        Case::CornerBelow(ref corner) => {
            say!(lesson.corner_below, colours = colours.list(corner), operation = NamedOperation::RightDrop)
        }
        Case::SideEdgeStuck(ref edge) => {
            say!(lesson.side_edge_stuck, colours = colours.list(edge), operation = NamedOperation::RightInsert)
        }
        Case::SideEdgeOnTop { front, other, toward } => {
            let (front, other, colours) = (colours.get(front), colours.get(other), colours.list(&[front, other]));
            let operation = if toward == Face::R { NamedOperation::RightInsert } else { NamedOperation::LeftInsert };
            let [side, far] = [toward, toward.opposite()].map(|own| names::side(own.side()));
            say!(lesson.side_edge_on_top, colours, front, middle, other, operation, side, far)
        }
        Case::NoEdgeUp(top) => say!(lesson.no_edge_up, top = colours.get(top), operation = NamedOperation::Cross),
        Case::Line(top) => say!(lesson.line, top = colours.get(top), operation = NamedOperation::Cross),
        Case::Angle(top) => say!(lesson.angle, top = colours.get(top), operation = NamedOperation::Angle),
        Case::OddEdgesUp(top) => {
            say!(lesson.odd_edges_up, top = colours.get(top), operation = NamedOperation::FlipParity)
        }
        Case::CornersInOrder => say!(lesson.corners_in_order),
        Case::CornersAcross => say!(lesson.corners_across, operation = NamedOperation::CornerSwap),
        Case::CornersSideBySide => say!(lesson.corners_side_by_side, operation = NamedOperation::CornerSwap),
        Case::TwistedCorners(top) => {
            say!(lesson.twisted_corners, top = colours.get(top), operation = NamedOperation::Twist)
        }
        Case::NoEdgeHome(operation) => say!(lesson.no_edge_home, operation),
        Case::OneEdgeHome(operation) => {
            let home = if operation == NamedOperation::BackCycle { Face::R } else { Face::L };
            say!(lesson.one_edge_home, operation, side = names::side(home.side()))
        }
        Case::NeighboursSwapped => {
            say!(lesson.neighbours_swapped, operation = NamedOperation::SwapParity, cycle = NamedOperation::EdgeCycle)
        }
        Case::OppositesSwapped => say!(lesson.opposites_swapped, operation = NamedOperation::SwapParity),
    }
}

fn lifting(Lift { colour, kind, operation, from, gap }: Lift, is_face_begun: bool, colours: &ColourNames) -> String {
    let (colour, cubelet) = (colours.get(colour), middle_cubelet(kind));
    let hold = if is_face_begun {
        say!(lesson.hold_begun_face, colour, cubelet)
    } else {
        say!(lesson.hold_new_face, colour, cubelet)
    };
    let lift = say!(lesson.lift, colour, operation, from = spot(from, Face::F), gap = spot(gap, Face::U));
    let side_effect = (kind == MiddleKind::NextToCentre).then(|| say!(lesson.lift_moves_diagonals));
    sentences([hold, lift].into_iter().chain(side_effect))
}

fn middle_cubelet(kind: MiddleKind) -> String {
    match kind {
        MiddleKind::Any => say!(lesson.any_middle_cubelet),
        MiddleKind::NextToCentre => say!(lesson.next_to_centre),
        MiddleKind::Diagonal => say!(lesson.diagonal_to_centre),
    }
}

/// Where a sticker is on the top or the front, as in "back left".
fn spot(Spot { right, up }: Spot, face: Face) -> String {
    let side = names::side(if right > 0 { Face::R } else { Face::L }.side());
    let level = match (face, up > 0) {
        (Face::U, true) => names::side(Face::B.side()),
        (Face::U, false) => names::side(Face::F.side()),
        (_, true) => say!(lesson.upper),
        (_, false) => say!(lesson.lower),
    };
    match (right, up) {
        (0, _) => level,
        (_, 0) => side,
        _ => say!(lesson.spot, level, side),
    }
}
