//! The named transforms from the board on show, each with a picture of its result.

use yew::prelude::*;

use crate::magic::{Board, Maneuver};
use crate::play::magic::Action;
use crate::scene::magic::Art;
use crate::ui::cached::cached;
use crate::ui::controls::{block, card, drawer, text};
use crate::ui::magic::thumbnails::thumbnail;
use crate::words::magic::boards;
use crate::words::{capitalized, say};

/// `by_hand` plays each as hands make it. Without it, they are made of the plain folds that a challenge counts.
pub fn view(board: Board, art: Art, by_hand: bool, on_action: &Callback<Action>) -> Html {
    cached((board, art, by_hand, on_action.clone()), |(board, art, by_hand, on_action)| {
        choices(*board, *art, *by_hand, on_action)
    })
}

fn choices(board: Board, art: Art, by_hand: bool, on_action: &Callback<Action>) -> Html {
    let maneuvers = board.all_maneuvers();
    let note = match maneuvers.len() {
        0 if !board.is_planar() => say!(magic.transforms_need_open),
        0 => say!(magic.no_transforms),
        _ if !by_hand => say!(magic.transforms_are_help),
        ..=2 if board.size() == 8 => say!(magic.more_transforms),
        _ => say!(magic.about_transforms),
    };
    let choice = |way: Maneuver| {
        let picture = [thumbnail(&way.result, art, 4.4), text("span", "unseen", boards::caption(&way.result))];
        let name = capitalized(way.transform);
        let on_press = on_action.reform(move |()| {
            let moves = by_hand.then(|| way.by_hand(&board)).flatten();
            Action::Transform(moves.unwrap_or_else(|| way.folds.clone()))
        });
        card(picture.into_iter().collect(), &name, None, on_press)
    };
    drawer(
        say!(common.transforms),
        block("", [text("p", "note", note), block("cards", maneuvers.into_iter().map(choice))]),
    )
}
