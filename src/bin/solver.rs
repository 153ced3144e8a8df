//! The bundle of the page's worker, with the solvers of both puzzles.

use wasm_bindgen::prelude::*;

/// Answers one request from the page.
#[wasm_bindgen]
pub fn answer(request: JsValue) {
    ringfold::worker::answer(request);
}

fn main() {}
