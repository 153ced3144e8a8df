//! The named transforms from the board on show, each with a picture of its result.

use yew::prelude::*;

use crate::magic::{Board, Maneuver};
use crate::phrases::capitalized;
use crate::play::magic::{Action, words};
use crate::scene::magic::Art;
use crate::ui::cached::cached;
use crate::ui::controls::{block, card, drawer, text};
use crate::ui::magic::parts::thumbnail;

/// `by_hand` plays each as hands make it. Without it, they are made of the plain folds that a challenge counts.
pub fn view(board: Board, art: Art, by_hand: bool, on_action: &Callback<Action>) -> Html {
    cached((board, art, by_hand, on_action.clone()), |(board, art, by_hand, on_action)| {
        choices(*board, *art, *by_hand, on_action)
    })
}

fn choices(board: Board, art: Art, by_hand: bool, on_action: &Callback<Action>) -> Html {
    let maneuvers = board.all_maneuvers();
    let note = match maneuvers.len() {
        0 if !board.is_planar() => "Transforms start from a puzzle that lies open, with no stacks.",
        0 => "This shape has no transform with a name.",
        ..=2 if board.size() == 8 => "Fold back to a rectangle for the other transforms.",
        _ if !by_hand => "Each picture is the result. One click plays the moves, and counts as help.",
        _ => "Each picture is the result. One click plays the moves.",
    };
    let choice = |way: Maneuver| {
        let picture = [thumbnail(&way.result, art, 4.4), text("span", "unseen", &words::caption(&way.result))];
        let name = capitalized(&way.transform.to_string());
        let on_press = on_action.reform(move |()| {
            let moves = by_hand.then(|| way.by_hand(&board)).flatten();
            Action::Transform(moves.unwrap_or_else(|| way.folds.clone()))
        });
        card(picture.into_iter().collect(), &name, None, on_press)
    };
    drawer("Transforms", block("", [text("p", "note", note), block("cards", maneuvers.into_iter().map(choice))]))
}
