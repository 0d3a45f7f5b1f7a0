//! A note that is spelled out once, and stands as `> (same note)` wherever the same words come again.

use std::borrow::Cow;
use std::collections::HashMap;

use super::line::ESCAPE;
use crate::formats::ReadError;
use crate::formats::error::quoted;
use crate::knowledge::copies;
use crate::knowledge::wording::{is_blank, tidy};

/// The whole of a note that is spelled out elsewhere.
pub const SAME_NOTE: &str = "(same note)";

/// Bytes of notes that one outline may copy. Without a limit, a small file could fill the memory.
const MOST_COPIED: usize = 32_000_000;

/// Whether a note, or a line of one, is [`SAME_NOTE`].
pub fn is_same_note(note: &str) -> bool {
    note.trim().eq_ignore_ascii_case(SAME_NOTE)
}

/// Whether it is that after any number of backslashes.
fn looks_like_same_note(note: &str) -> bool {
    is_same_note(note.trim_start().trim_start_matches(ESCAPE))
}

/// Equal for those questions, or those outcomes, that can share a note.
fn key(words: &str, is_question: bool) -> String {
    [if is_question { "?" } else { "." }, &copies::key(&tidy(words))].concat()
}

/// A note as it was typed, with what it belongs to.
pub(super) struct Noted<'n> {
    pub line: usize,
    pub words: &'n str,
    pub is_question: bool,
    pub note: &'n mut String,
}

/// Fills in each shared note from the nearest above that is spelled out, or else the first below.
pub(super) fn spell_out(mut notes: Vec<Noted>) -> Vec<ReadError> {
    notes.retain(|noted| !is_blank(noted.note));
    notes.sort_by_key(|noted| noted.line);
    let is_copy: Vec<_> = notes.iter().map(|noted| is_same_note(noted.note)).collect();
    let mut sources = HashMap::new();
    for (at, noted) in notes.iter_mut().enumerate().rev().filter(|&(at, _)| !is_copy[at]) {
        if looks_like_same_note(noted.note) {
            *noted.note = noted.note.replacen(ESCAPE, "", 1);
        }
        sources.insert(key(noted.words, noted.is_question), at);
    }
    let (mut errors, mut copied) = (Vec::new(), 0);
    for at in 0..notes.len() {
        let Noted { line, words, is_question, .. } = notes[at];
        if !is_copy[at] {
            sources.insert(key(words, is_question), at);
            continue;
        }
        let Some(&source) = sources.get(&key(words, is_question)) else {
            let what = "has a note to share. Write the note here, or use the same words in both places";
            errors.push(ReadError::at(line, format!("no other {} {what}", quoted(words))));
            notes[at].note.clear();
            continue;
        };
        copied += notes[source].note.len();
        if copied > MOST_COPIED {
            errors.push(ReadError::at(line, "the shared notes come to more than 32 MB by here"));
            break;
        }
        *notes[at].note = notes[source].note.clone();
    }
    errors
}

/// The notes that a writer has spelled out so far.
#[derive(Default)]
pub(super) struct Spelled<'k> {
    notes: Vec<&'k str>,
    latest: HashMap<String, usize>,
    copied: usize,
}

impl<'k> Spelled<'k> {
    /// What to write for the next note, so that [`spell_out`] gives it back.
    pub fn shorten(&mut self, words: &str, is_question: bool, note: &'k str) -> Cow<'k, str> {
        if is_blank(note) {
            return note.into();
        }
        let earlier = self.latest.insert(key(words, is_question), self.notes.len());
        self.notes.push(note);
        if earlier.is_some_and(|at| self.notes[at] == note) && self.copied + note.len() <= MOST_COPIED {
            self.copied += note.len();
            SAME_NOTE.into()
        } else if looks_like_same_note(note) {
            let mut escaped = note.to_owned();
            escaped.insert(note.len() - note.trim_start().len(), ESCAPE);
            escaped.into()
        } else {
            note.into()
        }
    }
}
