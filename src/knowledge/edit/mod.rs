//! Every change to knowledge is one [`Edit`], applied here.

mod annotate;
pub(super) mod correct;
pub(super) mod remove;
pub(super) mod rename;
pub(super) mod reshape;
pub(super) mod undo;

use crate::knowledge::draft::check_text;
use crate::knowledge::edit::undo::Change;
use crate::knowledge::{
    Answer, Description, Flaw, Kind, Knowledge, Labels, Lesson, QuestionId, Receipt, ThingId, Undo, wording,
};
use crate::tree::{Branch, NodeId, Place, TreeError};

/// One change, which happens whole or not at all, and can be undone.
///
/// A thing that an edit takes from its last leaf goes altogether, with its games. So does a
/// question that the edit leaves unused.
#[derive(Clone, Debug)]
pub enum Edit {
    /// Adds what a finished game showed. A game that is already known changes nothing.
    Learn(Lesson),
    /// Takes back what one game added.
    Forget(Receipt),
    /// Renames the tree.
    Retitle(String),
    /// Puts other knowledge in place of all this, such as the result of a merge.
    Replace(Box<Knowledge>),
    /// Changes a question's words, wherever it is asked.
    Reword(QuestionId, String),
    /// Changes a thing's names, emoji and note.
    Describe(ThingId, Description),
    /// Changes what a guide says before its first question.
    Introduce(String),
    /// Changes the note and the labels of a guide's question.
    Annotate(QuestionId, String, Labels),
    /// Gives one note to each of these outcomes.
    ShareNote(Vec<ThingId>, String),
    /// Gives the same words to each of these outcomes.
    ShareWords(Vec<ThingId>, String),
    /// Puts a question at an unfinished branch.
    AddQuestion(Place, String),
    /// Puts a thing or outcome at an unfinished branch. A known thing stays as it is described, and an
    /// outcome with no note takes that of its copies.
    AddThing(Place, Description),
    /// Puts a question above a node. The node goes on this branch, and the other is unfinished.
    InsertAbove(NodeId, String, Branch),
    /// Exchanges a question's yes and no sides, and with them the answers of the things there.
    /// Its labels stay, so each leads where the other did.
    Swap(NodeId),
    /// Removes a node and all below it. In a guide that leaves an unfinished branch. In a guessing
    /// tree the question above goes too, having nothing left to decide.
    Remove(NodeId),
    /// Removes a question from one place, where what is on this branch takes over. A guide loses the
    /// other side. A guessing tree finds new places for the things that stood only there.
    Dissolve(NodeId, Branch),
    /// Takes a thing out of one of its leaves.
    TakeOut(NodeId, ThingId),
    /// Removes a thing from everywhere.
    RemoveThing(ThingId),
    /// Removes a question and every answer to it, and keeps all the things.
    RemoveQuestion(QuestionId),
    /// Parts the things that share a leaf with a question. Those listed answer yes, the rest no.
    Part(NodeId, String, Vec<ThingId>),
    /// Makes the second thing another name for the first, which gains its evidence and places.
    JoinThings(ThingId, ThingId),
    /// Makes the second question another wording of the first, which gains its answers.
    JoinQuestions(QuestionId, QuestionId),
    /// Puts one answer in place of all that was said, and moves the thing if its place disagrees.
    /// [`Answer::Unsure`] clears the fact.
    SetFact(ThingId, QuestionId, Answer),
    /// Like [`Edit::SetFact`], for a question that may be new.
    AddFact(ThingId, String, Answer),
    /// Like [`Edit::AddFact`], for a fact that is as often true as not.
    SplitFact(ThingId, String),
}

/// Why an edit was refused. The knowledge is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    /// The edit does not fit the tree's shape.
    #[error(transparent)]
    Tree(#[from] TreeError),
    /// The edit would have made the knowledge invalid.
    #[error(transparent)]
    Flaw(#[from] Flaw),
    /// Guides change only in the editor.
    #[error("a guide does not learn from games")]
    GuidesDoNotLearn,
    /// The edit needs things and facts, which a guide does not have.
    #[error("that works only in a guessing tree")]
    NotForGuides,
    /// The new name is that of another thing, so the two could be joined.
    #[error("another thing is already called “{1}”")]
    NameTaken(ThingId, String),
    /// The new words are those of another question, so the two could be joined.
    #[error("“{1}” is already another question")]
    WordingTaken(QuestionId, String),
    /// A question that parts things must have some on each side.
    #[error("at least one thing must answer yes, and at least one no")]
    OneSided,
    /// The things that would move have more answers between them than is sensible to write out.
    #[error("that would move too much of the tree at once; start further down")]
    TooMuchToMove,
}

impl Knowledge {
    /// Makes a change, and returns how to take it back with [`Knowledge::revert`].
    pub fn apply(&mut self, edit: Edit) -> Result<Undo, EditError> {
        match edit {
            Edit::Learn(lesson) => {
                self.transact(|this| this.learn(&lesson).and_then(|()| Ok(this.check_limits()?)))
            }
            Edit::Forget(receipt) => self.transact(|this| this.forget(&receipt)),
            Edit::Retitle(title) => self.transact(|this| {
                check_text("the title", &title)?;
                this.write(Change::Title(wording::tidy(&title)));
                Ok(())
            }),
            Edit::Replace(other) => Ok(self.replace_whole(other)),
            Edit::Reword(question, text) => self.transact(|this| this.reword(question, &text)),
            Edit::Describe(thing, description) => self.transact(|this| this.describe(thing, &description)),
            Edit::Introduce(text) => self.transact(|this| this.introduce(&text)),
            Edit::Annotate(question, note, labels) => {
                self.transact(|this| this.annotate(question, &note, labels))
            }
            Edit::ShareNote(outcomes, note) => self.transact(|this| this.share_note(&outcomes, &note)),
            Edit::ShareWords(outcomes, words) => self.transact(|this| this.share_words(&outcomes, &words)),
            Edit::AddQuestion(place, text) => self.reshape(&|this| this.add_question(place, &text)),
            Edit::AddThing(place, description) => self.reshape(&|this| this.add_thing(place, &description)),
            Edit::InsertAbove(id, text, branch) => self.reshape(&|this| this.insert_above(id, &text, branch)),
            Edit::Swap(id) => self.reshape(&|this| this.swap(id)),
            Edit::Remove(id) => self.reshape(&|this| this.remove(id)),
            Edit::Dissolve(id, kept) => self.reshape(&|this| this.dissolve(id, kept)),
            Edit::TakeOut(leaf, thing) => self.reshape(&|this| this.take_out(leaf, thing)),
            Edit::RemoveThing(thing) => self.reshape(&|this| this.remove_thing(thing)),
            Edit::RemoveQuestion(_)
            | Edit::Part(..)
            | Edit::JoinThings(..)
            | Edit::JoinQuestions(..)
            | Edit::SetFact(..)
            | Edit::AddFact(..)
            | Edit::SplitFact(..)
                if self.kind == Kind::Guide =>
            {
                Err(EditError::NotForGuides)
            }
            Edit::RemoveQuestion(question) => self.reshape(&|this| this.remove_question(question)),
            Edit::Part(leaf, text, yes) => self.reshape(&|this| this.part(leaf, &text, &yes)),
            Edit::JoinThings(kept, other) => self.reshape(&|this| this.join_things(kept, other)),
            Edit::JoinQuestions(kept, other) => self.reshape(&|this| this.join_questions(kept, other)),
            Edit::AddFact(thing, text, answer) => {
                self.reshape(&|this| this.add_fact(thing, &text, answer).map(drop))
            }
            Edit::SplitFact(thing, text) => self.reshape(&|this| this.split_fact(thing, &text)),
            Edit::SetFact(thing, question, answer) => {
                self.reshape(&|this| this.set_fact(thing, question, answer))
            }
        }
    }

    /// Runs `change` whole or not at all, then removes the things and questions that it cut loose.
    fn reshape(&mut self, change: &dyn Fn(&mut Self) -> Result<(), EditError>) -> Result<Undo, EditError> {
        self.transact(|this| {
            let used_before = this.questions_in_use();
            change(this)?;
            this.sweep(&used_before)?;
            Ok(this.check_limits()?)
        })
    }
}
