//! What the buttons beside the text do.

use std::ops::Range;

use super::Change;
use super::lines::{
    answer_at, indentation, label_span, line_after, line_at, line_of, note_indentation, span_at, span_of_line,
};
use crate::formats::ReadError;
use crate::formats::outline::{INDENT, Outline, SAME_NOTE, note};
use crate::formats::text::content_lines;
use crate::guide::outline_text::read;
use crate::knowledge::wording::{is_blank, quoted};
use crate::knowledge::{Problem, ProblemKind};
use crate::tree::{Branch, NodeId};

/// A line that has no words yet becomes a note of the one above. Any other gets a new line.
pub(super) fn add_note(text: &str, caret: usize, is_untouched: bool) -> Change {
    let span = span_at(text, caret);
    let line = &text[span.clone()];
    let is_unused = is_untouched
        || is_blank(line)
        || Branch::BOTH.iter().any(|it| line.trim().strip_suffix(':') == Some(it.label()));
    if !is_unused {
        return Change::typing(span.end..span.end, ["\n", &note_indentation(line), "> "].concat());
    }
    let above = text[..span.start].lines().rfind(|line| !is_blank(line));
    Change::typing(span, above.map(note_indentation).unwrap_or_default() + "> ")
}

pub(super) fn select_label(text: &str, caret: usize) -> Option<Change> {
    let outline = read(text);
    let first = || outline.answers.iter().min_by_key(|answer| answer.line);
    let here = span_at(text, caret);
    let is_due = is_blank(&text[here.clone()]) && !here.is_empty();
    let answer = answer_at(&outline, line_at(text, caret)).or_else(first);
    let span = if is_due { here } else { span_of_line(text, answer?.line) };
    let line = &text[span.clone()];
    if let Some(label) = label_span(line) {
        return Some(Change::selecting(span.start + label.start..span.start + label.end));
    }
    const LABEL: &str = "Label";
    let start = span.start + indentation(line).len();
    Some(Change { range: start..start, words: [LABEL, ": "].concat(), selection: start..start + LABEL.len() })
}

/// Puts quotation marks round a label like “>15 mm”, which would otherwise start a note.
pub(super) fn quote_label(text: &str, label: Range<usize>) -> Option<Change> {
    let words = text.get(label.clone()).filter(|_| text[label.end..].starts_with(':'))?;
    let caret = label.end + 1;
    let quoted = Change { words: ["\"", words, "\""].concat(), range: label, selection: caret..caret };
    (note(words).is_some() && !words.contains('\n')).then_some(quoted)
}

pub(super) fn introduce(text: &str) -> Change {
    let outline = read(text);
    let top = outline.lines.first().copied().unwrap_or(usize::MAX);
    let last = content_lines(text).take_while(|&(number, _)| number < top).last();
    let Some(end) = last.map(|(number, _)| span_of_line(text, number).end) else {
        let words = if text.is_empty() { "> " } else { "> \n\n" };
        return Change { range: 0..0, words: words.to_owned(), selection: 2..2 };
    };
    let is_title = outline.knowledge.introduction().is_empty() && last.is_some_and(|it| note(it.1).is_none());
    Change::typing(end..end, if is_title { "\n> " } else { "" }.to_owned())
}

/// Whether this is an outcome with no note, whose words have one elsewhere.
pub fn lacks_shared_note(outline: &Outline, id: NodeId) -> bool {
    let guide = &outline.knowledge;
    let has_note = |outcome| !is_blank(guide.note_of(outcome));
    let outcome = guide.tree().leaf(id).and_then(|leaf| leaf.things().next());
    outcome.is_some_and(|it| !has_note(it) && guide.copies_of(guide.thing_text(it)).into_iter().any(has_note))
}

/// Outcomes whose notes differ from their copies’. A note is too long to quote, so its line is named.
///
/// Each costs a pass over the guide, so take only as many as will show.
pub fn differing_copies(outline: &Outline) -> impl Iterator<Item = ReadError> {
    let guide = &outline.knowledge;
    let problems = guide.check().problems.into_iter().filter(|it| it.kind() == ProblemKind::NotesDiffer);
    let outcome_at = move |id| guide.tree().leaf(id)?.things().next();
    let at_line = move |problem: Problem| {
        let id = guide.tree().at(problem.place)?;
        let outcome = outcome_at(id)?;
        let (words, own) = (guide.thing_text(outcome), guide.note_of(outcome));
        let copies = guide.copies_of(words);
        let differing = guide.tree().nodes().filter_map(|(id, _)| {
            let note = guide.note_of(outcome_at(id).filter(|it| copies.contains(it))?);
            (note != own).then(|| (is_blank(note), line_of(outline, id)))
        });
        let (is_bare, line) = differing.min()?;
        let how = match (is_blank(own), is_bare) {
            (true, _) => "has no note here, but has one",
            (_, true) => "has a note here, but none",
            _ => "has one note here, and another",
        };
        Some(ReadError::at(line_of(outline, id), format!("{} {how} on line {line}", quoted(words))))
    };
    problems.filter_map(at_line)
}

/// Leaves the caret with its words if that is further down.
pub(super) fn share_note(text: &str, line: usize, caret: usize) -> Change {
    let span = span_of_line(text, line);
    let next = line_after(text, span.end);
    let end = span.end + if note(next).is_some_and(is_blank) { 1 + next.len() } else { 0 };
    let words = ["\n", &note_indentation(&text[span.clone()]), "> ", SAME_NOTE].concat();
    let caret = span.end + words.len() + caret.saturating_sub(end);
    Change { range: span.end..end, words, selection: caret..caret }
}

/// Lines stay selected, so that they can be moved again.
pub(super) fn shift(text: &str, selection: Range<usize>, is_inward: bool) -> Change {
    // A selection of whole lines ends at the start of the next one.
    let last = selection.end - usize::from(text[selection.clone()].ends_with('\n'));
    let range = span_at(text, selection.start).start..span_at(text, last).end;
    let moved = |line: &str| match is_inward {
        true => [INDENT, line].concat(),
        false => {
            [INDENT, "\t", " "].iter().find_map(|unit| line.strip_prefix(unit)).unwrap_or(line).to_owned()
        }
    };
    let mut change =
        Change::typing(range.clone(), text[range].split('\n').map(moved).collect::<Vec<_>>().join("\n"));
    if !selection.is_empty() {
        change.selection.start = change.range.start;
    }
    change
}
