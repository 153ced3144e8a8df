//! The bundle behind `<ringfold-cube>`.

use ringfold::element::{Host, View};
use wasm_bindgen::prelude::*;

/// A player, which is idle until it is set.
#[wasm_bindgen]
pub fn mount(host: Host) -> View {
    ringfold::ui::cube::mount_player(host)
}

fn main() {}
