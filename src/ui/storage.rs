//! The browser's storage. What it will not take is held in memory, and lasts until the next reload.

use std::cell::RefCell;
use std::collections::BTreeMap;

use crate::play::stored::{Lifetime, Stored};

thread_local! {
    /// Texts by their keys.
    static IN_MEMORY: RefCell<BTreeMap<String, String>> = RefCell::default();
}

/// In a sandboxed frame, and with some privacy settings, there is none.
fn area(lifetime: Lifetime) -> Option<web_sys::Storage> {
    let window = web_sys::window()?;
    match lifetime {
        Lifetime::Tab => window.session_storage().ok()?,
        Lifetime::Device => window.local_storage().ok()?,
    }
}

pub fn get(lifetime: Lifetime, key: &str) -> Option<String> {
    let held = IN_MEMORY.with_borrow(|held| held.get(key).cloned());
    held.or_else(|| area(lifetime)?.get_item(key).ok()?)
}

/// Returns whether the browser took it.
pub fn set(lifetime: Lifetime, key: &str, text: &str) -> bool {
    IN_MEMORY.with_borrow_mut(|held| held.remove(key));
    let is_stored = area(lifetime).is_some_and(|area| area.set_item(key, text).is_ok());
    if !is_stored {
        // An older text must not come back in its place after a reload.
        remove(lifetime, key);
        hold(key, text);
    }
    is_stored
}

pub fn remove(lifetime: Lifetime, key: &str) {
    IN_MEMORY.with_borrow_mut(|held| held.remove(key));
    if let Some(area) = area(lifetime) {
        let _ = area.remove_item(key);
    }
}

pub fn is_available(lifetime: Lifetime) -> bool {
    area(lifetime).is_some()
}

/// Whether a reload would lose anything.
pub fn holds_unstored_work() -> bool {
    IN_MEMORY.with_borrow(|held| !held.is_empty())
}

fn hold(key: &str, text: &str) {
    IN_MEMORY.with_borrow_mut(|held| held.insert(key.to_owned(), text.to_owned()));
}

pub fn load<T: Stored>() -> T {
    get(T::LIFETIME, T::KEY).and_then(|text| T::from_text(&text)).unwrap_or_default()
}

pub fn store<T: Stored>(value: &T) {
    match area(T::LIFETIME).and_then(|area| area.get_item(T::KEY).ok()?) {
        // A later release wrote that, and it is left alone.
        Some(text) if T::from_text(&text).is_none() => hold(T::KEY, &value.to_text()),
        _ => _ = set(T::LIFETIME, T::KEY, &value.to_text()),
    }
}

/// Reads it afresh first, so that what another tab has stored is kept.
pub fn change<T: Stored>(change: impl FnOnce(&mut T)) {
    let mut value = load();
    change(&mut value);
    store(&value);
}
