//! The page's address, kept in step with the puzzle.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;
use yew::Callback;

use super::browser::now;

/// Safari throws after about 100 history writes in 30 seconds.
const WRITE_INTERVAL: f64 = 350.0;

pub struct Address {
    /// The latest fragment that is still waiting to be written.
    pending: Rc<RefCell<Option<String>>>,
    next_write: f64,
    timer: Option<Timeout>,
    _listeners: Vec<EventListener>,
}

impl Address {
    /// `on_change` hears of Back, Forward, clicked links and pasted addresses.
    pub fn watch(on_change: Callback<()>) -> Self {
        let pending = Rc::new(RefCell::new(None));
        let (stale, leaving) = (Rc::clone(&pending), Rc::clone(&pending));
        let listen = |window: web_sys::Window| {
            vec![
                EventListener::new(&window, "hashchange", move |_| {
                    stale.take();
                    on_change.emit(());
                }),
                // The entry that a link leaves behind must hold the last move, for Back.
                EventListener::new(&window, "click", move |event| {
                    if super::browser::origin(event).is_some_and(|element| matches!(element.closest("a"), Ok(Some(_))))
                    {
                        flush(&leaving);
                    }
                }),
            ]
        };
        Self { pending, next_write: 0.0, timer: None, _listeners: web_sys::window().map(listen).unwrap_or_default() }
    }

    pub fn fragment() -> String {
        let hash = web_sys::window().and_then(|window| window.location().hash().ok()).unwrap_or_default();
        hash.trim_start_matches('#').to_owned()
    }

    /// The address of the page, up to its fragment.
    pub fn page() -> String {
        let address = web_sys::window().and_then(|window| window.location().href().ok()).unwrap_or_default();
        address.split(['#', '?']).next().unwrap_or_default().to_owned()
    }

    /// Rewrites the present entry, as soon as the browser will take it.
    pub fn replace(&mut self, fragment: String) {
        let is_due = self.pending.replace(Some(fragment)).is_some();
        let wait = self.next_write - now();
        if wait <= 0.0 {
            flush(&self.pending);
            self.next_write = now() + WRITE_INTERVAL;
        } else if !is_due {
            let pending = Rc::clone(&self.pending);
            self.timer = Some(Timeout::new(wait as u32, move || flush(&pending)));
            self.next_write += WRITE_INTERVAL;
        }
    }

    /// Adds an entry, so that Back returns to the present one.
    pub fn push(&mut self, fragment: &str) {
        flush(&self.pending);
        let _ = history().map(|history| history.push_state_with_url(&JsValue::NULL, "", Some(&format!("#{fragment}"))));
        // The page's navigation bar follows the address too.
        let _ = web_sys::window()
            .zip(web_sys::Event::new("pushstate").ok())
            .map(|(window, event)| window.dispatch_event(&event));
    }
}

fn history() -> Option<web_sys::History> {
    web_sys::window()?.history().ok()
}

fn flush(pending: &RefCell<Option<String>>) {
    if let Some((fragment, history)) = pending.take().filter(|fragment| *fragment != Address::fragment()).zip(history())
    {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&format!("#{fragment}")));
    }
}
