//! One module per screen.

mod home;
mod import;
mod new;
mod play;
mod tree;
mod trees;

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

        Route::Write => ().into_any(),

        Route::Key => ().into_any(),

        Route::Import => import::import(),

        Route::Share => ().into_any(),

        Route::Merge => ().into_any(),

        Route::Link(_) => ().into_any(),
    }
}
