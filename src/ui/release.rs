//! A host replaces the whole site at once, so a page that was left open can find its release's files gone.
//! It then reloads, and goes on with what it was asked to do.

use js_sys::JSON;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::{browser, storage};
use crate::play::stored::Lifetime::Tab;

const TASK_KEY: &str = "ringfold.task";

#[wasm_bindgen(module = "/static/page/own-release.js")]
extern "C" {
    /// Where this release's files are, relative to the page.
    pub fn folder() -> String;

    #[wasm_bindgen(js_name = isReplaced)]
    async fn ask_host() -> JsValue;
}

pub async fn is_replaced() -> bool {
    ask_host().await.is_truthy()
}

/// Something that the person asked for, in a form that outlasts a reload.
pub struct Task(String);

impl Task {
    pub fn of(task: &impl Serialize) -> Self {
        let json = serde_wasm_bindgen::to_value(task).ok().and_then(|task| JSON::stringify(&task).ok());
        Self(json.expect("a task is plain data").into())
    }

    /// The one that the page was reloaded in the middle of, if this release understands it.
    pub fn take_interrupted<T: DeserializeOwned>() -> Option<T> {
        let json = storage::get(Tab, TASK_KEY)?;
        storage::remove(Tab, TASK_KEY);
        serde_wasm_bindgen::from_value(JSON::parse(&json).ok()?).ok()
    }
}

/// Reloads, unless that would lose work. Returns whether it does.
pub fn reload(task: Option<&Task>) -> bool {
    if storage::holds_unstored_work() {
        return false;
    }
    if let Some(Task(json)) = task {
        storage::set(Tab, TASK_KEY, json);
    }
    browser::window().location().reload().is_ok()
}
