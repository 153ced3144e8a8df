//! The bundle behind `core.js`.

use wasm_bindgen::prelude::*;

/// Calls one function of the API by its name.
#[wasm_bindgen]
pub fn call(name: &str, input: JsValue) -> Result<JsValue, JsValue> {
    ringfold::api::call(name, input)
}

fn main() {
    console_error_panic_hook::set_once();
}
