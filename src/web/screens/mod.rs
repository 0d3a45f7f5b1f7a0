//! One module per screen.

mod guess;
mod home;
mod import;
mod key;
mod later;
mod link;
mod merge;
mod new;
mod play;
mod share;
mod tree;
mod trees;
mod write;

use leptos::prelude::*;

use super::components::{with_open_tree, with_packs};
use super::page_store::use_page_store;
use super::route::Route;
use crate::packs::Pack;
use crate::store::TreeStore;
pub use later::{Later, later, prefetch};
pub use merge::Offered;

/// The screen for a route. A first visit waits for the code of those named here.
pub fn show(route: Route) -> AnyView {
    match route {
        Route::Home => home::home(),
        Route::Play => with_open_tree(play::play),
        Route::Link(payload) => link::link(payload),
        _ => later::show(route),
    }
}

/// The screens whose code arrives once the game is up. A new screen belongs here.
fn show_later(route: Route) -> AnyView {
    match route {
        Route::Home | Route::Play | Route::Link(_) => show(route),
        Route::New => new::new_tree(),
        Route::Guess => with_open_tree(guess::open_tree),
        Route::Daily | Route::PastDaily(_) => guess::daily(),
        Route::NewChallenge => with_open_tree(guess::new_challenge),
        Route::Challenge(payload) => guess::challenge(&payload),
        Route::Tree => with_open_tree(tree::screen),
        Route::Write => with_open_tree(write::write),
        Route::Key => with_open_tree(key::key),
        Route::Share => with_open_tree(share::share),
        Route::Trees => {
            with_packs(use_page_store().with_store_untracked(TreeStore::packs_in_use), trees::trees)
        }
        // A file may have grown from any of them.
        Route::Import => with_packs(Pack::all().collect(), import::import),
        Route::Merge => with_packs(Pack::all().collect(), || with_open_tree(merge::merge)),
    }
}
