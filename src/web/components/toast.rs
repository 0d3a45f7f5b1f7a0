//! A short message at the edge of the screen, perhaps with a way to undo what it reports.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use leptos::prelude::*;

use super::Icon;
use crate::web::browser::paint;
use crate::web::frame::FRAME;
use crate::web::page_store::use_page_store;

const SHOWN_FOR: Duration = Duration::from_secs(5);

/// Saving a big tree takes a moment, so the change is shown first.
const PAINTED_AFTER: Duration = Duration::from_millis(30);

/// The message that is showing.
#[derive(Default)]
pub struct Toasts {
    message: ArcRwSignal<Option<String>>,
    undo: RefCell<Option<Box<dyn FnOnce()>>>,
    timer: Cell<Option<TimeoutHandle>>,
    /// Whether it has been drawn. One that comes with a change of screen has not, and is about arriving.
    is_seen: Cell<bool>,
}

/// Sets the one timer, and stops what it was set for.
fn set_timer(timer: Option<TimeoutHandle>) {
    if let Some(earlier) = FRAME.with(|frame| frame.toasts.timer.replace(timer)) {
        earlier.clear();
    }
}

/// Shows a message for a few seconds.
pub fn toast(message: impl Into<String>) {
    show(Some(message.into()), None);
    set_timer(set_timeout_with_handle(dismiss, SHOWN_FOR).ok());
}

/// Shows a message with an Undo button, until it is used, closed or replaced, or its screen is left.
pub fn toast_with_undo(message: impl Into<String>, undo: impl FnOnce() + 'static) {
    show(Some(message.into()), Some(Box::new(undo)));
}

/// Like [`toast`], for a message that says or implies that a change to the open tree is saved.
/// The change is saved first, and if that fails the toast says so instead.
pub fn toast_saved(message: impl Into<String>) {
    once_saved(message.into(), toast);
}

/// Like [`toast_saved`], with an Undo button.
pub fn toast_saved_with_undo(message: impl Into<String>, undo: impl FnOnce() + 'static) {
    once_saved(message.into(), |message| toast_with_undo(message, undo));
}

fn once_saved(message: String, tell: impl FnOnce(String) + 'static) {
    let save_and_tell = move || {
        let refusal = use_page_store().change(|store| {
            store.sync();
            store.refusal_of(store.id())
        });
        tell(refusal.map_or(message, |refusal| format!("Changed, but not saved: {refusal}.")));
    };
    set_timer(set_timeout_with_handle(save_and_tell, PAINTED_AFTER).ok());
}

fn dismiss() {
    show(None, None);
}

fn show(message: Option<String>, undo: Option<Box<dyn FnOnce()>>) {
    set_timer(None);
    FRAME.with(|frame| {
        frame.toasts.undo.replace(undo);
        frame.toasts.message.set(message);
        frame.toasts.is_seen.set(false);
    });
    paint::after(|| FRAME.with(|frame| frame.toasts.is_seen.set(true)));
}

/// Has each change of screen take away a message that was about the screen before.
pub fn dismiss_toast_on_leaving() {
    // By `hashchange`, a message about the leaving itself may have been drawn already.
    window_event_listener_untyped("popstate", |_| {
        FRAME.with(|frame| {
            // The timer runs on, as it may be for a save.
            if frame.toasts.is_seen.get() {
                frame.toasts.undo.take();
                frame.toasts.message.set(None);
            }
        });
    });
}

/// Where messages appear. The app mounts it once.
pub fn toasts() -> impl IntoView {
    let undo = |_| {
        let undo = FRAME.with(|frame| frame.toasts.undo.take());
        dismiss();
        if let Some(undo) = undo {
            undo();
        }
    };
    let shown = move || {
        let message = FRAME.with(|frame| frame.toasts.message.get())?;
        let can_undo = FRAME.with(|frame| frame.toasts.undo.borrow().is_some());
        Some(view! {
            <div class="toast">
                <span>{message}</span>
                {can_undo.then(|| view! { <button class="quiet" on:click=undo>"Undo"</button> })}
                <button class="quiet" aria-label="Dismiss" on:click=|_| dismiss()>{Icon::CLOSE.view()}</button>
            </div>
        })
    };
    view! { <div class="toasts" role="status">{shown}</div> }
}
