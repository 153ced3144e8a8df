//! A route to follow, with a picture and a sentence for each step.

use yew::prelude::*;

use super::moves::{entry, scroller};
use crate::magic::{Board, GENTLE_HEIGHT, Method, shapes, twist};
use crate::play::magic::proof::Claim;
use crate::play::magic::stringing::must_be_found_anew;
use crate::play::magic::{Action, Advice, Game, MagicSession, Mode, Purpose, instructions};
use crate::play::{Command, Cue, Session};
use crate::scene::magic::{Art, Figure, Look};
use crate::ui::asking::asking;
use crate::ui::browser;
use crate::ui::cached::cached;
use crate::ui::controls::{alert, block, button, dismiss, link, sending, status, switch, text};
use crate::ui::driver::PageContext;
use crate::ui::magic::pickers::stringing_switch;
use crate::ui::magic::route::{Question, Route};
use crate::ui::magic::thumbnails::thumbnail;
use crate::ui::magic::toy_change::ToyChange;
use crate::ui::picture::still;
use crate::words::magic::{boards, strings};
use crate::words::{names, say, sentences};

/// Far more than any route, but a link could ask for thousands. Playback still covers them all.
const MAX_PICTURES: usize = 200;

/// The route begins at the step `from`.
pub fn view(page: &PageContext<MagicSession>, from: usize, node: &NodeRef, on_toy: &Callback<ToyChange>) -> Html {
    let session = page.session;
    let (game, playback) = (session.game(), session.playback());
    let picture = |at| {
        let step = cached((game.clone(), at, session.art()), |(game, at, art)| step(game, *at, *art));
        entry(page, at, at == playback.cursor, step)
    };
    let repeat = page.sending(Command::Cue(Cue::Repeat(!playback.repeats)).into());
    let parts = [
        text(
            "h1",
            "printed",
            if session.title().is_empty() { boards::toy_name(game.start().size()) } else { session.title().to_owned() },
        ),
        block("heading", [text("h2", "", summary(game, from)), dismiss(page.sending(Action::CloseWalkthrough))]),
        choices(page, from),
        block("", earlier_folds(page, from)),
        text("p", "note stringing", toy_note(game.board(from))),
        page.driver.transport(),
        block(
            "row",
            [link("will-not-go", Route::Stuck(Question::LooksAlike).address(), say!(walkthrough.will_not_go).into())],
        ),
        scroller("steps", node, (from..=session.length().min(from + MAX_PICTURES)).map(picture).collect()),
        text("p", "note legend", say!(instruction.key)),
        switch(say!(walkthrough.practise), playback.repeats, repeat),
        block("", unfolding(session.advice())),
        stringing_switch(session.board(), &on_restring(session, on_toy)),
    ];
    block("box walkthrough", parts)
}

/// In a challenge a route goes on from the player's own folds, and its counts leave those out.
fn earlier_folds(page: &PageContext<MagicSession>, from: usize) -> Option<Html> {
    let count = Some(page.session.game().cost(from)).filter(|&count| count > 0)?;
    let is_before = page.session.playback().cursor < from;
    let ask = is_before
        .then(|| button(say!(walkthrough.way_from_here), page.sending(Action::Ask(Purpose::Walkthrough))).view());
    Some(block("route", [text("p", "note", say!(walkthrough.after_own_folds, count)), block("row", ask)]))
}

fn on_restring(session: &MagicSession, on_toy: &Callback<ToyChange>) -> Callback<ToyChange> {
    if !session.guides_real_toy() || !must_be_found_anew(session.game()) {
        return on_toy.clone();
    }
    let question = Question::Restrung { is_mirrored: !session.board().is_mirrored() };
    Callback::from(move |_| browser::go_to(&Route::Stuck(question).address()))
}

/// What the toy must be like, for the steps to work on it.
fn toy_note(start: &Board) -> String {
    if twist(start) == 0 { strings::at_outset(start) } else { say!(position.twisted) }
}

fn unfolding(advice: &Advice) -> Option<Html> {
    let &Advice::Unfold(made) = advice else { return None };
    let words = sentences([say!(walkthrough.unfold_first, count = made), say!(walkthrough.not_as_made)]);
    Some(alert(words, Html::default()))
}

/// "The way there: 2 transforms, 12 folds".
fn summary(game: &Game, from: usize) -> String {
    let length = game.folds().len();
    let named = game.steps().iter().filter(|step| step.folds.start >= from && step.transform.is_some()).count();
    let folds = game.cost(length) - game.cost(from);
    let turns = length - from - folds;
    let mut counts = boards::count_of(folds, game.folds()[from..].iter().all(|fold| fold.is_plain()));
    if named > 0 {
        counts = say!(walkthrough.with_transforms, counts, count = named);
    }
    if turns > 0 {
        counts = say!(walkthrough.with_turns, counts, count = turns);
    }
    match shapes::name_of(game.end()) {
        Some(shape) => say!(walkthrough.way_to_shape, counts, shape = names::shape(shape)),
        None => say!(walkthrough.way_there, counts),
    }
}

/// What kind of route it is, and the other kind.
fn choices(page: &PageContext<MagicSession>, from: usize) -> Html {
    let (session, game) = (page.session, page.session.game());
    let has_choice = session.mode().challenge().is_none() && game.end().is_planar() && game.end().size() >= 8;
    let (height, method, on_action) = (game.height(from), session.mode().method(), page.on_action.clone());
    // A new route from stacks would have no open toy to go back to, after a slip or with the other stringing.
    let can_change = session.board().is_planar() || session.playback().cursor == from;
    let is_by_shears = game.stands_up() && game.folds().iter().all(|fold| fold.as_compound().is_none());
    // Until the worker has answered, it is not known whether the route is shortest.
    let draw = move |is_shortest: Option<bool>| {
        let other = match method {
            _ if !has_choice => None,
            Method::Gentle if is_shortest == Some(false) => Some((say!(walkthrough.shortest_route), Method::Folds)),
            _ if height > GENTLE_HEIGHT && (method != Method::Gentle || is_shortest == Some(true)) => {
                Some((say!(walkthrough.gentle_route), Method::Gentle))
            }
            _ => None,
        };
        let other = other.filter(|_| can_change).map(|(label, method)| {
            button(label, sending(&on_action, Action::AskBy(Purpose::Walkthrough, method))).view()
        });
        block("route", [status("note", facts(is_shortest, height, is_by_shears).into()), block("row", other)])
    };
    match (session.mode(), Claim::of(game, from)) {
        (&Mode::Walkthrough { is_shortest: Some(is_shortest), .. }, _) => draw(Some(is_shortest)),
        (_, None) => draw(Some(false)),
        (_, Some(claim)) => asking(claim.request.clone(), move |answer| {
            draw(answer.map(|answer| answer.is_ok_and(|route| claim.is_proven_by(&route))))
        }),
    }
}

fn facts(is_shortest: Option<bool>, height: usize, is_by_shears: bool) -> String {
    match (is_shortest, height) {
        (None, _) => say!(walkthrough.height, height),
        (Some(true), _) if is_by_shears => say!(walkthrough.shortest_with_shears),
        (Some(true), _) => say!(walkthrough.shortest, height),
        (_, ..=GENTLE_HEIGHT) => say!(walkthrough.gentle, height = GENTLE_HEIGHT),
        _ => say!(walkthrough.unproven, height),
    }
}

fn step(game: &Game, at: usize, art: Art) -> Html {
    let board = game.board(at);
    let Some(&fold) = game.folds().get(at) else {
        let words = block("", [text("b", "", say!(walkthrough.done)), text("span", "", boards::caption(board))]);
        return [thumbnail(board, art, 3.0), words].into_iter().collect();
    };
    let begins = game.steps().iter().find(|step| step.folds.start == at).and_then(|step| step.transform);
    let number = at + 1;
    let heading = begins.map_or_else(
        || say!(common.step_number, number),
        |transform| say!(walkthrough.transform_begins, number, transform),
    );
    let own = game.new_caption(at).map(|caption| text("i", "", caption)).unwrap_or_default();
    let words =
        block("", [text("b", "", &heading), own, text("span", "", instructions::for_hands(board, fold).to_string())]);
    [still(&Figure::step(board, fold, Look::thumbnail(art, 3.0)), ""), words].into_iter().collect()
}
