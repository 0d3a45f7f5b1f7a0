//! The copies of a guide's outcome, which are to say the same wherever a reader ends up.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::knowledge::{Kind, Knowledge, ThingId};

/// What copies have in common: their words, whatever the case or a final full stop.
pub(crate) fn key(words: &str) -> String {
    words.trim_end_matches(['.', '!', '。']).to_lowercase()
}

/// The note that most copies of an outcome have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct UsualNote {
    /// The first copy that has it.
    pub holder: ThingId,
    pub places: usize,
}

impl Knowledge {
    /// The outcomes of a guide that have these words. A guessing tree has no copies.
    pub fn copies_of(&self, words: &str) -> Vec<ThingId> {
        let wanted = key(words);
        let outcomes = self.things().take_while(|_| self.kind == Kind::Guide);
        outcomes.filter(|(_, outcome)| key(outcome.name.text()) == wanted).map(|(id, _)| id).collect()
    }

    /// The copies that have the same note as an outcome, which is one of them.
    pub fn sharing_note(&self, outcome: ThingId) -> Vec<ThingId> {
        let mut copies = self.copies_of(self.thing_text(outcome));
        copies.retain(|&copy| self.note_of(copy) == self.note_of(outcome));
        copies
    }

    /// A thing's note, or nothing if it was removed.
    pub fn note_of(&self, thing: ThingId) -> &str {
        self.thing(thing).map_or("", |thing| &thing.note)
    }

    /// Having no note is never usual, since a note is far likelier to be forgotten than to be unwanted.
    pub(super) fn usual_note(&self, copies: &[ThingId]) -> Option<UsualNote> {
        let mut notes: HashMap<&str, UsualNote> = HashMap::new();
        for &holder in copies.iter().filter(|&&copy| !self.note_of(copy).is_empty()) {
            notes.entry(self.note_of(holder)).or_insert(UsualNote { holder, places: 0 }).places += 1;
        }
        notes.into_values().max_by_key(|usual| (usual.places, Reverse(usual.holder)))
    }

    /// By thing, the usual note of each outcome of a guide that has another.
    pub(super) fn unusual_notes(&self) -> Vec<Option<UsualNote>> {
        let mut unusual = vec![None; self.thing_limit()];
        if self.kind != Kind::Guide || self.things().all(|(_, outcome)| outcome.note.is_empty()) {
            return unusual;
        }
        let mut groups: HashMap<String, Vec<ThingId>> = HashMap::new();
        self.things().for_each(|(id, outcome)| groups.entry(key(outcome.name.text())).or_default().push(id));
        for copies in groups.values().filter(|copies| copies.len() > 1) {
            let usual = self.usual_note(copies);
            for &copy in copies {
                unusual[copy.index()] =
                    usual.filter(|usual| self.note_of(usual.holder) != self.note_of(copy));
            }
        }
        unusual
    }
}
