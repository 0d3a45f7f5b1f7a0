//! The fields that only a guide's card has: its introduction, notes and labels.

use leptos::prelude::*;

use super::editor::Editor;
use super::fields::{field, saved_on_leaving};
use super::parts::{action, focus_soon, group, live, text};
use crate::knowledge::wording::{counted, grouped, quoted};
use crate::knowledge::{Edit, ThingId};
use crate::tree::Place;
use crate::view::{Field, Target};

const MARKUP: &str = "Notes take web addresses, **bold**, `code` and numbered steps.";

fn plain_field(editor: Editor, which: Field, label: &str) -> AnyView {
    field(editor, which, label, RwSignal::default())
}

pub fn question(editor: Editor) -> AnyView {
    let field = |which, label| plain_field(editor, which, label);
    let labels = vec![field(Field::YesLabel, "First answer"), field(Field::NoLabel, "Second answer")];
    let fields = vec![
        field(Field::Words, "Question"),
        field(Field::Note, "What to do or look at first"),
        text("muted small", MARKUP),
        group("answer-labels", labels),
        introduction(editor),
    ];
    saved_on_leaving(editor, fields)
}

pub fn outcome(editor: Editor) -> AnyView {
    // How many places have this outcome, and how many of those have its note.
    let places = Memo::new(move |_| match editor.subject.get() {
        Some(Target::Thing(id)) => editor
            .view
            .with(|known| (known.copies_of(known.thing_text(id)).len(), known.sharing_note(id).len())),
        _ => (1, 1),
    });
    let parted = RwSignal::new(None);
    let is_parted = Memo::new(move |_| {
        editor.is_changed(Field::OwnNote) || parted.read().as_ref() == Some(&*editor.item.read())
    });
    let note = move || match is_parted.get() {
        true => untrack(|| plain_field(editor, Field::OwnNote, "Note for this place only")),
        false => untrack(|| plain_field(editor, Field::Note, "Note")),
    };
    let sharing = move || {
        let ((all, alike), mut parts) = (places.get(), Vec::new());
        if alike > 1 && !is_parted.get() {
            parts.push(text("small", format!("This note is shared by {} places.", grouped(alike))));
            parts.push(action(None, "Give this place its own", "", move || {
                parted.set(Some(editor.item.get_untracked()));
                focus_soon("#ownnote");
            }));
        }
        if all > alike {
            parts
                .push(text("small", format!("The note differs in {}.", counted(all - alike, "other place"))));
            parts.push(action(None, "Use this note everywhere", "", move || {
                parted.set(None);
                share_everywhere(editor);
            }));
        }
        if parts.is_empty() { ().into_any() } else { group("notice note-sharing", parts) }
    };
    let fields = vec![
        plain_field(editor, Field::Words, "Outcome"),
        rewording_offer(editor),
        live(note),
        text("muted small", MARKUP),
        live(sharing),
        introduction(editor),
    ];
    saved_on_leaving(editor, fields)
}

/// While the words of an outcome are being changed, and after, offers to change its copies too.
fn rewording_offer(editor: Editor) -> AnyView {
    let first_words = Memo::new(move |earlier: Option<&Option<(ThingId, String)>>| {
        let Some(Target::Thing(id)) = editor.subject.get() else { return None };
        let earlier = earlier.cloned().flatten().filter(|earlier| earlier.0 == id);
        earlier.or_else(|| Some((id, editor.peek(|known| known.thing_text(id).to_owned()))))
    });
    let left_behind = Memo::new(move |_| {
        let (id, first) = first_words.get()?;
        let words = editor.words(Field::Words);
        let mut copies = (words != first).then(|| editor.view.with(|known| known.copies_of(&first)))?;
        editor.peek(|known| copies.retain(|&copy| copy != id && known.thing_text(copy) != words));
        (!copies.is_empty()).then_some((first, copies))
    });
    live(move || {
        let Some((first, copies)) = left_behind.get() else { return ().into_any() };
        let words = format!("It is still {} in {}.", quoted(&first), counted(copies.len(), "other place"));
        let change = action(None, "Change it everywhere", "", move || {
            let edit = Edit::ShareWords(copies.clone(), untrack(|| editor.words(Field::Words)));
            editor.save_card();
            editor.report(editor.save(edit, "They all have these words now."));
        });
        group("notice note-sharing", vec![text("small", words), change])
    })
}

fn share_everywhere(editor: Editor) {
    editor.save_card();
    let Some(Target::Thing(id)) = editor.subject.get_untracked() else { return };
    let edit =
        editor.peek(|known| Edit::ShareNote(known.copies_of(known.thing_text(id)), known.note_of(id).into()));
    editor.report(editor.save(edit, "They share this note now."));
}

/// The introduction belongs to the card of whatever comes first.
fn introduction(editor: Editor) -> AnyView {
    let is_shown = Memo::new(move |_| {
        editor.is_changed(Field::Introduction)
            || editor.found.get().and_then(|found| found.place) == Some(Place::Root)
    });
    live(move || match is_shown.get() {
        true => untrack(|| plain_field(editor, Field::Introduction, "Introduction to the guide")),
        false => ().into_any(),
    })
}
