//! Moves and their effects in plain words.

use crate::cube::{Cycle, Kind, Move, Size, Slices, Spin, Turn};
use crate::typed::listed;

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

pub fn kind(kind: Kind, size: Size) -> &'static str {
    match (kind, size.get()) {
        (Kind::Corner, _) => "corner",
        (Kind::WholeEdge, 4) => "edge-two",
        (Kind::WholeEdge, 5) => "edge-three",
        (Kind::WholeEdge, _) => "whole edge",
        (Kind::Edge, 3) => "edge",
        (Kind::Edge, _) => "edge cubelet",
        (Kind::Centre, _) => "centre",
        (Kind::Middle, _) => "middle cubelet",
    }
}

pub fn spin(spin: Spin) -> &'static str {
    ["flip", "clockwise", "half", "counterclockwise"][spin as usize]
}

/// "swaps the edges DL → DR → DB".
pub fn effect(cycle: &Cycle, size: Size) -> String {
    let (noun, names) = (kind(cycle.kind, size), cycle.locations());
    let how = match (cycle.spin, cycle.kind) {
        (Some(Spin::Half), _) => " a half turn",
        (Some(Spin::Clockwise), Kind::Centre) => " a quarter turn clockwise",
        (Some(Spin::Counterclockwise), Kind::Centre) => " a quarter turn counterclockwise",
        (Some(Spin::Clockwise), _) => " clockwise",
        (Some(Spin::Counterclockwise), _) => " counterclockwise",
        _ => "",
    };
    let on_return = match cycle.spin {
        None => String::new(),
        Some(Spin::Flip) => "; each comes back flipped".to_owned(),
        Some(_) => format!("; each comes back rotated{how}"),
    };
    match &names[..] {
        [only] if cycle.spin == Some(Spin::Flip) && cycle.kind == Kind::WholeEdge => {
            format!("flips the {noun} {only}, so its outer cubelets swap")
        }
        [only] if cycle.spin == Some(Spin::Flip) => format!("flips the {noun} {only}"),
        [only] => format!("rotates the {noun} {only}{how}"),
        [one, other] => format!("swaps the {noun}s {one} and {other}{on_return}"),
        _ => format!(
            "{} the {noun}s {}{on_return}",
            if names.len() == 3 { "swaps" } else { "cycles" },
            names.join(" → ")
        ),
    }
}
