//! Any tree as a drawing or an outline. Both share one selection and one set of folds.

mod drawing;
mod item;
mod outline;

use std::sync::Arc;

use leptos::prelude::*;

use crate::knowledge::Knowledge;
use crate::tree::{Branch, NodeId, Place};
use crate::view::{Folds, Move, Shape, Trail};

/// Lends the knowledge to a reader, and subscribes it to changes.
type Source = Box<dyn Fn(&mut dyn FnMut(&Knowledge))>;

/// What the drawing should show next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Aim {
    /// As when it first opens.
    Start,
    /// The selection, moving as little as possible.
    Follow,
    /// The selection, in the middle.
    Centre,
    /// Everything.
    Fit,
}

/// The state of a view on some knowledge. Show it with [`TreeView::drawing`] or [`TreeView::outline`].
#[derive(Clone, Copy)]
pub struct TreeView {
    source: StoredValue<Source, LocalStorage>,
    folds: RwSignal<Folds>,
    trail: RwSignal<Trail>,
    aim: RwSignal<Aim>,
    shape: Memo<Arc<Shape>>,
    /// The position of the selection in the layout.
    selected: Memo<usize>,
    /// Goes up with every selection, even of the place that was selected already.
    selections: RwSignal<u32>,
    /// Whether the person picked the selection, and has done nothing else since.
    pub is_aimed: StoredValue<bool>,
    /// Whether the selection is marked, as it is unless attention is on something outside the tree.
    pub is_marked: RwSignal<bool>,
    /// The end of a path to highlight.
    pub highlight: RwSignal<Option<NodeId>>,
}

fn read<T>(source: StoredValue<Source, LocalStorage>, reader: impl FnOnce(&Knowledge) -> T) -> T {
    let (mut reader, mut result) = (Some(reader), None);
    source.read_value()(&mut |knowledge| result = reader.take().map(|reader| reader(knowledge)));
    result.expect("a source lends its knowledge once")
}

impl TreeView {
    /// A view with nothing folded and the top selected.
    ///
    /// For a signal of knowledge: `TreeView::new(move |read| read(&knowledge.read()))`.
    pub fn new(source: impl Fn(&mut dyn FnMut(&Knowledge)) + 'static) -> Self {
        Self::of(StoredValue::new_local(Box::new(source)))
    }

    fn of(source: StoredValue<Source, LocalStorage>) -> Self {
        let (folds, trail) = (RwSignal::new(Folds::default()), RwSignal::new(Trail::default()));
        let highlight = RwSignal::new(None);
        let shape = Memo::new(move |_| {
            Arc::new(read(source, |known| Shape::new(known, &folds.read(), highlight.get())))
        });
        let selected = Memo::new(move |_| {
            let place = read(source, |known| trail.read().follow(known.tree(), &folds.read()));
            shape.get().layout.position(place).unwrap_or(0)
        });
        Self {
            source,
            folds,
            trail,
            aim: RwSignal::new(Aim::Start),
            shape,
            selected,
            selections: RwSignal::new(0),
            is_aimed: StoredValue::new(false),
            is_marked: RwSignal::new(true),
            highlight,
        }
    }

    /// Reads the knowledge. Reactive.
    pub fn with<T>(self, reader: impl FnOnce(&Knowledge) -> T) -> T {
        read(self.source, reader)
    }

    /// The selected place. Reactive.
    pub fn place(self) -> Place {
        let at = self.selected.get();
        self.shape.get().spot(at).place
    }

    /// How many selections have been made. Reactive.
    pub fn selections(self) -> u32 {
        self.selections.get()
    }

    /// Selects a place, unfolds the way to it, and moves the view just enough to show it.
    pub fn select(self, place: Place) {
        self.go(place, Aim::Follow);
    }

    /// Like [`TreeView::select`], for a place that may be far away.
    pub fn jump_to(self, place: Place) {
        self.go(place, Aim::Centre);
    }

    /// Folds a large tree down to its top, and selects the first question.
    pub fn start_over(self) {
        self.folds.set(untrack(|| self.with(Folds::tidy)));
        self.go(Place::Root, Aim::Start);
    }

    /// Unfolds everything and shows it all.
    pub fn unfold_all(self) {
        self.folds.set(Folds::default());
        self.aim.set(Aim::Fit);
    }

    fn go(self, place: Place, aim: Aim) {
        untrack(|| {
            self.with(|known| {
                self.folds.maybe_update(|folds| folds.open(known.tree(), place));
                self.trail.set(Trail::to(known.tree(), place));
            });
        });
        self.aim.set(aim);
        self.selections.update(|count| *count += 1);
        self.is_aimed.set_value(false);
    }

    fn select_at(self, at: usize) {
        self.select(self.shape.get_untracked().spot(at).place);
        self.is_aimed.set_value(true);
    }

    /// The position of the item to mark. Reactive.
    fn marked(self) -> Option<usize> {
        self.is_marked.get().then(|| self.selected.get())
    }

    fn step(self, step: Move) {
        if matches!(step, Move::Down(_)) {
            self.fold(Some(false));
        }
        self.select_at(self.shape.get_untracked().moved(self.selected.get_untracked(), step));
    }

    /// Folds or unfolds the selected question, or with `None` does whichever it is not. Returns
    /// whether that changed anything.
    fn fold(self, folded: Option<bool>) -> bool {
        let (shape, at) = (self.shape.get_untracked(), self.selected.get_untracked());
        let spot = *shape.spot(at);
        let is_question = spot.folded || shape.spot(at + 1).depth > spot.depth;
        let Some(id) = spot.id.filter(|_| is_question && folded != Some(spot.folded)) else { return false };
        // The trail may run on below a fold, and would carry the selection there.
        self.select(spot.place);
        self.folds.write().set(id, !spot.folded);
        true
    }

    /// The keys that the drawing and the outline have in common. Returns whether it used the key.
    fn on_key(self, key: &str) -> bool {
        match key {
            "arrowright" if self.fold(Some(false)) => {}
            "arrowright" | "y" => self.step(Move::Down(Branch::Yes)),
            "n" => self.step(Move::Down(Branch::No)),
            "arrowleft" => self.step(Move::Up),
            "home" => self.step(Move::Rows(isize::MIN)),
            "end" => self.step(Move::Rows(isize::MAX)),
            " " => _ = self.fold(None),
            _ => return false,
        }
        true
    }
}
