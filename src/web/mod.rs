//! The page: a thin Leptos shell over the core.

use leptos::prelude::*;

/// Replaces the loading screen with the app.
pub fn start() {
    leptos::mount::mount_to_body(|| view! { <button>"Start"</button> });
}
