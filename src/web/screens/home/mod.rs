//! The first screen: choose a tree and Start, or take a turn at guessing.

mod games;
mod record;
mod trees;

use std::time::Duration;

use leptos::prelude::*;

use crate::knowledge::Kind;
use crate::packs::Pack;
use crate::play::{Mode, Mood};
use crate::store::TreeStore;
use crate::web::components::{failure, sprig};
use crate::web::page_store::{Download, use_page_store};
use crate::web::playing::use_playing;
use crate::web::route::{self, Route};

const ANY_INVITATION: &str = "Think of something";

pub fn home() -> AnyView {
    let (page_store, playing) = (use_page_store(), use_playing());
    let is_guide = Memo::new(move |_| page_store.with(|engine| engine.knowledge().kind() == Kind::Guide));
    let invitation = move || match page_store.with_store(TreeStore::pack) {
        _ if is_guide.get() => ("Follow a guide", "Answer yes or no, and see where it leads."),
        pack if playing.mode() == Mode::Classic => {
            (pack.map_or(ANY_INVITATION, Pack::invitation), "In Classic, I follow my tree exactly.")
        }
        Some(pack) => (pack.invitation(), "I bet I can guess it in twenty questions."),
        _ => (ANY_INVITATION, "I will try to guess it, and learn it if I miss."),
    };

    // While the player is thinking, get ready for the first question.
    Effect::new(move || {
        page_store.current();
        if playing.mode() == Mode::Guesser && page_store.awaited().is_none() {
            set_timeout(
                move || page_store.with_untracked(|engine| engine.warm_up()),
                Duration::from_millis(50),
            );
        }
    });

    let failed = Memo::new(move |_| {
        page_store.awaited().filter(|&pack| page_store.download_of(pack) == Some(Download::Failed))
    });
    let start = move |_| {
        playing.start();
        route::go(Route::Play);
    };
    let set_classic = move |event| {
        playing.set_mode(if event_target_checked(&event) { Mode::Classic } else { Mode::Guesser })
    };
    let resume = move || {
        playing
            .is_under_way()
            .then(|| view! { <a class="button" href=Route::Play.href()>"Carry on where you were"</a> })
    };

    view! {
        <div class="screen home">
            <div class="home-start">
                <div class="home-space">
                    <div class="home-hero">
                        {sprig(Mood::Listening.into())}
                        <div>
                            <h1>{move || invitation().0}</h1>
                            <p class="muted">{move || invitation().1}</p>
                        </div>
                    </div>
                </div>
                {trees::trees()}
                {move || failed.get().map(failure)}
                <div class="home-go">
                    <button class="large primary" on:click=start>"Start"</button>
                    {resume}
                </div>
            </div>
            <div class="home-rest">
                {games::games()}
                {record::record()}
                <div class="home-more">
                    <label class="switch" class:unused=is_guide title="Follow the tree exactly">
                        <input type="checkbox" role="switch" prop:checked=move || playing.mode() == Mode::Classic on:change=set_classic />
                        "Classic"
                    </label>
                    <a class="button quiet" href=Route::New.href()>"New tree"</a>
                    <a class="button quiet" href=Route::Import.href()>"Import"</a>
                </div>
            </div>
        </div>
    }
    .into_any()
}
