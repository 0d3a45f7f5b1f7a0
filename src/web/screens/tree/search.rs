//! The search box, which jumps to a thing or question.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::editor::Editor;
use super::parts::focus_soon;
use crate::knowledge::wording::grouped;
use crate::view::{Hit, SearchIndex, Target};
use crate::web::browser::input::is_composing;
use crate::web::browser::paint;
use crate::web::components::Icon;

const FIRST_SHOWN: usize = 6;
const MORE_SHOWN: usize = 30;

pub fn search(editor: Editor) -> AnyView {
    let typed = RwSignal::new(String::new());
    let (active, is_wanted) = (RwSignal::new(0), RwSignal::new(false));
    // A memo is lazy, so the index is made only once the box has the focus, and again after an edit.
    let index = Memo::new(move |_| editor.view.with(SearchIndex::new));
    let is_open = move || is_wanted.get() && !typed.read().trim().is_empty();
    let shown = RwSignal::new(FIRST_SHOWN);
    let matches =
        Memo::new(move |_| if is_open() { index.read().matches(&typed.read()) } else { Vec::new() });
    let left = move || matches.read().len().saturating_sub(shown.get());
    // The last option shows more, if there are any.
    let option_count = move || matches.read().len().min(shown.get() + 1);

    let choose = move |at: usize| {
        if at == shown.get_untracked() {
            shown.set(at + MORE_SHOWN);
            active.set(at);
        } else if let Some(target) = matches.with_untracked(|matches| matches.get(at).copied()) {
            editor.visit(target);
            editor.view.is_aimed.set_value(true);
            typed.set(String::new());
            focus_soon("[role=tree]");
        }
    };
    Effect::new(move || {
        let id = format!("hit-{}", active.get());
        request_animation_frame(move || {
            let element = |id: &str| document().get_element_by_id(id);
            if let Some((list, option)) = element("hits").zip(element(&id)) {
                let (frame, row) = (list.get_bounding_client_rect(), option.get_bounding_client_rect());
                list.scroll_by_with_x_and_y(
                    0.0,
                    (row.bottom() - frame.bottom()).max(0.0) + (row.top() - frame.top()).min(0.0),
                );
            }
        });
    });
    let on_key = move |event: KeyboardEvent| {
        let (at, count) = (active.get_untracked(), untrack(option_count).max(1));
        match event.key().as_str() {
            _ if is_composing(&event) => return,
            "ArrowDown" => active.set((at + 1) % count),
            "ArrowUp" => active.set((at + count - 1) % count),
            "Enter" => choose(at),
            _ => return,
        }
        event.prevent_default();
    };
    let option = move |at: usize| {
        let (icon, text) = match editor.view.with(|known| Hit::new(known, matches.read()[at])) {
            _ if at == shown.get() => (Icon::PLUS, format!("Show more ({} left)", grouped(left()))),
            Hit { target: Target::Thing(_), text } => (Icon::LEAF, text),
            Hit { text, .. } => (Icon::TREE, text),
        };
        view! {
            <li
                id=format!("hit-{at}")
                role="option"
                aria-selected=if active.get() == at { "true" } else { "false" }
                on:click=move |_| choose(at)
            >
                {icon.view()}
                <bdi>{text}</bdi>
            </li>
        }
    };
    let has_hits = move || !matches.read().is_empty();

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
                    shown.set(FIRST_SHOWN);
                    is_wanted.set(true);
                }
                on:focus=move |_| {
                    is_wanted.set(true);
                    paint::after(move || _ = index.try_with_untracked(|_| ()));
                }
                on:blur=move |_| _ = is_wanted.try_set(false)
                on:keydown=on_key
            />
            <ul id="hits" class="suggestions" role="listbox" aria-label="Matches" tabindex="-1" hidden=move || !has_hits() on:mousedown=|event| event.prevent_default()>
                {move || (0..option_count()).map(option).collect::<Vec<_>>()}
            </ul>
            <p class="suggestions no-hits" role="status">{move || (is_open() && !has_hits()).then_some("Nothing matches.")}</p>
        </div>
    }
    .into_any()
}
