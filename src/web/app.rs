//! The frame around every screen.

use leptos::prelude::*;

use super::browser::{focus, input};
use super::components::{Icon, toasts};
use super::route::{self, Route};
use super::screens;
use super::shelf::Shelf;

/// The whole page.
pub fn app() -> impl IntoView {
    Shelf::start();
    route::watch();
    input::press_buttons_once();

    let screen = || {
        let route = route::current();
        request_animation_frame(focus::move_to_screen);
        window().scroll_to_with_x_and_y(0.0, 0.0);
        untrack(|| screens::show(route))
    };
    view! {
        <header class="top">
            <a class="brand" href=Route::Home.href()><img src="icon.svg" alt="" /><span>"Twigged"</span></a>
            <nav aria-label="Main">
                {tab("Play", Icon::PLAY, Route::Home, &[Route::Home, Route::Play])}
                {tab("Tree", Icon::TREE, Route::Tree, &[Route::Tree, Route::Write, Route::Key])}
                {tab("Share", Icon::SHARE, Route::Share, &[Route::Share])}
                {tab("My trees", Icon::SHELF, Route::Trees, &[Route::Trees, Route::New, Route::Import, Route::Merge])}
            </nav>
        </header>
        <main>{screen}</main>
        {toasts()}
    }
}

fn tab(label: &'static str, icon: Icon, target: Route, covers: &'static [Route]) -> AnyView {
    let state = move || covers.contains(&route::current()).then_some("page");
    view! { <a href=target.href() aria-current=state>{icon.view()}{label}</a> }.into_any()
}
