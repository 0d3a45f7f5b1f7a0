//! Merge: other trees join the open one, after a look at what they would change.

mod comparison;
mod offered;
mod preview;
mod source;
mod things;

use std::sync::Arc;

use leptos::prelude::*;

use crate::formats::messages;
use crate::knowledge::Kind;
use crate::store::{Reason, TreeId, TreeStore};
use crate::web::browser::files::ChosenFile;
use crate::web::components::{
    PasteWords, explained, file_picker, open_tree, paste_box, replace_open_tree, toast,
};
use crate::web::page_store::use_page_store;
use crate::web::route::{self, Route};
use crate::web::typed;
use comparison::Stage;
pub use offered::Offered;
use source::Source;
use things::Unwanted;

/// The items that the paste box's text, and the things to leave out, are kept as.
const PASTED: &str = "merge:pasted";
const UNWANTED: &str = "merge:unwanted";

/// The Merge screen. A tree being visited is taken as one to merge in.
pub fn merge() -> AnyView {
    let page_store = use_page_store();
    let offered = expect_context::<Offered>();
    if page_store.current().is_none() {
        offered.offer(vec![page_store.with_untracked(|engine| engine.knowledge().clone())]);
    }
    let sources = RwSignal::new(offered.sources());
    // A list that is not merged yet waits for the person to come back.
    on_cleanup(move || {
        if offered.sources().is_empty() {
            typed::discard(UNWANTED);
        }
    });
    Effect::watch(move || sources.get(), move |sources, _, _| offered.keep(sources.clone()), false);
    let just_swapped = StoredValue::new(None);
    let swap = Callback::new(move |at: usize| {
        just_swapped.set_value(Some(at));
        if let Some(source) = sources.write().get_mut(at) {
            *source = Arc::new(source.swapped());
        }
    });

    let stage = RwSignal::new(Stage::Working(0));
    let unwanted = Unwanted::kept_as(UNWANTED);
    Effect::new(move || comparison::start(page_store.with(|_| sources.get()), unwanted.names(), stage));
    let on_files = Callback::new(move |files: Vec<ChosenFile>| {
        sources.write().extend(files.into_iter().flat_map(Source::all_in).map(Arc::new))
    });
    let add_own = move |id| match page_store.read(&id) {
        Ok(tree) => sources.write().push(Arc::new(Source::of(tree))),
        Err(error) => toast(explained(&error)),
    };
    let is_guide = move || page_store.with(|engine| engine.knowledge().kind() == Kind::Guide);
    let status = move || stage.read().status(sources.read().len());
    // On a phone the preview begins below the screen, so each new source brings it into view.
    let headline = NodeRef::<leptos::html::P>::new();
    Effect::new(move |shown: Option<usize>| {
        let shown = shown.unwrap_or(0);
        let Stage::Done(preview) = &*stage.read() else { return shown };
        if preview.sources.len() > shown
            && let Some(headline) = headline.get_untracked()
        {
            request_animation_frame(move || headline.scroll_into_view());
        }
        preview.sources.len()
    });
    let details = move || {
        let remove = Callback::new(move |at: usize| {
            sources.update(|sources| _ = (at < sources.len()).then(|| sources.remove(at)))
        });
        match &*stage.read() {
            Stage::Done(preview) => Some(preview.view(
                Callback::new(move |()| apply(stage, offered)),
                remove,
                swap,
                just_swapped.write_value().take(),
                unwanted,
            )),
            Stage::Working(_) => None,
        }
    };

    view! {
        <div class="screen merge">
            <h1>"Merge trees"</h1>
            <p class="muted">"Add what a friend's tree knows to yours, or a whole class's at once. Nothing is counted twice."</p>
            {tree_menu("Merge into", true, Callback::new(|tree| _ = open_tree(tree)))}
            {move || is_guide().then(|| view! { <p class="notice">"That is a guide, which cannot be merged. Choose a guessing tree above."</p> })}
            {file_picker("Choose files", on_files)}
            {links_box(sources)}
            {tree_menu("Or add one of my trees", false, Callback::new(add_own))}
            <p class="merge-headline" node_ref=headline role="status">{status}</p>
            {details}
        </div>
    }
    .into_any()
}

/// Takes a whole chat, and adds each link in it.
fn links_box(sources: RwSignal<Vec<Arc<Source>>>) -> AnyView {
    let pasted = typed::typed::<String>(PASTED);
    let add = move |()| {
        let links = messages::split(pasted.read_untracked().as_bytes());
        if links.is_empty() {
            return toast("There is no link to a tree in this text.");
        }
        // A link that is sent again takes the place of the one that did not open.
        let is_resent = |old: &Source| links.iter().any(|it| it.sender == old.name) && old.read().is_err();
        sources.write().retain(|old| !is_resent(old));
        sources.write().extend(links.into_iter().map(Source::sent).map(Arc::new));
        pasted.set(String::new());
    };
    let words = PasteWords {
        summary: "Paste links",
        label: "Links to merge",
        example: "Ana: her link\nBen: his link\n\nOther words do no harm.",
        action: "Add these links",
    };
    paste_box(words, pasted, Callback::new(add))
}

/// A menu of guessing trees: all of them with the open one chosen, or else all the others.
fn tree_menu(label: &'static str, shows_open: bool, choose: Callback<TreeId>) -> AnyView {
    let page_store = use_page_store();
    let options = move || {
        let (mut entries, current) = (page_store.entries(), page_store.current());
        entries.retain(
            |entry| if current == Some(entry.id) { shows_open } else { entry.kind == Kind::Guessing },
        );
        let options = entries.into_iter().map(|entry| {
            view! { <option value=entry.id.to_string() prop:selected=current == Some(entry.id)>{entry.title}</option> }
        });
        options.collect_view()
    };
    let on_change = move |event| {
        let menu: web_sys::HtmlSelectElement = event_target(&event);
        TreeId::parse(&menu.value()).into_iter().for_each(|tree| choose.run(tree));
        if !shows_open {
            menu.set_value("");
        }
    };
    view! {
        <label class="tree-menu">
            {label}
            <select on:change=on_change>{(!shows_open).then(|| view! { <option value="">"Choose…"</option> })}{options}</select>
        </label>
    }
    .into_any()
}

fn apply(stage: RwSignal<Stage>, offered: Offered) {
    let page_store = use_page_store();
    // If another tab has changed the tree meanwhile, a fresh preview is on its way.
    page_store.change(TreeStore::sync);
    let revision = page_store.with_store_untracked(TreeStore::revision);
    let merged = stage.with_untracked(|stage| match stage {
        Stage::Done(preview) => preview.knowledge(revision),
        Stage::Working(_) => None,
    });
    if let Some(merged) = merged {
        replace_open_tree(merged, Reason::Merge, move || {
            offered.keep(Vec::new());
            route::go(Route::Home);
        });
    }
}
