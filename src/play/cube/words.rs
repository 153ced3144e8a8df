//! Moves in plain words.

use crate::cube::{Move, Size, Slices, Turn};
use crate::phrases::listed;

const ORDINALS: [&str; 9] = ["second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

/// "second slice from the right, a quarter turn counterclockwise".
pub fn spoken(step: Move, size: Size) -> String {
    let side = step.face.word();
    let turn = match step.turn {
        Turn::Clockwise => "a quarter turn clockwise",
        Turn::Half => "a half turn",
        Turn::Counterclockwise => "a quarter turn counterclockwise",
    };
    match step.slices.iter().collect::<Vec<_>>()[..] {
        _ if step.slices == Slices::all(size) => format!("the whole cube, {turn} as seen from the {side}"),
        [1] => format!("{side} face, {turn}"),
        [slice] if slice <= 10 => format!("{} slice from the {side}, {turn}", ORDINALS[slice - 2]),
        [slice] => format!("slice {slice} from the {side}, {turn}"),
        _ => {
            let run = |run: std::ops::RangeInclusive<usize>| match run.end() - run.start() {
                0 | 1 => run.map(|slice| slice.to_string()).collect(),
                _ => vec![format!("{} to {}", run.start(), run.end())],
            };
            format!("slices {} from the {side}, {turn}", listed(&step.slices.runs().flat_map(run).collect::<Vec<_>>()))
        }
    }
}
