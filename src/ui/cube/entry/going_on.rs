//! The way from the stickers back to the solution or lesson that was being followed.

use yew::prelude::*;

use super::holding::before_turn;
use super::links::{address_of, guiding};
use crate::cube::{Face, Move, Operation, PartialFacelets, Size, Slices, has_lesson};
use crate::play::Session;
use crate::play::cube::entry::{CubeEntry, Edit};
use crate::play::cube::slip::WayBack;
use crate::play::cube::standing::{Standing, standing, stickers_at};
use crate::play::cube::{CubeSession, Guide};
use crate::play::pictures::Pictures;
use crate::scene::cube::Style;
use crate::ui::controls::{block, button, link, sending, switch, text, wrap};
use crate::words::cube::{ColourNames, for_hands, is_whole};
use crate::words::{say, sentences};

/// There is one if the `entry` has to do with one of the `guides`.
pub fn view(entry: &CubeEntry, guides: &[CubeSession], style: Style, on_edit: &Callback<Edit>) -> Option<Html> {
    let (game, standing) = standing(entry, guides)?;
    let made = game.playback().cursor;
    let afresh = |words| sentences([words, say!(verdict.start_again)]);
    let looked_from = game.playback().left_at.filter(|&left| left > 0 && left < game.length());
    if let (Standing::MovedOn, Some(left)) = (&standing, looked_from) {
        let words = say!(verdict.looked_elsewhere, left = left + 1, number = game.length().min(made + 1));
        return Some(offer([go_on(game, left), link_to_move("button", game, made)], afresh(words)));
    }
    Some(match standing {
        Standing::AsLeft if made == game.length() => text("p", "note", say!(verdict.as_left)),
        Standing::AsLeft => {
            let restore = button(say!(verdict.back_to_corrections), sending(on_edit, Edit::Undo));
            let restore = entry.has_replaced_corrections().then(|| restore.view());
            offer([go_on(game, made)].into_iter().chain(restore), afresh(say!(verdict.as_left)))
        }
        Standing::OnlyTurnedWhole => block("row", [go_on(game, made)]),
        Standing::Finished => {
            let another = button(say!(verdict.another_cube), sending(on_edit, Edit::Reset)).primary().view();
            offer([another], say!(verdict.finished))
        }
        Standing::MovedOn => {
            let can_teach = game.guide() == Some(Guide::Solution) && has_lesson(game.script().size);
            let lesson = can_teach.then(|| {
                let address = guiding(game.run().facelets(made), Some(Guide::Lesson), game.style());
                link("button", address, say!(verdict.teach_from_there).into())
            });
            offer([go_on(game, made)].into_iter().chain(lesson), say!(verdict.moved_on))
        }
        Standing::AtStep(step) => {
            let words = say!(verdict.two_places, number = step + 1, left = made + 1);
            offer([go_on(game, made), link_to_move("button", game, step)], afresh(words))
        }
        Standing::Corrected { step, way } => {
            let overtaken = (made > step).then(|| {
                offer([link_to_move("button", game, made)], say!(verdict.corrected_earlier, number = step + 1))
            });
            let way = match way {
                Some(way) => after_slip(game, way, entry, style, on_edit),
                None => text("p", "note", afresh(say!(verdict.no_way_back))),
            };
            block("stack", overtaken.into_iter().chain([way]))
        }
    })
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

fn after_slip(game: &CubeSession, way: WayBack, entry: &CubeEntry, style: Style, on_edit: &Callback<Edit>) -> Html {
    // Whoever goes on has put the slip right, so its stickers must not come up again as their cube.
    let onclick = on_edit.reform({
        let mended = stickers_at(game, way.made);
        move |_| Edit::Open(mended.clone())
    });
    let onward = html! { <span {onclick}>{ go_on(game, way.made) }</span> };
    if way.turns.is_empty() {
        return offer([onward], sentences([say!(verdict.other_step), say!(verdict.start_again)]));
    }
    let (entered, made) = (entry.draft().colours(), entry.turns_made().min(way.turns.len()));
    let size = entered.size();
    let after = |count: usize| entered.after(&Operation::of(way.turns[..count].to_vec(), size).effect());
    let turns = way.turns.iter().enumerate().map(|(at, &turn)| {
        // The turns read much alike, so a tick keeps the reader's place among them.
        let tick =
            switch(say!(verdict.turn_made), at < made, sending(on_edit, Edit::Tick(at + usize::from(at >= made))));
        let words = [text("p", "", in_words(turn, size))].into_iter().chain((way.turns.len() > 2).then_some(tick));
        wrap("li", "", vec![block("aside", [block("", words), before_turn(&after(at), style, turn)])])
    });
    let parts = [
        text("p", "", sentences([say!(verdict.slipped), say!(verdict.turns_once)])),
        text("p", "", how_to_hold(&after(made), style)),
        wrap("ol", "", turns.collect()),
        offer([onward], say!(verdict.start_again)),
    ];
    block("stack way-back", parts)
}

/// Only lessons for larger cubes tell what slices are.
fn in_words(turn: Move, size: Size) -> String {
    if turn.slices != Slices::span(1, 2) || is_whole(turn, size) {
        return for_hands(turn, size);
    }
    sentences([for_hands(Move { slices: Slices::OUTER, ..turn }, size), say!(verdict.with_next_layer)])
}

fn how_to_hold(cube: &PartialFacelets, style: Style) -> String {
    let (size, colours) = (cube.size(), ColourNames::of(style));
    let centre = |face: Face| Some(colours.get(cube.colours()[size.centre(face)]?));
    match centre(Face::U).zip(centre(Face::F)).filter(|_| size.has_centres()) {
        Some((top, front)) => say!(following.hold_by_centres, top, front),
        None => say!(verdict.hold_as_entered),
    }
}
