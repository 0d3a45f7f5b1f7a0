//! The indented outline, which people type by hand.
//!
//! ```text
//! Guide: The lamp is dark
//! > An introduction.
//!
//! Which lamp is it?
//!   Desk: Is it plugged in?
//!     Yes: Change the bulb
//!       > Let it cool first.
//!     No: Plug it in
//!   Ceiling: Change the bulb
//!     > (same note)
//! ```

mod answers;
mod labels;
mod line;
mod markdown;
mod nesting;
mod notes;
mod onward;
mod opening;
mod plan;
mod reader;
mod sides;
mod writer;

pub use line::note;
pub(super) use markdown::has_answers;
pub use notes::{SAME_NOTE, is_same_note};
pub use reader::{AnswerLine, Outline};
pub use writer::{write, write_body};

use super::doubt::Doubts;
use super::label::{Label, visible_start, without_emphasis};
use super::text::{after, content_lines};
use super::{Choices, ReadError, advice};
use crate::knowledge::{Kind, Knowledge};
use crate::tree::Branch;
use line::Line;
use reader::Origin;

/// One level.
pub const INDENT: &str = "  ";

/// How a first line says what the tree is for.
const HEADINGS: [(&str, Kind); 2] = [("Guide:", Kind::Guide), ("Guessing tree:", Kind::Guessing)];

/// Reads as much as makes sense of an outline that is being typed, as `kind` unless its first line says otherwise.
pub fn parse(text: &str, kind: Kind) -> Outline {
    let choices = Choices { kind: Some(kind), ..Choices::default() };
    reader::read(text, choices, Origin::Typing, &mut Doubts::default())
}

pub(super) fn read(text: &str, choices: Choices, doubts: &mut Doubts) -> Result<Knowledge, ReadError> {
    let said = heading(text).map(|heading| heading.0);
    let read_as = |kind| {
        let mut doubts = Doubts::default();
        let plain = said.is_none().then(|| markdown::plain(text, kind, &mut doubts)).flatten();
        let choices = Choices { kind: Some(kind), ..choices };
        reader::read(plain.as_deref().unwrap_or(text), choices, Origin::File, &mut doubts)
    };
    let has_notes = || text.lines().any(|line| note(line).is_some());
    let outline = match said.or(choices.kind).or_else(|| has_notes().then_some(Kind::Guide)) {
        Some(kind) => read_as(kind),
        None => {
            Some(read_as(Kind::Guessing)).filter(|it| !is_guide(it)).unwrap_or_else(|| read_as(Kind::Guide))
        }
    };
    doubts.0.extend(outline.doubts);
    outline.errors.into_iter().next().map_or(Ok(outline.knowledge), Err)
}

/// Whether what was read as a guessing tree is more likely a guide, which may have labels that it refused.
fn is_guide(outline: &Outline) -> bool {
    outline.has_guide_parts || (!outline.errors.is_empty() && advice::is_advice(&outline.knowledge))
}

/// The label that could start an answer's line, with the branch if it is a word for yes or no.
/// It is a part of `text`, without any quotation marks.
pub fn label_of(text: &str) -> Option<(&str, Option<Branch>)> {
    let line = Line::read(0, text, true);
    match labels::candidate(&line) {
        Some((label, _)) => Some((label.written, None)),
        None => Some((Label::of(line.text).filter(|_| line.label.is_some())?.word, line.label)),
    }
}

/// The kind and title that the first line gives.
pub(super) fn heading(text: &str) -> Option<(Kind, &str)> {
    let first = visible_start(visible_start(content_lines(text).next()?.1).trim_start_matches('#'));
    let first = without_emphasis(first.trim_end());
    HEADINGS.into_iter().find_map(|(words, kind)| Some((kind, after(words, first)?)))
}

/// Whether, near the top, a line is indented under a question or says which answer it follows.
pub(super) fn recognises(text: &str) -> bool {
    // An introduction may be long.
    let said = content_lines(text).filter(|(_, line)| !line.starts_with('>'));
    let lines: Vec<_> = said.take(8).map(|(number, line)| Line::new(number, line)).collect();
    let branches = lines.windows(2).any(|pair| {
        let is_labelled = pair[1].label.or(pair[1].lone_label()).is_some();
        let signs = [pair[0].ends_as_question(), pair[1].indent > pair[0].indent, is_labelled];
        signs.into_iter().filter(|&sign| sign).count() >= 2
    });
    branches || heading(text).is_some()
}
