//! A guide's notes and addresses, drawn as `guide::markup` writes them.
//!
//! That code comes with the later screens. Until it is here, the words show as they were typed.

use leptos::prelude::*;

use crate::guide::markup;
use crate::web::screens::{Later, later};

/// A note or an introduction. An empty one takes no room.
pub fn note(text: &str) -> AnyView {
    view! { <div class="guide-note" dir="auto" inner_html=html(text, |later| later.note) /> }.into_any()
}

/// A question or an outcome, with its addresses as links.
pub fn linked_line(text: &str) -> AnyView {
    view! { <span inner_html=html(text, |later| later.line) /> }.into_any()
}

fn html(text: &str, writer: fn(Later) -> fn(&str) -> String) -> impl Fn() -> String + Send + use<> {
    let text = text.to_owned();
    move || later().map_or(markup::escaped as fn(&str) -> String, writer)(&text)
}
