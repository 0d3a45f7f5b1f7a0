//! The search box, which jumps to a thing or question.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::editor::{Editor, focus_soon};
use crate::view::{Hit, SearchIndex, Target};
use crate::web::browser::input::is_composing;
use crate::web::components::Icon;

const MOST_HITS: usize = 6;

pub fn search(editor: Editor) -> AnyView {
    let typed = RwSignal::new(String::new());
    let (active, is_wanted) = (RwSignal::new(0), RwSignal::new(false));
    // A memo is lazy, so the index is made at the first key after an edit.
    let index = Memo::new(move |_| editor.view.with(SearchIndex::new));
    let is_open = move || is_wanted.get() && !typed.read().trim().is_empty();
    let hits = Memo::new(move |_| {
        if !is_open() {
            return Vec::new();
        }
        let index = index.read();
        editor.view.with(|known| index.find(known, &typed.read(), MOST_HITS))
    });

    let choose = move |at: usize| {
        if let Some(target) = hits.with_untracked(|hits| hits.get(at).map(|hit| hit.target)) {
            editor.visit(target);
            typed.set(String::new());
            focus_soon("[role=tree]");
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let (at, count) = (active.get_untracked(), hits.read_untracked().len().max(1));
        match event.key().as_str() {
            _ if is_composing(&event) => return,
            "ArrowDown" => active.set((at + 1) % count),
            "ArrowUp" => active.set((at + count - 1) % count),
            "Enter" => choose(at),
            _ => return,
        }
        event.prevent_default();
    };
    let option = move |(at, Hit { target, text }): (usize, Hit)| {
        let icon = if matches!(target, Target::Thing(_)) { Icon::LEAF } else { Icon::TREE };
        view! {
            <li
                id=format!("hit-{at}")
                role="option"
                aria-selected=if active.get() == at { "true" } else { "false" }
                on:mousedown=|event| event.prevent_default()
                on:click=move |_| choose(at)
            >
                {icon.view()}
                <bdi>{text}</bdi>
            </li>
        }
    };
    let has_hits = move || !hits.read().is_empty();

    view! {
        <div class="editor-search" role="search">
            {Icon::SEARCH.view()}
            <input
                id="search"
                type="text"
                role="combobox"
                dir="auto"
                autocomplete="off"
                autocapitalize="none"
                placeholder="Search"
                aria-label="Search the tree"
                aria-autocomplete="list"
                aria-controls="hits"
                aria-expanded=move || has_hits().to_string()
                aria-activedescendant=move || has_hits().then(|| format!("hit-{}", active.get()))
                prop:value=move || typed.get()
                on:input=move |event| {
                    typed.set(event_target_value(&event));
                    active.set(0);
                    is_wanted.set(true);
                }
                on:focus=move |_| is_wanted.set(true)
                on:blur=move |_| _ = is_wanted.try_set(false)
                on:keydown=on_key
            />
            <ul id="hits" class="suggestions" role="listbox" aria-label="Matches" hidden=move || !has_hits()>
                {move || hits.get().into_iter().enumerate().map(option).collect::<Vec<_>>()}
            </ul>
            <p class="suggestions no-hits" role="status">{move || (is_open() && !has_hits()).then_some("Nothing matches.")}</p>
        </div>
    }
    .into_any()
}
