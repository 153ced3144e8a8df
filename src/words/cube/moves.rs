//! Moves in plain words.

use std::ops::RangeInclusive;

use crate::cube::{Move, Size, Slices, Turn};
use crate::words::{listed, names, say};

/// "second slice from the right, a quarter turn counterclockwise".
pub fn spoken(step: Move, size: Size) -> String {
    let side = names::side(step.face.side());
    let turn = match step.turn {
        Turn::Clockwise => say!(turn.clockwise),
        Turn::Half => say!(turn.half),
        Turn::Counterclockwise => say!(turn.counterclockwise),
    };
    match step.slices.iter().collect::<Vec<_>>()[..] {
        _ if step.slices == Slices::all(size) => say!(turn.whole_cube, turn, side),
        [1] => say!(turn.face, turn, face = names::face(step.face.side())),
        [slice] if 2 * slice == size.get() + 1 => say!(turn.middle_slice, side, turn),
        [slice] if slice <= 10 => say!(turn.near_slice, side, turn, ordinal = names::ordinal(&slice.to_string())),
        [slice] => say!(turn.far_slice, slice, side, turn),
        _ => {
            let run = |run: RangeInclusive<usize>| match run.end() - run.start() {
                0 | 1 => run.map(|slice| slice.to_string()).collect(),
                _ => vec![say!(turn.range, first = run.start(), last = run.end())],
            };
            say!(turn.slices, side, turn, slices = listed(step.slices.runs().flat_map(run)))
        }
    }
}
