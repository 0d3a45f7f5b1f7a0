//! A modal sheet. The browser traps focus in it, closes it on Escape, and gives focus back.

use leptos::html::Dialog;
use leptos::prelude::*;

use super::Icon;

/// Shows `body` until the player closes it, then calls `on_close`. Render it only while it is open.
pub fn dialog(title: &str, on_close: impl Fn() + 'static, body: AnyView) -> AnyView {
    let element = NodeRef::<Dialog>::new();
    Effect::new(move || {
        if let Some(dialog) = element.get() {
            _ = dialog.show_modal();
        }
    });
    let close = move || {
        if let Some(dialog) = element.get_untracked() {
            dialog.close();
        }
    };
    // The sheet fills the element, so only a click on the backdrop has the element as its target.
    let close_on_backdrop = move |event: leptos::ev::MouseEvent| {
        if event.target() == event.current_target() {
            close();
        }
    };
    view! {
        <dialog node_ref=element aria-label=title.to_owned() on:close=move |_: web_sys::Event| on_close() on:click=close_on_backdrop>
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
