//! Giving the browser's Back another job, through the Navigation API.
//!
//! Nothing is added to the history, so a reload, Forward and links have nothing to tidy up. Back does
//! what it always does where it would leave the site, and in a browser without that API.

use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

/// Offers each Back to `use_it`, and stays on the screen if that says true.
pub fn offer_to(use_it: fn() -> bool) {
    let Ok(navigation) = property(&window(), "navigation").dyn_into::<EventTarget>() else { return };
    let history = navigation.clone();
    let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
        let index = |owner: &JsValue, entry| property(&property(owner, entry), "index").as_f64();
        let is_back = property(&event, "navigationType") == "traverse"
            && index(&event, "destination") < index(&history, "currentEntry");
        if is_back && event.cancelable() && use_it() {
            event.prevent_default();
        }
    });
    _ = navigation.add_event_listener_with_callback("navigate", listener.into_js_value().unchecked_ref());
}

/// `web_sys` has no stable bindings for this API.
fn property(owner: &JsValue, name: &str) -> JsValue {
    Reflect::get(owner, &name.into()).unwrap_or_default()
}
