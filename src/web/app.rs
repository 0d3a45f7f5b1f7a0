//! The frame around every screen.

use leptos::prelude::*;

use super::browser::updates::{self, Found};
use super::browser::{focus, input};
use super::components::{
    Icon, close_dialogs_on_back, confirmations, dismiss_toast_on_leaving, storage_notice, toasts,
    update_check, update_offer,
};
use super::page_store::use_page_store;
use super::playing::Playing;
use super::route::{self, Route};
use super::screens;
use crate::play::View;
use crate::store::TreeStore;

/// The whole page.
pub fn app() -> impl IntoView {
    let playing = Playing::provide(use_page_store());
    if untrack(|| route::is_bare() && playing.is_under_way()) {
        route::replace(Route::Play);
    }
    route::watch(|| use_page_store().follow_history());
    input::press_buttons_once();
    close_dialogs_on_back();
    dismiss_toast_on_leaving();

    let screen = || {
        let route = route::current();
        document().set_title(&route.tab_title());
        request_animation_frame(focus::move_to_screen);
        window().scroll_to_with_x_and_y(0.0, 0.0);
        untrack(|| screens::show(route))
    };
    view! {
        <header class="top">
            <a class="brand" href=Route::Home.href()><img src="icon.svg" alt="" /><span>"Twigged"</span></a>
            <nav aria-label="Main">
                {tab("Play", Icon::PLAY, Route::Home, &[Route::Home, Route::Play, Route::Guess, Route::Daily, Route::NewChallenge])}
                {tab("Tree", Icon::TREE, Route::Tree, &[Route::Tree, Route::Write, Route::Key])}
                {tab("Share", Icon::SHARE, Route::Share, &[Route::Share])}
                {tab("My trees", Icon::TREES, Route::Trees, &[Route::Trees, Route::New, Route::Import, Route::Merge])}
            </nav>
        </header>
        {storage_notice()}
        {new_release(playing)}
        {toasts()}
        <main>{screen}</main>
        {credits}
        {confirmations()}
    }
}

/// Offers a new release, and looks for one if a stored tree needs it.
///
/// It does so only between games and with all work saved: switching reloads the page.
fn new_release(playing: Playing) -> impl IntoView {
    let is_ready = RwSignal::new(false);
    updates::watch(move || is_ready.set(true));
    Effect::new(move || {
        // A file chosen there may be from a newer version.
        if matches!(route::current(), Route::Import | Route::Merge) {
            wasm_bindgen_futures::spawn_local(async move {
                if updates::look().await == Found::Ready {
                    is_ready.set(true);
                }
            });
        }
    });
    let is_between_games = move || match route::current() {
        Route::Home | Route::Trees | Route::Import | Route::Merge => true,
        Route::Play => matches!(playing.view(), Some(View::Won { .. } | View::Taught { .. })),
        _ => false,
    };
    let is_all_saved = Memo::new(|_| use_page_store().with_store(TreeStore::refusal).is_none());
    let is_needed = Memo::new(|_| {
        matches!(route::current(), Route::Home | Route::Trees | Route::Merge)
            && use_page_store().entries().iter().any(|entry| entry.newer)
    });
    move || {
        if is_needed.get() {
            let check = untrack(update_check);
            return Some(
                view! { <aside class="screen update-needed" aria-label="New version">{check}</aside> }
                    .into_any(),
            );
        }
        (is_ready.get() && is_between_games() && is_all_saved.get()).then(update_offer)
    }
}

/// The link opens a tab of its own, since an installed app has no Back button.
fn credits() -> impl IntoView {
    (route::current() == Route::Trees).then(|| {
        view! { <footer class="credits muted small"><a href="licences.txt" target="_blank">"Licences"</a></footer> }
    })
}

fn tab(label: &'static str, icon: Icon, target: Route, covers: &'static [Route]) -> AnyView {
    let state = move || {
        let route = match route::current() {
            Route::PastDaily(_) | Route::Challenge(_) => Route::Daily,
            route => route,
        };
        covers.contains(&route).then_some("page")
    };
    view! { <a href=target.href() aria-current=state>{icon.view()}{label}</a> }.into_any()
}
