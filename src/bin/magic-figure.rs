//! The bundle behind a bare `<ringfold-magic>`.

use ringfold::element::{Host, View};
use wasm_bindgen::prelude::*;

/// A figure, which is empty until it is set.
#[wasm_bindgen]
pub fn mount(host: Host) -> View {
    ringfold::element::mount_magic_figure(host)
}

fn main() {}
