//! The state of what surrounds every screen. It is no Leptos context, since timers and the
//! browser's events must reach it.

use std::cell::Cell;

use leptos::prelude::*;

use super::components::{Confirmations, Toasts};
use super::route::Route;

pub struct Frame {
    pub route: ArcRwSignal<Route>,
    /// See [`is_return`](super::route::is_return).
    pub is_return: Cell<bool>,
    pub toasts: Toasts,
    pub confirmations: Confirmations,
}

thread_local! {
    pub static FRAME: Frame = Frame {
        route: ArcRwSignal::new(Route::in_address_bar()),
        is_return: Cell::new(true),
        toasts: Toasts::default(),
        confirmations: Confirmations::default(),
    };
}
