//! Small things that the browser does for us: time, focus and scrolling.

use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition, Window};
use yew::NodeRef;

use crate::typed::beginning;

pub fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

pub fn find(selector: &str) -> Option<Element> {
    window().document()?.query_selector(selector).ok()?
}

/// Milliseconds, for animation.
pub fn now() -> f64 {
    window().performance().expect("every browser has a clock").now()
}

pub fn seed() -> u64 {
    (js_sys::Math::random() * 2f64.powi(53)) as u64
}

pub fn prefers_reduced_motion() -> bool {
    window().match_media("(prefers-reduced-motion: reduce)").ok().flatten().is_some_and(|query| query.matches())
}

pub fn print() {
    let _ = window().print();
}

/// Goes to an `address` on this page, as a link would.
pub fn go_to(address: &str) {
    let _ = window().location().assign(address);
}

/// The same, in place of the entry on show.
pub fn redirect(address: &str) {
    let _ = window().location().replace(address);
}

pub fn go_back() {
    let _ = window().history().and_then(|history| history.back());
}

/// Whether this is the whole site, with its plain pages, and not `trunk serve` or the npm package.
pub fn is_published() -> bool {
    find("script[data-published]").is_some()
}

/// With no `name`, the tab takes that of the view's heading.
pub fn set_document_title(name: Option<String>) {
    let name = name.or_else(|| find("#app h1")?.text_content());
    if let Some((document, name)) = window().document().zip(name) {
        document.set_title(&format!("{} · Ringfold", beginning(&name)));
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Scrolls the page as little as will show the element that matches `selector`.
pub fn reveal(selector: &str) {
    let (window, Some(element)) = (window(), find(selector)) else { return };
    // The stage can lie over the top of the panel, and only the browser's own scrolling allows for that.
    if element.matches(".panel *") == Ok(true) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        return element.scroll_into_view_with_scroll_into_view_options(&options);
    }
    let height = window.inner_height().ok().and_then(|height| height.as_f64()).unwrap_or(f64::MAX);
    let rect = element.get_bounding_client_rect();
    window.scroll_by_with_x_and_y(0.0, (rect.bottom() + 8.0 - height).max(0.0).min(rect.top()));
}

/// Moves the focus, and not the page.
pub fn focus(element: Option<Element>) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    // SVG elements have the same method.
    let _ = element.map(|element| element.unchecked_into::<HtmlElement>().focus_with_options(&options));
}

/// Scrolls a list, and not the page, until its current item shows.
pub fn reveal_current(list: &NodeRef) {
    let Some(list) = list.cast::<Element>() else { return };
    if let Ok(Some(item)) = list.query_selector("[aria-current]") {
        let (outer, inner) = (list.get_bounding_client_rect(), item.get_bounding_client_rect());
        // On a phone only the top of a list of pictures is on the screen.
        let bottom = if list.matches(".steps") == Ok(true) { outer.top() + inner.height() } else { outer.bottom() };
        let nudge = (inner.bottom() - bottom).max(0.0) + (inner.top() - outer.top()).min(0.0);
        list.set_scroll_top(list.scroll_top() + nudge as i32);
    }
}

/// The browser's own words for what a call of it threw.
pub fn error_message(error: wasm_bindgen::JsValue) -> String {
    js_sys::Error::from(error).message().into()
}
