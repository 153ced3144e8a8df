//! Options, states and warnings, as JavaScript gets them.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::play::options::Value;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = warn)]
    fn console_warn(message: &str);
}

/// Tells a programmer or an author of something that has no other place.
pub fn warn(notice: &str) {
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
