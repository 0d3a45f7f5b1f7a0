//! The banner that says when something is not kept: a visit, full storage, damage, or no backup.

use leptos::prelude::*;

use super::backup::{download_backup, download_damaged, whose};
use super::{sentence, toast, tree_title};
use crate::knowledge::Kind;
use crate::store::{Refusal, SetAside, Store};
use crate::web::playing::{Playing, use_playing};
use crate::web::route::{self, Route};
use crate::web::shelf::use_shelf;

/// Games and edits without a backup before a reminder.
const REMIND_AFTER: u32 = 40;

/// The setting that identifies the damaged saves that the player has been told of.
const DAMAGE_SEEN: &str = "damage-seen";

#[derive(Clone, PartialEq)]
enum Notice {
    Unsaved(Refusal, Vec<String>),
    Visiting(String, Kind),
    Damaged(Vec<SetAside>),
    Newer,
    NotBackedUp,
}

/// A button's label, and what it does.
type Action = (&'static str, Box<dyn Fn()>);

/// The most pressing notice, if any. The app mounts it once.
pub fn storage_notice() -> AnyView {
    let playing = use_playing();
    let notice = Memo::new(|_| most_pressing());
    (move || notice.get().map(|notice| show(notice, playing))).into_any()
}

fn most_pressing() -> Option<Notice> {
    let shelf = use_shelf();
    let route = route::current();
    if let Some(refusal) = shelf.with_store(Store::refusal) {
        let titles = |store: &Store| {
            store.unsaved().into_iter().map(|id| tree_title(&store.entry(id).title)).collect()
        };
        return Some(Notice::Unsaved(refusal, shelf.with_store(titles)));
    }
    if shelf.current().is_none() {
        return Some(shelf.with(|engine| {
            Notice::Visiting(tree_title(engine.knowledge().title()), engine.knowledge().kind())
        }));
    }
    let damaged = shelf.with_store(Store::set_aside);
    if !damaged.is_empty() && shelf.setting(DAMAGE_SEEN) != Some(marker(&damaged)) {
        return Some(Notice::Damaged(damaged));
    }
    // The rest can wait until the game is over.
    if !matches!(route, Route::Home | Route::Trees) {
        return None;
    }
    if shelf.entries().iter().any(|entry| entry.newer) {
        return Some(Notice::Newer);
    }
    (shelf.changes_since_backup() >= REMIND_AFTER).then_some(Notice::NotBackedUp)
}

fn marker(damaged: &[SetAside]) -> String {
    damaged.iter().map(SetAside::id).fold(0, u32::wrapping_add).to_string()
}

fn show(notice: Notice, playing: Playing) -> AnyView {
    let shelf = use_shelf();
    match notice {
        Notice::Unsaved(refusal, titles) => {
            let (cause, cure) = match refusal {
                Refusal::Full => ("Storage is full", "Deleting a tree makes room."),
                Refusal::Blocked => ("This browser blocks storage", "They last until you close this page."),
            };
            let words = format!("{cause}, so your latest changes to “{}” are not saved. {cure}", titles.join("”, “"));
            banner("problem", words, vec![action("Download them", download_backup)])
        }
        Notice::Visiting(title, kind) => {
            let merge = (kind == Kind::Guessing).then(|| action("Merge with mine", || route::go(Route::Merge)));
            let actions = [action("Keep it", move || keep(playing))].into_iter().chain(merge).collect();
            banner("visiting", format!("You are trying “{title}”. It is not saved."), actions)
        }
        Notice::Damaged(damaged) => {
            let first = damaged.first().map(whose).unwrap_or_default();
            let words = format!("A damaged save of {first} was set aside. Everything that could be read is back.");
            let seen = marker(&damaged);
            let dismiss = move || shelf.change(|_| shelf.set_setting(DAMAGE_SEEN, &seen));
            banner("problem", words, vec![action("Download it", move || download_damaged(&damaged)), action("OK", dismiss)])
        }
        Notice::Newer => banner("", "A newer version of Twigged saved some of your trees. They are safe, and will open once this page has updated.".to_owned(), Vec::new()),
        Notice::NotBackedUp => {
            let actions = vec![action("Back up now", download_backup), action("Later", move || shelf.reset_backup_reminder())];
            banner("", "Twigged has learned a lot since your last backup.".to_owned(), actions)
        }
    }
}

/// Stores the tree being visited, and carries the game over to it.
fn keep(playing: Playing) {
    let shelf = use_shelf();
    let game = playing.with_untracked(|engine, game| engine.save(game));
    if let Err(error) = shelf.change(Store::keep) {
        return toast(sentence(&error));
    }
    shelf.save_game(game);
    toast("It is now one of your trees.");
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
