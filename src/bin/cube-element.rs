use ringfold::ui::Host;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn mount(host: Host) -> JsValue {
    ringfold::ui::cube::mount(host)
}

fn main() {}
