//! What the two full pages have in common.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::browser;
use super::controls::{alert, block, dismiss, text, wrap};

/// Calls back with `false` for undo and `true` for redo. Text fields keep their own undo.
pub fn undo_keys(on_key: Callback<bool>) -> Option<EventListener> {
    let options = EventListenerOptions::enable_prevent_default();
    Some(EventListener::new_with_options(web_sys::window()?.as_ref(), "keydown", options, move |event| {
        let chord = event
            .dyn_ref::<KeyboardEvent>()
            .filter(|key| (key.ctrl_key() || key.meta_key()) && !browser::is_typing(key));
        if let Some(key) = chord.filter(|key| ["z", "Z", "y"].contains(&key.key().as_str())) {
            event.prevent_default();
            on_key.emit(key.shift_key() || key.key() == "y");
        }
    }))
}

/// A view, under whatever went wrong on the way to it.
pub fn with_trouble(trouble: Option<&str>, on_dismiss: Callback<()>, view: Html) -> Html {
    [block("alerts", trouble.map(|trouble| alert(trouble, dismiss(on_dismiss)))), view].into_iter().collect()
}

/// A section of a guide: some words beside a live example.
pub fn lesson(title: &str, paragraphs: &[&str], example: Html) -> Html {
    let words = [text("h2", "", title)].into_iter().chain(paragraphs.iter().map(|paragraph| text("p", "", paragraph)));
    wrap("section", "lesson", vec![block("", words), example])
}
