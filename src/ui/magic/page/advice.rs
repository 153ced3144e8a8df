//! Asking for a hint or a walkthrough, and choosing where to.

use yew::prelude::*;

use crate::magic::{Board, Method, Position};
use crate::phrases::sentence;
use crate::play::magic::{Action, Advice, MagicSession, Mode, Purpose, headline, instructions};
use crate::ui::controls::{Button, block, button, drawer, menu, segments, status, text};
use crate::ui::driver::Desk;
use crate::ui::icons;
use crate::ui::magic::parts::stringing_switch;
use crate::ui::magic::real_toy::RealToy;

/// What the solver has to say, and the button that goes with it.
pub fn answer(desk: &Desk<MagicSession>) -> (String, Option<Button>) {
    match desk.session.advice() {
        // The walkthrough says it beside the switch that led to it.
        Advice::None | Advice::Unfold(_) => (String::new(), None),
        Advice::Searching(job) => {
            let count = match job.states_seen / 1000 {
                0 => "Searching…".to_owned(),
                thousands => format!("Searching: {thousands} thousand states so far"),
            };
            (count, Some(button("Cancel", desk.sending(Action::CancelSearch))))
        }
        Advice::Failed(search, failure) => {
            let again = button("Try again", desk.sending(Action::AskBy(search.purpose, search.request.method)));
            (sentence(&failure.to_string()), failure.can_retry().then_some(again))
        }
        Advice::AlreadyThere => ("You are there already.".to_owned(), None),
        Advice::Next(fold) => {
            ("Next: press the dot.".to_owned(), Some(button("Make it", desk.sending(Action::fold(&[*fold])))))
        }
    }
}

pub fn view(desk: &Desk<MagicSession>, on_toy: &Callback<RealToy>) -> Html {
    let session = desk.session;
    let (answer, follow_up) = answer(desk);
    let ask = |label, purpose| button(label, desk.sending(Action::Ask(purpose)));
    let buttons = [
        if session.board().faces_viewer() { Html::default() } else { ask("Flatten it", Purpose::Flatten).view() },
        ask("Hint", Purpose::Hint).icon(icons::HINT).view(),
        ask("Show the way", Purpose::Walkthrough).icon(icons::ROUTE).primary().view(),
    ];
    let unseen = session.pointed().map(|fold| instructions::spoken(session.board(), fold)).unwrap_or_default();
    let answer = status("note", [answer.into(), text("span", "unseen", &unseen)].into_iter().collect());
    let follow_up = follow_up.map(|button| button.view()).unwrap_or_default();
    // The line that says where hints lead opens the controls that change it.
    let settings = block("stack", [course(desk), stringing_switch(session.board(), on_toy)]);
    let settings = block("course", [drawer(&headline::course(session), settings)]);
    block("solver", [block("row", buttons), block("heading", [answer, follow_up]), settings])
}

/// The target and the kind of route. A challenge has set both.
fn course(desk: &Desk<MagicSession>) -> Html {
    let &Mode::Free { target, method } = desk.session.mode() else { return block("", []) };
    let size = target.size();
    let mut targets: Vec<(String, Board)> = Vec::new();
    targets.extend(Position::goal_of(size).map(|goal| ("The goal".to_owned(), goal.board())));
    targets.push(("The start".to_owned(), target.own_start()));
    let catalog = if size == 8 { Position::catalog() } else { Vec::new() };
    targets
        .extend((1..).zip(catalog).map(|(number, position)| (format!("No. {number}: {position}"), position.board())));
    let listed = targets.iter().map(|&(_, board)| board).find(|board| board.state() == target.state());
    if listed.is_none() {
        targets.push(("The pictured goal".to_owned(), target));
    }
    let on_target = desk.on_action.reform(|board| Action::SetTarget(Box::new(board)));
    let methods = [
        ("Gentle", Method::Gentle),
        ("Shortest", Method::Folds),
        ("Transforms", Method::Transforms),
        ("With shears", Method::Shears),
    ];
    let methods = [
        text("span", "", "Kind of route. A gentle one never stacks more than three tiles"),
        segments("Kind of route", &methods, method, desk.on_action.reform(Action::SetMethod)),
    ];
    let methods = block("field", methods.into_iter().filter(|_| size >= 8));
    block("stack", [menu("Where to", targets, &listed.unwrap_or(target), on_target), methods])
}
