//! Reading an outline. A faulty line is reported and left out with all below it, so that an author
//! sees the rest of the tree while typing.

use super::line::{Line, note};
use super::{heading, onward, sides};
use crate::formats::doubt::{Doubt, Doubts, Topic};
use crate::formats::error::quoted;
use crate::formats::shape::Sketch;
use crate::formats::text::content_lines;
use crate::formats::{Choices, ReadError};
use crate::knowledge::{Flaw, Kind, Knowledge, Name, Question, Thing, limits};
use crate::tree::{Branch, Place};

/// Nobody reads further than this.
const MOST_ERRORS: usize = 100;

/// An outline, as far as it could be read.
#[derive(Debug)]
pub struct Outline {
    /// Everything that made sense.
    pub knowledge: Knowledge,
    /// What did not, from top to bottom.
    pub errors: Vec<ReadError>,
    /// What had to be assumed. Unlike an error, this keeps nothing out of the tree.
    pub doubts: Vec<Doubt>,
    /// The line of each question and leaf, by [`NodeId::index`](crate::NodeId::index).
    pub lines: Vec<usize>,
}

/// A line with what stands under it.
pub(super) struct Item<'t> {
    pub line: Line<'t>,
    pub note: Vec<&'t str>,
    pub children: Vec<usize>,
}

struct Reader<'t> {
    items: Vec<Item<'t>>,
    errors: Vec<ReadError>,
    doubts: &'t mut Doubts,
}

pub(super) fn read(text: &str, choices: Choices, doubts: &mut Doubts) -> Outline {
    let heading = heading(text);
    let mut reader = Reader { items: Vec::new(), errors: Vec::new(), doubts };
    reader.gather(text, heading.is_some());
    let tops = reader.nest();
    let tops = onward::join(&mut reader.items, &tops);
    let (title, top) = reader.title_and_top(&tops, heading.is_some());

    let has_notes = reader.items.iter().any(|item| !item.note.is_empty());
    let likely = if has_notes { Kind::Guide } else { Kind::Guessing };
    let kind = heading.map(|heading| heading.0).or(choices.kind).unwrap_or(likely);
    let mut sketch =
        Sketch::new(heading.map_or(title, |heading| heading.1), Choices { kind: Some(kind), ..choices });
    let lines = reader.build(&mut sketch, top);
    let knowledge = sketch.finish().unwrap_or_else(|error| {
        reader.report(error);
        Knowledge::empty(kind, "")
    });
    Outline { knowledge, errors: reader.errors, doubts: reader.doubts.0.clone(), lines }
}

impl<'t> Reader<'t> {
    fn report(&mut self, error: ReadError) {
        let at = self.errors.partition_point(|earlier| earlier.line <= error.line);
        self.errors.insert(at, error);
        self.errors.truncate(MOST_ERRORS);
    }

    fn refuse(&mut self, item: usize, reason: &str) {
        let Line { number, words, .. } = self.items[item].line;
        self.report(ReadError::at(number, format!("{} {reason}", quoted(words))));
    }

    fn gather(&mut self, text: &'t str, has_heading: bool) {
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
                                "is indented less than the outcome above it, but was added to the note of";
                            ReadError::at(number, format!("{note} {what} {above}"))
                        });
                    }
                    item.note.push(words);
                }
                (Some(_), None) => self.report(ReadError::at(number, "a note belongs under an outcome")),
                (None, _) => self.items.push(Item {
                    line: Line::new(number, line),
                    note: Vec::new(),
                    children: Vec::new(),
                }),
            }
        }
    }

    /// Puts each line under the nearest one above that is indented less. Returns those under none.
    fn nest(&mut self) -> Vec<usize> {
        // Unless the outline goes in by single spaces, a single space is a stray one.
        let steps = self.items.windows(2).map(|pair| pair[1].line.indent.saturating_sub(pair[0].line.indent));
        let unit = steps.max().unwrap_or(1).clamp(1, 2);

        // Markdown puts a question above its list of answers, without indenting the list.
        let is_answer = |at: usize| {
            self.items.get(at).is_some_and(|item| item.line.label.or(item.line.lone_label()).is_some())
        };
        let is_above_list = |at: usize| {
            let above = self.items[at].line;
            is_answer(at + 1)
                && (above.is_heading || (self.items[at + 1].line.is_bulleted && !above.is_bulleted))
                && above.label.is_none()
                && above.indent == 0
        };
        let has_lists = (0..self.items.len()).find(|&at| is_answer(at + 1)).is_some_and(is_above_list);
        let levels: Vec<_> = (0..self.items.len())
            .map(|at| self.items[at].line.indent / unit + usize::from(!(has_lists && is_above_list(at))))
            .collect();

        let (mut tops, mut open) = (Vec::new(), Vec::<usize>::new());
        for (index, &level) in levels.iter().enumerate() {
            open.truncate(open.partition_point(|&above| levels[above] < level));
            open.last().map_or(&mut tops, |&parent| &mut self.items[parent].children).push(index);
            open.push(index);
        }
        tops
    }

    /// Lines above the first question are a title, if they cannot be part of the tree.
    fn title_and_top(&mut self, tops: &[usize], has_title: bool) -> (&'t str, Option<usize>) {
        let is_remark = |&&index: &&usize| {
            let Item { line, children, .. } = &self.items[index];
            children.is_empty()
                && line.label.is_none()
                && (!line.ends_as_question() || line.is_heading || line.words.starts_with('#'))
        };
        let above = tops.iter().take_while(is_remark).count();
        let above = if above == tops.len() { 0 } else { above };
        for &extra in tops.iter().skip(above + 1) {
            self.refuse(
                extra,
                "is not under a question. Indent it further than the question that it answers",
            );
        }
        for (at, &index) in tops[..above].iter().enumerate() {
            let Item { line, note, .. } = &self.items[index];
            let unused =
                Some(line.words).filter(|_| has_title || at > 0).into_iter().chain(note.first().copied());
            unused.for_each(|words| self.doubts.left_out(line.number, words));
        }
        let title = tops[..above].first().map_or("", |&index| self.items[index].line.words);
        (title.trim_start_matches('#'), tops.get(above).copied())
    }

    fn build(&mut self, sketch: &mut Sketch, top: Option<usize>) -> Vec<usize> {
        let mut lines = Vec::new();
        let mut pending = Vec::from_iter(top.map(|top| (Place::Root, top)));
        while let Some((place, index)) = pending.pop() {
            let Item { line, note, children } = &self.items[index];
            let line = *line;
            let added = match children[..] {
                [only] if line.lone_label().is_some() => {
                    if !note.is_empty() {
                        self.report(ReadError::at(line.number, "a note belongs under an outcome"));
                    }
                    pending.push((place, only));
                    continue;
                }
                [] if line.is_unfinished() && note.is_empty() => continue,
                [_, second, ..] if line.lone_label().is_some() => {
                    self.refuse(second, "is a second line for one answer. Start it with > to make it a note");
                    continue;
                }
                [] if !line.ends_as_question() || !note.is_empty() => {
                    sketch.leaf(place, Thing { note: note.join("\n"), ..Thing::named(Name::new(line.words)) })
                }
                [only] if !line.ends_as_question() && self.label(only) != Some(Branch::Yes) => {
                    let above = quoted(line.words);
                    let advice =
                        "Indent it less, end the line above with ?, or start it with > to make it a note";
                    self.refuse(only, &format!("is under {above}, which is not a question. {advice}"));
                    sketch.leaf(place, Thing::named(Name::new(line.words)))
                }
                _ => sketch.question(place, Question::worded(line.words)).inspect(|&id| {
                    let [yes, no] = self.branches(index);
                    pending.extend(no.map(|no| (Place::Under(id, Branch::No), no)));
                    pending.extend(yes.map(|yes| (Place::Under(id, Branch::Yes), yes)));
                }),
            };
            match added {
                Ok(_) => lines.push(line.number),
                Err(flaw) => self.report(ReadError::at(line.number, flaw)),
            }
        }
        lines
    }

    /// A bare “Yes” is a label where something stands under it, and otherwise an outcome.
    fn label(&self, index: usize) -> Option<Branch> {
        let Item { line, children, .. } = &self.items[index];
        line.label.or(line.lone_label().filter(|_| !children.is_empty()))
    }

    /// The lines for a question's yes and no. Those without a label take what is left, yes first.
    fn branches(&mut self, question: usize) -> [Option<usize>; 2] {
        if !self.items[question].note.is_empty() {
            self.refuse(question, "is a question, and only an outcome can have a note");
        }
        let children = std::mem::take(&mut self.items[question].children);
        let above = self.items[question].line.number;
        if let [first, second] = children[..] {
            let mut pair =
                [first, second].map(|child| Line { label: self.label(child), ..self.items[child].line });
            let labels = pair.map(|line| line.label);
            if let Err(error) = sides::settle(&mut pair, self.doubts) {
                self.report(error);
            }
            for ((child, line), label) in [first, second].into_iter().zip(pair).zip(labels) {
                if label.is_none() {
                    self.items[child].line = line;
                }
            }
        }
        let (labelled, plain): (Vec<_>, Vec<_>) =
            children.into_iter().partition(|&child| self.label(child).is_some());
        let by_position = plain.first().copied().filter(|&first| !self.items[first].line.is_unfinished());
        let mut branches = [None; 2];
        for child in labelled.into_iter().chain(plain) {
            let label = self.label(child);
            let fits = |&branch: &Branch| {
                branches[branch as usize].is_none() && label.is_none_or(|label| label == branch)
            };
            match Branch::BOTH.into_iter().find(fits) {
                Some(branch) => {
                    branches[branch as usize] = Some(child);
                    if by_position == Some(child) {
                        sides::assume(self.items[child].line, branch, self.doubts);
                    }
                }
                None => {
                    let which =
                        label.map_or("third answer".to_owned(), |label| format!("second {}", label.label()));
                    self.refuse(child, &format!("is a {which} to the question on line {above}"));
                }
            }
        }
        branches
    }
}
