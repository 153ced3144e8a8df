//! The bundle behind a bare `<ringfold-cube>`.

use ringfold::element::{Host, View};
use wasm_bindgen::prelude::*;

/// A figure, which is empty until it is set.
#[wasm_bindgen]
pub fn mount(host: Host) -> View {
    ringfold::element::mount_cube_figure(host)
}

fn main() {}
