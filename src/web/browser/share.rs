//! Handing a link or a file to the clipboard or to the system's share sheet.

use js_sys::{Array, Object, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

// Bound by hand so that a missing `navigator.clipboard`, as on plain HTTP, is an error to handle.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    async fn write_text(text: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator)]
    async fn share(data: &Object) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = File)]
    type SentFile;

    #[wasm_bindgen(constructor, js_class = "File")]
    fn new(parts: &Array, name: &str, options: &Object) -> SentFile;
}

/// Copies text, then says whether that worked.
pub fn copy(text: String, done: impl FnOnce(bool) + 'static) {
    spawn_local(async move { done(write_text(&text).await.is_ok()) });
}

/// Whether there is a share sheet. Many desktop browsers have none.
pub fn has_sheet() -> bool {
    Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

/// Opens the share sheet with a `title`, `url` or `text`, or calls `refused` if the browser will not.
pub fn open_sheet(fields: &[(&str, &str)], refused: impl FnOnce() + 'static) {
    send(object(fields), refused);
}

/// Opens the share sheet with text as a file, or calls `refused` if the browser will not.
pub fn send_file(name: &str, mime: &str, text: &str, refused: impl FnOnce() + 'static) {
    let file = SentFile::new(&Array::of1(&text.into()), name, &object(&[("type", mime)]));
    let data = Object::new();
    _ = Reflect::set(&data, &"files".into(), &Array::of1(&file));
    send(data, refused);
}

fn object(fields: &[(&str, &str)]) -> Object {
    let object = Object::new();
    for &(field, value) in fields {
        _ = Reflect::set(&object, &field.into(), &value.into());
    }
    object
}

fn send(data: Object, refused: impl FnOnce() + 'static) {
    spawn_local(async move {
        let Err(error) = share(&data).await else { return };
        let name = Reflect::get(&error, &"name".into()).ok().and_then(|name| name.as_string());
        // The person closed the sheet, or pressed again while it was open.
        if !matches!(name.as_deref(), Some("AbortError" | "InvalidStateError")) {
            refused();
        }
    });
}
