//! The screens on which the player guesses.

use leptos::prelude::*;

fn titled(title: &'static str) -> AnyView {
    view! { <div class="screen"><h1>{title}</h1></div> }.into_any()
}

pub fn open_tree() -> AnyView {
    titled("You guess")
}

pub fn daily(_date: Option<String>) -> AnyView {
    titled("Daily puzzle")
}

pub fn new_challenge() -> AnyView {
    titled("Challenge a friend")
}

pub fn challenge(_payload: String) -> AnyView {
    titled("A challenge")
}
