//! The line above the board, the note under it, and the goal beside it.

use yew::prelude::*;

use super::aids::Aids;
use crate::magic::{Board, twist};
use crate::play::Session;
use crate::play::magic::course::Chapter;
use crate::play::magic::finder::{Finder, Lie};
use crate::play::magic::headline::{self, Headline};
use crate::play::magic::{Advice, Config, Disqualification, MagicSession, Mode, course};
use crate::play::stored::{Bests, Progress};
use crate::ui::controls::{block, link, status, text, wrap};
use crate::ui::magic::course::level::{address, is_from_memory, named_level};
use crate::ui::magic::goal::goal;
use crate::ui::magic::par::with_par;
use crate::ui::magic::route::Route;
use crate::ui::storage;
use crate::words::magic::{boards, challenges, strings};
use crate::words::{names, say};

/// In characters. On a phone a longer one would push the task out of sight.
const LONGEST_TITLE: usize = 60;

pub fn heading(session: &MagicSession, aids: Aids) -> Html {
    if aids.explained.is_some() {
        let line = match *session.board() == session.board().squared_up() {
            true => text("h1", "", say!(why.headline)),
            false => text("h1", "", say!(why.turned)),
        };
        return block("headline", [status("", line)]);
    }
    let note = toy_note(session).map(|note| text("p", "note", note));
    let has_title = has_own_title(session);
    let facts = match session.mode() {
        // The walkthrough says more, but on a phone that is out of sight.
        _ if matches!(session.advice(), Advice::Unfold(_)) => Some(text("p", "note", say!(headline.unfold_first))),
        _ if has_long_title(session) && !session.can_undo() && !headline::has_solution_ahead(session) => {
            Some(text("p", "note", say!(headline.message_below)))
        }
        // Praise has taken the place of the title, which may be a friend's message.
        _ if has_title && headline::headline(session).is_praise() => Some(title_after_praise(session)),
        // A friend's answer would pass for the challenge sent back.
        Mode::Challenge(_) if headline::has_solution_ahead(session) => {
            Some(text("p", "note", say!(headline.solution_ahead)))
        }
        // A title has taken the place of the task, which whoever opens its link does not know yet.
        _ if has_title && !session.can_undo() => Some(text("p", "note", headline::task(session).to_string())),
        Mode::Challenge(challenge) => Some(score(session, challenge.goal)),
        Mode::Free { target, .. } if aids.shows_distance => Some(distance(session.board(), target)),
        Mode::Free { .. } => way_to_own_toy(session).or_else(|| note.is_none().then(invitation)?),
        Mode::Walkthrough { .. } => None,
    };
    let lines = [line(session), block("", facts), block("", note)];
    let goal = if is_only_on_show(session) { Html::default() } else { goal(session) };
    block("headline", [status("", lines.into_iter().collect()), goal])
}

fn toy_note(session: &MagicSession) -> Option<String> {
    let is_unbegun = matches!(session.mode(), Mode::Walkthrough { .. }) && session.playback().cursor == 0;
    // The front looks the same after a half turn, and on a phone the walkthrough's words are out of sight.
    if is_unbegun
        && session.guides_real_toy()
        && twist(session.board()) == 0
        && strings::way_round(session.board()).is_some()
    {
        return Some(say!(headline.lay_it_first));
    }
    boards::toy_note(session.board())
}

fn line(session: &MagicSession) -> Html {
    let line = headline::headline(session);
    match (named_level(session), session.score()) {
        (_, Some(count)) => with_par(session.game().start(), session.mode().target(), move |par| {
            let words = if par == Some(count) { say!(headline.made_par, count) } else { line.to_string() };
            text("h1", "victory", words)
        }),
        _ if line.is_praise() => text("h1", "victory", line.to_string()),
        (Some(_), _) if session.is_at_target() && session.pointed().is_none() => {
            text("h1", "victory", Headline::AtTarget.to_string())
        }
        _ if is_from_memory(session) => text("h1", "", say!(course.from_memory)),
        // The words of a level of one fold say where to press, which holds only at its start.
        (Some(level), _) if level.chapter == Chapter::FirstFolds && session.cost() > 0 => {
            with_par(session.game().start(), session.mode().target(), move |par| {
                text("h1", "", if par == Some(1) { say!(course.other_fold) } else { names::idea(level.id) })
            })
        }
        (Some(level), _) => text("h1", "", names::idea(level.id)),
        _ if has_long_title(session) => text("h1", "", headline::task(session).to_string()),
        _ => text("h1", "", line.to_string()),
    }
}

fn has_long_title(session: &MagicSession) -> bool {
    session.title().chars().count() > LONGEST_TITLE
}

/// The title, if it is too long for the heading.
pub fn message(session: &MagicSession) -> Html {
    block("", has_long_title(session).then(|| text("p", "remark message", session.title())))
}

fn has_own_title(session: &MagicSession) -> bool {
    !session.title().is_empty() && !has_long_title(session) && named_level(session).is_none()
}

fn title_after_praise(session: &MagicSession) -> Html {
    let help = match session.disqualification() {
        Some(help @ Disqualification::Helped) => Some(help.to_string()),
        // Its sender may have had hints, and a link does not hold that.
        Some(Disqualification::FromLink) => Some(say!(magic.help_unknown)),
        _ => None,
    };
    let title = session.title().to_owned();
    let line = move |par: Option<usize>| {
        let parts = [Some(title.clone()), par.map(|par| say!(magic.par, par)), help.clone()];
        text("p", "note", parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
    };
    match session.mode().challenge() {
        Some(challenge) => with_par(session.game().start(), &challenge.goal, line),
        None => line(None),
    }
}

/// Whoever comes back after an interruption finds a fresh toy on the front page, which is not theirs.
fn way_to_own_toy(session: &MagicSession) -> Option<Html> {
    let finder = (session.length() == 0 && !session.can_undo()).then(storage::load::<Finder>)?;
    let on_route = |route: &Config| {
        let (made, length) = (route.cursor, route.game.folds().len());
        match finder.looked_at() {
            None if made < length => Some(say!(headline.own_toy_waits, number = made + 1, length)),
            None if route.board().is_goal() => None,
            _ => Some(say!(headline.own_toy_goes_on)),
        }
    };
    let label = match finder.route() {
        _ if finder.next_try().is_some() => say!(headline.own_toy_is_bunched),
        Some(route) => on_route(route)?,
        None if finder.lie == Some(Lie::Bunched) && !finder.bunch.attempts.is_empty() => say!(headline.own_toy_goes_on),
        None => return None,
    };
    Some(link("invitation", Route::Finder.address(), label.into()))
}

/// For whoever has done none of the course.
pub fn invitation() -> Option<Html> {
    let is_new = storage::load::<Progress>() == Progress::default();
    is_new.then(|| link("invitation", address(&course::levels()[0]), say!(course.invitation).into()))
}

/// A shape that was opened to be looked at has nothing to do with the goal, until it is folded or a hint is asked for.
fn is_only_on_show(session: &MagicSession) -> bool {
    let is_untouched = session.length() == 0 && !session.can_undo() && *session.advice() == Advice::None;
    is_untouched && !session.board().is_flat() && *session.mode() == Mode::usual(session.board())
}

fn score(session: &MagicSession, goal: Board) -> Html {
    let start = *session.game().start();
    let (best, cost, flaw) = (storage::load::<Bests>().get(&start, &goal), session.cost(), session.disqualification());
    let facts = with_par(&start, &goal, move |par| {
        let best = best.map(|best| challenges::best(best, par));
        let facts = [
            par.map(|par| say!(magic.par, par)),
            Some(say!(magic.made, cost)),
            best,
            flaw.map(|flaw| flaw.to_string()),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join(" · ").into()
    });
    wrap("p", "note", vec![facts])
}

/// The fewest folds to the toy's start, and to where hints lead.
fn distance(board: &Board, target: &Board) -> Html {
    let (board, start, target) = (*board, board.own_start(), *target);
    if !board.is_flat() || !target.is_flat() {
        return text("p", "note", say!(magic.no_distance));
    }
    let counted = |par: Option<usize>| par.map_or("…".to_owned(), |par| par.to_string());
    with_par(&board, &start, move |to_start| {
        with_par(&board, &target, move |to_goal| {
            text("p", "note", say!(magic.distance, start = counted(to_start), goal = counted(to_goal)))
        })
    })
}
