//! The choice of a tree to play.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::web::components::{open_tree, tree_label};
use crate::web::page_store::{Entry, use_page_store};

pub fn trees() -> AnyView {
    let list = NodeRef::<Div>::new();
    list.on_load(|list| request_animation_frame(move || _ = scroll_to_chosen(&list)));
    view! {
        <div class="choices" role="radiogroup" aria-label="Tree to play" node_ref=list>
            {|| use_page_store().entries().into_iter().map(choice).collect_view()}
        </div>
    }
    .into_any()
}

/// Centres the chosen tree in a long list. `scrollIntoView` would move the whole page too.
fn scroll_to_chosen(list: &HtmlElement) -> Option<()> {
    let chosen: HtmlElement = list.query_selector(":has(> :checked)").ok()??.unchecked_into();
    list.set_scroll_top(chosen.offset_top() - (list.client_height() - chosen.offset_height()) / 2);
    Some(())
}

fn choice(entry: Entry) -> AnyView {
    let (page_store, id) = (use_page_store(), entry.id);
    view! {
        <label class="choice" class:built-in=entry.pack.is_some()>
            <input type="radio" name="tree" prop:checked=move || page_store.key() == id.to_string() on:change=move |_| _ = open_tree(id) />
            {tree_label(&entry)}
        </label>
    }
    .into_any()
}
