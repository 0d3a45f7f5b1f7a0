//! A modal sheet. The browser traps focus in it, closes it on Escape, and gives focus back.

use leptos::ev::PointerEvent;
use leptos::html::Dialog;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};

use super::Icon;
use crate::web::browser::back;

/// Has the browser's Back close the top sheet, and leave the screen alone. The app calls it once.
pub fn close_dialogs_on_back() {
    back::offer_to(|| {
        // Of two sheets, the top one has the focus.
        let find = |selector| document().query_selector(selector).ok().flatten();
        let top = find("dialog[open]:focus-within").or_else(|| find("dialog[open]"));
        top.map(|dialog| dialog.unchecked_into::<HtmlDialogElement>().close()).is_some()
    });
}

/// Shows `body` until the player closes it, then calls `on_close`. Render it only while it is open.
pub fn dialog(title: &str, on_close: impl Fn() + 'static, body: AnyView) -> AnyView {
    let element = NodeRef::<Dialog>::new();
    Effect::new(move || {
        if let Some(dialog) = element.get() {
            _ = dialog.show_modal();
            if let Ok(Some(field)) = dialog.query_selector("[data-focus]") {
                _ = field.unchecked_into::<HtmlElement>().focus();
            }
        }
    });
    let close = move || {
        if let Some(dialog) = element.get_untracked() {
            dialog.close();
        }
    };
    // The sheet fills the element, so only the backdrop has the element as its target. A drag between
    // the two is a click on the element too, and must not close it.
    let is_on_backdrop = |event: &PointerEvent| event.target() == event.current_target();
    let kept_to_backdrop = StoredValue::new(false);
    view! {
        <dialog
            node_ref=element
            aria-label=title.to_owned()
            on:close=move |_: web_sys::Event| on_close()
            on:pointerdown=move |event| kept_to_backdrop.set_value(is_on_backdrop(&event))
            on:pointerup=move |event| *kept_to_backdrop.write_value() &= is_on_backdrop(&event)
            on:click=move |_| {
                if kept_to_backdrop.try_update_value(std::mem::take) == Some(true) {
                    close();
                }
            }
        >
            <div class="sheet">
                <div class="sheet-title">
                    <h2 dir="auto">{title.to_owned()}</h2>
                    <button class="quiet" aria-label="Close" on:click=move |_| close()>{Icon::CLOSE.view()}</button>
                </div>
                {body}
            </div>
        </dialog>
    }
    .into_any()
}
