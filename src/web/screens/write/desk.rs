//! The text being written, kept in step with the open guide and with storage.

use std::time::Duration;

use leptos::prelude::*;

use crate::formats::outline::Outline;
use crate::guide::manuscript::{self, Manuscript};
use crate::knowledge::{Edit, Knowledge};
use crate::web::shelf::{TreeId, use_shelf};

/// A pause in typing, after which the text becomes the guide. Each such change is one step of Undo.
const PAUSE: Duration = Duration::from_millis(600);

#[derive(Clone, Copy)]
pub struct Desk {
    pub manuscript: RwSignal<Manuscript>,
    pub outline: Memo<Outline>,
    tree: Option<TreeId>,
    timer: StoredValue<Option<TimeoutHandle>>,
}

pub fn with_guide<T>(look: impl FnOnce(&Knowledge) -> T) -> T {
    use_shelf().with(|engine| look(engine.knowledge()))
}

impl Desk {
    /// Starts from the text last typed for the open guide, or else from `fresh`.
    pub fn new(fresh: Manuscript) -> Self {
        let saved = use_shelf().saved_manuscript().and_then(|saved| Manuscript::resume(&saved));
        let manuscript = RwSignal::new(saved.unwrap_or(fresh));
        let text = Memo::new(move |_| manuscript.read().text().to_owned());
        let outline = Memo::new_with_compare(move |_| manuscript::read(&text.read()), |_, _| true);
        let desk = Self { manuscript, outline, tree: use_shelf().current(), timer: StoredValue::new(None) };
        Effect::new(move || {
            use_shelf().with(|_| ());
            untrack(|| desk.catch_up());
        });
        on_cleanup(move || desk.hand_in());
        desk
    }

    /// Whether the text and the guide have both changed, so that the author must choose. Reactive.
    pub fn is_in_conflict(self) -> bool {
        let manuscript = self.manuscript.read();
        manuscript.is_ahead() && with_guide(|guide| manuscript.is_behind(guide))
    }

    pub fn typed(self, text: String) {
        self.change(&mut |manuscript, _| manuscript.set_text(text.clone()));
        self.stop_timer();
        self.timer.set_value(set_timeout_with_handle(move || self.hand_in(), PAUSE).ok());
    }

    /// Makes the text the guide, if it is ready to be.
    pub fn hand_in(self) {
        self.stop_timer();
        // The text area also loses focus as it is removed.
        if self.manuscript.try_with_untracked(Manuscript::is_ahead) != Some(true) {
            return;
        }
        let mut written = None;
        self.change(&mut |manuscript, guide| written = manuscript.hand_in(guide));
        if let Some(written) = written {
            _ = use_shelf().apply(Edit::Replace(Box::new(written)));
        }
    }

    pub fn keep_text(self) {
        self.change(&mut Manuscript::overrule);
        self.hand_in();
    }

    pub fn take_guide(self) {
        self.change(&mut |manuscript, guide| {
            if let Ok(fresh) = Manuscript::of(guide) {
                *manuscript = fresh;
            }
        });
    }

    fn catch_up(self) {
        if self.manuscript.read().is_ahead() {
            self.hand_in();
        } else if with_guide(|guide| self.manuscript.read().is_behind(guide)) {
            self.take_guide();
        }
    }

    fn change(self, change: &mut dyn FnMut(&mut Manuscript, &Knowledge)) {
        // For a moment after another tree is opened, this screen is still up.
        if untrack(|| use_shelf().current()) != self.tree {
            return;
        }
        untrack(|| with_guide(|guide| change(&mut self.manuscript.write(), guide)));
        use_shelf().save_manuscript(&self.manuscript.read_untracked().save());
    }

    fn stop_timer(self) {
        if let Some(Some(timer)) = self.timer.try_get_value() {
            timer.clear();
        }
    }
}
