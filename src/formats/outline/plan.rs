//! From nested lines to questions and leaves.

use super::notes::{self, Noted, is_same_note};
use super::reader::{AnswerLine, Item, Origin, Reader, STRAY_NOTE};
use crate::formats::ReadError;
use crate::formats::doubt::Topic;
use crate::formats::error::quoted;
use crate::formats::shape::Sketch;
use crate::knowledge::{Labels, Name, Question, Thing};
use crate::tree::{Branch, NodeId, Place};

/// A question or leaf that is ready for the tree, but for a note that it shares.
pub(super) struct Planned {
    /// The position of its question in the plan, and the answer that leads here.
    under: Option<(usize, Branch)>,
    item: usize,
    note: String,
    /// For a question, the lines of its answers.
    answers: Option<[Option<usize>; 2]>,
}

impl Reader<'_> {
    /// In a file, “Why not? (it helps)” with nothing under it is an outcome, as version 1 wrote it.
    fn asks(&self, Item { line, children, .. }: &Item) -> bool {
        let may_have_aside = self.is_guide && (self.origin == Origin::Typing || !children.is_empty());
        line.ends_as_question() || (may_have_aside && line.asks_before_aside())
    }

    /// The questions and leaves, in preorder.
    pub fn plan(&mut self, top: Option<usize>) -> Vec<Planned> {
        let mut plan = Vec::new();
        let mut pending = Vec::from_iter(top.map(|top| (None, top)));
        while let Some((under, item)) = pending.pop() {
            let Item { line, note, children } = &self.items[item];
            let (line, asks, note_line) = (*line, self.asks(&self.items[item]), note.first().map(|it| it.0));
            let note = note.iter().map(|it| it.1).collect::<Vec<_>>().join("\n");
            let is_question = match children[..] {
                [only] if line.lone_label().is_some() => {
                    note_line.inspect(|&number| self.report(ReadError::at(number, STRAY_NOTE)));
                    pending.push((under, only));
                    continue;
                }
                [] if line.is_unfinished() && note_line.is_none() => continue,
                [] if line.is_unfinished() && line.words.is_empty() => {
                    self.report(ReadError::at(
                        line.number,
                        "this answer needs words before it can have a note",
                    ));
                    continue;
                }
                [_, second, ..] if line.lone_label().is_some() => {
                    self.refuse(second, "is a second line for one answer. Start it with > to make it a note");
                    continue;
                }
                [] => asks && (self.is_guide || note_line.is_none()),
                [only] if !asks && self.label(only) != Some(Branch::Yes) => {
                    let above = quoted(line.words);
                    let advice =
                        "Indent it less, end the line above with ?, or start it with > to make it a note";
                    self.refuse(only, &format!("is under {above}, which is not a question. {advice}"));
                    false
                }
                _ => true,
            };
            if is_question && !self.is_guide && note_line.is_some() {
                self.refuse(item, "is a question, and only in a guide can that have a note");
            }
            let answers = is_question.then(|| self.branches(item));
            for (branch, child) in Branch::BOTH.into_iter().zip(answers.unwrap_or_default()).rev() {
                pending.extend(child.map(|child| (Some((plan.len(), branch)), child)));
            }
            plan.push(Planned { under, item, note, answers });
        }
        plan
    }

    pub fn share_notes(&mut self, plan: &mut [Planned]) {
        let mut notes = Vec::new();
        for Planned { item, note, answers, .. } in plan {
            let item = &self.items[*item];
            if let Some(&(number, _)) = item.note.iter().find(|it| is_same_note(it.1) && !is_same_note(note))
            {
                let what = "“(same note)” shares a note only as the whole of one, so here it is just words";
                self.doubts.add(Topic::Notes, || ReadError::at(number, what));
            }
            let (words, is_question) = (item.line.words, answers.is_some());
            notes.extend(item.note.first().map(|&(line, _)| Noted { line, words, is_question, note }));
        }
        notes::spell_out(notes).into_iter().for_each(|error| self.report(error));
    }

    pub fn build(&mut self, sketch: &mut Sketch, plan: Vec<Planned>) -> (Vec<usize>, Vec<AnswerLine>) {
        let (mut ids, mut lines, mut answer_lines) = (Vec::<Option<NodeId>>::new(), Vec::new(), Vec::new());
        for Planned { under, item, note, answers } in plan {
            let line = self.items[item].line;
            let place = under.map_or(Some(Place::Root), |(at, branch)| Some(Place::Under(ids[at]?, branch)));
            let answers = answers.map(|answers| answers.map(|answer| Some(self.items[answer?].line)));
            let added = place.map(|place| match answers {
                Some(answers) => {
                    let [yes, no] = answers.map(|it| it.map(|it| it.own_label.words()).unwrap_or_default());
                    let labels = if self.is_guide { Labels::new(&yes, &no) } else { Labels::default() };
                    sketch.question(place, Question { note, labels, ..Question::worded(line.words) })
                }
                None => sketch.leaf(place, Thing { note, ..Thing::named(Name::new(line.words)) }),
            });
            let id =
                added.and_then(|it| it.map_err(|flaw| self.report(ReadError::at(line.number, flaw))).ok());
            ids.push(id);
            let Some(question) = id else { continue };
            lines.push(line.number);
            for (branch, answer) in Branch::BOTH.into_iter().zip(answers.unwrap_or_default()) {
                answer_lines.extend(answer.map(|it| AnswerLine { line: it.number, question, branch }));
            }
        }
        (lines, answer_lines)
    }
}
