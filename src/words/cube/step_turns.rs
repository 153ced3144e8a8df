//! What the hands do in a step of a lesson, in words that need no notation.

use super::moves::spoken;
use crate::cube::{Face, Move, Part, Size, Slices, Step, Turn};
use crate::words::{names, say, sentences};

/// Every turn of `step` that is not part of an operation, and each operation by its name.
pub fn turns_in_words(step: &Step, size: Size) -> String {
    let of_part = |repeats: &[Part]| match (repeats[0].operation, repeats.len()) {
        (Some(operation), 1) => vec![say!(lesson.do_operation, operation)],
        (Some(operation), times) => vec![say!(lesson.repeat_operation, operation, times)],
        (None, _) => repeats[0].moves.iter().map(|&step| for_hands(step, size)).collect(),
    };
    let turns = sentences(step.parts.chunk_by(|one, next| one.operation.is_some() && one == next).flat_map(of_part));
    // Without the opening, a reader could make the turns twice: once for the reason, and once for these.
    say!(lesson.here, turns)
}

pub fn is_whole(step: Move, size: Size) -> bool {
    step.slices == Slices::all(size)
}

/// A turn of the whole cube, by where its sides go.
fn hold(step: Move, size: Size) -> String {
    let before = |face: Face| size.face(step.inverse().carry(size, size.centre(face)));
    let [top, front] = [Face::U, Face::F].map(|face| names::face(before(face).side()));
    match [Face::U, Face::F].map(before) {
        [Face::U, _] => say!(lesson.hold_front, front),
        [_, Face::F] => say!(lesson.hold_top, top),
        _ => say!(lesson.hold_both, top, front),
    }
}

/// A face is told by what one sees it do from the front, since "clockwise" is hard to judge on a face that looks away.
pub fn for_hands(step: Move, size: Size) -> String {
    let face = names::face(step.face.side());
    match (step.face, step.turn) {
        _ if is_whole(step, size) => hold(step, size),
        _ if step.slices != Slices::OUTER => say!(lesson.make_move, turn = spoken(step, size)),
        (_, Turn::Half) => say!(lesson.half_turn, face),
        (Face::U, Turn::Clockwise) | (Face::D, Turn::Counterclockwise) => say!(lesson.front_row_left, face),
        (Face::U | Face::D, _) => say!(lesson.front_row_right, face),
        (Face::R, Turn::Clockwise) | (Face::L, Turn::Counterclockwise) => say!(lesson.front_column_up, face),
        (Face::R | Face::L, _) => say!(lesson.front_column_down, face),
        (Face::F, Turn::Clockwise) | (Face::B, Turn::Counterclockwise) => say!(lesson.top_row_right, face),
        (Face::F | Face::B, _) => say!(lesson.top_row_left, face),
    }
}
