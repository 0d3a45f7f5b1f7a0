//! The page: a thin Leptos shell over the core.

mod app;
pub mod browser;
pub mod components;
mod frame;
pub mod page_store;
pub mod playing;
pub mod route;
mod saved_game;
pub mod scores;
mod screens;
mod subscription;
pub mod typed;

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Replaces the loading screen with the app.
pub fn start() {
    let Some(root) = document().get_element_by_id("app") else { return };
    let root: HtmlElement = root.unchecked_into();
    wasm_bindgen_futures::spawn_local(async move {
        page_store::PageStore::start().await;
        root.set_inner_html("");
        browser::translation::allow(&root);
        browser::focus::keep_within(&root);
        leptos::mount::mount_to(root, || {
            screens::Offered::provide();
            screens::prefetch();
            app::app()
        })
        .forget();
    });
}
