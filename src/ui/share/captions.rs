//! Writing captions, one step at a time.

use yew::prelude::*;

use crate::play::pictures::{Caption, LONGEST_CAPTION};
use crate::ui::controls::{block, button, field_is_full};
use crate::ui::{browser, events, icons};
use crate::words::say;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The one that is being written, while the drawer is open.
    pub current: Option<Caption>,
    /// The number of moves.
    pub length: usize,
    /// Goes to the step after this many moves, or closes the drawer.
    pub on_move: Callback<Option<usize>>,
    pub on_caption: Callback<(usize, String)>,
}

#[component]
pub fn Captions(props: &Props) -> Html {
    // A game trims its captions, which would swallow each space as it is typed.
    let draft = use_mut_ref(String::new);
    let editor = props.current.as_ref().map(|Caption { step, moves, text }| {
        let value = if draft.borrow().trim() == text { draft.borrow().clone() } else { text.clone() };
        let (draft, on_move, made, last) = (draft.clone(), props.on_move.clone(), step.start, step.end - 1);
        let oninput = props.on_caption.reform(move |event: InputEvent| {
            let typed = events::value(&event);
            draft.replace(typed.clone());
            // An emptied caption leaves the text. What is typed next must come back after the same moves.
            if typed.trim().is_empty() {
                on_move.emit(Some(last));
            }
            (made, typed)
        });
        let (before, after) = (made.checked_sub(1), Some(step.end).filter(|&made| made < props.length));
        let go = |label: String, icon, to: Option<usize>| {
            // The writer's next keys are for the caption, and Space must not press this again.
            let on_press = props.on_move.reform(move |()| {
                browser::focus(browser::find(".captions input"));
                to
            });
            button(label, on_press).icon(icon).bare().enabled(to.is_some()).view()
        };
        let on_move = props.on_move.clone();
        let onkeydown = move |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.is_composing() {
                // After the last one the drawer closes, or the next words would be added to this caption.
                if after.is_none() {
                    event.prevent_default();
                    browser::focus(browser::find("details:has(.captions) > summary"));
                }
                on_move.emit(after);
            }
        };
        let full = field_is_full(&value, LONGEST_CAPTION);
        let field = html! {
            <label class="field">
                <span>{ say!(share.caption_for, moves) }</span>
                <input type="text" dir="auto" maxlength={LONGEST_CAPTION.to_string()} enterkeyhint={if after.is_some() { "next" } else { "done" }} {value} {oninput} {onkeydown} />
            </label>
        };
        let (back, on) = (say!(share.earlier_caption), say!(share.later_caption));
        let row = block("captions", [go(back, icons::BACK, before), field, go(on, icons::FORWARD, after)]);
        block("stack", [row, block("", full)])
    });
    let is_open = editor.is_some();
    let onclick = props.on_move.reform(move |event: MouseEvent| {
        event.prevent_default();
        (!is_open).then_some(0)
    });
    html! {
        <details class="drawer" open={is_open}><summary {onclick}>{ say!(share.captions) }</summary>{ editor.unwrap_or_default() }</details>
    }
}
