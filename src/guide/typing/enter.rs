//! What Enter does.

use std::ops::Range;

use super::Change;
use super::labels::counterpart;
use super::lines::{
    answer_at, indentation, is_in_code, label_span, line_after, line_at, line_of, node_at, span_at,
    span_of_line,
};
use crate::formats::outline::{INDENT, is_same_note, note};
use crate::guide::outline_text::read;
use crate::tree::{Branch, Place};

/// The change, and whether it starts an answer. With `keeps_blank`, an empty line stays in its note.
pub(super) fn new_line(text: &str, selection: Range<usize>, keeps_blank: bool) -> (Change, bool) {
    let Range { start, end } = span_at(text, selection.start);
    let (line, before, next) = (&text[start..end], &text[start..selection.start], line_after(text, end));
    let is_at_end = selection == (end..end) && !line.trim().is_empty();
    let starting = |prefix: &str| Change::typing(selection.clone(), ["\n", prefix].concat());
    let more_note = |line| (starting(&[indentation(line), "> "].concat()), false);

    let keeps_blank = keeps_blank || is_in_code(&text[..start]);

    match note(before) {
        Some(words) if is_at_end && words.trim().is_empty() && !keeps_blank && note(next).is_none() => {
            return leave_note(text, start..end);
        }
        Some(words) if !(is_at_end && is_same_note(words)) => return more_note(line),
        // A branch here would take the note from its line.
        _ if is_at_end && note(next).is_some() => return more_note(next),
        None if text[selection.end..].trim_start_matches('"').starts_with(':')
            && label_span(line).is_some_and(|label| start + label.end == selection.end) =>
        {
            return (Change::selecting(end..end), false);
        }
        _ => {}
    }
    match is_at_end.then(|| next_branch(text, end)).flatten() {
        Some(prefix) => (starting(&prefix), true),
        None => (starting(indentation(before)), false),
    }
}

/// Replaces a note's empty last line with whatever comes next.
fn leave_note(text: &str, line: Range<usize>) -> (Change, bool) {
    let without = [&text[..line.start], &text[line.end..]].concat();
    let branch = next_branch(&without, line.start);
    let ends_introduction = line.start > 0 && text[line.clone()].starts_with('>') && line.end == text.len();
    let words = branch.as_deref().unwrap_or(if ends_introduction { "\n" } else { "" });
    (Change::typing(line, words.to_owned()), branch.is_some())
}

/// The start of the first answer that has no line yet and could have one after this position.
pub(super) fn next_branch(text: &str, position: usize) -> Option<String> {
    let (outline, line) = (read(text), line_at(text, position));
    let (tree, above) = (outline.knowledge.tree(), answer_at(&outline, line));
    let is_nearer = |&id: &_| above.is_none_or(|answer| answer.line <= line_of(&outline, id));
    let asked_here = node_at(&outline, line).filter(|&id| tree.question(id).is_some()).filter(is_nearer);
    let mut question = asked_here.or(above.map(|answer| answer.question))?;
    let indentation_of = |line| indentation(&text[span_of_line(text, line)]);
    loop {
        let mut answers = outline.answers.iter().filter(|answer| answer.question == question);
        match (answers.next(), answers.next()) {
            (None, _) => {
                let label = Branch::Yes.label();
                return Some([indentation_of(line_of(&outline, question)), INDENT, label, ": "].concat());
            }
            (Some(only), None) => {
                let (guide, asked) = (&outline.knowledge, *tree.question(question)?);
                let label = match guide.label(asked, only.branch) {
                    plain if plain == only.branch.label() => (!only.branch).label().to_owned(),
                    own => counterpart(own, guide.question_text(asked)),
                };
                return Some([indentation_of(only.line), &label, ": "].concat());
            }
            (Some(yes), Some(no)) if yes.line.max(no.line) > line => return None,
            _ => match tree.place_of(question)? {
                Place::Under(parent, _) => question = parent,
                Place::Root => return None,
            },
        }
    }
}
