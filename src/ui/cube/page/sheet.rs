//! A pasted sheet, as a list to choose from.

use std::rc::Rc;

use yew::prelude::*;

use crate::phrases::counted;
use crate::play::cube::{Action, CubeSession, Sheet};
use crate::ui::cached::cached;
use crate::ui::controls::{block, button, sending, text, wrap};
use crate::ui::driver::Desk;

pub fn view(desk: &Desk<CubeSession>) -> Html {
    let (Some(sheet), script) = (desk.session.sheet(), desk.session.script()) else { return block("", []) };
    let chosen = sheet.entries.iter().position(|entry| entry.name == script.title && entry.moves == script.moves);
    let list = cached((Rc::clone(sheet), chosen, desk.on_action.clone()), |(sheet, chosen, on_action)| {
        entries(sheet, *chosen, on_action)
    });
    let heading = [
        text("h2", "", &counted(sheet.entries.len(), "algorithm")),
        button("Whole text", desk.sending(Action::Choose(None))).pressed(script.moves == sheet.text).view(),
        button("Close", desk.sending(Action::CloseSheet)).view(),
    ];
    let others = (sheet.other_lines > 0)
        .then(|| text("p", "note", &format!("The whole text has {} more.", counted(sheet.other_lines, "line"))));
    block("box sheet", [block("heading", heading), list].into_iter().chain(others))
}

fn entries(sheet: &Sheet, chosen: Option<usize>, on_action: &Callback<Action>) -> Html {
    let line = |at: usize| {
        let (entry, on_press) = (&sheet.entries[at], sending(on_action, Action::Choose(Some(at))));
        html! {
            <li>
                <button type="button" class="button" aria-pressed={(chosen == Some(at)).to_string()} onclick={move |_| on_press.emit(())}>
                    <b dir="auto">{ &entry.name }</b>{ " " }<code>{ &entry.moves }</code>
                </button>
            </li>
        }
    };
    wrap("ul", "effects", (0..sheet.entries.len()).map(line).collect())
}
