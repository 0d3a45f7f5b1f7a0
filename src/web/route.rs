//! Which screen is showing. It lives in the URL's fragment, so any static host can serve the page.

use leptos::prelude::*;

use super::frame::FRAME;
use super::subscription::end_with_reader;
use crate::formats::link::PREFIX as LINK_PREFIX;
use crate::play::asker::challenge::PREFIX as CHALLENGE_PREFIX;

/// A screen. All of them work on the one open tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// Choosing a tree and starting a game.
    Home,
    /// A game, or a guide being followed.
    Play,
    /// A game in which the player guesses a secret of the open tree.
    Guess,
    /// Today's puzzle.
    Daily,
    /// The puzzle of a date, as it is written in the address.
    PastDaily(String),
    /// Choosing a secret for somebody else.
    NewChallenge,
    /// A secret that somebody chose, with the link's payload.
    Challenge(String),
    /// The list of trees.
    Trees,
    /// Starting a tree from nothing.
    New,
    /// Seeing and editing the tree.
    Tree,
    /// Typing a guide as an outline.
    Write,
    /// A guide as a numbered key.
    Key,
    /// Reading a file.
    Import,
    /// Links and exports.
    Share,
    /// Combining trees.
    Merge,
    /// A shared tree, with the link's payload.
    Link(String),
}

const DATE_PREFIX: &str = "#/daily/";

const PAGES: [(Route, &str); 13] = [
    (Route::Home, "#/"),
    (Route::Play, "#/play"),
    (Route::Guess, "#/guess"),
    (Route::Daily, "#/daily"),
    (Route::NewChallenge, "#/challenge"),
    (Route::Trees, "#/trees"),
    (Route::New, "#/new"),
    (Route::Tree, "#/tree"),
    (Route::Write, "#/write"),
    (Route::Key, "#/key"),
    (Route::Import, "#/import"),
    (Route::Share, "#/share"),
    (Route::Merge, "#/merge"),
];

impl Route {
    /// The fragment that leads here, for a link.
    pub fn href(&self) -> String {
        match self {
            Self::Link(payload) => [LINK_PREFIX, payload].concat(),
            Self::PastDaily(date) => [DATE_PREFIX, date].concat(),
            Self::Challenge(payload) => [CHALLENGE_PREFIX, payload].concat(),
            page => {
                PAGES.into_iter().find(|(route, _)| route == page).map_or("#/", |(_, href)| href).to_owned()
            }
        }
    }

    /// What the browser's tab is called, unless the screen names it after its tree.
    pub(super) fn tab_title(&self) -> String {
        let screen = match self {
            Self::Home | Self::Play | Self::Link(_) => return "Twigged".to_owned(),
            Self::Guess => "You guess",
            Self::Daily | Self::PastDaily(_) => "Daily puzzle",
            Self::NewChallenge | Self::Challenge(_) => "Challenge",
            Self::Trees => "My trees",
            Self::New => "New tree",
            Self::Tree => "Tree",
            Self::Write => "Write",
            Self::Key => "Key",
            Self::Import => "Import",
            Self::Share => "Share",
            Self::Merge => "Merge",
        };
        [screen, " – Twigged"].concat()
    }

    pub(super) fn in_address_bar() -> Self {
        let fragment = window().location().hash().unwrap_or_default();
        if let Some(date) = fragment.strip_prefix(DATE_PREFIX) {
            return Self::PastDaily(date.to_owned());
        } else if let Some(payload) = fragment.strip_prefix(CHALLENGE_PREFIX) {
            return Self::Challenge(payload.to_owned());
        }
        // Even a link cut off before its payload must end in an error, not on the first screen.
        match fragment.strip_prefix(LINK_PREFIX.trim_end_matches('/')) {
            Some(payload) => Self::Link(payload.trim_start_matches('/').to_owned()),
            None => {
                PAGES.into_iter().find(|(_, href)| *href == fragment).map_or(Self::Home, |(route, _)| route)
            }
        }
    }
}

/// The screen that is showing. Reactive.
pub fn current() -> Route {
    FRAME.with(|frame| {
        end_with_reader(&frame.route);
        frame.route.get()
    })
}

/// Whether the address names no screen, as when the page is opened afresh.
pub fn is_bare() -> bool {
    window().location().hash().is_ok_and(|fragment| fragment.is_empty())
}

/// Moves to a screen, adding to the browser's history.
pub fn go(route: Route) {
    _ = window().location().set_hash(&route.href());
    follow_address_bar();
}

/// Moves to a screen in place of this one, for a screen that Back should skip.
pub fn replace(route: Route) {
    _ = window().location().replace(&route.href());
    follow_address_bar();
}

/// Keeps [`current`] in step with links and with the browser's Back and Forward.
/// `on_arrival` comes first, so that the screen is drawn for the right tree.
pub fn watch(on_arrival: impl Fn() + Copy + 'static) {
    // A link to the screen that is showing wipes the entry's note, and changes no fragment.
    window_event_listener_untyped("popstate", move |_| {
        // A new entry has no note yet.
        FRAME.with(|frame| frame.is_return.set(note().is_some()));
        on_arrival();
    });
    window_event_listener(leptos::ev::hashchange, move |_| {
        on_arrival();
        follow_address_bar();
    });
}

/// Whether this screen was reached by Back, Forward or a reload, and not by a link.
pub fn is_return() -> bool {
    FRAME.with(|frame| frame.is_return.get())
}

/// The note on this entry of the browser's history, which outlasts a reload.
pub fn note() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// Leaves a note on this entry of the browser's history.
pub fn set_note(text: &str) {
    // Safari limits how often a page may do this.
    if note().as_deref() != Some(text) {
        _ = window().history().and_then(|history| history.replace_state(&text.into(), ""));
    }
}

fn follow_address_bar() {
    let route = Route::in_address_bar();
    let current = FRAME.with(|frame| frame.route.clone());
    if *current.read_untracked() != route {
        current.set(route);
    }
}
