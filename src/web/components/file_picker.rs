//! Choosing files with the system's picker, or by dropping them anywhere on the page.

use leptos::ev;
use leptos::prelude::*;
use web_sys::{DragEvent, FileList, HtmlInputElement};

use super::Icon;
use crate::web::browser::files::{ChosenFile, load};

/// A button and a drop zone. `on_files` gets the files of each choice together, once all are loaded.
pub fn file_picker(label: &'static str, on_files: Callback<Vec<ChosenFile>>) -> AnyView {
    let choose = move |list: Option<FileList>| {
        let files: Vec<_> =
            list.iter().flat_map(|list| (0..list.length()).filter_map(|at| list.get(at))).collect();
        if files.is_empty() {
            return;
        }
        wasm_bindgen_futures::spawn_local(async move {
            let mut chosen = Vec::new();
            for file in files {
                chosen.push(load(file).await);
            }
            on_files.try_run(chosen);
        });
    };
    let on_change = move |event: ev::Event| {
        let input: HtmlInputElement = event_target(&event);
        choose(input.files());
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
    };

    // The whole window listens, since the browser would leave the page for a file that misses the zone.
    let is_over = RwSignal::new(false);
    let claim = |event: &DragEvent| {
        let has_files = event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0));
        if has_files {
            event.prevent_default();
        }
        has_files
    };
    let listeners = [
        window_event_listener(ev::dragover, move |event| is_over.set(claim(&event))),
        window_event_listener(ev::dragleave, move |_| is_over.set(false)),
        window_event_listener(ev::drop, move |event| {
            is_over.set(false);
            if claim(&event) {
                choose(event.data_transfer().and_then(|data| data.files()));
            }
        }),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));

    // With an `accept` filter, iOS would grey out files whose ending it does not know.
    view! {
        <div class="file-picker" class:over=move || is_over.get()>
            <label class="button primary">
                {Icon::UPLOAD.view()}{label}<input type="file" multiple on:change=on_change />
            </label>
            <span class="muted">"or drop them here"</span>
        </div>
    }
    .into_any()
}
