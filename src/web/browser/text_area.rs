//! A text area's selection in byte offsets, and changes to its text that the browser can undo.

use std::ops::Range;

use wasm_bindgen::prelude::*;
use web_sys::HtmlTextAreaElement;

#[wasm_bindgen]
extern "C" {
    /// Deprecated, but still the only way to add to a field's undo history.
    #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
    fn exec_command(command: &str, show_ui: bool, value: &str);
}

/// What is selected in `text`, which is the area's value. The browser counts in UTF-16.
pub fn selection(area: &HtmlTextAreaElement, text: &str) -> Range<usize> {
    let offset = |units: Result<Option<u32>, JsValue>| {
        let (wanted, mut passed) = (units.ok().flatten().unwrap_or(0) as usize, 0);
        let beyond = text.char_indices().find(|(_, c)| {
            passed += c.len_utf16();
            passed > wanted
        });
        beyond.map_or(text.len(), |(at, _)| at)
    };
    offset(area.selection_start())..offset(area.selection_end())
}

/// Focuses the area and selects part of `text`, which is its value.
pub fn select(area: &HtmlTextAreaElement, text: &str, range: Range<usize>) {
    let units = |offset: usize| text[..offset].encode_utf16().count() as u32;
    _ = area.set_selection_range(units(range.start), units(range.end));
    _ = area.focus();
}

/// Types over the selection of the focused area, which then gets an `input` event.
/// With no text and no selection, this is Backspace.
pub fn type_text(text: &str) {
    exec_command(if text.is_empty() { "delete" } else { "insertText" }, false, text);
}
