//! The shears of a flat Master, as pictures. They share too few hinge lines to have a tab each.

use yew::prelude::*;

use super::thumbnail;
use crate::magic::{Board, Fold, Moves};
use crate::play::magic::{Action, words};
use crate::scene::magic::Art;
use crate::typed::capitalized;
use crate::ui::controls::{block, card, text};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Board,
    pub art: Art,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Shears(props: &Props) -> Html {
    // Only an open drawer draws its pictures, so that it costs a fold nothing otherwise.
    let is_open = use_state(|| false);
    let content = is_open.then(|| choices(props));
    let ontoggle = move |_| is_open.set(!*is_open);
    html! { <details class="drawer" {ontoggle}><summary>{ "Shears" }</summary>{ content }</details> }
}

fn choices(Props { board, art, on_action }: &Props) -> Html {
    let flaps = if board.faces_viewer() { board.flaps(Moves::FLAT) } else { Vec::new() };
    let choice = |fold: Fold| {
        let result = thumbnail(&board.play(fold).ok()?, *art, 4.4);
        let picture = [result, text("span", "unseen", &words::instruction(board, fold))];
        let on_press = on_action.reform(move |()| Action::fold(&[fold]));
        Some(card(picture.into_iter().collect(), &capitalized(&fold.to_string()), None, on_press))
    };
    let cards: Vec<Html> = flaps.into_iter().filter(|fold| fold.shear).filter_map(choice).collect();
    let note = match cards.len() {
        0 if !board.faces_viewer() => "While the puzzle stands up, its shears are the yellow knobs.",
        0 => "A shear opens two layers into a tube and flattens it the other way. None fits here: fold first.",
        _ => "A shear opens two layers into a tube and flattens it the other way. Each picture is the result.",
    };
    block("", [text("p", "note", note), block("cards", cards)])
}
