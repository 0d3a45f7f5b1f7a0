//! One module per screen.

mod home;
mod import;
mod key;
mod link;
mod merge;
mod new;
mod play;
mod share;
mod tree;
mod trees;
mod write;

use leptos::prelude::*;

use super::route::Route;

/// The screen for a route.
pub fn show(route: Route) -> AnyView {
    match route {
        Route::Home => home::home(),

        Route::Play => play::play(),

        Route::Trees => trees::trees(),

        Route::New => new::new_tree(),

        Route::Tree => tree::screen(),

        Route::Write => write::write(),

        Route::Key => key::key(),

        Route::Import => import::import(),

        Route::Share => share::share(),

        Route::Merge => merge::merge(),

        Route::Link(payload) => link::link(payload),
    }
}
