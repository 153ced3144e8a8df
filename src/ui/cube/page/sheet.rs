//! A pasted sheet, as a list to choose from.

use std::rc::Rc;

use yew::prelude::*;

use crate::cube::Size;
use crate::play::cube::{Action, CubeSession, OpenSheet, Remark};
use crate::ui::cached::cached;
use crate::ui::controls::{block, button, filter_reform, segments, sending, text, wrap};
use crate::ui::driver::PageContext;
use crate::words::say;

pub fn view(page: &PageContext<CubeSession>) -> Html {
    let Some(open) = page.session.sheet() else { return block("", []) };
    let typed = open.chosen.map(|_| page.session.script().moves.clone());
    let shown = (Rc::clone(open), typed, page.session.script().size, page.on_action.clone());
    let list = cached(shown, |(open, typed, size, on_action)| entries(open, typed.as_deref(), *size, on_action));
    let heading = [
        text("h2", "", say!(editor.algorithms, count = open.sheet.entries.len())),
        button(say!(editor.whole_text), page.sending(Action::Choose(None))).pressed(open.shows_whole_text).view(),
        button(say!(common.close), page.sending(Action::CloseSheet)).view(),
    ];
    // What decides how the list is to be read comes before it.
    let (after, before): (Vec<_>, Vec<_>) =
        open.sheet.notices.iter().partition(|notice| matches!(notice, Remark::OtherLines(_)));
    let notes =
        |notices: Vec<&Remark>| block("", notices.into_iter().map(|notice| text("p", "note", notice.to_string())));
    let (ends_solved, on_action) = (page.session.script().ends_solved, page.on_action);
    let on_choose = filter_reform(on_action, move |wanted| (wanted != ends_solved).then_some(Action::ToggleEndsSolved));
    let starts = match page.session.script().begins_mixed() {
        true => [(say!(editor.from_setup), false), (say!(editor.to_setup), true)],
        false => [(say!(editor.from_solved), false), (say!(editor.from_case), true)],
    };
    let start = open.chosen.map(|_| segments(say!(editor.where_to_begin), &starts, ends_solved, on_choose));
    block("box sheet", [block("heading", heading), block("", start), notes(before), list, notes(after)])
}

/// `typed` is what the chosen entry has become in the editor.
fn entries(open: &OpenSheet, typed: Option<&str>, on_show: Size, on_action: &Callback<Action>) -> Html {
    let OpenSheet { sheet, chosen, .. } = open;
    let of_one_cube =
        || vec![sheet.sizes()[0].filter(|&size| size == on_show).unwrap_or_default(); sheet.entries.len()];
    let sizes = open.mixed_sizes().unwrap_or_else(of_one_cube);
    let line = |at: usize| {
        // Where a heading's section ends cannot be known, so each entry says what it was taken for.
        let size = (sizes[at] != Size::default()).then(|| text("small", "", format!(" {}", sizes[at])));
        let (entry, on_press) = (&sheet.entries[at], sending(on_action, Action::Choose(Some(at))));
        let moves = typed.filter(|_| *chosen == Some(at)).unwrap_or(open.moves(at).1);
        html! {
            <li>
                <button type="button" class="button" aria-pressed={(*chosen == Some(at)).to_string()} onclick={move |_| on_press.emit(())}>
                    <b dir="auto">{ &entry.name }{ for size }</b>{ " " }<code>{ moves }</code>
                </button>
            </li>
        }
    };
    wrap("ul", "effects", (0..sheet.entries.len()).map(line).collect())
}
