//! The start of a line that was typed for the author, and how it gives way to what they type after it.

use super::Change;
use super::enter::next_branch;
use super::labels::{is_no, is_surely_meant};
use super::lines::{indentation, is_in_code, label_span, note_indentation, span_at};
use crate::formats::advice::advises;
use crate::formats::outline::{INDENT, label_of, note};
use crate::tree::Branch;

/// A line up to the caret, without its prefix.
pub(super) struct Correction {
    pub line: String,
    /// A label that may have been meant as words.
    pub label: Option<String>,
    /// Whether it is made without asking.
    pub is_sure: bool,
}

/// Indentation, and perhaps “Yes: ”, “No: ”, a likely label or “> ”.
#[derive(Clone, Debug)]
pub(super) struct Prefix {
    pub start: usize,
    words: String,
    /// Whether the line is for an answer that had none.
    is_gap: bool,
    /// Whether the author has typed its `>` too, so that the rest of the line is all note.
    pub is_repeated: bool,
}

impl Prefix {
    /// The prefix at the end of what a change types.
    pub fn left_by(change: &Change, is_gap: bool) -> Option<Self> {
        let words = change.words.rsplit('\n').next().filter(|words| !words.is_empty())?.to_owned();
        Some(Self { start: change.selection.end - words.len(), words, is_gap, is_repeated: false })
    }

    /// The prefix after a change on an earlier line.
    pub fn after(self, change: &Change) -> Option<Self> {
        let distance = self.start.checked_sub(change.range.end)?;
        Some(Self { start: change.range.start + change.words.len() + distance, ..self })
    }

    pub fn repeated(self) -> Self {
        Self { words: self.words.trim_end().to_owned(), is_repeated: true, ..self }
    }

    pub fn is_note(&self) -> bool {
        note(&self.words).is_some()
    }

    /// The label that was guessed for an answer, because the other has one of its own.
    pub fn guessed_label(&self) -> Option<&str> {
        label_of(&self.words).filter(|(_, branch)| self.is_gap && branch.is_none()).map(|(label, _)| label)
    }

    /// What follows it up to the caret, if it is still there and the caret is on its line.
    pub fn typed<'t>(&self, text: &'t str, caret: usize) -> Option<&'t str> {
        (span_at(text, caret).start == self.start)
            .then(|| text[self.start..caret].strip_prefix(&self.words))?
    }

    /// Whether it starts an answer, and nothing has been typed on its line.
    pub fn is_all_of_line(&self, text: &str, caret: usize) -> bool {
        self.is_gap && self.typed(text, span_at(text, caret).end) == Some("")
    }

    /// The line up to the caret as it may have been meant, if that is not how it stands.
    pub fn corrected(&self, text: &str, caret: usize) -> Option<Correction> {
        let typed = self.typed(text, caret).filter(|_| !self.is_repeated)?;
        let (spaces, words) = typed.split_at(indentation(typed).len());
        let given = indentation(&self.words);
        if words.starts_with('>') {
            let above = text[..self.start].lines().rfind(|line| !line.trim().is_empty());
            let indent = above.filter(|_| !self.is_note()).map_or(given.to_owned(), note_indentation);
            return Some(Correction { line: indent + words, label: None, is_sure: true });
        }

        if self.is_note() && is_in_code(&text[..self.start]) {
            return None;
        }
        // “No, plug it in” keeps its words, and changes sides.
        let is_yes = self.is_gap && label_of(&self.words).is_some_and(|it| it.1 == Some(Branch::Yes));
        if is_yes && words.split_once(", ").is_some_and(|(start, _)| is_no(start)) {
            let label = Branch::No.label();
            let line = [given, label, ": ", words].concat();
            return Some(Correction { line, label: Some(label.to_owned()), is_sure: true });
        }

        let ((label, branch), span) = label_of(words).zip(label_span(words))?;
        let is_plain = branch.is_some();
        // Without its space, the colon may be that of “10:30”.
        let ending = match (is_plain, self.is_note()) {
            (false, _) => ": ",
            (true, true) => ":",
            (true, false) => "",
        };
        words[span.end..].trim_start_matches(['"', '”']).strip_prefix(ending)?;
        // Somebody who types whole levels of spaces is counting them, and so typing the whole line.
        let is_counted = spaces.len() >= INDENT.len();
        let indent = if self.is_note() {
            // “Tip: …” is a likely line of a note, unless it is indented just as the next answer is.
            let next = next_branch(text, caret)?;
            Some(indentation(&next).to_owned()).filter(|indent| is_plain || indent == spaces)?
        } else if self.is_gap {
            (if is_counted { spaces } else { given }).to_owned()
        } else {
            return None;
        };
        let is_in_doubt = self.is_note() || !is_plain;
        let is_quoted = words.starts_with(['"', '“']);
        let is_sure = is_plain
            || is_counted
            || is_quoted
            || self.is_note()
            || is_surely_meant(label, self.question(text), self.guessed_label().is_some());
        Some(Correction { line: indent + words, label: is_in_doubt.then(|| label.to_owned()), is_sure })
    }

    /// The line that its own stands under.
    fn question<'t>(&self, text: &'t str) -> &'t str {
        let is_above = |line: &&str| {
            !line.trim().is_empty()
                && note(line).is_none()
                && indentation(line).len() < indentation(&self.words).len()
        };
        text[..self.start].lines().rfind(is_above).unwrap_or_default()
    }

    /// Puts it back before the words, if its line still starts as it was corrected to.
    pub fn put_back(&self, text: &str, corrected: &str) -> Option<Change> {
        let line = text.get(self.start..).filter(|rest| rest.starts_with(corrected))?.split('\n').next()?;
        // Only a change of sides adds a plain label, which the author never typed.
        let words = after_plain_label(line).unwrap_or(line.trim_start());
        Some(Change::typing(self.start..self.start + line.len(), [&self.words, words].concat()))
    }

    /// Widens the change that labels its line, if the other answer reads like “Yes: Windows: …”.
    pub fn with_other_labelled(&self, text: &str, change: &Change) -> Option<Change> {
        let depth = indentation(&self.words).len();
        let is_level = |line: &&str| note(line).is_none() && indentation(line).len() <= depth;
        let other = text[..self.start].lines().filter(|line| !line.trim().is_empty()).rfind(is_level)?;
        let words = after_plain_label(other).filter(|_| indentation(other).len() == depth)?;
        label_of(words).filter(|&(label, branch)| branch.is_none() && !advises(label))?;
        let start = text[..self.start].rfind(other)?;
        let between = &text[start + other.len()..self.start];
        Some(Change::typing(
            start..change.range.end,
            [indentation(other), words, between, &change.words].concat(),
        ))
    }
}

/// The words of a line that starts with “Yes: ” or “No: ”.
fn after_plain_label(line: &str) -> Option<&str> {
    Branch::BOTH.iter().find_map(|branch| line.trim_start().strip_prefix(branch.label())?.strip_prefix(": "))
}
