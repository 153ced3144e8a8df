//! Asking for a hint or a walkthrough, and choosing where to.

use yew::prelude::*;

use crate::magic::{Board, Position};
use crate::play::magic::{Action, Method, Wish};
use crate::typed::sentence;
use crate::ui::controls::{block, button, drawer, menu, segments, status, switch, text};
use crate::ui::icons;
use crate::ui::magic::driver::Driver;

pub fn view(driver: &Driver) -> Html {
    let session = &driver.session;
    let (answer, follow_up) = match (session.hint.as_deref(), &session.pilot.failure) {
        _ if session.pilot.errand().is_some() => (
            format!("Searching: {} thousand states so far", session.searched / 1000),
            Some(button("Cancel", driver.sending(Action::StopThinking))),
        ),
        _ if session.pilot.is_thinking() => ("Searching…".to_owned(), None),
        (_, Some(failure)) => (sentence(failure), None),
        (Some([]), _) => ("You are there already.".to_owned(), None),
        (Some(&[fold, ..]), _) => {
            (format!("Next: {fold}"), Some(button("Make it", driver.sending(Action::fold(&[fold])))))
        }
        (None, None) => (String::new(), None),
    };
    let ask = |label, wish| button(label, driver.sending(Action::Ask(wish)));
    let flatten = (!session.board().faces_viewer()).then(|| ask("Flatten it", Wish::Flatten).view());
    let buttons = [
        ask("Hint", Wish::Hint).icon(icons::HINT).view(),
        ask("Show the way", Wish::Walkthrough).icon(icons::ROUTE).primary().view(),
    ];
    block(
        "solver",
        [
            block("row", [flatten.unwrap_or_default()].into_iter().chain(buttons)),
            block(
                "heading",
                [status("note", answer.into()), follow_up.map(|button| button.view()).unwrap_or_default()],
            ),
            drawer("Where to, and how", options(driver)),
        ],
    )
}

fn options(driver: &Driver) -> Html {
    let session = &driver.session;
    let is_magic = session.board().size() == 8;
    let mut targets: Vec<(String, Option<Board>)> =
        vec![("The goal".into(), None), ("The start".into(), Board::start(session.board().size()))];
    let catalog = if is_magic { Position::catalog() } else { Vec::new() };
    targets.extend(
        catalog
            .iter()
            .enumerate()
            .map(|(place, position)| (format!("No. {}: {position}", place + 1), Some(position.board()))),
    );
    if targets.iter().all(|target| target.1 != session.target()) {
        targets.push(("The shape that you chose".into(), session.target()));
    }
    let chosen = targets.iter().position(|target| target.1 == session.target()).unwrap_or(0);
    let (names, boards): (Vec<String>, Vec<Option<Board>>) = targets.into_iter().unzip();
    let aim =
        driver.on_action.reform(move |place: usize| Action::Aim(boards.get(place).copied().flatten().map(Box::new)));
    let method = driver
        .on_action
        .reform(|place: usize| Action::SetMethod([Method::Folds, Method::Transforms, Method::Shears][place]));
    let method = [
        text("span", "", "Take the fewest"),
        segments("Kind of route", &["Folds", "Transforms", "With shears"], session.pilot.method as usize, method),
    ];
    block(
        "stack",
        [
            menu("Where to", names, chosen, aim),
            block("field", method.into_iter().filter(|_| is_magic)),
            mirror_switch(driver),
        ],
    )
}

pub fn mirror_switch(driver: &Driver) -> Html {
    switch("My toy is strung the mirror way", driver.session.board().is_mirrored(), driver.sending(Action::Mirror))
}
