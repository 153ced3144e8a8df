//! The opening view: the board, its tools, and the panel beside it.

use yew::prelude::*;

use super::own_pictures::OwnPicturesView;
use super::{advice, moves, transforms, walkthrough};
use crate::magic::{Board, Fold};
use crate::play::Session;
use crate::play::magic::{Action, Advice, Config, Game, MAX_FOLDS, MagicSession, Mode, Purpose, as_pictured, headline};
use crate::play::stored::Bests;
use crate::scene::magic::{Art, Edition};
use crate::ui::address::Address;
use crate::ui::controls::{Button, block, button, card, drawer, link, segments, status, text, wrap};
use crate::ui::copy::copy_button;
use crate::ui::driver::Desk;
use crate::ui::magic::board::board;
use crate::ui::magic::goal::goal;
use crate::ui::magic::par::with_par;
use crate::ui::magic::parts::{address_of, art_picker, edition_picker, thumbnail};
use crate::ui::magic::real_toy::RealToy;
use crate::ui::share::{SolutionOffer, sharing};
use crate::ui::{browser, icons, storage};
use crate::words::magic::{boards, challenges};
use crate::words::say;

pub fn view(
    desk: &Desk<MagicSession>,
    move_list: &NodeRef,
    are_uploads_stored: bool,
    on_toy: &Callback<RealToy>,
) -> Html {
    let session = desk.session;
    let is_new_here = !session.can_undo() && session.length() == 0;
    let stage =
        wrap("section", "stage", vec![heading(session), board(desk.driver, true, is_new_here), celebration(session)]);
    if let Some(from) = session.mode().route_from() {
        let print = button(say!(common.print), Callback::from(|()| browser::print())).icon(icons::PRINT).view();
        let panel = vec![
            walkthrough::view(desk, from, move_list, on_toy),
            toolbar(desk),
            dropped_folds(session),
            sharing(desk, true, SolutionOffer::Unavailable, print),
        ];
        return block("workbench walking", [stage, wrap("section", "panel", panel)]);
    }
    let panel = vec![
        block("detour", session.can_resume().then(|| detour(desk))),
        toolbar(desk),
        advice::view(desk, on_toy),
        desk.earlier_games.clone(),
        toys(desk),
        moves::list(desk, move_list),
        other_views(desk, &on_toy.reform(RealToy::HasColours)),
        transforms::view(*session.board(), session.art(), session.mode().challenge().is_none(), desk.on_action),
        html! {
            <OwnPicturesView
                start={session.board().own_start()}
                rings={Art::Rings(session.art().edition())}
                pictures={session.uploads().clone()}
                are_stored={are_uploads_stored}
                {on_toy}
            />
        },
        challenge_links(session),
        dropped_folds(session),
        sharing(desk, true, solution(desk), diagram(session.board())),
    ];
    block("workbench", [stage, wrap("section", "panel", panel)])
}

fn detour(desk: &Desk<MagicSession>) -> Html {
    let back = button(say!(magic.resume_walkthrough), desk.sending(Action::ResumeWalkthrough)).icon(icons::UNDO);
    block("box", [text("p", "note", say!(magic.left_walkthrough)), back.view()])
}

fn dropped_folds(session: &MagicSession) -> Html {
    let words = say!(magic.dropped_folds, limit = MAX_FOLDS);
    block("", session.has_dropped_folds().then(|| text("p", "remark", &words)))
}

fn heading(session: &MagicSession) -> Html {
    let score = session.mode().challenge().map(|challenge| score(session, challenge.goal));
    let note = boards::toy_note(session.board()).map(|note| text("p", "note", note));
    let line = headline::headline(session);
    let class = if line.is_praise() { "victory" } else { "" };
    let lines = [text("h1", class, line.to_string()), block("", score), block("", note)];
    let goal = if is_only_on_show(session) { Html::default() } else { goal(session) };
    block("headline", [status("", lines.into_iter().collect()), goal])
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
    wrap("p", "note", vec![facts, link("more", "#challenges".into(), say!(magic.more_challenges).into())])
}

fn celebration(session: &MagicSession) -> Html {
    let sparks = if headline::headline(session).is_praise() { 18 } else { 0 };
    block("confetti", (0..sparks).map(|_| text("i", "", "")))
}

fn toolbar(desk: &Desk<MagicSession>) -> Html {
    let tool = |label, icon, action| button(label, desk.sending(action)).icon(icon);
    let tools = [
        desk.driver.undo_button(),
        desk.driver.redo_button(),
        tool(say!(common.turn_over), icons::TURN_OVER, Action::fold(&[Fold::TURN_OVER])),
        button(say!(common.scramble), desk.on_action.reform(|()| Action::Scramble { seed: browser::seed() }))
            .icon(icons::SCRAMBLE),
        tool(say!(common.reset), icons::RESET, Action::Reset),
    ];
    block("toolbar", tools.map(|tool| tool.tool().view()))
}

/// The other side, other ways to hold it, and the art.
fn other_views(desk: &Desk<MagicSession>, on_edition: &Callback<Edition>) -> Html {
    let (board, art) = (desk.session.board(), desk.session.art());
    let other_side = thumbnail(&board.turned(Fold::TURN_OVER), art, 3.0);
    let holds = [
        button(say!(magic.rotate), desk.sending(Action::fold(&[Fold::ROTATE]))).icon(icons::ROTATE),
        button(say!(magic.square_up), desk.sending(Action::SquareUp))
            .icon(icons::SQUARE_UP)
            .enabled(*board != board.squared_up()),
    ];
    let side_by_side = [
        card(other_side, say!(magic.other_side), None, desk.sending(Action::fold(&[Fold::TURN_OVER]))),
        block("stack", holds.map(Button::view)),
    ];
    let arts = art_picker(art, desk.on_action.reform(Action::SetArt));
    block("box", [block("other-views", side_by_side), arts, edition_picker(art.edition(), on_edition.clone())])
}

fn toys(desk: &Desk<MagicSession>) -> Html {
    let session = desk.session;
    let sizes = [(say!(magic.mini), 4), (say!(common.magic), 8), (say!(common.master), 12)];
    // 3D stays on while the puzzle stands up.
    let solid = button(say!(magic.fold_in_3d), desk.sending(Action::ToggleSolid)).pressed(session.is_solid());
    let more = [
        solid.enabled(session.board().faces_viewer()).view(),
        link("button", "#shapes".into(), say!(common.shapes).into()),
        link("button", "#challenges".into(), say!(common.challenges).into()),
    ];
    let toy = segments(say!(common.toy), &sizes, session.board().size(), desk.on_action.reform(Action::Resize));
    block("box toys", [block("row", more), toy])
}

fn challenge_links(session: &MagicSession) -> Html {
    let copy_link = |label, start, goal| {
        let config = Config {
            game: Game::new(start),
            goal: Some(goal),
            art: session.art(),
            solid: session.is_solid(),
            ..Config::default()
        };
        copy_button(label, Address::page() + &address_of(&config))
    };
    let challenge_links = [
        copy_link(say!(magic.challenge_to_reach), session.board().own_start(), *session.board()),
        copy_link(say!(magic.challenge_to_solve), *session.board(), as_pictured(session.mode().target())),
    ];
    drawer(say!(magic.challenge_a_friend), block("stack", challenge_links))
}

fn solution(desk: &Desk<MagicSession>) -> SolutionOffer {
    let on_request = desk.sending(Action::Ask(Purpose::Walkthrough));
    match desk.session.advice() {
        Advice::Searching(_) => SolutionOffer::Coming,
        Advice::Failed(_, failure) => SolutionOffer::OnRequest { on_request, failure: Some(failure.to_string()) },
        _ if desk.session.is_at_target() => SolutionOffer::Unavailable,
        _ => SolutionOffer::OnRequest { on_request, failure: None },
    }
}

fn diagram(board: &Board) -> Html {
    board
        .position()
        .map(|position| copy_button(say!(common.copy_diagram), position.board().diagram()))
        .unwrap_or_default()
}
