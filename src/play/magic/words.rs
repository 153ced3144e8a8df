//! Boards in plain words, for captions and screen readers.

use super::game::Game;
use crate::magic::{Board, Fold, Position, Tile, twist};
use crate::phrases::{capitalized, counted};
use crate::scene::magic::Kind;

pub const BOARD_KEYS: &str =
    "Arrow keys go between edges. Enter folds, Shift and Enter folds away from you, and Space lists every move there.";

/// What a kind of move is, if its name does not say.
pub fn about(kind: Kind) -> Option<&'static str> {
    match kind {
        Kind::Shear => Some("A shear rolls a doubled part along, like the track of a tank. Press an edge."),
        Kind::Compound => Some("In a compound move most of the hinges turn together. Press any edge."),
        _ => None,
    }
}

/// What to count `moves` in.
pub fn unit(moves: &[Fold]) -> &'static str {
    if moves.iter().all(|fold| fold.is_plain()) { "fold" } else { "move" }
}

/// The tiles of a fold in little room: "tiles 3–6", or for a shear "tiles 1, 5–6".
pub fn runs(fold: Fold, size: usize) -> String {
    let Some(tiles) = fold.tiles else { return String::new() };
    let run = |(first, last): (Tile, Tile)| if first == last { first.to_string() } else { format!("{first}–{last}") };
    let runs: Vec<String> = tiles.runs(size).map(run).collect();
    format!("tile{} {}", if tiles.len() == 1 { "" } else { "s" }, runs.join(", "))
}

/// The catalog's name for a position: "Position 18 of 96, horizontal".
pub fn entry(position: &Position) -> String {
    let name = match (position.family(), position.number()) {
        (Some(family), Some(number)) => format!("position {number} of 96, {family}"),
        _ => "lying open".to_owned(),
    };
    let is_start = position.board() == position.board().own_start();
    let note = if is_start {
        " (the start)"
    } else if position.board().is_goal() {
        " (the goal)"
    } else {
        ""
    };
    capitalized(&name) + note
}

/// The outline of a planar board of eight, as it is held.
pub fn shape(board: &Board) -> String {
    let rows = board.rows();
    let corners = [(0, 0, "top left"), (0, 2, "top right"), (2, 0, "bottom left"), (2, 2, "bottom right")];
    match rows.len() {
        2 => "Wide".to_owned(),
        3 => corners
            .iter()
            .filter(|&&(row, column, _)| rows[row].get(column).is_some_and(Vec::is_empty))
            .map(|(.., name)| format!("Gap {name}"))
            .collect(),
        _ => "Tall".to_owned(),
    }
}

/// A caption for any board.
pub fn caption(board: &Board) -> String {
    if let Some(position) = board.position() {
        return entry(&position);
    }
    let stacks = board.tiles().filter(|&tile| board.stack(tile).first() == Some(tile)).count();
    if board.is_flat() { format!("Folded into {}", counted(stacks, "stack")) } else { "Standing in 3D".to_owned() }
}

/// "Twist, 2 of 6. ", if the fold after `made` others is part of a transform.
pub fn label(game: &Game, made: usize) -> String {
    let Some((step, transform)) = game.step_after(made).and_then(|step| Some((step, step.transform?))) else {
        return String::new();
    };
    let name = capitalized(&transform.to_string());
    match step.folds.len() {
        1 => format!("{name}. "),
        length => format!("{name}, {} of {length}. ", made - step.folds.start + 1),
    }
}

/// The author's caption of that fold, unless the one before has it too.
pub fn new_caption(game: &Game, made: usize) -> Option<&str> {
    game.caption(made).filter(|&own| made == 0 || game.caption(made - 1) != Some(own))
}

/// What must be known about the toy before following any folds on it.
pub fn toy_note(board: &Board) -> Option<&'static str> {
    if twist(board) != 0 {
        return Some("No real toy can be folded like this: its strings would need a twist.");
    }
    board.is_mirrored().then_some("For a toy that is strung the mirror way.")
}

/// A board for someone who cannot see it.
pub fn description(board: &Board) -> String {
    let mut text = format!("Rubik's Magic. {}.", caption(board));
    if board.faces_viewer() {
        let pile = |pile: &Vec<Tile>| match pile.iter().rev().map(Tile::to_string).collect::<Vec<_>>() {
            tiles if tiles.is_empty() => "empty".to_owned(),
            tiles => tiles.join(" on "),
        };
        for (place, row) in board.rows().iter().enumerate() {
            text += &format!(" Row {}: {}.", place + 1, row.iter().map(pile).collect::<Vec<_>>().join(", "));
        }
    }
    toy_note(board).map_or(text.clone(), |note| format!("{text} {note}"))
}
