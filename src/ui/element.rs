//! A player inside a custom element. `static/mount.js` is the other side.

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::prelude::*;

use super::controls::{block, text};
use super::icons::{self, icon};

#[wasm_bindgen]
extern "C" {
    #[derive(Clone, PartialEq)]
    pub type Host;

    /// Where to draw.
    #[wasm_bindgen(method, getter)]
    fn root(this: &Host) -> Element;

    /// The address of the full page.
    #[wasm_bindgen(method, getter)]
    fn page(this: &Host) -> String;

    #[wasm_bindgen(method)]
    pub(super) fn attribute(this: &Host, name: &str) -> Option<String>;

    /// Hands over the element's `state`.
    #[wasm_bindgen(method, js_name = report)]
    fn report_object(this: &Host, state: &Object);

    /// Shows an error in place of the puzzle.
    #[wasm_bindgen(method)]
    fn fail(this: &Host, message: &str);
}

impl Host {
    /// Starts a player, or says why not. Returns a function that stops it.
    pub(super) fn mount<Player: BaseComponent>(&self, props: Result<Player::Properties, String>) -> JsValue {
        let app = props.map(|props| yew::Renderer::<Player>::with_root_and_props(self.root(), props).render());
        let app = app.map_err(|cause| self.fail(&crate::typed::sentence(&cause))).ok();
        Closure::once_into_js(move || app.into_iter().for_each(AppHandle::destroy))
    }

    pub(super) fn report(&self, fragment: &str, fields: &[(&str, JsValue)]) {
        let state = Object::new();
        for (name, value) in [("link", self.link(fragment).into()), ("error", JsValue::NULL)].iter().chain(fields) {
            let _ = Reflect::set(&state, &(*name).into(), value);
        }
        self.report_object(&state);
    }

    fn link(&self, fragment: &str) -> String {
        format!("{}#{fragment}", self.page())
    }

    /// The title, and a link to the full page at the same position.
    pub(super) fn masthead(&self, title: &str, extra: Html, fragment: &str) -> Html {
        let open = html! {
            <a class="bare" href={self.link(fragment)} target="_blank" rel="noopener" title="Open in Ringfold">
                { icon(icons::OPEN) }{ text("span", "", "Open in Ringfold") }
            </a>
        };
        block("masthead", [text("p", "", title), extra, open])
    }
}
