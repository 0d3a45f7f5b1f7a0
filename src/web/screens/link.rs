//! A shared link, which plays at once and stores nothing.
//!
//! The game is shown under the link's own address, so a reload or a bookmark comes back to it.

use std::cell::RefCell;

use leptos::prelude::*;

use super::play::play;
use crate::formats::link;
use crate::web::playing::use_playing;
use crate::web::route::Route;
use crate::web::shelf::use_shelf;

thread_local! {
    /// The latest link, and which opening of a tree it was.
    static VISIT: RefCell<(String, u32)> = const { RefCell::new((String::new(), 0)) };
}

/// The game for a link's payload, or why there is none.
pub fn link(payload: String) -> AnyView {
    let shelf = use_shelf();
    // Coming back from another screen must not throw away what the visitor has taught.
    let is_open = shelf.current().is_none()
        && VISIT.with_borrow(|visit| visit.0 == payload && visit.1 == shelf.opened());
    if !is_open {
        match link::read(&payload) {
            Ok(shared) => shelf.change(|store| store.visit(shared.knowledge, shared.pack)),
            Err(error) => return refusal(error.to_string()),
        }
        VISIT.set((payload, shelf.opened()));
        use_playing().start();
    }
    let is_framed = window().parent().ok().flatten().is_some_and(|parent| parent != window());
    if let Some(body) = document().body().filter(|_| is_framed) {
        body.set_class_name("embedded");
    }
    play()
}

fn refusal(reason: String) -> AnyView {
    view! {
        <div class="screen">
            <h1>"This link does not open"</h1>
            <p class="notice problem" role="alert">{reason}</p>
            <p class="muted">"Nothing of yours has changed."</p>
            <a class="button" href=Route::Home.href()>"Go to my own trees"</a>
        </div>
    }
    .into_any()
}
