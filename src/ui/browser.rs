//! The browser, with every failure turned into a harmless default. In a sandboxed frame history,
//! storage and the clipboard all throw.

use glam::Vec2;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, MouseEvent, SvgElement};
use yew::{BaseComponent, NodeRef};

use crate::scene::Frame;

/// Replaces the page's loading message with the app.
pub fn mount_page<App: BaseComponent<Properties = ()>>() {
    if let Some(root) = find("#app") {
        root.set_text_content(None);
        yew::Renderer::<App>::with_root(root).render();
    }
}

fn find(selector: &str) -> Option<Element> {
    web_sys::window()?.document()?.query_selector(selector).ok()?
}

/// Milliseconds, for animation.
pub fn now() -> f64 {
    web_sys::window().and_then(|window| window.performance()).map_or(0.0, |performance| performance.now())
}

pub fn seed() -> u64 {
    (js_sys::Math::random() * 2f64.powi(53)) as u64
}

pub fn wants_stillness() -> bool {
    let query = || web_sys::window()?.match_media("(prefers-reduced-motion: reduce)").ok()?;
    query().is_some_and(|query| query.matches())
}

fn storage() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?
}

pub fn stored(key: &str) -> String {
    storage().and_then(|storage| storage.get_item(key).ok()?).unwrap_or_default()
}

pub fn store(key: &str, value: &str) {
    let _ = storage().map(|storage| storage.set_item(key, value));
}

pub fn print() {
    let _ = web_sys::window().map(|window| window.print());
}

pub fn scroll_to_top() {
    web_sys::window().inspect(|window| window.scroll_to_with_x_and_y(0.0, 0.0));
}

/// Scrolls the page as little as will show the element that matches `selector`.
pub fn reveal(selector: &str) {
    let Some((window, element)) = web_sys::window().zip(find(selector)) else { return };
    let height = window.inner_height().ok().and_then(|height| height.as_f64()).unwrap_or(f64::MAX);
    let rect = element.get_bounding_client_rect();
    window.scroll_by_with_x_and_y(0.0, (rect.bottom() + 8.0 - height).max(0.0).min(rect.top()));
}

pub fn focus(element: Option<Element>) {
    let Some(element) = element else { return };
    let _ = element.dyn_ref::<SvgElement>().map(SvgElement::focus);
    let _ = element.dyn_ref::<HtmlElement>().map(HtmlElement::focus);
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

/// The element that an event began on. Yew's `current_target` is always the mount point.
pub fn origin(event: &Event) -> Option<Element> {
    event.composed_path().get(0).dyn_into().ok()
}

/// The value of the field or menu that an event came from.
pub fn value(event: &Event) -> String {
    origin(event).and_then(|field| js_sys::Reflect::get(&field, &"value".into()).ok()?.as_string()).unwrap_or_default()
}

/// The direction of an arrow key.
pub fn arrow(key: &str) -> Option<Vec2> {
    let arrows =
        [("ArrowLeft", Vec2::NEG_X), ("ArrowRight", Vec2::X), ("ArrowUp", Vec2::Y), ("ArrowDown", Vec2::NEG_Y)];
    arrows.into_iter().find(|arrow| arrow.0 == key).map(|arrow| arrow.1)
}

/// Whether a key presses a button that is drawn in SVG. It then does nothing else.
pub fn activates(event: &KeyboardEvent) -> bool {
    matches!(event.key().as_str(), "Enter" | " ").then(|| event.prevent_default()).is_some()
}

/// The folder that this release's files are in, relative to the page.
pub fn release() -> String {
    find("script[data-release]").and_then(|script| script.get_attribute("data-release")).unwrap_or_default()
}

pub fn is_typing(event: &Event) -> bool {
    origin(event)
        .is_some_and(|element| element.matches("textarea, select, dialog *, input:not([type=range])").unwrap_or(false))
}

/// A picture as it is fitted into its element.
pub struct Viewport {
    corner: Vec2,
    pixels: Vec2,
    frame: Frame,
}

impl Viewport {
    pub fn of(svg: &NodeRef, frame: Frame) -> Option<Self> {
        let rect = svg.cast::<Element>()?.get_bounding_client_rect();
        let pair = |x: f64, y: f64| Vec2::new(x as f32, y as f32);
        Some(Self { corner: pair(rect.left(), rect.top()), pixels: pair(rect.width(), rect.height()), frame })
    }

    /// Pixels to one tile or cubelet.
    pub fn scale(&self) -> f32 {
        self.frame.scale(self.pixels)
    }

    pub fn locate(&self, event: &MouseEvent) -> Vec2 {
        self.frame.locate(Vec2::new(event.client_x() as f32, event.client_y() as f32) - self.corner, self.pixels)
    }
}
