//! The indented outline, which people type by hand.
//!
//! ```text
//! Guide: The lamp is dark
//!
//! Is it plugged in?
//!   Yes: Change the bulb
//!     > Let it cool first.
//!   No: Plug it in
//! ```

mod line;
mod markdown;
mod onward;
mod reader;
mod sides;

pub(super) use markdown::has_answers;
pub use reader::Outline;

use super::doubt::Doubts;
use super::label::{visible_start, without_emphasis};
use super::shape::{Content, UNFINISHED, rows};
use super::text::{after, content_lines};
use super::{Choices, ReadError, TooLarge};
use crate::knowledge::{Kind, Knowledge};
use line::{ESCAPE, Line};

const INDENT: &str = "  ";

/// Indentation grows with the square of the depth. This much is a chain some 4,000 deep.
const MOST_INDENTATION: usize = 32_000_000;

/// How a first line says what the tree is for.
const HEADINGS: [(&str, Kind); 2] = [("Guide:", Kind::Guide), ("Guessing tree:", Kind::Guessing)];

/// Reads as much of an outline as makes sense, as `kind` unless its first line says otherwise.
pub fn parse(text: &str, kind: Kind) -> Outline {
    reader::read(text, Choices { kind: Some(kind), ..Choices::default() }, &mut Doubts::default())
}

pub(super) fn read(text: &str, choices: Choices, doubts: &mut Doubts) -> Result<Knowledge, ReadError> {
    let plain = heading(text).is_none().then(|| markdown::plain(text, doubts)).flatten();
    let Outline { knowledge, errors, .. } = reader::read(plain.as_deref().unwrap_or(text), choices, doubts);
    errors.into_iter().next().map_or(Ok(knowledge), Err)
}

/// The kind and title that the first line gives.
pub(super) fn heading(text: &str) -> Option<(Kind, &str)> {
    let first = visible_start(visible_start(content_lines(text).next()?.1).trim_start_matches('#'));
    let first = without_emphasis(first.trim_end());
    HEADINGS.into_iter().find_map(|(words, kind)| Some((kind, after(words, first)?)))
}

/// Whether, near the top, a line is indented under a question or says which answer it follows.
pub(super) fn recognises(text: &str) -> bool {
    let lines: Vec<_> = content_lines(text).take(8).map(|(number, line)| Line::new(number, line)).collect();
    let branches = lines.windows(2).any(|pair| {
        let is_labelled = pair[1].label.or(pair[1].lone_label()).is_some();
        let signs = [pair[0].ends_as_question(), pair[1].indent > pair[0].indent, is_labelled];
        signs.into_iter().filter(|&sign| sign).count() >= 2
    });
    branches || heading(text).is_some()
}

/// Writes the outline under a line with its kind and title.
pub fn write(knowledge: &Knowledge) -> Result<String, TooLarge> {
    let words = HEADINGS.iter().find(|heading| heading.1 == knowledge.kind()).map_or("", |heading| heading.0);
    let heading = format!("{words} {}", knowledge.title());
    Ok([heading.trim_end(), "\n\n", &write_body(knowledge)?].concat())
}

/// Writes the outline alone, which is nothing for an empty tree.
pub fn write_body(knowledge: &Knowledge) -> Result<String, TooLarge> {
    let mut out = String::new();
    let mut indentation = 0;
    let mut indent = |out: &mut String, depth| {
        indentation += depth * INDENT.len();
        out.push_str(&INDENT.repeat(depth));
        if indentation > MOST_INDENTATION {
            Err(TooLarge::because("is too deep to write as an outline"))
        } else {
            Ok(())
        }
    };
    for row in rows(knowledge).into_iter().filter(|_| !knowledge.tree().is_empty()) {
        indent(&mut out, row.depth)?;
        out.extend(row.branch.into_iter().flat_map(|branch| [branch.label(), ": "]));
        match &row.content {
            Content::Unfinished => out.extend([UNFINISHED, "\n"]),
            Content::Question(text) => write_words(&mut out, text, true, row.depth == 0),
            Content::Thing(thing) => {
                write_words(&mut out, thing.name.text(), false, row.depth == 0);
                for line in thing.note.lines().flat_map(|line| line.split('\r')) {
                    indent(&mut out, row.depth + 1)?;
                    out.extend([if line.is_empty() { ">" } else { "> " }, line, "\n"]);
                }
            }
        }
    }
    Ok(out)
}

/// Escapes words that would be read as something else. The top line has no label to shield it.
fn write_words(out: &mut String, words: &str, is_question: bool, is_top: bool) {
    let line = Line { words, is_escaped: false, ..Line::new(0, "") };
    let is_misread = words.starts_with([ESCAPE, '\u{fe0f}'])
        || without_emphasis(words) != words
        || line.is_unfinished()
        || (!is_question && line.ends_as_question());
    let is_misread_at_top = || {
        words.starts_with(['#', '>', '/', '`'])
            || Line::new(0, words).words != words
            || line.lone_label().is_some()
            || heading(words).is_some()
    };
    if is_misread || (is_top && is_misread_at_top()) {
        out.push(ESCAPE);
    }
    out.extend([words, "\n"]);
}
