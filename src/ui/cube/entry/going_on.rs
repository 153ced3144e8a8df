//! The way from the stickers back to the solution or lesson that was being followed.

use yew::prelude::*;

use super::holding::from_the_front;
use super::links::{address_of, guiding};
use crate::cube::{Face, Move, PartialFacelets, Size, has_lesson};
use crate::play::Session;
use crate::play::cube::entry::{CubeEntry, Edit};
use crate::play::cube::slip::{MOST_COMPARED, WayBack, way_back};
use crate::play::cube::{CubeSession, Guide};
use crate::play::pictures::Pictures;
use crate::scene::cube::Style;
use crate::ui::controls::{block, button, link, sending, text, wrap};
use crate::ui::{saved_sessions, storage};
use crate::words::cube::{ColourNames, hold, is_whole, spoken};
use crate::words::{capitalized, say, sentences};

/// How far the guide may have been stepped back since the stickers were corrected.
const MOST_STEPPED_BACK: usize = 40;

/// There is one if the `entry` is of the cube whose guide was last followed, and that is unfinished or has had a slip.
pub fn view(entry: &CubeEntry, style: Style, on_edit: &Callback<Edit>) -> Option<Html> {
    let entered = entry.draft().colours();
    let is_followed = |game: &CubeSession| {
        // Whoever has gone back to its first move may still have begun it.
        let is_begun = || game.playback().cursor > 0 || is_correction_of(entry, &game.run().facelets(0));
        game.guide().is_some() && game.script().size == entered.size() && is_begun()
    };
    let ((game, _), _) = saved_sessions::latest_where(is_followed)?;
    let (run, made) = (game.run(), game.playback().cursor);
    let now = run.facelets(made);
    // They may have stepped back since, to see where it went wrong. A slip can also show only at the very end.
    let corrected_at =
        (made..=game.length().min(made + MOST_STEPPED_BACK)).find(|&step| is_correction_of(entry, &run.facelets(step)));
    if let Some(step) = corrected_at {
        return Some(match way_back(run, step, &entered) {
            Some(way) => after_slip(&game, way, &entered, style, on_edit),
            None => text("p", "note", sentences([say!(verdict.no_way_back), say!(verdict.start_again)])),
        });
    }
    if made == game.length() {
        return (entered == now).then(|| text("p", "note", say!(verdict.as_left)));
    }
    if entered == now {
        let restore = button(say!(verdict.back_to_corrections), sending(on_edit, Edit::Undo));
        let ways = [go_on(&game, made)].into_iter().chain(entry.has_replaced_corrections().then(|| restore.view()));
        return Some(offer(ways, sentences([say!(verdict.as_left), say!(verdict.start_again)])));
    }
    let was_entered = |earlier: PartialFacelets| earlier == entered || Some(&earlier) == entry.original();
    let step = (0..=game.length().min(MOST_COMPARED)).find(|&step| was_entered(run.facelets(step)))?;
    // These stickers may have been left here, or have just been read off the cube.
    if (1..game.length()).contains(&step) && entry.original().is_none() {
        let words = say!(verdict.two_places, number = step + 1, left = made + 1);
        let ways = [go_on(&game, made), link_to_move("button", &game, step)];
        return Some(offer(ways, sentences([words, say!(verdict.start_again)])));
    }
    let can_teach = game.guide() == Some(Guide::Solution) && has_lesson(entered.size());
    let lesson = can_teach.then(|| {
        link("button", guiding(now, Some(Guide::Lesson), game.style()), say!(verdict.teach_from_there).into())
    });
    Some(offer([go_on(&game, made), lesson.unwrap_or_default()], say!(verdict.moved_on)))
}

/// Whether the person has said that their cube differs from the step on show, and has not gone on from there.
pub fn is_corrected_here(game: &CubeSession) -> bool {
    is_correction_of(&storage::load(), &game.run().facelets(game.playback().cursor))
}

fn is_correction_of(entry: &CubeEntry, step: &PartialFacelets) -> bool {
    entry.original() == Some(step) && entry.draft().colours() != *step
}

fn offer(links: impl IntoIterator<Item = Html>, note: String) -> Html {
    block("stack", [block("row", links), text("p", "note", note)])
}

fn go_on(game: &CubeSession, made: usize) -> Html {
    link_to_move("button primary", game, made)
}

fn link_to_move(class: &'static str, game: &CubeSession, made: usize) -> Html {
    let length = game.length();
    let label = say!(verdict.go_on, number = length.min(made + 1), length);
    let mut config = game.config();
    config.set_cursor(made);
    address_of(&config).map(|address| link(class, address, label.into())).unwrap_or_default()
}

fn after_slip(
    game: &CubeSession,
    way: WayBack,
    entered: &PartialFacelets,
    style: Style,
    on_edit: &Callback<Edit>,
) -> Html {
    // Whoever goes on has put the slip right, so its stickers must not come up again as their cube.
    let onclick = on_edit.reform({
        let mended = game.run().facelets(way.made);
        move |_| Edit::Open(mended.clone())
    });
    let onward = html! { <span {onclick}>{ go_on(game, way.made) }</span> };
    if way.turns.is_empty() {
        return offer([onward], sentences([say!(verdict.other_step), say!(verdict.start_again)]));
    }
    let turns = way.turns.iter().map(|&turn| text("li", "", in_words(turn, entered.size())));
    let parts = [
        text("p", "", sentences([say!(verdict.slipped), say!(verdict.turns_once)])),
        block("aside", [text("p", "", how_to_hold(entered, style)), from_the_front(entered, style)]),
        wrap("ol", "", turns.collect()),
        offer([onward], say!(verdict.start_again)),
    ];
    block("stack way-back", parts)
}

fn in_words(turn: Move, size: Size) -> String {
    if is_whole(turn, size) { hold(&[turn], size) } else { capitalized(spoken(turn, size)) }
}

fn how_to_hold(cube: &PartialFacelets, style: Style) -> String {
    let (size, colours) = (cube.size(), ColourNames::of(style));
    let centre = |face: Face| Some(colours.get(cube.colours()[size.centre(face)]?));
    match centre(Face::U).zip(centre(Face::F)).filter(|_| size.has_centres()) {
        Some((top, front)) => say!(following.hold_by_centres, top, front),
        None => say!(verdict.hold_as_entered),
    }
}
