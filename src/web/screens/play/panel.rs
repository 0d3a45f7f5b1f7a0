//! The panel beside the game on a wide screen, which keeps Twigged's thinking in view.

use leptos::prelude::*;

use super::mind::{path, reasons};
use crate::play::View;
use crate::web::components::{Icon, fork_preview};
use crate::web::page_store::use_page_store;
use crate::web::playing::use_playing;

const SETTING: &str = "panel";
const OPEN: &str = "open";

const EYE: Icon = Icon::from_path("M2 12c5-9 15-9 20 0-5 9-15 9-20 0ZM9 12a3 3 0 1 0 6 0 3 3 0 0 0-6 0");

/// Closed until it is asked for, as it gives away the guess.
pub fn panel() -> AnyView {
    let page_store = use_page_store();
    let is_open = RwSignal::new(page_store.setting(SETTING).as_deref() == Some(OPEN));
    let toggle = move |_| {
        is_open.set(!is_open.get_untracked());
        page_store.set_setting(SETTING, if is_open.get_untracked() { OPEN } else { "closed" });
    };
    view! {
        <section class="mind-panel" class:open=is_open aria-label="What I am thinking">
            <button class="quiet" aria-expanded=move || is_open.get().to_string() on:click=toggle>
                {EYE.view()}"Watch me think"{move || is_open.get().then(|| Icon::CLOSE.view())}
            </button>
            {move || is_open.get().then(thoughts)}
        </section>
    }
    .into_any()
}

fn thoughts() -> AnyView {
    let playing = use_playing();
    let is_asking = Memo::new(move |_| matches!(playing.view(), Some(View::Asking(_))));
    let split = Memo::new(move |_| playing.with_session(|engine, session| session.split(engine)).flatten());
    let lesson = move || {
        split.get().map(|(question, sides)| {
            view! { <div class="splitting stack"><h2>"One leaf becomes two"</h2>{fork_preview(&question, sides)}</div> }
        })
    };
    let body = move || if is_asking.get() { reasons(|| (), false) } else { (path(|| ()), lesson).into_any() };
    body.into_any()
}
