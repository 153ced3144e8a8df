//! Keeping the screen awake.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::browser::window;

// web-sys has these only behind a compiler flag.
#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// The screen stays awake while this lives, in browsers that allow it.
pub struct WakeLock {
    _listeners: [EventListener; 2],
}

/// One request. The browser ends it by itself when the page is hidden.
struct Held(Option<JsFuture>);

impl WakeLock {
    /// WebKit refuses until the page has been tapped, so the first tap asks again.
    pub fn new() -> Self {
        let held = Rc::new(Cell::new(Held::new()));
        let renew = move |_: &web_sys::Event| held.set(Held::new());
        let on_return = EventListener::new(&window(), "visibilitychange", renew.clone());
        Self { _listeners: [on_return, EventListener::once(&window(), "click", renew)] }
    }
}

impl Held {
    fn new() -> Self {
        Self(request("screen").ok().map(JsFuture::from))
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        let Some(granting) = self.0.take() else { return };
        spawn_local(async {
            if let Ok(sentinel) = granting.await {
                sentinel.unchecked_into::<Sentinel>().release();
            }
        });
    }
}
