//! The first screen: one line, the toy, and the few tools that go with it. No part of it ever changes its size.

use yew::prelude::*;

use super::advice;
use super::aids::Aids;
use super::heading::heading;
use crate::magic::{Fold, Method, Position};
use crate::play::magic::course::Task;
use crate::play::magic::{Action, Advice, MagicSession, Mode, Purpose, WantedRoute, headline, instructions};
use crate::play::stored::Progress;
use crate::play::{Command, Cue, Session, link};
use crate::scene::magic::marks::first_starred;
use crate::ui::address::Address;
use crate::ui::controls::{block, button, confetti, dismiss, sending, status, text, wrap};
use crate::ui::copy::copy_button;
use crate::ui::driver::PageContext;
use crate::ui::magic::board::{Extras, board};
use crate::ui::magic::course::{daily, level};
use crate::ui::magic::route::Route;
use crate::ui::magic::why::why;
use crate::ui::share::{SolutionOffer, share_tool};
use crate::ui::{browser, icons, storage};
use crate::words::say;

pub fn view(page: &PageContext<MagicSession>, aids: Aids, on_aids: &Callback<Aids>) -> Html {
    let session = page.session;
    let on_explain = on_aids.reform(move |explained| Aids { explained, ..aids });
    let can_ask = session.board().is_planar() && !session.is_solid() && session.pointed().is_none();
    let aids = Aids { explained: aids.explained.filter(|_| can_ask), ..aids };
    let ask = (can_ask && aids.explained.is_none())
        .then(|| button(say!(why.ask), sending(&on_explain, Some(first_starred(session.board())))).view());
    let board = match aids.explained {
        Some(tile) => why(session.board(), tile, sending(&on_explain, None)),
        None => {
            let demonstrates_fold = !session.can_undo() && session.length() == 0;
            let (is_from_memory, on_why) = (level::is_from_memory(session), can_ask.then(|| on_explain.reform(Some)));
            board(page.driver, true, Extras { demonstrates_fold, is_from_memory, on_why })
        }
    };
    let parts = vec![
        heading(session, aids),
        board,
        block("ask-why", ask),
        confetti(headline::headline(session).is_praise()),
        if aids.explained.is_some() { block("", []) } else { notice(page) },
        toolbar(page),
    ];
    wrap("section", "stage", parts)
}

/// The next thing to do, or what has gone wrong. It lies over the switch under the board.
fn notice(page: &PageContext<MagicSession>) -> Html {
    let session = page.session;
    let (mut words, follow_up) = advice::answer(page);
    let is_over =
        matches!(session.advice(), Advice::Next(_) | Advice::Failed(..) | Advice::AlreadyThere | Advice::Redrawn);
    let close = is_over.then(|| dismiss(page.sending(Action::CancelSearch)));
    let mut buttons: Vec<Html> = follow_up.map(|button| button.view()).into_iter().chain(close).collect();
    // What arrives under a finger must not take the second half of a double tap.
    let row = if buttons.is_empty() { "row arriving" } else { "row" };
    if buttons.is_empty() {
        buttons = way_back(page).into_iter().chain(after_the_goal(page)).collect();
    }
    if words.is_empty() && !buttons.is_empty() && session.is_practising() && session.playback().cursor == 0 {
        words = say!(course.round_again);
    }
    if words.is_empty() && session.level().is_none() && headline::is_won_another_way_round(session) {
        words = say!(headline.any_way_round);
    }
    let is_idle = words.is_empty() && buttons.is_empty();
    let hinted = session.pointed().filter(|_| session.mode().route_from().is_none());
    let unseen = hinted.map(|fold| instructions::spoken(session.board(), fold).to_string()).unwrap_or_default();
    let words = status("", [words.into(), text("span", "unseen", &unseen)].into_iter().collect());
    block(if is_idle { "next idle" } else { "next" }, [words, block(row, buttons)])
}

/// To the step that the toy in hand was at, before its owner looked ahead or back.
fn way_back(page: &PageContext<MagicSession>) -> Option<Html> {
    let (session, length) = (page.session, page.session.length());
    let is_route = matches!(session.mode(), Mode::Walkthrough { .. }) && !session.is_practising();
    let made = session.playback().left_at.filter(|&made| is_route && (1..length).contains(&made))?;
    let label = say!(finder.go_on, number = made + 1, length);
    Some(button(label, page.sending(Command::Cue(Cue::Scrub(made)).into())).view())
}

/// For a toy that a route has brought to its start.
fn on_to_the_goal(page: &PageContext<MagicSession>) -> Option<Html> {
    let (session, from) = (page.session, *page.session.board());
    let has_arrived =
        matches!(session.mode(), Mode::Walkthrough { .. }) && session.playback().cursor == session.length();
    let is_home = has_arrived && !session.is_practising() && from.state() == from.own_start().state();
    let to = Position::goal_of(from.size()).filter(|_| is_home)?.board();
    let wanted = WantedRoute { from, to, method: Method::Gentle, art: session.art() };
    Some(button(say!(finder.way_to_goal), page.sending(Action::ShowTheWay(Box::new(wanted)))).icon(icons::ROUTE).view())
}

/// A challenge's winner can send their folds back, which Share leaves out. Whoever gets them can watch them.
fn answer(page: &PageContext<MagicSession>) -> Option<Html> {
    let session = page.session;
    session.mode().challenge().filter(|challenge| challenge.route_from.is_none())?;
    if headline::victory(session)?.is_from_link {
        let watch = button(say!(challenge.watch_answer), page.sending(Command::Cue(Cue::Play).into()));
        return (session.playback().cursor == session.length()).then(|| watch.icon(icons::PLAY).view());
    }
    let fragment = link::write(&session.config_to_share()).ok()?;
    Some(copy_button(say!(challenge.copy_answer), Address::to_share(None, &fragment)))
}

/// Where to go from a level or a challenge that is finished, or from the start.
fn after_the_goal(page: &PageContext<MagicSession>) -> Vec<Html> {
    let session = page.session;
    let Some(level) = session.level() else {
        return daily::result(session).or_else(|| answer(page)).into_iter().chain(on_to_the_goal(page)).collect();
    };
    match level.task {
        // A practice restarts by itself, so the way onward stays on show once it has been finished.
        Task::Practise { .. } if storage::load::<Progress>().has(level.id) => vec![level::onward(level)],
        Task::Reach { .. } if level.is_met_by(session.board()) => {
            let label = if session.disqualification().is_none() { say!(course.again) } else { say!(course.unaided) };
            vec![button(label, page.sending(Action::Reset)).view(), level::onward(level)]
        }
        _ => Vec::new(),
    }
}

fn toolbar(page: &PageContext<MagicSession>) -> Html {
    let (session, driver) = (page.session, page.driver);
    let tool = |label, icon, action| button(label, page.sending(action)).icon(icon).tool();
    let is_won = session.mode().challenge().is_some() && session.is_solved();
    let own = if session.mode().route_from().is_some() {
        let has_next = session.playback().cursor < session.length() || session.is_practising();
        let big_steps =
            button(say!(walkthrough.big_steps), Callback::from(|()| browser::go_to(&Route::Steps.address())));
        [
            tool(say!(magic.next_fold), icons::FORWARD, Command::Cue(Cue::Forward).into()).enabled(has_next).view(),
            block("opener wide", [big_steps.icon(icons::ROUTE).tool().view()]),
        ]
    } else {
        [
            tool(say!(common.turn_over), icons::TURN_OVER, Action::fold(&[Fold::TURN_OVER])).view(),
            tool(say!(advice.hint), icons::HINT, Action::Ask(Purpose::Hint)).enabled(!is_won).view(),
        ]
    };
    let history = [driver.undo_button(), driver.redo_button()].map(|button| button.tool().view());
    block("toolbar", history.into_iter().chain(own).chain([share_tool(page, true, solution(page))]))
}

fn solution(page: &PageContext<MagicSession>) -> SolutionOffer {
    let on_request = page.sending(Action::Ask(Purpose::Walkthrough));
    match page.session.advice() {
        _ if page.session.mode().route_from().is_some() => SolutionOffer::Unavailable,
        Advice::Searching(_) => SolutionOffer::Coming,
        Advice::Failed(_, failure) => SolutionOffer::OnRequest { on_request, failure: Some(failure.to_string()) },
        _ if page.session.is_at_target() => SolutionOffer::Unavailable,
        _ => SolutionOffer::OnRequest { on_request, failure: None },
    }
}
