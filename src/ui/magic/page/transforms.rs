//! The named transforms from the board on show, each with a picture of its result.

use yew::prelude::*;

use super::thumbnail;
use crate::magic::{Board, Maneuver};
use crate::play::magic::{Action, by_hand, words};
use crate::scene::magic::Art;
use crate::typed::capitalized;
use crate::ui::controls::{block, card, drawer, text};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Board,
    pub art: Art,
    pub with_shears: bool,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Transforms(Props { board, art, with_shears, on_action }: &Props) -> Html {
    let (from, with_shears, maneuvers) = (*board, *with_shears, board.all_maneuvers());
    let note = match maneuvers.len() {
        0 if !board.is_planar() => "Transforms start from a puzzle that lies open, with no stacks.",
        _ if board.size() != 8 => "Fold-outs appear here wherever the shape has them.",
        ..=2 => "Fold back to a rectangle for the other transforms.",
        _ => "Each picture is the result. One click plays the real folds.",
    };
    let choice = |way: Maneuver| {
        let picture = [thumbnail(&way.result, *art, 4.4), text("span", "unseen", &words::caption(&way.result))];
        let name = capitalized(&way.transform.to_string());
        let on_press = on_action.reform(move |()| {
            let sheared = with_shears.then(|| by_hand(&from, way.transform, &way.result)).flatten();
            Action::fold(sheared.as_ref().unwrap_or(&way.folds))
        });
        card(picture.into_iter().collect(), &name, None, on_press)
    };
    drawer("Transforms", block("", [text("p", "note", note), block("cards", maneuvers.into_iter().map(choice))]))
}
