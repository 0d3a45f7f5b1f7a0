//! Finding lines in an outline's text, and what they stand for.

use std::ops::Range;

use crate::formats::outline::{AnswerLine, INDENT, Outline, label_of, note};
use crate::tree::NodeId;

/// The number of the line that holds a position, from 1.
pub fn line_at(text: &str, position: usize) -> usize {
    text[..position].split('\n').count()
}

/// Where the line with this number stands, without its line break.
pub fn span_of_line(text: &str, number: usize) -> Range<usize> {
    span_at(text, text.split_inclusive('\n').take(number.saturating_sub(1)).map(str::len).sum())
}

/// Where the line that holds a position stands, without its line break.
pub(super) fn span_at(text: &str, position: usize) -> Range<usize> {
    let start = text[..position].rfind('\n').map_or(0, |at| at + 1);
    start..text[position..].find('\n').map_or(text.len(), |at| position + at)
}

/// The line after the one that ends here, which is empty at the end of the text.
pub(super) fn line_after(text: &str, end: usize) -> &str {
    text[end..].split('\n').nth(1).unwrap_or("")
}

/// The question or outcome on a line, or else the nearest above it.
pub fn node_at(outline: &Outline, line: usize) -> Option<NodeId> {
    let ids = outline.knowledge.tree().nodes().map(|(id, _)| (line_of(outline, id), id));
    ids.filter(|&(its_line, _)| its_line <= line).max().map(|(_, id)| id)
}

/// The answer on a line, finished or not, or else the nearest above it.
pub(super) fn answer_at(outline: &Outline, line: usize) -> Option<&AnswerLine> {
    outline.answers.iter().filter(|answer| answer.line <= line).max_by_key(|answer| answer.line)
}

/// The line of a question or outcome.
pub fn line_of(outline: &Outline, id: NodeId) -> usize {
    outline.lines.get(id.index()).copied().unwrap_or(usize::MAX)
}

pub(super) fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

/// The indentation of a note's line that follows this one.
pub(super) fn note_indentation(line: &str) -> String {
    [indentation(line), if note(line).is_some() { "" } else { INDENT }].concat()
}

/// Whether the text ends in a note whose block of code is still open.
pub(super) fn is_in_code(text: &str) -> bool {
    let is_fence = |line: &&str| line.trim_start().starts_with("```") && line.matches("```").count() == 1;
    text.lines().rev().map_while(note).filter(is_fence).count() % 2 == 1
}

/// Where the words of a line's label stand in it.
pub(super) fn label_span(line: &str) -> Option<Range<usize>> {
    let (label, _) = label_of(line).filter(|_| note(line).is_none())?;
    line.find(label).map(|start| start..start + label.len())
}
