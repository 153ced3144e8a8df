//! Options, states and warnings, as JavaScript gets them, and languages as it gives them.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::play::options::Value;
use crate::words::{Conjunction, Language, Translation};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = warn)]
    fn console_warn(message: &str);

    /// The class in `static/words/translation.js`.
    pub type JsTranslation;

    #[wasm_bindgen(method, getter, js_name = tag)]
    fn js_tag(this: &JsTranslation) -> String;

    #[wasm_bindgen(method, js_name = phrase)]
    fn js_phrase(this: &JsTranslation, key: &str, count: Option<usize>) -> Option<String>;

    #[wasm_bindgen(method, js_name = list)]
    fn js_list(this: &JsTranslation, items: Vec<String>, kind: &str) -> String;
}

impl Translation for JsTranslation {
    fn tag(&self) -> String {
        self.js_tag()
    }

    fn phrase(&self, key: &str, count: Option<usize>) -> Option<String> {
        self.js_phrase(key, count)
    }

    fn list(&self, items: &[String], conjunction: Conjunction) -> String {
        self.js_list(items.into(), if conjunction == Conjunction::And { "conjunction" } else { "disjunction" })
    }
}

/// With no translation, it is English.
pub fn language_of(translation: Option<JsTranslation>) -> Language {
    translation.map(Language::of).unwrap_or_default()
}

/// Tells a programmer or an author of something that has no other place.
pub fn warn(notice: impl std::fmt::Display) {
    console_warn(&format!("Ringfold: {notice}"));
}

pub fn object_of(fields: impl IntoIterator<Item = (&'static str, Value)>) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        let value = match value {
            Value::Absent => JsValue::NULL,
            Value::Flag(is_on) => is_on.into(),
            Value::Number(number) => (number as f64).into(),
            Value::Hundredths(number) => (f64::from(number) / 100.0).into(),
            Value::Text(text) => text.into(),
            Value::List(items) => items.iter().map(JsValue::from).collect::<Array>().into(),
        };
        Reflect::set(&object, &name.into(), &value).expect("a new object takes any field");
    }
    object.into()
}
