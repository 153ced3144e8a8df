//! One large face to paint, its palette, and small pictures of all six.

use yew::prelude::*;

use crate::cube::{Face, Place};
use crate::play::cube::draft::{Draft, ORDER};
use crate::play::cube::entry::{CubeEntry, Edit, face_after};
use crate::scene::cube::Style;
use crate::ui::controls::{block, button, card, sending, text};
use crate::ui::events;
use crate::words::cube::ColourNames;
use crate::words::{capitalized, names, say};

/// `verdict` is shown under the palette, where the eye and the thumb already are.
pub fn view(entry: &CubeEntry, style: Style, verdict: Option<Html>, on_edit: &Callback<Edit>) -> Html {
    let (draft, face, colour_names) = (entry.draft(), entry.face(), ColourNames::of(style));
    let (side, colours) = (draft.size().get(), draft.colours());
    let sticker = |(at, place): (usize, Place)| {
        let colour = colours.colours()[place];
        let (row, column) = (at / side + 1, at % side + 1);
        let name = colour.map_or_else(|| say!(entry.unpainted), |colour| colour_names.get(colour).to_owned());
        let (mark, label) = match () {
            () if draft.is_marked(place) => ("?", say!(entry.sticker_to_check, row, column, name)),
            () if draft.is_derived(place) => ("•", say!(entry.sticker_worked_out, row, column, name)),
            () => ("", say!(entry.sticker, row, column, name)),
        };
        let is_current = place == entry.cursor();
        html! {
            <button
                type="button"
                tabindex={if is_current { "0" } else { "-1" }}
                aria-label={label}
                aria-current={is_current.then_some("true")}
                data-mark={mark}
                style={colour.map(|colour| paint(style, colour))}
                onclick={on_edit.reform(move |_| Edit::Point(place))}
            />
        }
    };
    let pot = |colour: Face| {
        let onclick = on_edit.reform(move |_| Edit::Paint(colour));
        html! { <button type="button" style={paint(style, colour)} {onclick}>{ capitalized(colour_names.get(colour)) }</button> }
    };
    let is_full = draft.places(face).all(|place| colours.colours()[place].is_some());
    let next = face_after(face).filter(|_| is_full);
    let prompt = verdict.unwrap_or_else(|| match next {
        Some(next) => button(say!(entry.next_face), sending(on_edit, Edit::Show(next))).view(),
        None if draft.places(face).any(|place| draft.is_derived(place)) => {
            text("p", "note", say!(entry.choose_among_dots))
        }
        None => text("p", "note", say!(entry.choose_colour)),
    });
    html! {
        <>
            <div class="face" role="group" aria-label={say!(entry.face, face = names::face(face.side()))} style={format!("--side:{side}")}>
                { for draft.places(face).enumerate().map(sticker) }
            </div>
            <div class="palette" role="group" aria-label={say!(common.colours)}>{ for Face::ALL.map(pot) }</div>
            { block("prompt", [prompt]) }
        </>
    }
}

fn paint(style: Style, colour: Face) -> String {
    let colour = style.colour(colour);
    // Black has the better contrast on any colour whose luminance is above this.
    let [red, green, blue] = colour.channels().map(|channel| (f32::from(channel) / 255.0).powf(2.2));
    let ink = if 0.21 * red + 0.72 * green + 0.07 * blue > 0.19 { "#000" } else { "#fff" };
    format!("background:{colour};color:{ink}")
}

pub fn faces(entry: &CubeEntry, style: Style, on_edit: &Callback<Edit>) -> Html {
    let face = |face: Face| {
        let label = capitalized(names::side(face.side())) + if entry.draft().has_marks(face) { " ?" } else { "" };
        card(
            thumbnail(entry.draft(), face, style),
            &label,
            Some(face == entry.face()),
            sending(on_edit, Edit::Show(face)),
        )
    };
    block("keys faces", ORDER.map(face))
}

fn thumbnail(draft: &Draft, face: Face, style: Style) -> Html {
    let (side, colours) = (draft.size().get(), draft.colours());
    let stickers = |colour: Option<Face>| {
        let own = draft.places(face).enumerate().filter(|&(_, place)| colours.colours()[place] == colour);
        let d: String = own.map(|(at, _)| format!("M{} {}h9v9h-9z", 1 + at % side * 10, 1 + at / side * 10)).collect();
        html! { <path {d} fill={colour.map_or("#555a68".to_owned(), |colour| style.colour(colour).to_string())} /> }
    };
    html! {
        <svg viewBox={format!("0 0 {0} {0}", 10 * side + 1)} aria-hidden="true">
            { for Face::ALL.map(Some).into_iter().chain([None]).map(stickers) }
        </svg>
    }
}

/// A colour's number or its letter paints, as in a list of stickers (`b` is blue before it is black), and the arrows move about the face.
pub fn edit_of(event: &KeyboardEvent, entry: &CubeEntry, style: Style) -> Option<Edit> {
    let (key, size) = (event.key(), entry.draft().size());
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return match key.as_str() {
            "z" if !event.shift_key() => Some(Edit::Undo),
            "z" | "Z" | "y" => Some(Edit::Redo),
            _ => None,
        };
    }
    if let Some(toward) = events::arrow(&key) {
        let (side, at) = (size.get(), entry.cursor() - entry.draft().places(entry.face()).start);
        let moved = |line: usize, by: f32| line.saturating_add_signed(by as isize).min(side - 1);
        return Some(Edit::Point(size.place(entry.face(), moved(at / side, -toward.y), moved(at % side, toward.x))));
    }
    let hues = style.hues();
    let is_named = |&colour: &Face| {
        key == (colour as usize + 1).to_string() || key.eq_ignore_ascii_case(&hues[colour as usize][..1])
    };
    match key.as_str() {
        "Backspace" | "Delete" => Some(Edit::Erase),
        _ => Face::ALL.into_iter().rfind(is_named).map(Edit::Paint),
    }
}
