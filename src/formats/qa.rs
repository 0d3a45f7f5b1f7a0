//! The `Q:` and `A:` text of programming courses: the tree in preorder, yes first.
//!
//! The text follows its marker, or stands on the next line. In Duke's form `#Q:` marks a question,
//! and every other line is a guess such as “Is it a chicken”. Where every branch has a label, as in
//! `A: No: cat`, the labels count instead of the order.

use super::doubt::{Doubts, Topic};
use super::error::quoted;
use super::label::{Label, visible_start};
use super::shape::{Content, Sketch, UNFINISHED, rows};
use super::text::{after, content_lines};
use super::{Choices, ReadError};
use crate::knowledge::wording::counted;
use crate::knowledge::{Knowledge, Name, Question, Thing};
use crate::tree::{Branch, Place};

/// How many lines of title and remarks may stand above the tree.
const MOST_HEADING_LINES: usize = 5;

#[derive(Clone, Copy, PartialEq)]
enum Marker {
    Question,
    DukeQuestion,
    Answer,
}

fn marked(line: &str) -> Option<(Marker, &str)> {
    let line = visible_start(line);
    [("Q", Marker::Question), ("A", Marker::Answer), ("#Q", Marker::DukeQuestion)].into_iter().find_map(
        |(letter, marker)| {
            Some((marker, visible_start(after(letter, line)?).strip_prefix([':', '：'])?.trim()))
        },
    )
}

/// How many lines stand above the tree, if this is such a file.
fn heading_lines(text: &str) -> Option<usize> {
    let mut lines = content_lines(text).take(MOST_HEADING_LINES + 1).enumerate();
    let (above, (marker, _)) = lines.find_map(|(above, (_, line))| Some((above, marked(line)?)))?;
    (above == 0 || marker != Marker::Answer).then_some(above)
}

pub(super) fn recognises(text: &str) -> bool {
    heading_lines(text).is_some()
}

/// The branch that a line's words name, and the words after that.
fn labelled(words: &str) -> Option<(Branch, &str)> {
    Label::of(words).and_then(|label| Some((label.branch()?, label.rest)))
}

/// Whether words such as “No: cat” or “cat (no)” name another branch than the one at which they stand.
fn contradicts(words: &str, place: Place) -> bool {
    let label = if words.ends_with(')') { Label::unmarked(words) } else { Label::of(words) };
    matches!(place, Place::Under(_, due) if label.and_then(Label::branch) == Some(!due))
}

/// Whether every line under the first question says which branch it is.
fn is_labelled(text: &str) -> bool {
    let mut branches = content_lines(text).skip(heading_lines(text).unwrap_or(0) + 1).peekable();
    branches.peek().is_some()
        && branches.all(|(_, line)| marked(line).and_then(|line| labelled(line.1)).is_some())
}

pub(super) fn read(text: &str, choices: Choices, doubts: &mut Doubts) -> Result<Knowledge, ReadError> {
    let mut lines = content_lines(text).peekable();
    let heading: Vec<_> = lines.by_ref().take(heading_lines(text).unwrap_or(0)).collect();
    let title = heading.first().map_or("", |(_, line)| line.trim_start_matches(['#', ' ']));
    heading.iter().skip(1).for_each(|&(number, line)| doubts.left_out(number, line));
    let has_labels = is_labelled(text);
    let first = lines.peek().and_then(|(_, line)| marked(line));
    let is_duke = first.is_some_and(|(marker, _)| marker == Marker::DukeQuestion);
    let is_two_line = first.is_some_and(|(_, words)| words.is_empty());

    let mut sketch = Sketch::new(title, choices);
    // Each place still to fill, with the line and words of the question above it.
    let mut pending = vec![(Place::Root, 0, "")];
    let mut last_line = 1;
    while let Some((number, line)) = lines.next() {
        let Some((mut place, ..)) = pending.pop() else {
            let extra = quoted(line);
            return Err(ReadError::at(
                number,
                format!("the tree is already complete, so {extra} has no place in it"),
            ));
        };
        let (marker, mut words) = match marked(line) {
            Some(marked) => marked,
            None if is_duke => (Marker::Answer, line.trim()),
            None => {
                return Err(ReadError::at(number, format!("{} does not start with Q: or A:", quoted(line))));
            }
        };
        last_line = number;
        let is_text =
            |(_, next): &(usize, &str)| marked(next).is_none_or(|(_, rest)| is_two_line && !rest.is_empty());
        if words.is_empty()
            && let Some((number, next)) = lines.next_if(is_text)
        {
            (last_line, words) = (number, next.trim());
        }
        if !has_labels && contradicts(words, place) {
            let what = "seems to name its branch, but the order of the lines counted: yes first, then no";
            doubts.add(Topic::Labels, || ReadError::at(last_line, format!("{} {what}", quoted(words))));
        }
        if has_labels && let (Place::Under(parent, due), Some((branch, rest))) = (place, labelled(words)) {
            match pending.last_mut() {
                _ if branch == due => {}
                Some((other, ..)) if *other == Place::Under(parent, branch) => {
                    std::mem::swap(other, &mut place)
                }
                _ => {
                    let message = format!("{} is a second {} to one question", quoted(rest), branch.label());
                    return Err(ReadError::at(number, message));
                }
            }
            words = rest;
        }
        let added = match marker {
            Marker::Answer if words == UNFINISHED => continue,
            Marker::Answer if is_duke => sketch.leaf(place, Thing::named(name_in_guess(words))),
            Marker::Answer => sketch.leaf(place, Thing::named(Name::new(words))),
            Marker::Question | Marker::DukeQuestion => {
                sketch.question(place, Question::worded(words)).inspect(|&id| {
                    pending.extend(
                        [Branch::No, Branch::Yes].map(|branch| (Place::Under(id, branch), number, words)),
                    );
                })
            }
        };
        added.map_err(|flaw| ReadError::at(last_line, flaw))?;
    }
    match pending.last() {
        Some(&(_, line, question)) => Err(ReadError::at(
            last_line,
            format!(
                "the file ends {} too soon, so it may be cut off: {} on line {line} still needs a branch",
                counted(pending.len(), "answer"),
                quoted(question),
            ),
        )),
        None => sketch.finish(),
    }
}

/// “chicken” from “Is it a chicken?”, keeping the article for when the guess is spoken.
fn name_in_guess(guess: &str) -> Name {
    let Some(phrase) = after("is it ", guess) else { return Name::new(guess) };
    let written = Name::new(phrase.trim_end_matches('?'));
    Name::new(written.bare()).with_article(written.article())
}

/// Writes one `Q:text` or `A:text` a line.
pub fn write(knowledge: &Knowledge) -> String {
    let mut out = String::new();
    for row in rows(knowledge) {
        match &row.content {
            Content::Question(text) => out.extend(["Q:", text, "\n"]),
            // A full stop does not change which thing a name means.
            Content::Thing(thing) if thing.name.text() == UNFINISHED => out.extend(["A:", UNFINISHED, ".\n"]),
            Content::Thing(thing) => out.extend(["A:", thing.name.text(), "\n"]),
            Content::Unfinished => out.extend(["A:", UNFINISHED, "\n"]),
        }
    }
    // Words that only look like labels are kept whole by a line of their own.
    if is_labelled(&out) {
        let last_line = out.trim_end().rfind('\n').map_or(0, |at| at + 1);
        out.insert(last_line + "A:".len(), '\n');
    }
    out
}
