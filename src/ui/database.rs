//! Texts that are too large for local storage. `static/page/database.js` is the other side.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/static/page/database.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = readAll)]
    async fn read_records(prefix: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = write)]
    async fn write_record(key: &str, text: Option<&str>) -> Result<(), JsValue>;
}

/// Each key that begins with `prefix`, and its text. `None` means that the browser denies the database.
pub async fn read_all(prefix: &str) -> Option<Vec<(String, String)>> {
    serde_wasm_bindgen::from_value(read_records(prefix).await.ok()?).ok()
}

/// Returns whether the browser took it. If not, the older text stays.
pub async fn write(key: &str, text: &str) -> bool {
    write_record(key, Some(text)).await.is_ok()
}

pub async fn remove(key: &str) {
    let _ = write_record(key, None).await;
}
