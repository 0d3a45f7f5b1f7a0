//! The screens on which the player guesses: a secret of the open tree, the daily puzzle, or a challenge.

mod asking;
mod challenge;
mod correcting;
mod daily;
mod ending;
mod questions;
mod state;
mod told;

use std::rc::Rc;

use leptos::prelude::*;

use crate::knowledge::Name;
use crate::packs::Pack;
use crate::play::Mood;
use crate::play::asker::{NoSecret, Round};
use crate::store::TreeStore;
use crate::web::browser::clock;
use crate::web::components::sprig;
use crate::web::page_store::use_page_store;
use crate::web::route::Route;
pub use challenge::{challenge, new_challenge};
pub use daily::daily;
use state::{Setting, State};

/// A game on the open tree.
pub fn open_tree() -> AnyView {
    state::arrive();
    let page_store = use_page_store();
    let (tree, again) = (Memo::new(move |_| page_store.key()), Trigger::new());
    let screen = move || {
        again.track();
        tree.track();
        let (id, title, noun) = page_store.with_store_untracked(|store| {
            (store.id(), store.entry(store.id()).title, store.pack().map_or("thing", Pack::noun))
        });
        let play_again = move |_| {
            state::forget_shown();
            again.notify();
        };
        let setting = Setting {
            title: format!("You guess: {title}"),
            opening: format!(
                "I am thinking of {}.",
                Name::new(noun).phrase().replace("a thing", "something")
            ),
            tree: Some(id),
            next: Rc::new(move || {
                view! { <button class="large primary" on:click=play_again>"Play again"</button> }.into_any()
            }),
        };
        let round = |store: &TreeStore| store.round(state::shown().as_deref(), clock::new_game_id());
        untrack(|| game(page_store.with_store_untracked(round), setting))
    };
    screen.into_any()
}

/// A game as it goes on and once it is over, or why there is none.
fn game(round: Result<Round, NoSecret>, setting: Setting) -> AnyView {
    let state = match round {
        Ok(round) => State::new(round, setting),
        Err(reason) => return no_game(&setting.title, reason.to_string()),
    };
    let ending = Memo::new(move |_| state.view.with(|view| view.ending.clone()));
    let screen = move || {
        let ending = ending.get();
        untrack(|| ending.map_or_else(|| asking::asking(state), |ending| ending::ending(state, ending)))
    };
    screen.into_any()
}

/// Changes if a download that failed is tried again, and works.
fn has_arrived(pack: Option<Pack>) -> Memo<bool> {
    Memo::new(move |_| use_page_store().with_store(|store| store.editions().get(pack).is_ok()))
}

fn no_game(title: &str, reason: String) -> AnyView {
    view! {
        <div class="screen no-secret">
            {sprig(Mood::Drooping.into())}
            <h1><bdi>{title.to_owned()}</bdi></h1>
            <p role="alert">{reason}</p>
            <div class="row">
                <a class="button primary" href=Route::Home.href()>"Choose a game"</a>
                <a class="button" href=Route::Daily.href()>"Today's puzzle"</a>
            </div>
        </div>
    }
    .into_any()
}
