//! Backing up every tree, and getting at damaged saves.

use leptos::prelude::*;

use super::{Icon, toast, tree_title};
use crate::formats;
use crate::store::{SetAside, Store};
use crate::web::browser::{files, paint};
use crate::web::route::Route;
use crate::web::shelf::use_shelf;

/// The section at the end of the list of trees.
pub fn backup() -> AnyView {
    let damaged = Memo::new(|_| use_shelf().with_store(Store::set_aside));
    view! {
        <section class="card stack">
            <h2>"Backup"</h2>
            <p class="muted">
                "Your trees live only in this browser, which may clear them if you stay away for long. A backup is one file with all of them."
            </p>
            <div class="row">
                <button on:click=|_| download_backup()>{Icon::DOWNLOAD.view()}"Back up everything"</button>
                <a class="button" href=Route::Import.href()>{Icon::UPLOAD.view()}"Restore a backup"</a>
            </div>
            {move || damaged.get().into_iter().map(damaged_row).collect_view()}
        </section>
    }
    .into_any()
}

fn damaged_row(aside: SetAside) -> AnyView {
    let words = format!("A damaged save of {} is set aside.", whose(&aside));
    let aside = StoredValue::new(aside);
    let discard = move |_| {
        let aside = aside.get_value();
        use_shelf().change(|store| store.discard(&aside));
    };
    view! {
        <div class="notice row">
            <p>{words}</p>
            <button on:click=move |_| download_damaged(&[aside.get_value()])>"Download it"</button>
            <button class="danger" on:click=discard>"Discard it for good"</button>
        </div>
    }
    .into_any()
}

/// The tree that a damaged save belonged to, for use in a sentence.
pub(super) fn whose(aside: &SetAside) -> String {
    aside
        .title
        .as_ref()
        .map_or("a tree that no longer opens".to_owned(), |title| format!("“{}”", tree_title(title)))
}

/// Downloads damaged records exactly as they were found, one a line.
pub(super) fn download_damaged(damaged: &[SetAside]) {
    let texts: Vec<_> =
        damaged.iter().map(|aside| use_shelf().with_store_untracked(|store| store.text_of(aside))).collect();
    files::download("Twigged damaged save.txt", "text/plain", &texts.join("\n"));
}

/// Downloads every tree, unsaved work included.
pub(super) fn download_backup() {
    toast("Making the backup…");
    paint::after(|| {
        let shelf = use_shelf();
        let trees = shelf.change(Store::everything);
        let date = String::from(js_sys::Date::new_0().to_iso_string().slice(0, 10));
        files::download(
            &format!("Twigged backup {date}.json"),
            "application/json",
            &formats::backup::write(&trees),
        );
        shelf.reset_backup_reminder();
        toast(match untrack(|| shelf.entries()).iter().any(|entry| entry.newer) {
            true => "Downloading the backup, without what a newer version saved.",
            false => "Downloading the backup. Keep it somewhere safe.",
        });
    });
}
