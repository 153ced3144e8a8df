//! Folds in plain words. A real toy has no numbers on it, so flat folds are told by stacks and layers.

use super::places;
use crate::magic::{Board, Extent, Fold, Heading, Side, Tile, Tiles, Vector, Way, opposite};
use crate::phrases::{counted, listed};

/// What the marks in the picture of a step mean.
pub const KEY: &str = "Orange tiles move, and a dashed outline is where they land. A solid arrow passes over, on your \
                       side, and a dashed one under. The small bars are a stack that parts, seen from the side.";

fn tiles(tiles: Tiles) -> String {
    let numbers: Vec<String> = tiles.iter().map(|tile| tile.to_string()).collect();
    format!("tile{} {}", if numbers.len() == 1 { "" } else { "s" }, listed(&numbers))
}

fn toward(heading: Heading) -> &'static str {
    match heading {
        Heading::Left => "to the left",
        Heading::Right => "to the right",
        Heading::Up => "upward",
        Heading::Down => "downward",
    }
}

fn course(way: Way) -> String {
    match way {
        Way::Flip(heading, side) => format!("{}, passing {side}", toward(heading)),
        spin => spin.to_string(),
    }
}

/// What a choice does: one fold, or the several of a fold-out.
pub fn step(board: &Board, folds: &[Fold]) -> String {
    if let [fold] = *folds {
        return spoken(board, fold);
    }
    let after = folds
        .iter()
        .try_fold(*board, |board, &fold| board.play_in_place(fold))
        .expect("only legal folds are put into words");
    let moving: Tiles = board.tiles().filter(|&tile| board.pose(tile) != after.pose(tile)).collect();
    let travel =
        moving.iter().fold(Vector::ZERO, |sum, tile| sum.saturating_add(after.centre(tile) - board.centre(tile)));
    let heading =
        Heading::ALL.into_iter().max_by_key(|heading| heading.vector().dot(travel)).expect("there are four headings");
    format!("Fold-out: move {} {}, in {}.", tiles(moving), toward(heading), counted(folds.len(), "fold"))
}

/// An instruction that needs no picture. What stacks and layers cannot tell, it tells by numbers.
pub fn spoken(board: &Board, fold: Fold) -> String {
    if let Some((guided, steps)) = fold.as_compound() {
        return compound(board, guided, steps);
    }
    let extent = if fold.extent == Extent::Quarter { "a quarter turn" } else { "half a turn" };
    match (fold.tiles, fold.way) {
        (None, Way::Flip(heading, side)) if fold.extent == Extent::Half => {
            let heading = if side == Side::Over { heading } else { heading.opposite() };
            format!("Turn the whole puzzle over, {}.", toward(heading))
        }
        (None, way) => format!("Turn the whole puzzle {extent} {}.", course(way)),
        (Some(run), way) if fold.shear => {
            format!("Shear: swing {} {extent} {}, and let the tiles between follow.", tiles(run), course(way))
        }
        (Some(run), way @ Way::Flip(_, side)) if board.faces_viewer() => {
            let passing = board.passing(board.motion(fold).expect("only legal folds are put into words"), side);
            let stop = if fold.extent == Extent::Quarter { ", to a right angle" } else { "" };
            let main = order("Fold", "a flap", &places::flap(board, passing, side), &(course(way) + stop));
            match run - passing {
                Tiles::NONE => main,
                rest => {
                    let (flap, side) = (places::flap(board, rest, side.opposite()), side.opposite());
                    format!("{main} {}", order("Let", "a second flap", &flap, &format!("swing {side} the other way")))
                }
            }
        }
        (Some(run), way) => format!("Turn {} {extent} {}.", tiles(run), course(way)),
    }
}

/// A flap that takes long to tell gets a sentence for each part, once the reader knows what to do with it.
fn order(verb: &str, noun: &str, parts: &[String], manner: &str) -> String {
    const LONGEST_IN_PLACE: usize = 64;
    match parts {
        [flap] if flap.len() <= LONGEST_IN_PLACE => format!("{verb} {flap} {manner}."),
        _ => format!("{verb} {noun} {manner}. That flap has {}.", parts.join(". It also has ")),
    }
}

/// Each joint that changes, by what it comes to.
fn compound(board: &Board, guided: Tile, steps: [i8; 8]) -> String {
    let mut text = format!("Hold tile {} still, and ease tile {guided} round. All at once", opposite(guided));
    for (ends_at, change) in [([2, 2], ", straighten "), ([1, 3], ", bend square "), ([0, 0], ", close ")] {
        let does_so = |tile: &Tile| {
            let step = steps[tile.index()];
            step != 0 && ends_at.contains(&((board.joint(*tile).notch() as i8 + step) & 3))
        };
        let joints: Vec<String> =
            board.tiles().filter(does_so).map(|tile| format!("{tile}–{}", board.next(tile))).collect();
        if !joints.is_empty() {
            text = text + change + &listed(&joints);
        }
    }
    text + "."
}

/// An instruction that goes with its picture, which may show no numbers. In 3D, left and up are no
/// longer the screen's.
pub fn beside_picture(board: &Board, fold: Fold) -> String {
    match fold.tiles {
        Some(_) if fold.as_compound().is_some() => {
            "Compound move: hold the blue-edged tile still, and ease the orange one along the arrow.".to_owned()
        }
        Some(_) if fold.shear => {
            "Swing the two orange parts together along the arrow. They carry the tiles between them.".to_owned()
        }
        Some(_) if !board.faces_viewer() => "Swing the orange part along the arrow.".to_owned(),
        _ => spoken(board, fold),
    }
}

/// The same while the move plays, when there is no orange and no arrow to speak of.
pub fn while_playing(board: &Board, fold: Fold) -> String {
    match fold.tiles {
        Some(_) if fold.as_compound().is_some() => "The hinges turn together.".to_owned(),
        Some(_) if fold.shear => "Two parts swing together, and carry the tiles between them.".to_owned(),
        Some(_) if !board.faces_viewer() => "One part swings, and the rest stays still.".to_owned(),
        _ => spoken(board, fold),
    }
}

/// [`beside_picture`], with what to hold still, for someone who has the toy in hand.
pub fn for_hands(board: &Board, fold: Fold) -> String {
    let instruction = beside_picture(board, fold);
    match fold.tiles.filter(|_| board.faces_viewer() && fold.is_plain()) {
        Some(moving) => match places::anchor(board, moving) {
            Some(anchor) => format!("Hold {anchor} still. {instruction}"),
            None => format!("{instruction} Hold the other layers still."),
        },
        None => instruction,
    }
}
