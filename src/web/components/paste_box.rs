//! A folded box for text, as another way in than a file.

use leptos::prelude::*;

/// What a paste box says.
pub struct PasteWords {
    pub summary: &'static str,
    pub label: &'static str,
    pub example: &'static str,
    pub action: &'static str,
}

/// The box, which starts open if it has text already. Its button calls `on_use`.
pub fn paste_box(words: PasteWords, pasted: RwSignal<String>, on_use: Callback<()>) -> AnyView {
    view! {
        <details open=!pasted.read_untracked().is_empty()>
            <summary>{words.summary}</summary>
            <div class="stack">
                <textarea
                    prop:value=move || pasted.get()
                    on:input=move |event| pasted.set(event_target_value(&event))
                    aria-label=words.label
                    rows="6"
                    spellcheck="false"
                    autocapitalize="off"
                    placeholder=words.example
                ></textarea>
                <button on:click=move |_| on_use.run(())>{words.action}</button>
            </div>
        </details>
    }
    .into_any()
}
