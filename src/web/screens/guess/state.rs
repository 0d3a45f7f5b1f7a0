//! The game on the screen, kept in step with storage and so with other tabs.

use std::rc::Rc;

use leptos::prelude::*;

use crate::play::asker::{Event, NO_HINT, Round, View};
use crate::store::{Storage, TreeId};
use crate::web::browser::paint;
use crate::web::browser::storage::BrowserStorage;
use crate::web::components::{Question, confirm, toast};
use crate::web::page_store::use_page_store;
use crate::web::route;

/// In the tab's own storage, where the name of the game at this address is.
fn shown_key() -> String {
    ["twigged:asking:", &untrack(route::current).href()].concat()
}

/// The name of the game that was last shown at this address.
pub fn shown() -> Option<String> {
    BrowserStorage::Tab.get(&shown_key())
}

pub fn forget_shown() {
    BrowserStorage::Tab.remove(&shown_key());
}

/// A link starts afresh, while Back and a reload return to the game that was shown.
pub fn arrive() {
    if !route::is_return() {
        forget_shown();
    }
}

/// What differs between the kinds of game.
pub struct Setting {
    pub title: String,
    /// Says what kind of thing the secret is.
    pub opening: String,
    /// The player's tree that corrections go to.
    pub tree: Option<TreeId>,
    /// What to do after the game.
    pub next: Rc<dyn Fn() -> AnyView>,
}

#[derive(Clone, Copy)]
pub struct State {
    pub round: RwSignal<Round, LocalStorage>,
    pub view: Memo<View>,
    pub setting: StoredValue<Setting, LocalStorage>,
}

impl State {
    pub fn new(round: Round, setting: Setting) -> Self {
        _ = BrowserStorage::Tab.set(&shown_key(), &round.saved().name());
        let answerer = round.answerer().clone();
        paint::after(move || answerer.warm_up());

        let round = RwSignal::new_local(round);
        let state = Self {
            round,
            view: Memo::new(move |_| round.with(Round::view)),
            setting: StoredValue::new_local(setting),
        };
        state.catch_up();
        Effect::new(move || {
            use_page_store().with_store(|_| ());
            state.catch_up();
        });
        state
    }

    /// Does what the player asked for, unless there is something to say or to ask first.
    pub fn act(self, event: Event) {
        match event {
            Event::Hint if !self.view.read_untracked().has_hint => toast(NO_HINT),
            Event::GiveUp => {
                let words = "I will tell you the secret, and the game will count as mine.".to_owned();
                confirm(
                    Question { title: "Give up?".to_owned(), words, yes: "Tell me", offers_backup: false },
                    move || self.send(Event::GiveUp),
                );
            }
            event => self.send(event),
        }
    }

    /// Passes on what the player did, and keeps it.
    fn send(self, event: Event) {
        self.catch_up();
        self.round.update(|round| round.handle(event));
        let saved = self.round.with_untracked(|round| round.saved().clone());
        use_page_store().change(|store| store.keep_round(&saved));
    }

    /// Takes in the turns that another tab has played.
    fn catch_up(self) {
        let later = self.round.with_untracked(|round| {
            let saved = use_page_store().with_store_untracked(|store| store.resume_round(round.saved()));
            (saved != *round.saved()).then(|| Round::new(round.answerer().clone(), saved).ok())?
        });
        if let Some(later) = later {
            self.round.set(later);
        }
    }
}
