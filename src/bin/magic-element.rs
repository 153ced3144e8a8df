use ringfold::ui::Host;
use wasm_bindgen::prelude::*;

// 3 KB smaller than the default, gzipped.
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

#[wasm_bindgen]
pub fn mount(host: Host) -> JsValue {
    ringfold::ui::magic::mount(host)
}

fn main() {}
