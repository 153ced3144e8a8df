//! The views for a real toy, each with what it needs of the session, the finder and the address.

use yew::prelude::*;

use super::steps::Steps;
use super::strings::{StringsView, unknown_position};
use super::stuck::Stuck;
use super::trouble::TroubleView;
use crate::magic::{Board, Method};
use crate::play::magic::checkpoints::last_sure_step;
use crate::play::magic::finder::Finder;
use crate::play::magic::{Config, MagicSession, Mode, WantedRoute};
use crate::play::stored::Preferences;
use crate::play::{Cue, Session};
use crate::scene::magic::{Art, OwnPictures};
use crate::ui::controls::{alert, block};
use crate::ui::magic::route::Route;
use crate::ui::magic::toy_change::ToyChange;
use crate::ui::storage;
use crate::words::say;

/// One of the views that show a step of the session's walkthrough.
pub fn of_walkthrough(
    route: Route,
    session: &MagicSession,
    on_cue: Callback<Cue>,
    on_leave: Callback<()>,
    on_toy: Callback<ToyChange>,
    on_solve: Callback<Board>,
) -> Html {
    let Some(from) = session.mode().route_from() else { return Html::default() };
    // Only the board defines the images of one's own pictures.
    let (game, playback, art) =
        (session.game().clone(), session.playback(), session.art().with_pictures(&OwnPictures::default()));
    let Route::Stuck(question) = route else {
        return html! { <Steps {game} {from} {playback} {art} {on_cue} {on_leave} {on_solve} /> };
    };
    let on_seek = on_cue.reform(Cue::Scrub);
    let on_close = on_leave.clone();
    let on_resume = Callback::from(move |step| {
        on_cue.emit(Cue::Scrub(step));
        on_leave.emit(());
    });
    html! { <Stuck {game} {from} step={playback.cursor} left_at={playback.left_at} {art} {question} {on_toy} {on_seek} {on_resume} {on_close} /> }
}

/// One of the views about the strings, of the board in the address's `fragment` or else of the one that was found.
pub fn of_strings(
    route: Route,
    fragment: &str,
    finder: &Finder,
    is_reloaded: bool,
    on_toy: Callback<ToyChange>,
    on_solve: Callback<Board>,
) -> Html {
    let (toys, named) = (storage::load::<Preferences>(), Route::board_in(fragment));
    let as_strung = |board: Board| finder.as_strung(&board, &toys);
    let followed = as_followed(finder).filter(|(board, _)| named.is_none() && (board.is_planar() || finder.is_typing));
    let board = named.and_then(Result::ok).or(followed.map(|(board, _)| board));
    let folds_ahead = followed.map_or(0, |(_, folds)| folds);
    let view = match (route, board) {
        // Its links name only a board that was named, so that the others are still told to take their folds back.
        (Route::Trouble, _) => html! { <TroubleView board={named.and_then(Result::ok)} /> },
        (Route::Restring, board) => {
            let start = board
                .map_or_else(|| Board::start(finder.size()).expect("both toys are rings"), |board| board.own_start());
            html! { <StringsView board={as_strung(start)} is_loose=true folds_ahead=0 {is_reloaded} toys={toys.clone()} {on_toy} {on_solve} /> }
        }
        (_, Some(board)) => {
            html! { <StringsView board={as_strung(board)} is_loose=false {folds_ahead} {is_reloaded} toys={toys.clone()} {on_toy} {on_solve} /> }
        }
        (_, None) => unknown_position(),
    };
    let damage = named.and_then(Result::err).map(|cause| say!(strings.bad_address, cause));
    [block("alerts", damage.map(|words| alert(words, Html::default()))), view].into_iter().collect()
}

/// Shows the way from a toy whose strings are right: to the end of the route that it was on, or else to its goal.
pub fn solving(session: &MagicSession, on_show_the_way: &Callback<WantedRoute>) -> Callback<Board> {
    let route_end = matches!(session.mode(), Mode::Walkthrough { .. }).then(|| *session.mode().target());
    on_show_the_way.reform(move |from: Board| {
        let is_ahead = |end: &Board| end.size() == from.size() && end.state() != from.state();
        let to = route_end.filter(is_ahead).unwrap_or(*Mode::usual(&from).target());
        WantedRoute { from, to, method: Method::Gentle, art: Art::Rings(storage::load::<Preferences>().edition) }
    })
}

/// Where the toy that was found last lay open, and how many folds of its route it has had since.
fn as_followed(finder: &Finder) -> Option<(Board, usize)> {
    // One that is at its end may only have been watched.
    let unfinished = finder.route().filter(|route| route.cursor < route.game.folds().len());
    let Some(Config { game, cursor, .. }) = unfinished else { return Some((finder.found()?, 0)) };
    let sure = last_sure_step(game, 0, *cursor);
    Some((*game.board(sure), game.cost(*cursor) - game.cost(sure)))
}
