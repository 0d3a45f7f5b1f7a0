//! Edits to words: rewording a question, describing a thing, and joining two spellings of either.

use std::collections::HashSet;

use crate::knowledge::draft::{check_introduction, check_text, check_thing};
use crate::knowledge::edit::undo::Change;
use crate::knowledge::parts::registry::Spelled;
use crate::knowledge::wording::{is_blank, tidy};
use crate::knowledge::{
    Edit, EditError, GameRecord, Knowledge, Leaf, Name, Question, QuestionId, Resident, Tally, Thing, ThingId,
};
use crate::tree::{Node, NodeId, Place, TreeError};

/// What an author writes about a thing or outcome. See [`Thing`] for each part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description {
    /// What it is called.
    pub name: Name,
    /// Other names. Blank and repeated ones are left out.
    pub aliases: Vec<String>,
    /// May be empty.
    pub emoji: String,
    /// May be empty.
    pub note: String,
}

impl Description {
    /// A name and nothing else.
    pub fn named(name: &str) -> Self {
        Self::from(&Thing::named(Name::new(name)))
    }
}

impl From<&Thing> for Description {
    fn from(thing: &Thing) -> Self {
        let Thing { name, aliases, emoji, note, .. } = thing;
        Self { name: name.clone(), aliases: aliases.clone(), emoji: emoji.clone(), note: note.clone() }
    }
}

/// The spellings among `others` that add something to `main`.
fn aliases_for<T: Spelled>(main: &str, others: &[String]) -> Vec<String> {
    let mut seen = HashSet::from([T::key(main)]);
    others.iter().map(|text| tidy(text)).filter(|text| !is_blank(text) && seen.insert(T::key(text))).collect()
}

impl Knowledge {
    /// Why a change to words alone would be refused, without trying it.
    pub fn refusal_of_words(&self, edit: &Edit) -> Option<EditError> {
        match edit {
            Edit::Reword(id, text) => self.reworded(*id, text).err(),
            Edit::Describe(id, description) => self.described(*id, description).err(),
            Edit::Introduce(text) => check_introduction(text.trim(), self.kind).err().map(EditError::from),
            Edit::Annotate(id, note, labels) => self.annotated(*id, note, labels.clone()).err(),
            Edit::ShareNote(outcomes, note) => {
                let &id = outcomes.first()?;
                self.with_note(id, note).and_then(|description| self.described(id, &description)).err()
            }
            _ => None,
        }
    }

    /// The names that a description would newly share with other things, each with that thing.
    pub fn names_shared(&self, id: ThingId, description: &Description) -> Vec<(String, ThingId)> {
        let (Some(old), Ok(new)) = (self.thing(id), self.described(id, description)) else {
            return Vec::new();
        };
        let had: HashSet<_> = old.spellings().map(Thing::key).collect();
        let added = new.spellings().filter(|name| !had.contains(&Thing::key(name)));
        added.filter_map(|name| Some((name.to_owned(), self.find_thing(name)?))).collect()
    }

    pub(in crate::knowledge) fn reword(&mut self, id: QuestionId, text: &str) -> Result<(), EditError> {
        let new = self.reworded(id, text)?;
        if self.question(id) != Some(&new) {
            self.write(Change::Question(id, Some(new)));
        }
        Ok(())
    }

    fn reworded(&self, id: QuestionId, text: &str) -> Result<Question, EditError> {
        check_text("the question", text)?;
        let old = self.question(id).ok_or(TreeError::Missing)?;
        if let Some(other) = self.find_question(text).filter(|&other| other != id) {
            return Err(EditError::WordingTaken(other, self.question_text(other).to_owned()));
        }
        Ok(Question { text: tidy(text), aliases: aliases_for::<Question>(text, &old.aliases), ..old.clone() })
    }

    pub(super) fn describe(&mut self, id: ThingId, description: &Description) -> Result<(), EditError> {
        let new = self.described(id, description)?;
        if self.thing(id) != Some(&new) {
            self.write(Change::Thing(id, Some(new)));
        }
        Ok(())
    }

    /// Only main names must differ: one outranks another thing's other name.
    fn described(&self, id: ThingId, description: &Description) -> Result<Thing, EditError> {
        let old = self.thing(id).ok_or(TreeError::Missing)?;
        let name = description.name.text();
        let new = Thing {
            name: description.name.clone(),
            aliases: aliases_for::<Thing>(name, &description.aliases),
            emoji: tidy(&description.emoji),
            note: description.note.trim().to_owned(),
            popularity: old.popularity,
            facts: old.facts.clone(),
        };
        check_thing(&new)?;
        match self.thing_named(name).filter(|&other| other != id && name != old.name.text()) {
            Some(other) => Err(EditError::NameTaken(other, name.to_owned())),
            None => Ok(new),
        }
    }

    pub(super) fn join_things(&mut self, kept: ThingId, other: ThingId) -> Result<(), EditError> {
        let mut joined = self.thing(kept).ok_or(TreeError::Missing)?.clone();
        let absorbed = self.thing(other).ok_or(TreeError::Missing)?;
        if kept == other {
            return Ok(());
        }
        joined.absorb(absorbed);
        check_thing(&joined)?;
        self.write(Change::Thing(other, None));
        self.write(Change::Thing(kept, Some(joined)));

        let renamed = |thing| if thing == other { kept } else { thing };
        self.rewrite_games(&|game| game.mentions(other), &mut |game| {
            game.thing = renamed(game.thing);
            game.contrast.iter_mut().for_each(|contrast| contrast.rival = renamed(contrast.rival));
            game.contrast.take_if(|contrast| contrast.rival == game.thing);
        });

        for id in self.leaves_of(other).collect::<Vec<_>>() {
            let Some(leaf) = self.tree.leaf(id) else { continue };
            let is_either = |resident: &Resident| renamed(resident.thing) == kept;
            let witnessed = leaf.0.iter().any(|resident| is_either(resident) && resident.witnessed);
            let at = leaf.0.iter().position(is_either).unwrap_or(0);
            let mut joined = leaf.without(kept).without(other);
            joined.0.insert(at, Resident { thing: kept, witnessed });
            self.tree.set(id, Node::Leaf(joined))?;
            self.drop_idle_questions(id, kept)?;
        }
        Ok(())
    }

    /// Removes the questions above a leaf that now have the same one thing on both sides.
    fn drop_idle_questions(&mut self, id: NodeId, thing: ThingId) -> Result<(), TreeError> {
        let alone = |this: &Self, id| match this.tree.leaf(id)?.0[..] {
            [resident] if resident.thing == thing => Some(resident.witnessed),
            _ => None,
        };
        while let Some(Place::Under(parent, branch)) = self.tree.place_of(id)
            && let Some(here) = alone(self, id)
            && let Some(there) = self.tree.child(parent, !branch).and_then(|twin| alone(self, twin))
        {
            self.tree.dissolve(parent, branch)?;
            self.tree.set(id, Node::Leaf(Leaf(vec![Resident { thing, witnessed: here || there }])))?;
        }
        Ok(())
    }

    pub(super) fn join_questions(&mut self, kept: QuestionId, other: QuestionId) -> Result<(), EditError> {
        let mut joined = self.question(kept).ok_or(TreeError::Missing)?.clone();
        let absorbed = self.question(other).ok_or(TreeError::Missing)?;
        if kept == other {
            return Ok(());
        }
        joined.aliases.extend(absorbed.spellings().map(str::to_owned));
        self.write(Change::Question(other, None));
        self.write(Change::Question(kept, Some(joined)));

        for id in self.places_asking(other).collect::<Vec<_>>() {
            self.tree.set(id, Node::Question(kept))?;
        }
        for (thing, tally) in self.stated_answers(other) {
            self.restate(thing, &mut |thing| {
                thing.facts.set(other, Tally::default());
                thing.facts.set(kept, thing.facts.get(kept) + tally);
            });
        }
        self.rewrite_games(&|game| game.answer_to(other).is_some(), &mut |game| rename_in(game, kept, other));
        Ok(())
    }

    /// The places in the tree that ask a question.
    pub fn places_asking(&self, question: QuestionId) -> impl Iterator<Item = NodeId> {
        self.tree.nodes().filter(move |(_, node)| **node == Node::Question(question)).map(|(id, _)| id)
    }
}

/// A game that answered both wordings keeps one answer: the taught one, or else one that leans.
fn rename_in(game: &mut GameRecord, kept: QuestionId, other: QuestionId) {
    let taught = game.contrast.as_mut().filter(|contrast| contrast.question == other);
    let was_taught = taught.map(|contrast| contrast.question = kept).is_some();
    let other_wins = was_taught || game.answer_to(kept).is_none_or(|answer| answer.lean().is_none());
    game.answers.retain(|&(question, _)| question != if other_wins { kept } else { other });
    for (question, _) in game.answers.iter_mut().filter(|(question, _)| *question == other) {
        *question = kept;
    }
}
