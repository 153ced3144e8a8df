//! What an element can ask of the puzzle in it.

use wasm_bindgen::prelude::*;

use crate::phrases::sentence;
use crate::play::Cue;
use crate::play::element::Attributes;

/// A player, or a bare figure.
pub trait Content {
    /// Starts afresh, unless the attributes have an error.
    fn set(&self, attributes: Attributes) -> Result<(), String>;
    /// Stops, and forgets what it showed.
    fn clear(&self);
    fn cue(&self, cue: Cue);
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
    pub fn set(&self, element: &web_sys::Element) -> Option<String> {
        self.0.set(&|name| element.get_attribute(name)).err().map(|error| sentence(&error))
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
