//! A labelled line of text, with an error and with suggestions as one types.

use std::sync::OnceLock;

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use crate::knowledge::wording::capitalized;
use crate::play::{SUGGESTIONS, Suggester};
use crate::web::browser::input::is_composing;
use crate::web::browser::paint;

/// An error's message as a sentence.
pub fn sentence(error: &dyn std::fmt::Display) -> String {
    let text = capitalized(&error.to_string());
    if text.ends_with(['.', '?', '!']) { text } else { text + "." }
}

/// A text input. Put it in a `<form>` so that Enter submits.
#[component]
pub fn TextField(
    /// Unique on the screen.
    id: &'static str,
    /// Shown above the input.
    #[prop(into)]
    label: String,
    /// The text.
    value: RwSignal<String>,
    /// What is wrong with the text, or nothing. Typing clears it.
    #[prop(optional)]
    error: RwSignal<String>,
    /// An example of what to type.
    #[prop(optional)]
    placeholder: &'static str,
    /// Prepares the suggestions. That is slow on a large tree, so it waits until the field is painted.
    #[prop(optional_no_strip)]
    suggester: Option<Callback<(), Suggester>>,
    /// Whether focus starts here.
    #[prop(optional)]
    focus: bool,
    /// Whether the text is a name. Phones would capitalize it, which reads as a proper noun.
    #[prop(optional)]
    is_name: bool,
) -> impl IntoView {
    let offered = RwSignal::new(Vec::<String>::new());
    let active = RwSignal::new(None::<usize>);
    let offer = move |texts| {
        offered.set(texts);
        active.set(None);
    };
    let accept = move |text: String| {
        value.set(text);
        offer(Vec::new());
    };
    let prepared = StoredValue::new(OnceLock::new());
    let suggestions = move |typed: &str| {
        let (prepare, prepared) = (suggester?, prepared.try_read_value()?);
        let texts = prepared.get_or_init(|| untrack(|| prepare.run(()))).complete(typed, SUGGESTIONS);
        Some(texts.into_iter().filter(|text| *text != typed).map(str::to_owned).collect())
    };
    if suggester.is_some() {
        paint::after(move || _ = suggestions(""));
    }
    let on_input = move |event| {
        let typed = event_target_value(&event);
        if let Some(texts) = suggestions(&typed) {
            offer(texts);
        }
        value.set(typed);
        error.set(String::new());
    };
    let on_key = move |event: KeyboardEvent| {
        let count = offered.read_untracked().len();
        match (event.key().as_str(), active.get_untracked()) {
            ("Enter", _) if is_composing(&event) => {}
            _ if count == 0 || is_composing(&event) => return,
            ("ArrowDown", at) => active.set(Some(at.map_or(0, |at| (at + 1) % count))),
            ("ArrowUp", at) => active.set(Some((at.unwrap_or(0) + count - 1) % count)),
            ("Enter", Some(at)) => accept(offered.get_untracked().swap_remove(at)),
            ("Escape", _) => offer(Vec::new()),
            _ => return,
        }
        event.prevent_default();
    };
    let options = move || {
        let options = offered.get().into_iter().enumerate().map(|(index, text)| {
            let chosen = text.clone();
            view! {
                // Keeping focus in the input keeps a phone's keyboard up.
                <li
                    id=format!("{id}-{index}")
                    role="option"
                    dir="auto"
                    aria-selected=move || (active.get() == Some(index)).to_string()
                    on:mousedown=|event| event.prevent_default()
                    on:click=move |_| accept(chosen.clone())
                >
                    {text}
                </li>
            }
        });
        options.collect_view()
    };
    let suggests = suggester.is_some();
    let is_open = move || !offered.read().is_empty();

    view! {
        <div class="field">
            <label for=id>{label}</label>
            <input
                id=id
                type="text"
                dir="auto"
                autocomplete="off"
                autocapitalize=is_name.then_some("none")
                placeholder=placeholder
                data-focus=focus
                role=suggests.then_some("combobox")
                aria-autocomplete=suggests.then_some("list")
                aria-controls=suggests.then(|| format!("{id}-options"))
                aria-expanded=move || suggests.then(|| is_open().to_string())
                aria-activedescendant=move || active.get().map(|index| format!("{id}-{index}"))
                aria-invalid=move || (!error.read().is_empty()).to_string()
                aria-describedby=format!("{id}-error")
                prop:value=move || value.get()
                on:input=on_input
                on:keydown=on_key
            />
            <ul id=format!("{id}-options") class="suggestions" role="listbox" aria-label="Suggestions" hidden=move || !is_open()>
                {options}
            </ul>
            <p id=format!("{id}-error") class="error" role="alert">{move || error.get()}</p>
        </div>
    }
}
