//! The bundle behind `core.js`.

use wasm_bindgen::prelude::*;

/// Calls one function of the API by its name.
#[wasm_bindgen]
pub fn call(name: &str, input: JsValue, translation: Option<ringfold::JsTranslation>) -> Result<JsValue, JsValue> {
    ringfold::api::call(name, input, translation)
}

fn main() {
    console_error_panic_hook::set_once();
}
