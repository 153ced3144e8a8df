//! The folds of a game: as a short list, or as a walkthrough with a picture for each.

use std::rc::Rc;

use yew::prelude::*;

use super::{solver, thumbnail};
use crate::play::Cue;
use crate::play::magic::{Action, Game, Shared, shapes, words};
use crate::scene::magic::{Art, Figure, Look};
use crate::typed::{capitalized, counted};
use crate::ui::address::Address;
use crate::ui::controls::{block, button, dismiss, text};
use crate::ui::copy::copy_button;
use crate::ui::magic::driver::Driver;
use crate::ui::picture::still;
use crate::ui::share::Share;
use crate::ui::{browser, icons};

fn entry(driver: &Driver, seek: usize, is_current: bool, content: Html) -> Html {
    let class = (seek > driver.session.playback.cursor).then_some("ahead");
    let onclick = driver.on_action.reform(move |_| Action::Cue(Cue::Seek(seek)));
    html! { <li {class} aria-current={is_current.then_some("step")}><button type="button" {onclick}>{ content }</button></li> }
}

fn scroller(class: &'static str, node: &NodeRef, entries: Vec<Html>) -> Html {
    html! { <ol {class} ref={node.clone()}>{ for entries }</ol> }
}

pub fn list(driver: &Driver, node: &NodeRef) -> Html {
    let (game, cursor) = (driver.session.game(), driver.session.playback.cursor);
    if game.folds().is_empty() {
        return block("box", [text("h2", "", "Moves"), text("p", "note", "Your folds will be listed here.")]);
    }
    let mut entries = Vec::new();
    for step in game.steps() {
        if let Some(transform) = step.transform {
            let label = format!("{}, {}", capitalized(&transform.to_string()), counted(step.folds.len(), "fold"));
            entries.push(entry(
                driver,
                step.folds.end,
                (step.folds.start + 1..=step.folds.end).contains(&cursor),
                label.into(),
            ));
        } else {
            let made = |at: usize| entry(driver, at + 1, at + 1 == cursor, game.folds()[at].to_string().into());
            entries.extend(step.folds.clone().map(made));
        }
    }
    block("box", [text("h2", "", "Moves"), scroller("moves", node, entries), driver.transport()])
}

pub fn walkthrough(driver: &Driver, node: &NodeRef) -> Html {
    let session = &driver.session;
    let (game, cursor, length) = (session.game(), session.playback.cursor, session.game().folds().len());
    let picture =
        |at| entry(driver, at, at == cursor, html! { <Instruction game={game.clone()} {at} art={session.art} /> });
    let named = game.steps().iter().filter(|step| step.transform.is_some()).count();
    let mut title =
        counted(game.cost(length), if game.folds().iter().any(|fold| fold.shear) { "move" } else { "fold" });
    if named > 0 {
        title = format!("{}, {title}", counted(named, "transform"));
    }
    if game.cost(length) < length {
        title += &format!(", and {} in the hand", counted(length - game.cost(length), "turn"));
    }
    let shape = shapes::all().into_iter().find(|(_, shape)| shape.state() == game.end().state());
    let place = shape.map_or("there".to_owned(), |(name, _)| format!("to the {}", name.to_ascii_lowercase()));
    let tools = [
        copy_button("Copy link", format!("{}#{}", Address::page(), session.shared().write())),
        html! { <Share<Shared> piece={session.shared()} /> },
        button("Print", Callback::from(|()| browser::print())).icon(icons::PRINT).view(),
    ];
    block(
        "box walkthrough",
        [
            block(
                "heading",
                [
                    text("h2", "", &format!("The way {place}: {title}")),
                    dismiss(driver.sending(Action::LeaveWalkthrough)),
                ],
            ),
            driver.transport(),
            scroller("steps", node, (0..=length.min(MAX_PICTURES)).map(picture).collect()),
            solver::mirror_switch(driver),
            block("row", tools),
        ],
    )
}

/// Far more than any route, but a link could ask for thousands. Playback still covers them all.
const MAX_PICTURES: usize = 200;

#[derive(PartialEq, Properties)]
struct Props {
    game: Rc<Game>,
    at: usize,
    art: Art,
}

/// A component, so that stepping does not draw every picture again.
#[component]
fn Instruction(Props { game, at, art }: &Props) -> Html {
    let board = game.board(*at);
    let Some(&fold) = game.folds().get(*at) else {
        return html! { <>{ thumbnail(board, *art, 3.0) }{ block("", [text("b", "", "Done"), text("span", "", &words::caption(board))]) }</> };
    };
    let begins = game.steps().iter().find(|step| step.folds.start == *at).and_then(|step| step.transform);
    let heading = begins
        .map_or_else(|| format!("Step {}", at + 1), |transform| format!("Step {}: the {transform} begins", at + 1));
    html! {
        <>
            { still(&Figure::instruction(board, &[fold], Look::thumbnail(*art, 3.0)), "") }
            { block("", [text("b", "", &heading), text("span", "", &words::instruction(board, fold))]) }
        </>
    }
}
