//! The browser's storage. What it will not take is held in memory until the next reload, and removes nothing.

use std::cell::RefCell;
use std::collections::BTreeMap;

use wasm_bindgen::prelude::*;

use crate::play::stored::{Lifetime, Stored};

#[wasm_bindgen(module = "/static/page/unstored.js")]
extern "C" {
    #[wasm_bindgen(js_name = noteWrite)]
    fn note_write(name: &str, is_stored: bool);

    /// Whether a reload would lose anything, of either puzzle.
    #[wasm_bindgen(js_name = holdsUnstoredWork)]
    pub fn holds_unstored_work() -> bool;
}

thread_local! {
    /// Texts by their keys.
    static IN_MEMORY: RefCell<BTreeMap<String, String>> = RefCell::default();
    /// What the browser has refused, by the identifiers of `stored_names`.
    static UNSTORED: RefCell<Vec<&'static str>> = RefCell::default();
}

/// In a sandboxed frame, and with some privacy settings, there is none.
fn area(lifetime: Lifetime) -> Option<web_sys::Storage> {
    let window = web_sys::window()?;
    match lifetime {
        Lifetime::Tab => window.session_storage().ok()?,
        Lifetime::Device | Lifetime::TabThenDevice => window.local_storage().ok()?,
    }
}

/// What a reload would find.
pub fn get_stored(lifetime: Lifetime, key: &str) -> Option<String> {
    area(lifetime)?.get_item(key).ok()?
}

pub fn get(lifetime: Lifetime, key: &str) -> Option<String> {
    let held = IN_MEMORY.with_borrow(|held| held.get(key).cloned());
    let in_tab = || (lifetime == Lifetime::TabThenDevice).then(|| get_stored(Lifetime::Tab, key))?;
    held.or_else(in_tab).or_else(|| get_stored(lifetime, key))
}

/// Holds nothing in memory if that fails.
pub fn put(lifetime: Lifetime, key: &str, text: &str) -> bool {
    area(lifetime).is_some_and(|area| area.set_item(key, text).is_ok())
}

/// Returns whether the browser took it.
pub fn set(lifetime: Lifetime, key: &str, text: &str) -> bool {
    let is_stored = put(lifetime, key, text);
    hold(key, (!is_stored).then_some(text));
    is_stored
}

pub fn remove(lifetime: Lifetime, key: &str) {
    hold(key, None);
    take_stored(lifetime, key);
}

/// Leaves what is held in memory.
pub fn take_stored(lifetime: Lifetime, key: &str) -> Option<String> {
    let text = get_stored(lifetime, key);
    area(lifetime)?.remove_item(key).ok().and(text)
}

fn hold(key: &str, text: Option<&str>) {
    note_write(key, text.is_none());
    IN_MEMORY.with_borrow_mut(|held| match text {
        Some(text) => held.insert(key.to_owned(), text.to_owned()),
        None => held.remove(key),
    });
}

pub fn is_available(lifetime: Lifetime) -> bool {
    area(lifetime).is_some()
}

/// Notes whether the latest write of `what` succeeded, so that the page can say so.
pub fn report(what: &'static str, is_stored: bool) {
    note_write(what, is_stored);
    UNSTORED.with_borrow_mut(|unstored| match unstored.iter().position(|&other| other == what) {
        Some(place) if is_stored => _ = unstored.remove(place),
        None if !is_stored => unstored.push(what),
        _ => {}
    });
}

pub fn unstored() -> Vec<&'static str> {
    UNSTORED.with_borrow(Clone::clone)
}

pub fn load<T: Stored>() -> T {
    get(T::LIFETIME, T::KEY).and_then(|text| T::from_text(&text)).unwrap_or_default()
}

pub fn store<T: Stored>(value: &T) {
    let (text, stored) = (value.to_text(), get_stored(T::LIFETIME, T::KEY).unwrap_or_default());
    // What a later release wrote is left alone.
    let over = T::body_of(&stored).map(|other| format!("{}\n{}", T::HEADER, value.write_over(other)));
    let is_stored = over.is_some_and(|over| put(T::LIFETIME, T::KEY, &over));
    let is_in_tab = T::LIFETIME != Lifetime::TabThenDevice || put(Lifetime::Tab, T::KEY, &text);
    hold(T::KEY, (!is_stored || !is_in_tab).then_some(&text));
    if let Some(what) = T::WHAT {
        report(what, is_stored && is_in_tab);
    }
}

/// Reads it afresh first, so that what another tab has stored is kept.
pub fn change<T: Stored>(change: impl FnOnce(&mut T)) {
    let mut value: T = load();
    let before = value.write();
    change(&mut value);
    if value.write() != before {
        store(&value);
    }
}
