//! Keeps keyboard focus somewhere useful when the element that had it goes away.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, FocusOptions, HtmlElement, MutationObserver, MutationObserverInit};

/// The elements that take typed words.
pub const FIELDS: &str = "input[type=text], textarea";

/// Watches the page for as long as it lives.
pub fn keep_within(root: &HtmlElement) {
    let holder = StoredValue::new_local(None::<Element>);
    window_event_listener(ev::focusin, move |_| holder.set_value(document().active_element()));
    let recover = move || {
        if !is_lost() {
            return;
        }
        match holder.get_value() {
            // The keys of somebody who is still typing must not reach the tree, which acts on them.
            Some(field) if is_field(&field) && !field.is_connected() => {
                focus_first(&["main [data-focus]:not([role=tree])", "main h1"])
            }
            Some(gone)
                if gone.has_attribute("disabled") || gone.get_bounding_client_rect().width() == 0.0 =>
            {
                move_to_screen()
            }
            _ => {}
        }
    };
    // On its way from one field to the next, focus is nowhere for a moment. So look again once the
    // event that changed the page is over.
    let on_change = Closure::<dyn Fn()>::new(move || {
        if is_lost() {
            set_timeout(recover, Duration::ZERO);
        }
    });
    if let Ok(observer) = MutationObserver::new(on_change.into_js_value().unchecked_ref()) {
        let changes = MutationObserverInit::new();
        changes.set_child_list(true);
        changes.set_subtree(true);
        _ = observer.observe_with_options(root, &changes);
    }
}

/// Focuses the screen's element marked `data-focus`, or else its heading, unless somebody is typing.
pub fn move_to_screen() {
    if !is_typing() {
        focus_first(&["main [data-focus]", "main h1"]);
    }
}

/// Whether focus is in a field.
pub fn is_typing() -> bool {
    document().active_element().is_some_and(|focused| is_field(&focused))
}

fn is_lost() -> bool {
    document().active_element().is_none_or(|focused| focused.tag_name() == "BODY")
}

fn is_field(element: &Element) -> bool {
    element.matches(FIELDS).unwrap_or(false)
}

fn focus_first(selectors: &[&str]) {
    // An embedded guide must not pull focus from the page around it.
    if !document().has_focus().unwrap_or(false) {
        return;
    }
    let found = selectors.iter().find_map(|selector| document().query_selector(selector).ok()?);
    let Some(target) = found.and_then(|element| element.dyn_into::<HtmlElement>().ok()) else { return };
    if target.tab_index() < 0 {
        target.set_tab_index(-1);
    }
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = target.focus_with_options(&options);
}
