//! The bundle behind `<ringfold-magic>`.

use ringfold::element::{Host, View};
use wasm_bindgen::prelude::*;

/// A player, which is idle until it is set.
#[wasm_bindgen]
pub fn mount(host: Host) -> View {
    ringfold::ui::magic::mount_player(host)
}

fn main() {}
