//! The page: a thin Leptos shell over the core.

pub mod browser;

use leptos::prelude::*;

/// Replaces the loading screen with the app.
pub fn start() {
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
    leptos::mount::mount_to_body(|| view! { <button>"Start"</button> });
}
