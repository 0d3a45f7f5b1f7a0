//! A shared link, which plays at once and stores nothing until its tree changes.
//!
//! The game is shown under the link's own address, so a reload or a bookmark comes back to it.

use leptos::prelude::*;

use super::play::play;
use crate::store::{TreeId, TreeStore};
use crate::web::components::{toast, update_check, with_open_tree};
use crate::web::page_store::{LinkRefusal, use_page_store};
use crate::web::route::Route;

/// The game for a link's payload, or why there is none.
pub fn link(payload: String) -> AnyView {
    let is_framed = window().parent().ok().flatten().is_some_and(|parent| parent != window());
    if let Some(body) = document().body().filter(|_| is_framed) {
        body.set_class_name("embedded");
    }
    let page_store = use_page_store();
    let earlier = page_store.with_store_untracked(TreeStore::id);
    if let Err(reason) = page_store.open_link(&payload) {
        return refusal(&reason);
    }
    with_open_tree(move || match page_store.open_link(&payload) {
        Ok(()) => opened(earlier),
        Err(reason) => refusal(&reason),
    })
}

fn opened(earlier: TreeId) -> AnyView {
    let page_store = use_page_store();
    if let Some(tree) = page_store.current().filter(|&tree| tree != earlier) {
        let title = page_store.with_store_untracked(|store| store.entry(tree).title);
        toast(format!("You have this link as “{title}”, with all that you added."));
    }
    play()
}

fn refusal(refusal: &LinkRefusal) -> AnyView {
    let (reason, update) = (refusal.to_string(), refusal.needs_update().then(update_check));
    view! {
        <div class="screen">
            <h1>"This link does not open"</h1>
            <p class="notice problem" role="alert">{reason}</p>
            {update}
            <p class="muted own">"Nothing of yours has changed."</p>
            <a class="button own" href=Route::Home.href()>"Go to my own trees"</a>
        </div>
    }
    .into_any()
}
