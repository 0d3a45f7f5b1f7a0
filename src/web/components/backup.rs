//! Backing up every tree, and getting at damaged saves.

use leptos::prelude::*;

use super::words::quoted_list;
use super::{Icon, Question, confirm, sentence, toast};
use crate::play::asker::Day;
use crate::store::{Reminder, SetAside, TreeStore};
use crate::web::browser::{clock, files, paint, storage};
use crate::web::page_store::use_page_store;
use crate::web::route::Route;

const IN_SAFARI: &str = "If you add Twigged to your Home Screen, it starts empty there. To take your trees \
                         along, back up here and restore the backup in the app.";

pub(super) const IN_THE_APP: &str = "This app and Safari each keep their own trees. To move any from Safari, \
                                     back up there and restore the backup here.";

/// The section at the end of the list of trees.
pub fn backup() -> AnyView {
    let damaged = Memo::new(|_| use_page_store().with_store(TreeStore::set_aside));
    view! {
        <section class="card stack">
            <h2>"Backup"</h2>
            <p class="muted">
                "Your trees live only in this browser, which may clear them if you stay away for long. A backup is one file with all of them."
            </p>
            {storage::is_home_screen_app().map(|is_app| view! { <p class="muted">{if is_app { IN_THE_APP } else { IN_SAFARI }}</p> })}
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
        let words = "Nothing can be recovered from it after that.".to_owned();
        let question = Question {
            title: "Discard the damaged save?".to_owned(),
            words,
            yes: "Discard it",
            offers_backup: true,
        };
        confirm(question, move || use_page_store().change(|store| store.discard(&aside)));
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
    aside.title.as_ref().map_or("a tree that no longer opens".to_owned(), |title| format!("“{title}”"))
}

/// Downloads damaged records exactly as they were found, one a line.
pub(super) fn download_damaged(damaged: &[SetAside]) {
    let texts: Vec<_> = damaged
        .iter()
        .map(|aside| use_page_store().with_store_untracked(|store| store.text_of(aside)))
        .collect();
    files::download("Twigged damaged save.txt", "text/plain", &texts.join("\n"));
}

/// Downloads every tree, unsaved work included.
pub(super) fn download_backup() {
    toast("Making the backup…");
    paint::after(|| {
        let page_store = use_page_store();
        let backup = page_store.change(TreeStore::backup);
        let date = Day(clock::today());
        match backup.write(&page_store.editions()) {
            Ok(text) => files::download(&format!("Twigged backup {date}.json"), "application/json", &text),
            Err(error) => {
                return toast(format!("{} Download each tree from Share instead.", sentence(&error)));
            }
        }
        page_store.change_reminder(Reminder::offered);
        toast(match &backup.left_out[..] {
            [] => "Downloading the backup. Keep it somewhere safe.".to_owned(),
            [(title, cause)] => format!("Downloading the backup, without “{title}”. {cause}"),
            all => format!("Downloading the backup, without {}, which cannot be read now.", names_of(all)),
        });
    });
}

/// The names of what a backup or a restore left out, for use in a sentence.
pub fn names_of(left_out: &[(String, String)]) -> String {
    quoted_list(&Vec::from_iter(left_out.iter().map(|(name, _)| name.as_str())))
}
