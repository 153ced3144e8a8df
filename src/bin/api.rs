use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn call(name: &str, input: JsValue) -> Result<JsValue, JsValue> {
    ringfold::api::call(name, input)
}

/// For the page's worker.
#[wasm_bindgen]
pub fn plan(from: &str, to: &str, shears: bool, progress: &js_sys::Function) -> Result<String, JsError> {
    ringfold::api::plan(from, to, shears, progress).map_err(|cause| JsError::new(&cause))
}

fn main() {}
