//! The few primitive changes that every edit is made of, each recorded so it can be taken back.

use std::mem::replace;

use crate::knowledge::{GameRecord, Knowledge, Leaf, Name, Question, QuestionId, Thing, ThingId};
use crate::tree::Patch;

/// The earlier value of one part. Applying it yields the change that reverses it.
#[derive(Clone, Debug)]
pub(in crate::knowledge) enum Change {
    Title(String),
    Introduction(String),
    Thing(ThingId, Option<Thing>),
    Question(QuestionId, Option<Question>),
    InsertGame(usize, GameRecord),
    RemoveGame(usize),
    ReplaceGame(usize, GameRecord),
}

/// How to take one edit back. Valid only on the knowledge exactly as that edit left it.
#[derive(Clone, Debug)]
pub struct Undo(Reversal);

#[derive(Clone, Debug)]
enum Reversal {
    Parts(Vec<Patch<QuestionId, Leaf>>, Vec<Change>),
    Whole(Box<Knowledge>),
}

impl Undo {
    /// Whether the edit changed nothing.
    pub fn is_empty(&self) -> bool {
        matches!(&self.0, Reversal::Parts(patches, changes) if patches.is_empty() && changes.is_empty())
    }

    /// Whether this holds a whole copy of the knowledge, and so is costly to keep.
    pub fn is_whole(&self) -> bool {
        matches!(self.0, Reversal::Whole(_))
    }
}

impl Knowledge {
    /// Takes back an edit, and returns what makes it again.
    pub fn revert(&mut self, undo: Undo) -> Undo {
        match undo.0 {
            Reversal::Whole(earlier) => self.replace_whole(earlier),
            Reversal::Parts(patches, changes) => {
                let changes = changes.into_iter().rev().map(|change| self.exchange(change)).collect();
                Undo(Reversal::Parts(self.tree.revert(patches), changes))
            }
        }
    }

    pub(super) fn replace_whole(&mut self, mut other: Box<Knowledge>) -> Undo {
        std::mem::swap(self, &mut other);
        Undo(Reversal::Whole(other))
    }

    /// Runs `change` whole or not at all.
    pub(super) fn transact<E>(&mut self, change: impl FnOnce(&mut Self) -> Result<(), E>) -> Result<Undo, E> {
        self.tree.start_recording();
        self.journal = Some(Vec::new());
        let result = change(self);
        let undo =
            Undo(Reversal::Parts(self.tree.finish_recording(), self.journal.take().unwrap_or_default()));
        match result {
            Ok(()) => Ok(undo),
            Err(error) => {
                self.revert(undo);
                Err(error)
            }
        }
    }

    pub(in crate::knowledge) fn write(&mut self, change: Change) {
        let reverse = self.exchange(change);
        if let Some(journal) = &mut self.journal {
            journal.push(reverse);
        }
    }

    /// The thing with this name, added if it is new.
    pub(in crate::knowledge) fn intern_thing(&mut self, name: Name) -> ThingId {
        self.find_thing(name.text()).unwrap_or_else(|| self.add_named_thing(name))
    }

    pub(in crate::knowledge) fn add_named_thing(&mut self, name: Name) -> ThingId {
        let id = ThingId(self.things.reserve());
        self.write(Change::Thing(id, Some(Thing::named(name))));
        id
    }

    /// The question with this wording, added if it is new.
    pub(in crate::knowledge) fn intern_question(&mut self, text: &str) -> QuestionId {
        self.find_question(text).unwrap_or_else(|| {
            let id = QuestionId(self.questions.reserve());
            self.write(Change::Question(id, Some(Question::worded(text))));
            id
        })
    }

    fn exchange(&mut self, change: Change) -> Change {
        match change {
            Change::Title(title) => Change::Title(replace(&mut self.title, title)),
            Change::Introduction(text) => Change::Introduction(replace(&mut self.introduction, text)),
            Change::Thing(id, thing) => Change::Thing(id, self.things.replace(id.0, thing)),
            Change::Question(id, question) => Change::Question(id, self.questions.replace(id.0, question)),
            Change::InsertGame(at, game) => {
                self.games.insert(at, game);
                Change::RemoveGame(at)
            }
            Change::RemoveGame(at) => Change::InsertGame(at, self.games.remove(at)),
            Change::ReplaceGame(at, game) => Change::ReplaceGame(at, replace(&mut self.games[at], game)),
        }
    }
}
