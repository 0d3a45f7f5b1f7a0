//! Letting the page show that slow work has begun, before that work stops it from drawing.

use std::time::Duration;

use leptos::prelude::{request_animation_frame, set_timeout};

/// Runs `work` once the changes made so far are on the screen.
pub fn after(work: impl FnOnce() + 'static) {
    let work: Box<dyn FnOnce()> = Box::new(work);
    request_animation_frame(|| set_timeout(work, Duration::ZERO));
}
