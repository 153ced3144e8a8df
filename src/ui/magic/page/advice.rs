//! Asking for a hint or a walkthrough, and choosing where to.

use yew::prelude::*;

use crate::magic::{Board, Method, Position};
use crate::play::magic::{Action, Advice, MagicSession, Mode, Purpose, headline};
use crate::ui::controls::{Button, block, button, drawer, menu, segments, text};
use crate::ui::driver::PageContext;
use crate::ui::magic::pickers::stringing_switch;
use crate::ui::magic::toy_change::ToyChange;
use crate::words::{say, sentence};

/// What the solver has to say, and the button that goes with it.
pub fn answer(page: &PageContext<MagicSession>) -> (String, Option<Button>) {
    match page.session.advice() {
        // The walkthrough says it beside the switch that led to it.
        Advice::None | Advice::Unfold(_) => (String::new(), None),
        Advice::Redrawn => (say!(advice.redrawn), None),
        Advice::Searching(job) => {
            let count = match job.states_seen / 1000 {
                0 => say!(advice.searching),
                thousands => say!(advice.searched, thousands),
            };
            (count, Some(button(say!(common.cancel), page.sending(Action::CancelSearch))))
        }
        Advice::Failed(search, failure) => {
            let again =
                button(say!(common.try_again), page.sending(Action::AskBy(search.purpose, search.request.method)));
            (sentence(failure), failure.can_retry().then_some(again))
        }
        Advice::Slip if page.session.pointed().is_none() => (String::new(), None),
        Advice::Slip => (say!(advice.slip), None),
        Advice::AlreadyThere => (say!(advice.already_there), None),
        Advice::Next(fold) => (
            say!(advice.press_the_dot),
            Some(button(say!(advice.make_it), page.sending(Action::fold(&[*fold]))).once_per_double_click()),
        ),
    }
}

pub fn buttons(page: &PageContext<MagicSession>) -> Vec<Html> {
    let ask = |label, purpose| button(label, page.sending(Action::Ask(purpose)));
    let flatten = (!page.session.board().faces_viewer()).then(|| ask(say!(advice.flatten_it), Purpose::Flatten).view());
    let way = ask(say!(common.show_the_way), Purpose::Walkthrough);
    [if page.session.is_at_target() { way } else { way.primary() }.view()].into_iter().chain(flatten).collect()
}

/// The line that says where hints lead opens the controls that change it.
pub fn settings(page: &PageContext<MagicSession>, distance_switch: Html, on_toy: &Callback<ToyChange>) -> Html {
    let session = page.session;
    let distance_switch = block("", session.mode().challenge().is_none().then_some(distance_switch));
    let settings = block("stack", [target_and_route(page), distance_switch, stringing_switch(session.board(), on_toy)]);
    drawer(headline::hint_target(session).to_string(), settings)
}

/// The target and the kind of route. A challenge has set both.
fn target_and_route(page: &PageContext<MagicSession>) -> Html {
    let &Mode::Free { target, method } = page.session.mode() else { return block("", []) };
    let size = target.size();
    let mut targets: Vec<(String, Board)> = Vec::new();
    targets.extend(Position::goal_of(size).map(|goal| (say!(advice.the_goal), goal.board())));
    targets.push((say!(advice.the_start), target.own_start()));
    let catalog = if size == 8 { Position::catalog() } else { Vec::new() };
    targets.extend(
        (1..).zip(catalog).map(|(number, position)| (say!(advice.position, number, position), position.board())),
    );
    let listed = targets.iter().map(|&(_, board)| board).find(|board| board.state() == target.state());
    if listed.is_none() {
        targets.push((say!(advice.the_pictured_goal), target));
    }
    let on_target = page.on_action.reform(|board| Action::SetTarget(Box::new(board)));
    let methods = [
        (say!(advice.gentle), Method::Gentle),
        (say!(advice.shortest), Method::Folds),
        (say!(common.transforms), Method::Transforms),
        (say!(advice.with_shears), Method::Shears),
    ];
    let methods = [
        text("span", "", say!(advice.route_explained)),
        segments(say!(advice.kind_of_route), &methods, method, page.on_action.reform(Action::SetMethod)),
    ];
    let methods = block("field", methods.into_iter().filter(|_| size >= 8));
    block("stack", [menu(say!(advice.where_to), targets, &listed.unwrap_or(target), on_target), methods])
}
