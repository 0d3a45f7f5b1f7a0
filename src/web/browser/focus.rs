//! Keeps keyboard focus somewhere useful when the element that had it goes away.

use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{FocusOptions, HtmlElement, MutationObserver, MutationObserverInit};

/// Watches the page for as long as it lives.
pub fn keep_within(root: &HtmlElement) {
    let on_change = Closure::<dyn Fn()>::new(|| {
        if document().active_element().is_none_or(|focused| focused.tag_name() == "BODY") {
            move_to_screen();
        }
    });
    if let Ok(observer) = MutationObserver::new(on_change.into_js_value().unchecked_ref()) {
        let changes = MutationObserverInit::new();
        changes.set_child_list(true);
        changes.set_subtree(true);
        _ = observer.observe_with_options(root, &changes);
    }
}

/// Focuses the screen's element marked `data-focus`, or else its heading.
pub fn move_to_screen() {
    // An embedded guide must not pull focus from the page around it.
    if !document().has_focus().unwrap_or(false) {
        return;
    }
    let found = ["main [data-focus]", "main h1"]
        .into_iter()
        .find_map(|selector| document().query_selector(selector).ok()?);
    let Some(target) = found.and_then(|element| element.dyn_into::<HtmlElement>().ok()) else { return };
    if target.tab_index() < 0 {
        target.set_tab_index(-1);
    }
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = target.focus_with_options(&options);
}
