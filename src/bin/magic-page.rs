//! The bundle of the full page for the Magic.

use wasm_bindgen::prelude::*;

/// Starts the app in `root`, and returns the function that ends it.
#[wasm_bindgen]
pub fn mount(root: web_sys::Element, translation: Option<ringfold::JsTranslation>) -> JsValue {
    ringfold::ui::magic::mount_page(root, translation)
}

fn main() {}
