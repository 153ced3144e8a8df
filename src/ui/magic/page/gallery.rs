//! Things to make: shapes in three dimensions, and the ladder of challenges.

use yew::prelude::*;

use super::{catalog, link_to, thumbnail};
use crate::magic::Board;
use crate::play::magic::challenges::{Bests, ladder};
use crate::play::magic::{Action, Session, Shared, Wish, shapes};
use crate::scene::magic::{Art, Figure, Look};
use crate::typed::counted;
use crate::ui::controls::{block, button, link, sending, text, wrap};
use crate::ui::icons;
use crate::ui::picture::still;

pub fn shapes(on_show: &Callback<Vec<Action>>) -> Html {
    let entry = |(name, board): (&str, Board)| {
        let picture = still(&Figure::still(&board, Look::board(Art::Rings)).picture(), "");
        let make =
            vec![Action::Begin(Box::default()), Action::Aim(Some(Box::new(board))), Action::Ask(Wish::Walkthrough)];
        let open = link("", link_to(&board, Art::Rings), [picture, text("h2", "", name)].into_iter().collect());
        wrap("li", "entry", vec![open, button("Show me how", sending(on_show, make)).icon(icons::ROUTE).view()])
    };
    wrap(
        "article",
        "",
        vec![
            catalog::heading("#shapes", "Shapes"),
            text(
                "p",
                "lead",
                "Stop a fold at a right angle, and the ring stands up. Open a shape to walk round it, or see how to make it from the start.",
            ),
            wrap("ul", "entries roomy", shapes::all().into_iter().map(entry).collect()),
        ],
    )
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bests: Bests,
}

/// A component, so that the pars are not searched for again on every render.
#[component]
pub fn Challenges(Props { bests }: &Props) -> Html {
    let entry = |(place, shared): (usize, Shared)| {
        let (start, goal) = (*shared.game.start(), shared.goal?);
        let par = start.solve(&goal).ok()?.len();
        let best =
            bests.get(&start, &goal).map(|best| format!("{}your best: {best}", if best <= par { "★ " } else { "" }));
        let score = block(
            "label",
            [text("b", "", &format!("Par: {}", counted(par, "fold"))), text("span", "", &best.unwrap_or_default())],
        );
        let shown = Session::from(shared.clone()).goal()?;
        let pictures = block(
            "journey",
            [thumbnail(&start, shared.art, 4.4), text("span", "", "→"), thumbnail(&shown, shared.art, 4.4)],
        );
        let content = [pictures, text("h2", "", &format!("{}. {}", place + 1, shared.title)), score];
        Some(wrap("li", "entry", vec![link("", format!("#{}", shared.write()), content.into_iter().collect())]))
    };
    wrap(
        "article",
        "",
        vec![
            catalog::heading("#challenges", "Challenges"),
            text(
                "p",
                "lead",
                "From two folds to the whole solution. Par is the least number of folds that can do it. Your best results stay in this browser.",
            ),
            wrap("ul", "entries roomy", ladder().into_iter().enumerate().filter_map(entry).collect()),
        ],
    )
}
