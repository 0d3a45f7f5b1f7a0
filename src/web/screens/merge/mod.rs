//! Merge: other trees join the open one, after a look at what they would change.

mod preview;

use std::cell::RefCell;

use leptos::prelude::*;

use crate::formats;
use crate::knowledge::{Edit, Kind, Knowledge};
use crate::packs::Pack;
use crate::store::{Store, TreeId};
use crate::web::browser::files::ChosenFile;
use crate::web::browser::paint;
use crate::web::components::{file_picker, sentence, toast, toast_with_undo, tree_title};
use crate::web::route::{self, Route};
use crate::web::shelf::use_shelf;
use preview::Preview;

/// A tree to merge in, or why a file holds none.
struct Source {
    name: String,
    tree: Result<Knowledge, String>,
}

thread_local! {
    static OFFERED: RefCell<Vec<Source>> = const { RefCell::new(Vec::new()) };
}

/// Shows the screen with these trees already chosen.
pub fn offer(trees: impl Iterator<Item = Knowledge>) {
    OFFERED.set(trees.map(Source::of).collect());
    route::go(Route::Merge);
}

impl Source {
    fn of(tree: Knowledge) -> Self {
        Self { name: tree_title(tree.title()), tree: Ok(tree) }
    }

    fn read(file: ChosenFile) -> Self {
        Self {
            name: file.name,
            tree: file.bytes.and_then(|bytes| formats::read(&bytes)).map_err(|error| sentence(&error)),
        }
    }
}

/// The Merge screen. A tree being visited is taken as one to merge in.
pub fn merge() -> AnyView {
    let shelf = use_shelf();
    let sources = RwSignal::new(OFFERED.take());
    if shelf.current().is_none() {
        if sources.read_untracked().is_empty() {
            sources.set(vec![Source::of(shelf.with_untracked(|engine| engine.knowledge().clone()))]);
        }
        let home = shelf.with_store_untracked(Store::pack).map(TreeId::Pack).or(shelf.last_open());
        if home.is_none_or(|home| shelf.open(&home).is_err()) {
            open(TreeId::Pack(Pack::Animals));
        }
    }

    let preview = RwSignal::new(None::<Preview>);
    Effect::new(move || {
        shelf.with(|_| sources.track());
        preview.set(None);
        paint::after(move || {
            let compared = sources.try_with_untracked(|sources| {
                shelf.with_store_untracked(|store| Preview::of(store, sources))
            });
            preview.try_set(compared);
        });
    });
    let on_files = Callback::new(move |files: Vec<ChosenFile>| {
        sources.write().extend(files.into_iter().map(Source::read))
    });
    let add_own = move |id| match shelf.read(&id) {
        Ok(tree) => sources.write().push(Source::of(tree)),
        Err(error) => toast(sentence(&error)),
    };
    let status = move || match &*preview.read() {
        _ if sources.read().is_empty() => String::new(),
        Some(preview) => preview.headline(),
        None => "Comparing…".to_owned(),
    };
    let details = move || {
        let apply = Callback::new(move |()| preview.write().take().into_iter().for_each(apply));
        let remove = Callback::new(move |at: usize| {
            sources.update(|sources| _ = (at < sources.len()).then(|| sources.remove(at)))
        });
        preview.read().as_ref().map(|preview| preview.view(apply, remove))
    };

    view! {
        <div class="screen merge">
            <h1>"Merge trees"</h1>
            <p class="muted">"Add what a friend's tree knows to yours, or a whole class's at once. Nothing is counted twice."</p>
            {tree_menu("Merge into", true, Callback::new(open))}
            {file_picker("Choose files", on_files)}
            {tree_menu("Or add one of my trees", false, Callback::new(add_own))}
            <p class="merge-headline" role="status">{status}</p>
            {details}
        </div>
    }
    .into_any()
}

fn open(tree: TreeId) {
    if let Err(error) = use_shelf().open(&tree) {
        toast(sentence(&error));
    }
}

/// A menu of guessing trees: all of them with the open one chosen, or else all the others.
fn tree_menu(label: &'static str, shows_open: bool, choose: Callback<TreeId>) -> AnyView {
    let shelf = use_shelf();
    let options = move || {
        let (mut entries, current) = (shelf.entries(), shelf.current());
        entries.retain(
            |entry| if current == Some(entry.id) { shows_open } else { entry.kind == Kind::Guessing },
        );
        let options = entries.into_iter().map(|entry| {
            view! { <option value=entry.id.to_string() prop:selected=current == Some(entry.id)>{tree_title(&entry.title)}</option> }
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

fn apply(preview: Preview) {
    let shelf = use_shelf();
    let revision = move || shelf.with_store_untracked(Store::revision);
    // If another tab has changed the tree meanwhile, a fresh preview is on its way.
    shelf.change(Store::sync);
    let Some(merged) = preview.into_knowledge(revision()) else { return };
    let report = format!("Merged into “{}”.", tree_title(merged.title()));
    if let Err(error) = shelf.apply(Edit::Replace(Box::new(merged))) {
        return toast(sentence(&error));
    }
    let merged_at = revision();
    toast_with_undo(report, move || match revision() == merged_at {
        true => shelf.undo(),
        false => toast("The tree has changed since. Use Undo on the Tree screen to step back."),
    });
    route::go(Route::Home);
}
