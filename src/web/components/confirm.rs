//! Asking before something is lost for good.

use std::cell::Cell;

use leptos::prelude::*;

use super::backup::download_backup;
use super::{dialog, explained, toast};
use crate::store::{Keep, StoreError};
use crate::web::browser::clock;
use crate::web::frame::FRAME;
use crate::web::route;

/// What to ask.
#[derive(Clone)]
pub struct Question {
    /// The question itself.
    pub title: String,
    /// What is at stake.
    pub words: String,
    /// The label of the button that goes ahead.
    pub yes: &'static str,
    /// Whether something that a backup would keep is at stake.
    pub offers_backup: bool,
}

/// The question that is showing.
#[derive(Default)]
pub struct Confirmations {
    asked: ArcRwSignal<Option<Question>>,
    go_ahead: Cell<Option<Box<dyn FnOnce()>>>,
}

/// Calls `go_ahead` if the player says yes.
pub fn confirm(question: Question, go_ahead: impl FnOnce() + 'static) {
    FRAME.with(|frame| {
        frame.confirmations.go_ahead.set(Some(Box::new(go_ahead)));
        frame.confirmations.asked.set(Some(question));
    });
}

/// Makes a change that keeps what it loses in Recently deleted. If nothing can be kept, asks
/// `title` first. Calls `done` once the change is made.
pub fn keeping<T>(
    title: String,
    yes: &'static str,
    change: impl Fn(Keep) -> Result<T, StoreError> + 'static,
    done: impl FnOnce(T) + 'static,
) {
    let finish = |result: Result<T, StoreError>| result.map_or_else(|error| toast(explained(&error)), done);
    match change(Keep::From(clock::now())) {
        Err(cause @ StoreError::CannotKeep(_)) => {
            let words = format!("{cause} You will not be able to bring it back later.");
            confirm(Question { title, words, yes, offers_backup: true }, move || {
                finish(change(Keep::Nothing))
            });
        }
        result => finish(result),
    }
}

fn close() -> Option<Box<dyn FnOnce()>> {
    FRAME.with(|frame| {
        frame.confirmations.asked.set(None);
        frame.confirmations.go_ahead.take()
    })
}

/// Where questions appear. The app mounts it once.
pub fn confirmations() -> impl IntoView {
    // A question is about the screen that it was asked on.
    Effect::watch(route::current, |_, _, _| _ = close(), false);
    || {
        let Question { title, words, yes, offers_backup } =
            FRAME.with(|frame| frame.confirmations.asked.get())?;
        let body = view! {
            <p>{words}</p>
            <div class="stack">
                <button on:click=|_| _ = close()>"Cancel"</button>
                <button hidden=!offers_backup on:click=|_| download_backup()>"Download a backup of my trees"</button>
                <button class="danger" on:click=|_| close().into_iter().for_each(|go_ahead| go_ahead())>{yes}</button>
            </div>
        };
        Some(untrack(|| dialog(&title, || _ = close(), body.into_any())))
    }
}
