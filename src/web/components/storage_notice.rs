//! The banner that says when something is not kept: a visit, full storage, damage, or no backup.

use leptos::prelude::*;

use super::backup::{IN_THE_APP, download_backup, download_damaged, whose};
use super::{sentence, toast, toast_saved};
use crate::knowledge::Kind;
use crate::store::{Reminder, Room, SetAside, Standing, TreeStore, WriteError, or_untitled};
use crate::web::browser::storage::is_home_screen_app;
use crate::web::page_store::use_page_store;
use crate::web::route::{self, Route};

/// The setting that identifies the damaged saves that the player has been told of.
const DAMAGE_SEEN: &str = "damage-seen";

/// The setting that says that the player knows where Safari's trees are.
const APP_EXPLAINED: &str = "app-explained";

#[derive(Clone, PartialEq)]
enum Notice {
    Unsaved(WriteError, Room, Vec<String>),
    Visiting { title: String, kind: Kind, has_namesake: bool },
    ReadingGuide { has_namesake: bool },
    NewlyStored(String),
    DeletedElsewhere(String),
    Damaged(Vec<SetAside>),
    Newer,
    EmptyApp,
    BackupOffered,
    NotBackedUp,
}

/// A button's label, and what it does.
type Action = (&'static str, Box<dyn Fn()>);

/// The most pressing notice, if any. The app mounts it once.
pub fn storage_notice() -> AnyView {
    let notice = Memo::new(|_| most_pressing());
    (move || notice.get().map(show)).into_any()
}

fn most_pressing() -> Option<Notice> {
    let page_store = use_page_store();
    let route = route::current();
    if let Some(refusal) = page_store.with_store(TreeStore::refusal) {
        let titles =
            |store: &TreeStore| store.unsaved().into_iter().map(|id| store.entry(id).title).collect();
        return Some(Notice::Unsaved(
            refusal,
            page_store.with_store(TreeStore::room),
            page_store.with_store(titles),
        ));
    }
    let open = || {
        page_store
            .with(|engine| (or_untitled(engine.knowledge().title()).to_owned(), engine.knowledge().kind()))
    };
    match page_store.with_store(TreeStore::standing) {
        Standing::Stored | Standing::Awaited => {}
        Standing::DeletedElsewhere => return Some(Notice::DeletedElsewhere(open().0)),
        Standing::Visiting => {
            let (title, kind) = open();
            let has_namesake =
                page_store.entries().iter().any(|entry| entry.has_additions && entry.title == title);
            if kind == Kind::Guide && matches!(route, Route::Link(_)) {
                return Some(Notice::ReadingGuide { has_namesake });
            }
            return Some(Notice::Visiting { title, kind, has_namesake });
        }
    }
    let damaged = page_store.with_store(TreeStore::set_aside);
    if !damaged.is_empty() && page_store.setting(DAMAGE_SEEN) != Some(marker(&damaged)) {
        return Some(Notice::Damaged(damaged));
    }
    if let Some(title) = page_store.newly_stored() {
        return Some(Notice::NewlyStored(title));
    }
    // The rest can wait until the game is over.
    if !matches!(route, Route::Home | Route::Trees) {
        return None;
    }
    if page_store.entries().iter().any(|entry| entry.newer) {
        return Some(Notice::Newer);
    }
    let is_empty = || page_store.entries().iter().all(|entry| !entry.has_additions);
    if is_home_screen_app() == Some(true) && is_empty() && page_store.setting(APP_EXPLAINED).is_none() {
        return Some(Notice::EmptyApp);
    }
    let reminder = page_store.reminder();
    (reminder.awaits_word().then_some(Notice::BackupOffered))
        .or(reminder.is_due().then_some(Notice::NotBackedUp))
}

fn marker(damaged: &[SetAside]) -> String {
    damaged.iter().map(SetAside::id).fold(0, u32::wrapping_add).to_string()
}

fn show(notice: Notice) -> AnyView {
    let page_store = use_page_store();
    let dismiss = move |setting, value: String| {
        action("OK", move || page_store.change(|_| page_store.set_setting(setting, &value)))
    };
    let later = || action("Later", move || page_store.change_reminder(Reminder::put_off));
    match notice {
        Notice::Unsaved(refusal, room, titles) => {
            let cure = match (refusal, room) {
                (WriteError::Blocked, _) => "They last until you close or reload this page.",
                (_, Room::EmptyDeleted) => "Emptying Recently deleted, in My trees, makes room.",
                (_, Room::DeleteTrees) => "Deleting other trees for good makes room.",
                (_, Room::Doubtful) => "Even deleting your other trees may not make enough room.",
                (_, Room::Never) => "They are too big for the room that this browser gives.",
            };
            let words = format!("{refusal}, so your latest changes to “{}” are not saved. {cure}", titles.join("”, “"));
            banner("problem", sentence(&words), vec![action("Download them", download_backup)])
        }
        Notice::Visiting { title, kind, has_namesake } => {
            let merge = (kind == Kind::Guessing).then(|| action("Merge with mine", || route::go(Route::Merge)));
            let actions = [action("Keep it", keep)].into_iter().chain(merge).collect();
            let whose = if has_namesake { " from a link, not your own" } else { "" };
            banner("visiting", format!("You are trying “{title}”{whose}. It is not saved."), actions)
        }
        Notice::ReadingGuide { has_namesake } => {
            let words = if has_namesake { "This is from a link, not your own." } else { "Want a copy to edit?" };
            // The navigation is hidden, and an installed app has no Back button.
            let leave = has_namesake.then(|| action("My trees", || route::go(Route::Trees)));
            banner("visiting reading", words.to_owned(), [action("Keep it", keep)].into_iter().chain(leave).collect())
        }
        Notice::NewlyStored(title) => {
            let ok = action("OK", move || page_store.acknowledge_stored());
            banner("visiting", format!("This tree is now in My trees, as “{title}”."), vec![ok])
        }
        Notice::DeletedElsewhere(title) => {
            let words = format!("“{title}” was deleted in another tab. Teaching or changing it here keeps it.");
            banner("", words, vec![action("Keep it", keep)])
        }
        Notice::Damaged(damaged) => {
            let first = damaged.iter().find(|aside| !aside.is_lesson).or(damaged.first());
            let loss = match first {
                Some(SetAside { is_lesson: true, .. }) => "It held one lesson, which may be lost.",
                Some(SetAside { title: Some(_), .. }) => "Its lessons are back, but your latest edits to it may be lost.",
                _ => "Restore a backup to get that tree back.",
            };
            let words = format!("A damaged save of {} was set aside. {loss}", first.map(whose).unwrap_or_default());
            let ok = dismiss(DAMAGE_SEEN, marker(&damaged));
            banner("problem", words, vec![action("Download it", move || download_damaged(&damaged)), ok])
        }
        Notice::Newer => banner("", "A newer version of Twigged saved some of your trees. They are safe, and will open once this page has updated.".to_owned(), Vec::new()),
        Notice::EmptyApp => {
            let restore = action("Restore a backup", || route::go(Route::Import));
            banner("", IN_THE_APP.to_owned(), vec![restore, dismiss(APP_EXPLAINED, "yes".to_owned())])
        }
        Notice::BackupOffered => {
            let yes = action("I have it", move || page_store.change_reminder(Reminder::confirmed));
            banner("", "Did the backup file arrive?".to_owned(), vec![yes, action("Try again", download_backup), later()])
        }
        Notice::NotBackedUp => {
            let actions = vec![action("Back up now", download_backup), later()];
            banner("", "Twigged has learned a lot since your last backup.".to_owned(), actions)
        }
    }
}

fn keep() {
    let page_store = use_page_store();
    let visited = page_store.with_store_untracked(TreeStore::id);
    if let Err(error) = page_store.change(TreeStore::keep) {
        return toast(sentence(&error));
    }
    page_store.acknowledge_stored();
    let kept = page_store.with_store_untracked(|store| store.entry(store.id()));
    if kept.id == visited {
        return toast_saved(format!("It is now one of your trees, as “{}”.", kept.title));
    }
    toast(format!("You already have this tree, as “{}”.", kept.title));
    if matches!(untrack(route::current), Route::Link(_)) {
        route::replace(Route::Play);
    }
}

fn action(label: &'static str, act: impl Fn() + 'static) -> Action {
    (label, Box::new(act))
}

fn banner(tone: &'static str, words: String, actions: Vec<Action>) -> AnyView {
    let buttons =
        actions.into_iter().map(|(label, act)| view! { <button on:click=move |_| act()>{label}</button> });
    view! {
        <aside class=format!("notice storage-notice {tone}") aria-label="Saving">
            <p role=(tone == "problem").then_some("alert")>{words}</p>
            <div class="row">{buttons.collect_view()}</div>
        </aside>
    }
    .into_any()
}
