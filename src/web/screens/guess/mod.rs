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
use crate::play::asker::{Answerer, NoSecret, Round, SavedRound};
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
        untrack(|| game(page_store.with_store_untracked(round_on_open_tree), setting))
    };
    screen.into_any()
}

/// The game that this tab was showing before a reload, or the tree's unfinished one, or a new one.
fn round_on_open_tree(store: &TreeStore) -> Result<Round, NoSecret> {
    let (knowledge, edition) = (store.engine().knowledge(), store.edition());
    let answerer = Rc::new(Answerer::new(knowledge.clone(), edition, &edition.wordings));
    let (earlier, shown) = (store.rounds_of_open_tree(), state::shown());
    let playable = || earlier.iter().filter(|round| knowledge.find_thing(&round.secret).is_some());
    let resumed = playable()
        .find(|round| Some(round.name()) == shown)
        .or_else(|| playable().find(|round| !round.is_over()));
    let saved = match resumed {
        Some(saved) => saved.clone(),
        None => {
            let (id, recent) =
                (clock::new_game_id(), Vec::from_iter(earlier.iter().map(|round| round.secret.clone())));
            SavedRound::new(store.occasion(), id, answerer.pick_secret(id, &recent)?)
        }
    };
    Round::new(answerer, saved)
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
