//! The player's trees: open, rename, duplicate, and delete with undo.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::knowledge::check_text;
use crate::store::{DAYS_KEPT, Deleted, Keep};
use crate::web::components::{
    Icon, Question, TextField, backup, bring_back, confirm, dialog, explained, keeping, open_tree,
    recently_deleted, sentence, toast, toast_with_undo, tree_label,
};
use crate::web::page_store::{Entry, TreeId, use_page_store};
use crate::web::route::{self, Route};
use crate::web::typed;

/// The id of the tree whose name is being typed.
type Renaming = RwSignal<Option<String>>;

pub fn trees() -> AnyView {
    let page_store = use_page_store();
    let renaming: Renaming = typed::typed("trees:renaming");
    let to_rename = move || {
        let tree = TreeId::parse(&renaming.get()?)?;
        untrack(|| Some(rename(page_store.entries().into_iter().find(|entry| entry.id == tree)?, renaming)))
    };
    let rows = move || page_store.entries().into_iter().map(|entry| row(entry, renaming)).collect_view();
    view! {
        <div class="screen">
            <h1>"My trees"</h1>
            <div class="row tree-actions">
                <a class="button primary" href=Route::New.href()>{Icon::PLUS.view()}"New tree"</a>
                <a class="button" href=Route::Import.href()>{Icon::UPLOAD.view()}"Import"</a>
                <a class="button" href=Route::Merge.href()>{Icon::MERGE.view()}"Merge"</a>
            </div>
            <ul class="plain-list stack">{rows}</ul>
            {recently_deleted()}
            {backup()}
            {to_rename}
        </div>
    }
    .into_any()
}

fn row(entry: Entry, renaming: Renaming) -> AnyView {
    let (page_store, id, title) = (use_page_store(), entry.id, entry.title.clone());
    let action = |icon: Icon, verb: &str, act: Box<dyn Fn()>| {
        let label = format!("{verb} {title}");
        view! { <button class="quiet" aria-label=label title=verb.to_owned() on:click=move |_| act()>{icon.view()}</button> }
    };
    let open = move |_| {
        if open_tree(id) {
            route::go(Route::Home);
        }
    };
    let duplicate = move || {
        wasm_bindgen_futures::spawn_local(async move {
            if let Some(pack) = id.base() {
                page_store.download(pack).await;
            }
            if let Err(error) = page_store.duplicate(&id) {
                toast(explained(&error));
            }
        });
    };
    let (is_own, to_delete) = (entry.pack.is_none(), entry.clone());
    let (icon, verb) = if is_own { (Icon::TRASH, "Delete") } else { (Icon::UNDO, "Reset") };
    view! {
        <li class="card tree-row" class:current=move || page_store.current() == Some(id)>
            <button class="tree-open" on:click=open>{tree_label(&entry)}</button>
            {is_own.then(|| action(Icon::EDIT, "Rename", Box::new(move || renaming.set(Some(id.to_string())))))}
            {action(Icon::COPY, "Duplicate", Box::new(duplicate))}
            {entry.has_additions.then(|| action(icon, verb, Box::new(move || delete(&to_delete))))}
        </li>
    }
    .into_any()
}

fn delete(entry: &Entry) {
    let (page_store, id, name) = (use_page_store(), entry.id, &entry.title);
    let (title, yes, report) = match entry.pack {
        None => (format!("Delete “{name}” for good?"), "Delete for good", format!("Deleted “{name}”.")),
        Some(_) => {
            (format!("Reset {name} for good?"), "Reset for good", format!("{name} is back to how it came."))
        }
    };
    let was_open = untrack(|| page_store.current()) == Some(id);
    let tell = move |deleted: Option<Deleted>| {
        let Some(deleted) = deleted else { return toast(report) };
        let kept = if deleted.is_kept() {
            format!(" You can bring it back for {DAYS_KEPT} days.")
        } else {
            String::new()
        };
        toast_with_undo(report + &kept, move || {
            // If it does not open, the list of trees says why.
            bring_back(deleted, move |tree| _ = was_open.then(|| page_store.open(&tree)));
        });
    };
    if entry.newer {
        let words =
            "A newer version of Twigged saved it, so this one cannot keep it in Recently deleted.".to_owned();
        return confirm(Question { title, words, yes, offers_backup: true }, move || {
            tell(page_store.delete(&id, Keep::Nothing).ok().flatten())
        });
    }
    keeping(title, yes, move |keep| page_store.delete(&id, keep), tell);
}

fn rename(entry: Entry, renaming: Renaming) -> AnyView {
    let page_store = use_page_store();
    let item = format!("{}:rename", entry.id);
    let (title, error) = (typed::typed_over(&item, entry.title), RwSignal::new(String::new()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let title = title.get_untracked();
        let checked = check_text("the name", &title).map_err(|flaw| sentence(&flaw));
        match checked.and_then(|()| page_store.rename(&entry.id, &title).map_err(|error| explained(&error))) {
            Ok(()) => {
                typed::discard(&item);
                renaming.set(None);
            }
            Err(message) => error.set(message),
        }
    };
    let form = view! {
        <form class="stack" on:submit=submit>
            <TextField id="title" label="Name" value=title error focus=true />
            <button class="primary">"Rename"</button>
        </form>
    };
    dialog("Rename", move || renaming.set(None), form.into_any())
}
