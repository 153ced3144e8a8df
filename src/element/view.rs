//! What an element can ask of the puzzle in it.

use wasm_bindgen::prelude::*;
use web_sys::Element;

use crate::js::warn;
use crate::phrases::sentence;
use crate::play::Cue;
use crate::play::element::{Embeddable, Embedded, read_attributes, with_defaults};

/// A player, or a bare figure.
pub trait Content {
    /// Starts afresh, unless the attributes have an error.
    fn set(&self, element: &Element) -> Result<(), String>;
    /// Stops, and forgets what it showed.
    fn clear(&self);
    fn cue(&self, cue: Cue);
}

/// What `element` says, with its fallback link and its page's `<meta>` elements.
pub fn read_element<T: Embeddable>(element: &Element) -> Result<Embedded<T>, String> {
    let fallback = element.query_selector("a[href*='#']").ok().flatten().and_then(|link| link.get_attribute("href"));
    let of_page = |name: &str| {
        let meta = element.owner_document()?.query_selector(&format!("meta[name='ringfold:{name}']")).ok()??;
        Some(meta.get_attribute("content").unwrap_or_default())
    };
    let attributes = with_defaults::<T>(&|name| element.get_attribute(name), fallback.as_deref(), &of_page);
    let attribute = |name: &str| attributes.iter().find(|(own, _)| *own == name).map(|(_, text)| text.clone());
    let embedded = read_attributes::<T>(&attribute).map_err(|error| error.to_string())?;
    embedded.notice.iter().for_each(|notice| warn(notice));
    Ok(embedded)
}

#[wasm_bindgen]
pub struct View(Box<dyn Content>);

impl View {
    pub(crate) fn of(content: impl Content + 'static) -> Self {
        console_error_panic_hook::set_once();
        Self(Box::new(content))
    }
}

#[wasm_bindgen]
impl View {
    /// Shows what the attributes of `element` say, or returns what is wrong with them.
    pub fn set(&self, element: &Element) -> Option<String> {
        self.0.set(element).err().map(|error| sentence(&error))
    }

    pub fn clear(&self) {
        self.0.clear();
    }

    pub fn play(&self) {
        self.0.cue(Cue::Play);
    }

    pub fn pause(&self) {
        self.0.cue(Cue::Pause);
    }

    pub fn seek(&self, step: f64) {
        self.0.cue(Cue::Scrub(step as usize));
    }
}
