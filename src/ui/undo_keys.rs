//! Undo and Redo from the keyboard, anywhere on the page.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::{browser, events};
use crate::play::Command;

/// Text fields keep their own undo, and nothing changes unseen behind a dialog.
pub fn undo_keys<Move: 'static>(on_command: Callback<Command<Move>>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&browser::window(), "keydown", options, move |event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        let is_in_field = events::origin(key).is_some_and(|origin| origin.matches(":read-write") == Ok(true));
        let command = match key.key().as_str() {
            _ if !(key.ctrl_key() || key.meta_key()) || is_in_field => return,
            "z" | "Z" if !key.shift_key() => Command::Undo,
            "z" | "Z" | "y" => Command::Redo,
            _ => return,
        };
        event.prevent_default();
        if browser::find("dialog[open]").is_none() {
            on_command.emit(command);
        }
    })
}
