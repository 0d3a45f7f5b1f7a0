//! The state that the parts of the Tree screen share, and the intents that change it.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::tasks::Task;
use crate::knowledge::{Edit, EditError, Kind, Knowledge};
use crate::tree::{NodeId, Place};
use crate::view::{Target, card};
use crate::web::components::{Icon, TreeView, sentence, toast};
use crate::web::playing::{Playing, use_playing};
use crate::web::shelf::{Shelf, use_shelf};

/// What shows beside the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Edit,
    Check,
    Figures,
}

#[derive(Clone, Copy)]
pub struct Editor {
    pub shelf: Shelf,
    pub playing: Playing,
    pub view: TreeView,
    pub is_guide: Memo<bool>,
    pub panel: RwSignal<Panel>,
    /// The open dialog.
    pub task: RwSignal<Option<Task>>,
    /// What the card is about, or `None` at an unfinished branch.
    pub subject: Memo<Option<Target>>,
    /// A choice of subject, which holds while the selection stays at that place.
    wanted: RwSignal<Option<(Place, Target)>>,
}

impl Editor {
    pub fn new() -> Self {
        let shelf = use_shelf();
        let view = TreeView::new(move |read| shelf.with(|engine| read(engine.knowledge())));
        let wanted = RwSignal::new(None::<(Place, Target)>);
        let subject = Memo::new(move |_| {
            let place = view.place();
            let wanted = wanted.get().filter(|wanted| wanted.0 == place).map(|wanted| wanted.1);
            view.with(|known| card::subject(known, place, wanted))
        });
        let is_guide = Memo::new(move |_| view.with(|known| known.kind() == Kind::Guide));
        let editor = Self {
            shelf,
            playing: use_playing(),
            view,
            is_guide,
            panel: RwSignal::new(Panel::Edit),
            task: RwSignal::new(None),
            subject,
            wanted,
        };

        view.start_over();
        untrack(|| editor.show_last_game());
        Effect::new(move || view.highlight.set(editor.playing.last_path()));
        // An open dialog holds ids, which mean nothing once another tab has changed the tree.
        Effect::new(move || {
            shelf.opened();
            editor.task.set(None);
        });
        editor
    }

    /// Reads the knowledge without subscribing to it.
    pub fn peek<T>(self, reader: impl FnOnce(&Knowledge) -> T) -> T {
        self.shelf.with_untracked(|engine| reader(engine.knowledge()))
    }

    /// The selected place.
    pub fn place(self) -> Place {
        untrack(|| self.view.place())
    }

    /// The selected node.
    pub fn node(self) -> Option<NodeId> {
        let place = self.place();
        self.peek(|known| known.tree().at(place))
    }

    /// Makes an edit and says what was done, or why it was not.
    pub fn apply(self, edit: Edit, done: &str) {
        if let Err(error) = self.try_apply(edit, done) {
            toast(sentence(&error));
        }
    }

    /// Makes an edit and says what was done. The caller says why it was not.
    pub fn try_apply(self, edit: Edit, done: &str) -> Result<(), EditError> {
        self.shelf.apply(edit)?;
        self.task.set(None);
        if !done.is_empty() {
            toast(done);
        }
        Ok(())
    }

    /// Undoes or redoes.
    pub fn retrace(self, forward: bool) {
        if forward { self.shelf.redo() } else { self.shelf.undo() }
    }

    /// Goes to a thing or question: to its next place if one of them is selected already.
    pub fn visit(self, target: Target) {
        let current = self.node();
        let place = self.peek(|known| target.next_place(known, current)).unwrap_or_else(|| self.place());
        self.view.jump_to(place);
        self.wanted.set(Some((place, target)));
        self.panel.set(Panel::Edit);
    }

    /// Puts a target on the card, and follows it if it no longer stands at the selected place.
    pub fn stay_with(self, target: Target) {
        match self.node() {
            Some(id) if self.peek(|known| target.nodes(known).contains(&id)) => {
                self.wanted.set(Some((self.place(), target)))
            }
            _ => self.visit(target),
        }
    }

    pub fn show_last_game(self) {
        let end = self.playing.last_path();
        if let Some(place) = end.and_then(|id| self.peek(|known| known.tree().place_of(id))) {
            self.view.jump_to(place);
        }
    }

    /// Moves focus to the words on the card.
    pub fn edit_selection(self) {
        self.panel.set(Panel::Edit);
        focus_soon("#words");
    }

    /// Removes the subject, first asking how if there are several ways.
    pub fn offer_removal(self) {
        let (Some(subject), place) = (self.subject.get_untracked(), self.place()) else { return };
        match <[_; 1]>::try_from(self.peek(|known| card::removals(known, place, subject))) {
            Ok([(_, only_way)]) => self.apply(only_way, REMOVED),
            Err(ways) => self.task.set(Some(Task::Remove(ways))),
        }
    }
}

pub const REMOVED: &str = "Removed. Undo brings it back.";

/// Focuses an element once the page has caught up with the signals.
pub fn focus_soon(selector: &'static str) {
    request_animation_frame(move || {
        if let Ok(Some(element)) = document().query_selector(selector) {
            _ = element.unchecked_into::<HtmlElement>().focus();
        }
    });
}

/// A button with an optional icon.
pub fn action(icon: Option<Icon>, label: &str, class: &'static str, act: impl Fn() + 'static) -> AnyView {
    fn erased(icon: Option<Icon>, label: String, class: &'static str, act: Box<dyn Fn()>) -> AnyView {
        view! { <button type="button" class=class on:click=move |_| act()>{icon.map(Icon::view)}<bdi>{label}</bdi></button> }
            .into_any()
    }
    erased(icon, label.to_owned(), class, Box::new(act))
}

/// A form that ends in its submit button.
pub fn form(mut fields: Vec<AnyView>, label: &str, submit: impl Fn() + 'static) -> AnyView {
    fn erased(fields: Vec<AnyView>, submit: Box<dyn Fn()>) -> AnyView {
        let on_submit = move |event: leptos::ev::SubmitEvent| {
            event.prevent_default();
            submit();
        };
        view! { <form class="stack" on:submit=on_submit>{fields}</form> }.into_any()
    }
    fields.push(view! { <button class="primary">{label.to_owned()}</button> }.into_any());
    erased(fields, Box::new(submit))
}

/// A paragraph, which may quote the user's words.
pub fn text(class: &'static str, words: impl Into<String>) -> AnyView {
    view! { <p class=class>{words.into()}</p> }.into_any()
}

/// A heading within a panel.
pub fn title(words: impl Into<String>) -> AnyView {
    view! { <h2>{words.into()}</h2> }.into_any()
}

/// Views one under another, or with another class side by side.
pub fn group(class: &'static str, parts: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{parts}</div> }.into_any()
}

/// A view that is made again whenever what it reads changes.
pub fn live(make: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let make: Box<dyn Fn() -> AnyView + Send> = Box::new(make);
    make.into_any()
}
