use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn call(name: &str, input: JsValue) -> Result<JsValue, JsValue> {
    ringfold::api::call(name, input)
}

fn main() {}
