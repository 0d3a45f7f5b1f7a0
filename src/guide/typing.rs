//! Help with typing an outline, so that nobody has to count spaces on a phone.
//!
//! Positions are byte offsets at character boundaries.

mod enter;
mod labels;
mod lines;
mod prefix;
mod tools;

use std::ops::Range;

pub use lines::{line_at, line_of, node_at, span_of_line};
pub use tools::{differing_copies, lacks_shared_note};

use crate::formats::outline::note;
use prefix::{Correction, Prefix};

/// What an empty page shows. Typed key by key, it comes out just so.
pub const SAMPLE: &str = "> Help with a dark lamp.

Which lamp is it?
  Desk: Is it plugged in?
    Yes: Change the bulb
      > Let it cool first.
    No: Plug it in
  Ceiling: Check the fuse";

/// A change to the text that takes one stroke.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// Starts a line: more of a note, or the next branch that is not written yet.
    NewLine,
    /// Starts a line of a note, under the current line.
    Note,
    /// Selects the label of the current answer, to be typed over.
    Label,
    /// Goes to the end of the introduction, or starts one.
    Introduction,
    /// Gives the outcome on this line the note that its words have elsewhere.
    SameNote(usize),
    /// Makes a label of the words before a colon, in place of the “Yes:” or “No:” that was typed for the author.
    Relabel,
    /// Puts back the start of a line that gave way to a typed label.
    Unlabel,
    /// Moves the selected lines in by one level.
    Indent,
    /// Moves the selected lines out by one level.
    Outdent,
}

/// What to do to the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The part to replace.
    pub range: Range<usize>,
    /// What to put there.
    pub words: String,
    /// What is selected afterwards.
    pub selection: Range<usize>,
}

impl Change {
    fn typing(range: Range<usize>, words: String) -> Self {
        let caret = range.start + words.len();
        Self { range, words, selection: caret..caret }
    }

    fn selecting(selection: Range<usize>) -> Self {
        Self { range: selection.start..selection.start, words: String::new(), selection }
    }
}

/// What the author may want to know about the line being typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Enter has continued a note.
    InNote,
    /// The other answer has its own label, so this one was given these words in place of “No”.
    GuessedLabel(String),
    /// These words were taken as a label, which [`Stroke::Unlabel`] takes back.
    Labelled(String),
    /// These words were not taken as a label, which [`Stroke::Relabel`] makes them.
    MayLabel(String),
}

/// Remembers what was typed for the author, so that it can give way to what they type themselves.
#[derive(Clone, Debug, Default)]
pub struct Typist {
    prefix: Option<Prefix>,
    /// A prefix that gave way to a label, the start of the line since, and that label.
    replaced: Option<(Prefix, String, String)>,
    /// Words after the prefix that could be a label.
    offered: Option<String>,
    /// Where the label starts that was selected to be typed over.
    label_start: Option<usize>,
}

impl Typist {
    /// What a stroke does, if anything.
    pub fn strike(&mut self, stroke: Stroke, text: &str, selection: Range<usize>) -> Option<Change> {
        let (prefix, replaced) = (self.prefix.take(), self.replaced.take());
        (self.offered, self.label_start) = (None, None);
        match stroke {
            Stroke::NewLine => {
                let keeps_blank =
                    prefix.is_some_and(|it| it.is_repeated && it.typed(text, selection.end).is_some());
                let (change, is_gap) = enter::new_line(text, selection, keeps_blank);
                self.prefix = Prefix::left_by(&change, is_gap);
                Some(change)
            }
            Stroke::Note => {
                let is_untouched = prefix.is_some_and(|it| it.is_all_of_line(text, selection.end));
                let change = tools::add_note(text, selection.end, is_untouched);
                self.prefix = Prefix::left_by(&change, false);
                Some(change)
            }
            Stroke::Label => {
                let change = tools::select_label(text, selection.start)?;
                self.label_start = Some(change.selection.start);
                Some(change)
            }
            Stroke::Introduction => Some(tools::introduce(text)),
            Stroke::SameNote(line) => {
                let change = tools::share_note(text, line, selection.end);
                self.prefix = prefix.and_then(|prefix| prefix.after(&change));
                Some(change)
            }
            Stroke::Relabel => {
                let prefix = prefix?;
                let end = prefix.start + text.get(prefix.start..)?.split('\n').next()?.len();
                let correction = prefix.corrected(text, end)?;
                let change = self.correct(prefix.clone(), correction, end);
                let pair = prefix.with_other_labelled(text, &change);
                // Unlabel puts back one line, where it stood.
                self.replaced.take_if(|_| pair.is_some());
                Some(pair.unwrap_or(change))
            }
            Stroke::Unlabel => {
                let (prefix, start, _) = replaced?;
                prefix.put_back(text, &start)
            }
            Stroke::Indent | Stroke::Outdent => Some(tools::shift(text, selection, stroke == Stroke::Indent)),
        }
    }

    /// After the author has changed the text: any correction to a line that was started for them.
    /// Only an insertion is corrected, or else Undo could not take the correction back.
    pub fn follow(&mut self, text: &str, caret: usize, is_insertion: bool) -> Option<Change> {
        if let Some(start) = self.label_start.take_if(|_| is_insertion) {
            return tools::quote_label(text, start..caret);
        }
        self.replaced.take_if(|(prefix, start, _)| prefix.put_back(text, start).is_none());
        self.prefix.take_if(|prefix| prefix.typed(text, caret).is_none());
        let correction = self.prefix.as_ref().and_then(|prefix| prefix.corrected(text, caret));
        self.offered = correction.as_ref().filter(|it| !it.is_sure).and_then(|it| it.label.clone());
        let correction = correction.filter(|it| it.is_sure && is_insertion)?;
        let prefix = self.prefix.take()?;
        Some(self.correct(prefix, correction, caret))
    }

    fn correct(&mut self, prefix: Prefix, Correction { line, label, .. }: Correction, end: usize) -> Change {
        let change = Change::typing(prefix.start..end, line.clone());
        if prefix.is_note() && note(&line).is_some() {
            self.prefix = Some(prefix.repeated());
        } else if let Some(label) = label {
            self.replaced = Some((prefix, line, label));
        }
        change
    }

    /// What to say about the line being typed.
    pub fn hint(&self) -> Option<Hint> {
        match (&self.replaced, &self.prefix) {
            (Some((.., label)), _) => Some(Hint::Labelled(label.clone())),
            _ if self.offered.is_some() => self.offered.clone().map(Hint::MayLabel),
            (_, Some(prefix)) if prefix.is_note() => Some(Hint::InNote),
            (_, prefix) => Some(Hint::GuessedLabel(prefix.as_ref()?.guessed_label()?.to_owned())),
        }
    }
}

#[cfg(test)]
mod tests;
