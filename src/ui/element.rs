//! A player inside a custom element. `static/mount.js` is the other side.

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::prelude::*;

use super::controls::{block, text};
use super::icons::{self, icon};
use crate::play::embed::{Controls, Lookup};
use crate::typed::sentence;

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
    fn attribute(this: &Host, name: &str) -> Option<String>;

    /// Hands over the element's `state`.
    #[wasm_bindgen(method, js_name = report)]
    fn report_object(this: &Host, state: &Object);

    /// Shows an error in place of the puzzle.
    #[wasm_bindgen(method)]
    fn fail(this: &Host, message: &str);
}

/// What either puzzle's player is given.
#[derive(PartialEq, Properties)]
pub struct Props<Shared: PartialEq> {
    /// Asked at the start, and again on each reset.
    pub source: Callback<(), (Shared, Controls)>,
    #[prop_or_default]
    pub host: Option<Host>,
}

impl Host {
    /// Starts a player on what `read` makes of the attributes. Returns a function that sends it
    /// `restart`, on which it reads them again.
    pub(super) fn mount<Player, Shared>(
        self,
        read: fn(Lookup) -> Result<(Shared, Controls), String>,
        restart: fn() -> Player::Message,
    ) -> JsValue
    where
        Player: Component<Properties = Props<Shared>>,
        Shared: Default + PartialEq + 'static,
    {
        let (root, host) = (self.root(), Some(self.clone()));
        let source = Callback::from(move |()| {
            let read = read(&|name| self.attribute(name)).inspect_err(|cause| self.fail(&sentence(cause)));
            read.unwrap_or((Shared::default(), Controls::None))
        });
        let app = yew::Renderer::<Player>::with_root_and_props(root, Props { source, host }).render();
        Closure::<dyn Fn()>::new(move || app.send_message(restart())).into_js_value()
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
