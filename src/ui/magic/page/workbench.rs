//! The panel beside the board.

use yew::prelude::*;

use super::own_pictures::OwnPicturesView;
use super::{advice, heading, moves, transforms, walkthrough};
use crate::magic::{Board, Fold};
use crate::play::Session;
use crate::play::magic::{Action, Config, Game, MAX_FOLDS, MagicSession, as_pictured, meets_goal};
use crate::scene::magic::{Art, Edition};
use crate::ui::address::Address;
use crate::ui::controls::{Button, block, button, card, drawer, segments, text, title_field, wrap};
use crate::ui::copy::copy_button;
use crate::ui::driver::PageContext;
use crate::ui::magic::course::level::{self, named_level};
use crate::ui::magic::goal::goal;
use crate::ui::magic::pickers::{art_picker, edition_picker, loop_picker};
use crate::ui::magic::route::address_of;
use crate::ui::magic::thumbnails::thumbnail;
use crate::ui::magic::toy_change::ToyChange;
use crate::ui::{browser, icons};
use crate::words::say;

/// `distance_switch` goes with the settings of hints.
pub fn view(
    page: &PageContext<MagicSession>,
    move_list: &NodeRef,
    are_uploads_stored: bool,
    distance_switch: Html,
    on_toy: &Callback<ToyChange>,
) -> Html {
    let session = page.session;
    let free_play = button(say!(course.free_play), page.sending(Action::PlayFreely)).view();
    let level = match named_level(session) {
        Some(level) => {
            let card = level::card(level, session.board().is_mirrored(), goal(session));
            block("stack", [level::message(level, session), free_play, card])
        }
        None => heading::message(session),
    };
    if let Some(from) = session.mode().route_from() {
        let turn_over = button(say!(common.turn_over), page.sending(Action::fold(&[Fold::TURN_OVER]))).view();
        let print = button(say!(common.print), Callback::from(|()| browser::print())).icon(icons::PRINT).view();
        let panel = vec![
            level,
            loops(page),
            walkthrough::view(page, from, move_list, on_toy),
            block("row on-screen", [turn_over].into_iter().chain(fresh_starts(page)).chain([print])),
            dropped_folds(session),
        ];
        return wrap("section", "panel", panel);
    }
    let panel = vec![
        level,
        loops(page),
        block("detour", session.can_resume().then(|| detour(page))),
        block("row ways", advice::buttons(page).into_iter().chain(fresh_starts(page))),
        // A challenge's heading has no room for it.
        block(
            "",
            session.mode().challenge().filter(|_| named_level(session).is_none()).and_then(|_| heading::invitation()),
        ),
        toys(page),
        page.earlier_games.clone(),
        block("", (session.length() > 0).then(|| moves::list(page, move_list))),
        block(
            "drawers",
            [
                advice::settings(page, distance_switch, on_toy),
                look_and_hold(page, &on_toy.reform(ToyChange::HasColours)),
                transforms::view(*session.board(), session.art(), session.mode().challenge().is_none(), page.on_action),
                challenge_links(page),
            ],
        ),
        html! {
            <OwnPicturesView
                start={session.board().own_start()}
                rings={Art::Rings(session.art().edition())}
                pictures={session.uploads().clone()}
                are_stored={are_uploads_stored}
                {on_toy}
            />
        },
        dropped_folds(session),
    ];
    wrap("section", "panel", panel)
}

fn loops(page: &PageContext<MagicSession>) -> Html {
    block("", loop_picker(page.session.art(), page.session.board().size(), page.on_action.reform(Action::SetArt)))
}

fn detour(page: &PageContext<MagicSession>) -> Html {
    let back = button(say!(magic.resume_walkthrough), page.sending(Action::ResumeWalkthrough)).icon(icons::UNDO);
    block("box", [text("p", "note", say!(magic.left_walkthrough)), back.view()])
}

fn dropped_folds(session: &MagicSession) -> Html {
    let words = say!(magic.dropped_folds, limit = MAX_FOLDS);
    block("", session.has_dropped_folds().then(|| text("p", "remark", &words)))
}

fn fresh_starts(page: &PageContext<MagicSession>) -> [Html; 2] {
    let on_scramble = page.on_action.reform(|()| Action::Scramble { seed: browser::seed() });
    [button(say!(common.scramble), on_scramble).view(), button(say!(common.reset), page.sending(Action::Reset)).view()]
}

/// The other side, other ways to hold it, and the art.
fn look_and_hold(page: &PageContext<MagicSession>, on_edition: &Callback<Edition>) -> Html {
    let (board, art) = (page.session.board(), page.session.art());
    let other_side = thumbnail(&board.turned(Fold::TURN_OVER), art, 3.0);
    let holds = [
        button(say!(magic.rotate), page.sending(Action::fold(&[Fold::ROTATE]))).icon(icons::ROTATE),
        button(say!(magic.square_up), page.sending(Action::SquareUp))
            .icon(icons::SQUARE_UP)
            .enabled(*board != board.squared_up()),
    ];
    let side_by_side = [
        card(other_side, say!(magic.other_side), None, page.sending(Action::fold(&[Fold::TURN_OVER]))),
        block("stack", holds.map(Button::view)),
    ];
    let arts = art_picker(art, page.on_action.reform(Action::SetArt));
    let editions = edition_picker(art.edition(), on_edition.clone());
    drawer(
        say!(magic.look_and_hold),
        block("stack", [arts, editions, block("other-views", side_by_side), diagram(board)]),
    )
}

fn toys(page: &PageContext<MagicSession>) -> Html {
    let session = page.session;
    let sizes = [(say!(magic.mini), 4), (say!(common.magic), 8), (say!(common.master), 12)];
    // 3D stays on while the puzzle stands up.
    let solid = button(say!(magic.fold_in_3d), page.sending(Action::ToggleSolid)).pressed(session.is_solid());
    let solid = solid.enabled(session.board().faces_viewer()).view();
    let toy = segments(say!(common.toy), &sizes, session.board().size(), page.on_action.reform(Action::Resize));
    block("row toys", [toy, solid])
}

fn challenge_links(page: &PageContext<MagicSession>) -> Html {
    let session = page.session;
    let copy_link = |label, start: Board, goal: Board| {
        let config = Config {
            game: Game::new(start),
            goal: Some(goal),
            art: session.art(),
            solid: session.is_solid(),
            title: session.title().to_owned(),
            ..Config::default()
        };
        copy_button(label, (!meets_goal(&start, &goal)).then(|| Address::page() + &address_of(&config)))
    };
    let challenge_links = [
        title_field(say!(magic.challenge_title), session.title(), &page.on_action.reform(Action::WriteMessage)),
        copy_link(say!(magic.challenge_to_reach), session.board().own_start(), *session.board()),
        copy_link(say!(magic.challenge_to_solve), *session.board(), as_pictured(session.mode().target())),
    ];
    let is_at_start = meets_goal(session.board(), &session.board().own_start());
    let why_off = (is_at_start && session.is_at_target()).then(|| text("p", "note", say!(magic.no_challenge_here)));
    drawer(say!(magic.challenge_a_friend), block("stack", challenge_links.into_iter().chain([block("", why_off)])))
}

fn diagram(board: &Board) -> Html {
    board
        .position()
        .map(|position| copy_button(say!(common.copy_diagram), position.board().diagram()))
        .unwrap_or_default()
}
