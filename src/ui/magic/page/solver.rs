//! Asking for a hint or a walkthrough, and choosing where to.

use yew::prelude::*;

use crate::magic::{Board, Position};
use crate::play::magic::{Action, Method, Wish};
use crate::typed::sentence;
use crate::ui::controls::{block, button, drawer, menu, segments, status, switch};
use crate::ui::icons;
use crate::ui::magic::driver::Driver;

pub fn view(driver: &Driver) -> Html {
    let session = &driver.session;
    let answer = match (session.hint.as_deref(), session.pilot.failure) {
        _ if session.pilot.is_thinking() => "Searching…".to_owned(),
        (_, Some(failure)) => sentence(&failure.to_string()),
        (Some([]), _) => "You are there already.".to_owned(),
        (Some([fold, ..]), _) => format!("Next: {fold}"),
        (None, None) => String::new(),
    };
    let buttons = [
        button("Hint", driver.sending(Action::Ask(Wish::Hint))).icon(icons::HINT).view(),
        button("Show the way", driver.sending(Action::Ask(Wish::Walkthrough))).icon(icons::ROUTE).primary().view(),
    ];
    block(
        "solver",
        [block("row", buttons), status("note", answer.into()), drawer("Where to, and how", options(driver))],
    )
}

fn options(driver: &Driver) -> Html {
    let pilot = &driver.session.pilot;
    let mut targets = vec![Position::goal()];
    targets.extend(Board::default().position());
    let mut names = vec!["The goal: linked rings".to_owned(), "The start: separate rings".to_owned()];
    for (place, position) in Position::catalog().into_iter().enumerate() {
        names.push(format!("No. {}: {position}", place + 1));
        targets.push(position);
    }
    let chosen = targets.iter().position(|&target| target == pilot.target).unwrap_or(0);
    let aim = driver.on_action.reform(move |place: usize| Action::Aim(Box::new(targets[place % targets.len()])));
    let method = driver.on_action.reform(|place: usize| Action::SetMethod([Method::Folds, Method::Transforms][place]));
    block(
        "stack",
        [
            menu("Where to", names, chosen, aim),
            segments("Kind of route", &["Fewest folds", "Fewest transforms"], pilot.method as usize, method),
            mirror_switch(driver),
        ],
    )
}

pub fn mirror_switch(driver: &Driver) -> Html {
    switch("My toy is strung the mirror way", driver.session.board().is_mirrored(), driver.sending(Action::Mirror))
}
