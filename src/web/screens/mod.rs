//! One module per screen.

mod import;

use leptos::prelude::*;

use super::route::Route;

/// The screen for a route.
pub fn show(route: Route) -> AnyView {
    match route {
        Route::Home => ().into_any(),

        Route::Play => ().into_any(),

        Route::Trees => ().into_any(),

        Route::New => ().into_any(),

        Route::Tree => ().into_any(),

        Route::Write => ().into_any(),

        Route::Key => ().into_any(),

        Route::Import => import::import(),

        Route::Share => ().into_any(),

        Route::Merge => ().into_any(),

        Route::Link(_) => ().into_any(),
    }
}
