//! Reading an outline. A faulty line is reported and left out with all below it, so that an author
//! sees the rest of the tree while typing.

use super::line::{Line, note};
use super::{has_answers, heading, nesting, onward, opening};
use crate::formats::doubt::{Doubt, Doubts, Topic};
use crate::formats::error::quoted;
use crate::formats::shape::Sketch;
use crate::formats::text::content_lines;
use crate::formats::{Choices, ReadError};
use crate::knowledge::{Flaw, Kind, Knowledge, limits};
use crate::tree::{Branch, NodeId};

/// Nobody reads further than this.
const MOST_ERRORS: usize = 100;

pub(super) const STRAY_NOTE: &str = "a note belongs under an outcome, or a guide’s question";

/// An outline, as far as it could be read.
#[derive(Debug)]
pub struct Outline {
    /// Everything that made sense.
    pub knowledge: Knowledge,
    /// What did not, from top to bottom.
    pub errors: Vec<ReadError>,
    /// What had to be assumed. Unlike an error, this keeps nothing out of the tree.
    pub doubts: Vec<Doubt>,
    /// The line of each question and leaf, by [`NodeId::index`].
    pub lines: Vec<usize>,
    /// Every answer that has a line, finished or not.
    pub answers: Vec<AnswerLine>,
    pub(super) has_guide_parts: bool,
}

/// Where an answer is written.
#[derive(Clone, Copy, Debug)]
pub struct AnswerLine {
    /// Its line.
    pub line: usize,
    /// The question that it answers.
    pub question: NodeId,
    /// Which answer it is.
    pub branch: Branch,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// A file, whose first line may be a plain title.
    File,
    /// The Write screen, where any line may be half typed.
    Typing,
}

/// A line with what stands under it.
pub(super) struct Item<'t> {
    pub line: Line<'t>,
    /// Each line of its note, with its number.
    pub note: Vec<(usize, &'t str)>,
    pub children: Vec<usize>,
}

pub(super) struct Reader<'t> {
    pub items: Vec<Item<'t>>,
    pub doubts: &'t mut Doubts,
    pub is_guide: bool,
    pub has_guide_parts: bool,
    pub origin: Origin,
    errors: Vec<ReadError>,
}

pub(super) fn read(text: &str, choices: Choices, origin: Origin, doubts: &mut Doubts) -> Outline {
    let heading = heading(text);
    let kind = heading.map(|heading| heading.0).or(choices.kind).unwrap_or(Kind::Guessing);
    let is_guide = kind == Kind::Guide;
    let mut reader =
        Reader { items: Vec::new(), doubts, is_guide, has_guide_parts: false, origin, errors: Vec::new() };
    reader.gather(text, heading.is_some());
    let tops = nesting::nest(&mut reader.items);
    let tops = onward::join(&mut reader.items, &tops);
    let (remarks, tops) = tops.split_at(opening::remarks(&reader.items, &tops, is_guide));
    for &extra in tops.iter().skip(1) {
        reader.refuse(extra, "is not under a question. Indent it further than the question that it answers");
    }

    let first_line = content_lines(text).next().map_or(0, |(number, _)| number);
    let title = heading.map(|heading| heading.1).or_else(|| reader.plain_title(remarks, first_line));
    let mut sketch = Sketch::new(title.unwrap_or(""), Choices { kind: Some(kind), ..choices });
    if is_guide {
        let start = if title.is_some() { first_line + 1 } else { 1 };
        let end = tops.first().map_or(usize::MAX, |&top| reader.items[top].line.number);
        if let Err(flaw) = sketch.introduce(&opening::introduction(text, start..end)) {
            reader.report(ReadError::at(start, flaw));
        }
    } else {
        reader.leave_out(remarks, heading.is_some());
    }

    let mut plan = reader.plan(tops.first().copied());
    if is_guide {
        reader.share_notes(&mut plan);
    }
    let (lines, answers) = reader.build(&mut sketch, plan);
    let knowledge = sketch.finish().unwrap_or_else(|error| {
        reader.report(error);
        Knowledge::empty(kind, "")
    });
    let Reader { errors, doubts, has_guide_parts, .. } = reader;
    Outline { knowledge, errors, doubts: doubts.0.clone(), lines, answers, has_guide_parts }
}

impl<'t> Reader<'t> {
    pub fn report(&mut self, error: ReadError) {
        let at = self.errors.partition_point(|earlier| earlier.line <= error.line);
        self.errors.insert(at, error);
        self.errors.truncate(MOST_ERRORS);
    }

    pub fn refuse(&mut self, item: usize, reason: &str) {
        let Line { number, words, .. } = self.items[item].line;
        self.report(ReadError::at(number, format!("{} {reason}", quoted(words))));
    }

    fn gather(&mut self, text: &'t str, has_heading: bool) {
        // Only a Markdown list of answers has emphasis that is not its author's words.
        let is_literal = self.is_guide && !has_answers(text);
        for (number, line) in content_lines(text).skip(has_heading.into()) {
            // Each leaf may have a line for its label, and each question two unfinished branches.
            if self.items.len() > 2 * limits::NODES + 1 {
                return self
                    .report(ReadError::at(number, Flaw::TooMany("questions and things", limits::NODES)));
            }
            match (note(line), self.items.last_mut()) {
                (Some(words), Some(item)) => {
                    if !words.trim().is_empty() && Line::new(number, line).indent < item.line.indent {
                        self.doubts.add(Topic::Notes, || {
                            let (note, above) = (quoted(words), quoted(item.line.words));
                            let what =
                                "is indented less than the line above it, but was added to the note of";
                            ReadError::at(number, format!("{note} {what} {above}"))
                        });
                    }
                    item.note.push((number, words));
                    self.has_guide_parts = true;
                }
                (Some(_), None) if self.is_guide => {}
                (Some(_), None) => self.report(ReadError::at(number, STRAY_NOTE)),
                (None, _) => self.items.push(Item {
                    line: Line::read(number, line, is_literal),
                    note: Vec::new(),
                    children: Vec::new(),
                }),
            }
        }
    }

    /// A guide that is being typed has its title already, and its first line may be half a question.
    fn plain_title(&self, remarks: &[usize], first_line: usize) -> Option<&'t str> {
        let Line { words, number, .. } = self.items[*remarks.first()?].line;
        if self.is_guide {
            (self.origin == Origin::File && number == first_line).then_some(words)
        } else {
            Some(words.trim_start_matches('#'))
        }
    }

    /// A guessing tree has no place for remarks besides its title.
    fn leave_out(&mut self, remarks: &[usize], has_heading: bool) {
        for (at, &index) in remarks.iter().enumerate() {
            let Item { line, note, .. } = &self.items[index];
            let unused = Some(line.words).filter(|_| has_heading || at > 0).into_iter();
            unused
                .chain(note.first().map(|it| it.1))
                .for_each(|words| self.doubts.left_out(line.number, words));
        }
    }
}
