//! What an element gives to the puzzle in it. `static/element/bundles.js` makes it.

use wasm_bindgen::prelude::*;
use web_sys::Element;

use crate::js::{JsTranslation, language_of, object_of};
use crate::play::options::Value;
use crate::words::Language;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone, PartialEq)]
    pub type Host;

    /// Where to draw.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn root(this: &Host) -> Element;

    /// The address of the full page. It is empty in a bundler's build, which has none.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn page(this: &Host) -> String;

    #[wasm_bindgen(method, getter)]
    fn translation(this: &Host) -> Option<JsTranslation>;

    #[wasm_bindgen(method, js_name = report)]
    fn report_to_element(this: &Host, state: JsValue, is_playing: bool, autoplays: bool);
}

/// What is on show.
pub struct Report {
    /// There is none if the state is too long for a link.
    pub fragment: Option<String>,
    pub step: usize,
    pub steps: usize,
    /// The puzzle's own fields of the element's `state`.
    pub facts: Vec<(&'static str, Value)>,
    pub is_playing: bool,
    pub autoplays: bool,
}

impl Host {
    pub(crate) fn language(&self) -> Language {
        language_of(self.translation())
    }
    /// The full page at `fragment`.
    pub(crate) fn link(&self, fragment: &str) -> String {
        format!("{}#{fragment}", self.page())
    }

    pub(crate) fn report(&self, report: Report) {
        let shared = [
            ("error", Value::Absent),
            ("link", report.fragment.map_or(Value::Absent, |fragment| Value::Text(self.link(&fragment)))),
            ("step", Value::Number(report.step as i64)),
            ("steps", Value::Number(report.steps as i64)),
        ];
        self.report_to_element(object_of(shared.into_iter().chain(report.facts)), report.is_playing, report.autoplays);
    }
}
