//! What `static/boot.js` and `index.html` know of a puzzle's app: how to start and end it, and its tabs.

use std::fmt::Debug;

use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::BaseComponent;

use super::browser;
use crate::js::{JsTranslation, language_of};

/// The views of one puzzle's app. The address's fragment says which is on show.
pub trait Route: Copy + Debug + PartialEq + 'static {
    /// The puzzle itself.
    const BOARD: Self;

    /// Whatever names no other view is the board's to read, as a link.
    fn of(fragment: &str) -> Self;
    /// The address of the tab that it lies under.
    fn tab(self) -> &'static str;
}

/// Returns the function that ends it.
pub fn mount<Page: BaseComponent<Properties = ()>>(root: Element, translation: Option<JsTranslation>) -> JsValue {
    // A page has one language for as long as its app runs.
    let in_use = language_of(translation).enter();
    let app = yew::Renderer::<Page>::with_root(root).render();
    Closure::once_into_js(move || {
        app.destroy();
        drop(in_use);
    })
}

/// The tabs are part of `index.html`, so that they show before the app has loaded.
pub fn mark_tab(route: impl Route) {
    let _ = browser::find("nav > [aria-current]").map(|tab| tab.remove_attribute("aria-current"));
    let _ =
        browser::find(&format!("nav > [href='{}']", route.tab())).map(|tab| tab.set_attribute("aria-current", "page"));
}
