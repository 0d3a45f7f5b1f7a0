//! The Tree screen: see, search, edit, check and rebuild the open tree.

mod card;
mod editor;
mod facts;
mod fields;
mod figures;
mod guide;
mod leaving;
mod parts;
mod problems;
mod rebuild;
mod saving;
mod search;
mod tasks;
mod thing;

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;

use crate::knowledge::Kind;
use crate::view::Field;
use crate::web::browser::focus::FIELDS;
use crate::web::browser::input::{is_within, offer_key};
use crate::web::components::{Icon, open_tree_title, segments, unfinished_notice};
use crate::web::page_store::use_page_store;
use crate::web::route::Route;
use editor::{Editor, Panel};
use parts::focus_soon;

const UNFOLD: Icon = Icon::from_path("m7 9 5-5 5 5M7 15l5 5 5-5");
const FOLD: Icon = Icon::from_path("m7 4 5 5 5-5M7 20l5-5 5 5");
const DOWN: Icon = Icon::from_path("M12 5v14M6 13l6 6 6-6");
const PATH: Icon = Icon::from_path("M4 19h9a3.5 3.5 0 0 0 0-7h-2a3.5 3.5 0 0 1 0-7h9M17 2l3 3-3 3");

/// Checking costs a pass over the tree, so above this size it waits until it is asked for.
const CHECKED_ON_EVERY_EDIT: usize = 5_000;

/// The screen.
pub fn screen() -> AnyView {
    // Another tab may delete the open tree, and what was typed for it must not pass to the next.
    let tree = Memo::new(|_| use_page_store().key());
    (move || {
        tree.track();
        untrack(tree_screen)
    })
    .into_any()
}

fn tree_screen() -> AnyView {
    let editor = Editor::new();
    let shortcuts = window_event_listener(ev::keydown, move |event| on_shortcut(editor, &event));
    on_cleanup(move || shortcuts.remove());

    let history = move |label: &'static str, icon: Icon, forward: bool| {
        let step = Memo::new(move |_| {
            editor.page_store.with_store(|store| {
                let step = if forward { store.history().to_redo() } else { store.history().to_undo() };
                step.map(|step| format!("{label} {}", step.words()))
            })
        });
        view! {
            <button
                aria-label=label
                title=move || step.get().unwrap_or_else(|| label.to_owned())
                aria-disabled=move || step.read().is_none().to_string()
                on:click=move |_| editor.retrace(forward)
            >
                {icon.view()}
            </button>
        }
        .into_any()
    };
    let task = Memo::new(move |_| editor.task.get());
    view! {
        {unfinished_notice()}
        <div class="screen editor">
            {move || heading(editor)}
            <div class="editor-tools" data-repeats>
                {search::search(editor)}
                {history("Undo", Icon::UNDO, false)}
                {history("Redo", Icon::REDO, true)}
            </div>
            {stage(editor)}
            {side(editor)}
            {move || task.get().map(|task| untrack(|| tasks::sheet(editor, task)))}
        </div>
    }
    .into_any()
}

fn heading(editor: Editor) -> AnyView {
    let links = editor.is_guide.get().then(|| {
        view! {
            <a class="button quiet" href=Route::Write.href()>{Icon::LIST.view()}"Type it"</a>
            <a class="button quiet" href=Route::Key.href()>{Icon::PRINT.view()}"Key"</a>
        }
    });
    view! {
        <div class="editor-heading">
            <h1 dir="auto">{open_tree_title}</h1>
            {links}
        </div>
    }
    .into_any()
}

/// The picture or the outline, and the controls that both share.
fn stage(editor: Editor) -> AnyView {
    let view = editor.view;
    let look = RwSignal::new(Some(0));
    let tool = |label: &'static str, icon: Icon, act: fn(Editor)| {
        view! { <button class="quiet" aria-label=label title=label on:click=move |_| act(editor)>{icon.view()}</button> }
            .into_any()
    };
    let on_key = move |event: KeyboardEvent| {
        if event.repeat() || event.default_prevented() || !is_within(&event, "[role=tree]") {
            return;
        }
        // These are also the keys of somebody who believes that they are typing. So only Delete removes
        // at once, and only what was just picked.
        let is_aimed = view.is_aimed.get_value();
        match event.key().as_str() {
            "Enter" | "F2" => editor.edit_selection(),
            "Delete" | "Backspace" if !view.is_marked.get_untracked() => return,
            "Delete" => editor.offer_removal(is_aimed),
            "Backspace" if is_aimed => editor.offer_removal(false),
            key if key.chars().count() == 1 => return view.is_aimed.set_value(false),
            _ => return,
        }
        event.prevent_default();
    };
    let shown = move || {
        let is_outline = look.get() == Some(1);
        untrack(|| if is_outline { view.outline() } else { view.drawing(true) })
    };
    view! {
        <section class="editor-stage card" aria-label="The tree">
            <div class="editor-view" on:keydown=on_key on:focusout=move |_| _ = view.is_aimed.try_set_value(false)>{shown}</div>
            // On a phone the card is out of sight, and scrolling to it unasked would take the tree away.
            <button class="to-card" aria-label=move || ["Edit ", &editor.item.read().phrase()].concat() on:click=move |_| editor.edit_selection()>
                {DOWN.view()}"Edit"<span dir="auto" data-words=move || editor.item.read().phrase() />
            </button>
            <div class="editor-looks" data-repeats>
                {segments("Show as", vec!["Picture".into(), "Outline".into()], look.into(), Callback::new(move |at| look.set(Some(at))))}
                <p class="editor-keys muted small">"Arrows move, Space folds, Enter edits"</p>
                <span class="last-path" hidden=move || view.highlight.get().is_none()>
                    {tool("Show the last game's path", PATH, Editor::show_last_game)}
                </span>
                {tool("Unfold everything", UNFOLD, |editor| editor.view.unfold_all())}
                {tool("Fold and go to the top", FOLD, |editor| editor.view.start_over())}
            </div>
        </section>
    }
    .into_any()
}

/// The card for the selection, the problems, or the figures.
fn side(editor: Editor) -> AnyView {
    const PANELS: [Panel; 3] = [Panel::Edit, Panel::Check, Panel::Figures];
    let panel = Memo::new(move |_| editor.panel.get());
    let body = move || match panel.get() {
        Panel::Edit => untrack(|| card::card(editor)),
        Panel::Check => untrack(|| problems::problems(editor)),
        Panel::Figures => figures::figures(editor),
    };
    let has_problems = move || {
        editor.view.with(|known| {
            (1..=CHECKED_ON_EVERY_EDIT).contains(&known.tree().len())
                && known.kind() == Kind::Guide
                && !known.check().problems.is_empty()
        })
    };
    view! {
        <section class="editor-side card" class:has-problems=has_problems aria-label="Details">
            {segments(
                "Details to show",
                vec!["Edit".into(), "Check".into(), "Figures".into()],
                Signal::derive(move || Some(panel.get() as usize)),
                Callback::new(move |at: usize| editor.panel.set(PANELS[at])),
            )}
            {body}
        </section>
    }
    .into_any()
}

fn on_shortcut(editor: Editor, event: &KeyboardEvent) {
    let has_modifier = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
    let is_typing = is_within(event, FIELDS);
    // A field that has been typed in has an undo of its own, even if it was emptied.
    let has_own_undo = || {
        !event_target_value(event).is_empty()
            || Field::OWN.into_iter().any(|field| untrack(|| editor.is_changed(field)))
    };
    offer_key(event, &|key| {
        match key {
            _ if is_within(event, "dialog") => return false,
            "escape" if !event.default_prevented() && !event.is_composing() => focus_soon("[role=tree]"),
            "z" | "y" if is_typing && has_own_undo() => return false,
            "z" if has_modifier => editor.retrace(event.shift_key()),
            "y" if has_modifier => editor.retrace(true),
            "/" if !is_typing && !has_modifier => focus_soon("#search"),
            _ => return false,
        }
        true
    });
}
