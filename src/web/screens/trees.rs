//! The player's trees: open, rename, duplicate, and delete with undo.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::knowledge::check_text;
use crate::web::components::{
    Icon, TextField, backup, dialog, sentence, toast, toast_with_undo, tree_label, tree_title,
};
use crate::web::route::{self, Route};
use crate::web::shelf::{Entry, use_shelf};

pub fn trees() -> AnyView {
    let shelf = use_shelf();
    let renaming = RwSignal::new(None::<Entry>);
    let rows = move || shelf.entries().into_iter().map(|entry| row(entry, renaming)).collect_view();
    view! {
        <div class="screen">
            <h1>"My trees"</h1>
            <div class="row tree-actions">
                <a class="button primary" href=Route::New.href()>{Icon::PLUS.view()}"New tree"</a>
                <a class="button" href=Route::Import.href()>{Icon::UPLOAD.view()}"Import"</a>
                <a class="button" href=Route::Merge.href()>{Icon::MERGE.view()}"Merge"</a>
            </div>
            <ul class="plain-list stack">{rows}</ul>
            {backup()}
            {move || renaming.get().map(|entry| rename(entry, renaming))}
        </div>
    }
    .into_any()
}

fn row(entry: Entry, renaming: RwSignal<Option<Entry>>) -> AnyView {
    let (shelf, id, title) = (use_shelf(), entry.id, tree_title(&entry.title));
    let action = |icon: Icon, verb: &str, act: Box<dyn Fn()>| {
        let label = format!("{verb} {title}");
        view! { <button class="quiet" aria-label=label title=verb.to_owned() on:click=move |_| act()>{icon.view()}</button> }
    };
    let open = move |_| match shelf.open(&id) {
        Ok(()) => route::go(Route::Home),
        Err(error) => toast(sentence(&error)),
    };
    let duplicate = move || {
        if let Err(error) = shelf.duplicate(&id) {
            toast(sentence(&error));
        }
    };
    let delete = |report: String| {
        Box::new(move || {
            let deleted = shelf.delete(&id);
            toast_with_undo(report.clone(), move || shelf.restore(deleted));
        })
    };
    let to_rename = entry.clone();
    let is_own = entry.pack.is_none();
    view! {
        <li class="card tree-row" class:current=move || shelf.current() == Some(id)>
            <button class="tree-open" on:click=open>{tree_label(&entry)}</button>
            {is_own.then(|| action(Icon::EDIT, "Rename", Box::new(move || renaming.set(Some(to_rename.clone())))))}
            {action(Icon::COPY, "Duplicate", Box::new(duplicate))}
            {is_own.then(|| action(Icon::TRASH, "Delete", delete(format!("Deleted “{title}”."))))}
            {(!is_own && entry.has_additions).then(|| action(Icon::UNDO, "Reset", delete(format!("{title} is back to how it came."))))}
        </li>
    }
    .into_any()
}

fn rename(entry: Entry, renaming: RwSignal<Option<Entry>>) -> AnyView {
    let shelf = use_shelf();
    let (title, error) = (RwSignal::new(entry.title), RwSignal::new(String::new()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let title = title.get_untracked();
        let checked = check_text("the name", &title).map_err(|flaw| sentence(&flaw));
        match checked.and_then(|()| shelf.rename(&entry.id, &title).map_err(|error| sentence(&error))) {
            Ok(()) => renaming.set(None),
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
