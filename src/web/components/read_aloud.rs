//! Reading a game aloud, and the button that turns it on.

use leptos::prelude::*;

use super::{Icon, toast};
use crate::web::browser::speech;
use crate::web::page_store::use_page_store;

const SETTING: &str = "read-aloud";
const ON: &str = "on";

const SPEAKING: Icon = Icon::from_path("M3 9v6h4l5 4V5L7 9ZM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12");
const SILENT: Icon = Icon::from_path("M3 9v6h4l5 4V5L7 9ZM16 9.5l5 5M21 9.5l-5 5");

/// The button. While it is on, `words` are spoken whenever they change. A screen has at most one.
pub fn read_aloud(words: Signal<String>) -> AnyView {
    let page_store = use_page_store();
    let is_wanted = RwSignal::new(page_store.setting(SETTING).as_deref() == Some(ON));
    let has_voice = speech::has_voice();
    let is_on = Memo::new(move |_| is_wanted.get() && has_voice.get());
    let words = Memo::new(move |_| words.get());
    Effect::new(move || {
        if is_on.get() && !words.read().is_empty() {
            speech::say(&words.read());
            on_cleanup(speech::stop);
        }
    });
    let toggle = move |_| {
        if !has_voice.get_untracked() {
            return toast("I cannot read aloud: this browser has no offline English voice.");
        }
        is_wanted.set(!is_wanted.get_untracked());
        page_store.set_setting(SETTING, if is_wanted.get_untracked() { ON } else { "off" });
    };
    view! {
        <button class="quiet read-aloud" aria-label="Read aloud" title="Read aloud" aria-pressed=move || is_on.get().to_string() on:click=toggle>
            {move || if is_on.get() { SPEAKING } else { SILENT }.view()}
        </button>
    }
    .into_any()
}
