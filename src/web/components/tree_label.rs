//! A tree as it appears in lists: a picture, its name and its size.

use leptos::prelude::*;

use crate::knowledge::Kind;
use crate::knowledge::wording::counted;
use crate::store::{TreeStore, or_untitled};
use crate::web::page_store::{Entry, use_page_store};

/// The open tree's name as My trees has it, or its own title while it is not listed there. Reactive.
pub fn open_tree_title() -> String {
    let page_store = use_page_store();
    let title = page_store.with(|engine| or_untitled(engine.knowledge().title()).to_owned());
    let tree = page_store.with_store_untracked(TreeStore::id);
    page_store.entries().into_iter().find(|entry| entry.id == tree).map_or(title, |entry| entry.title)
}

/// Names the browser's tab, and so a bookmark or a PDF, for as long as the calling screen shows.
pub fn name_tab_after_open_tree() {
    Effect::new(|| {
        let is_guide = use_page_store().with(|engine| engine.knowledge().kind() == Kind::Guide);
        document().set_title(&(open_tree_title() + if is_guide { "" } else { " – Twigged" }));
    });
}

/// The picture, name and size.
pub fn tree_label(entry: &Entry) -> AnyView {
    let (emoji, noun) = match entry.pack {
        Some(pack) => (pack.emoji(), pack.noun()),
        None => (if entry.kind == Kind::Guide { "🧭" } else { "🌱" }, entry.kind.noun()),
    };
    view! {
        <span class="tree-label">
            <span class="tree-emoji" aria-hidden="true">{emoji}</span>
            <span><b><bdi>{entry.title.clone()}</bdi></b><span class="muted small">{counted(entry.things, noun)}</span></span>
        </span>
    }
    .into_any()
}
