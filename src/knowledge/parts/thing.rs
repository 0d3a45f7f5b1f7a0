//! Things, questions, and the leaves at which things stand.

use std::collections::HashSet;

use crate::knowledge::parts::registry::Spelled;
use crate::knowledge::{Facts, Labels, Name, Traits, spelling, wording};

/// Names a [`Thing`] within one [`Knowledge`](crate::knowledge::Knowledge).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ThingId(pub u32);

impl ThingId {
    /// A position for keeping data about things in a `Vec`.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Names a [`Question`] within one [`Knowledge`](crate::knowledge::Knowledge).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct QuestionId(pub u32);

impl QuestionId {
    /// A position for keeping data about questions in a `Vec`.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Something to guess or, in a guide, an outcome.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thing {
    /// What it is called.
    pub name: Name,
    /// Other names that mean the same thing.
    pub aliases: Vec<String>,
    /// Shown at the guess. May be empty.
    pub emoji: String,
    /// A longer explanation, which may have several lines or be empty.
    pub note: String,
    /// How often people think of it, in games' worth, besides its games and witnessed places.
    pub popularity: u32,
    /// What tables, built-in trees and corrections say about it.
    pub facts: Facts,
}

impl Thing {
    /// A thing of which only the name is known.
    pub fn named(name: Name) -> Self {
        Self {
            name,
            aliases: Vec::new(),
            emoji: String::new(),
            note: String::new(),
            popularity: 0,
            facts: Facts::default(),
        }
    }

    /// Takes in all that is written and known of another thing, whose names become other names.
    pub fn absorb(&mut self, other: &Self) {
        let mut keys: HashSet<_> = self.spellings().map(Self::key).collect();
        self.aliases.extend(other.spellings().filter(|text| keys.insert(Self::key(text))).map(str::to_owned));
        self.popularity = self.popularity.saturating_add(other.popularity);
        self.facts = self.facts.joined(&other.facts);
        if self.emoji.is_empty() {
            self.emoji.clone_from(&other.emoji);
        }
        if self.note != other.note {
            self.note = format!("{}\n\n{}", self.note, other.note).trim().to_owned();
        }
    }
}

impl Spelled for Thing {
    fn text(&self) -> &str {
        self.name.text()
    }

    fn aliases(&self) -> &[String] {
        &self.aliases
    }

    fn key(text: &str) -> String {
        spelling::thing_key(text)
    }
}

/// Something to ask.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Question {
    /// The words, as they were written.
    pub text: String,
    /// Other wordings that mean the same question.
    pub aliases: Vec<String>,
    /// How people take it.
    pub traits: Traits,
    /// In a guide, what to do or look at before answering. May have several lines, or be empty.
    pub note: String,
    /// In a guide, what its answers are called.
    pub labels: Labels,
}

impl Question {
    /// A question with one wording.
    pub fn worded(text: &str) -> Self {
        Self { text: wording::tidy(text), ..Self::default() }
    }

    /// Whether it has a note or labels, as only a guide's question may.
    pub fn is_annotated(&self) -> bool {
        !self.note.is_empty() || !self.labels.is_plain()
    }
}

impl Spelled for Question {
    fn text(&self) -> &str {
        &self.text
    }

    fn aliases(&self) -> &[String] {
        &self.aliases
    }

    fn key(text: &str) -> String {
        spelling::question_key(text)
    }
}

/// A thing at a leaf.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resident {
    /// Which thing.
    pub thing: ThingId,
    /// Whether the path here is evidence, because somebody put the thing here. If not, the place
    /// was worked out from facts or a game, and counting it would count those twice.
    pub witnessed: bool,
}

/// The things at the end of one path: usually one, or several that nothing tells apart yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Leaf(pub Vec<Resident>);

impl Leaf {
    /// One thing, whose path is what somebody said about it.
    pub fn witnessed(thing: ThingId) -> Self {
        Self(vec![Resident { thing, witnessed: true }])
    }

    /// Things whose place was worked out from other evidence.
    pub fn derived(things: impl IntoIterator<Item = ThingId>) -> Self {
        Self(things.into_iter().map(|thing| Resident { thing, witnessed: false }).collect())
    }

    /// The things here, in the order that Classic guesses them.
    pub fn things(&self) -> impl Iterator<Item = ThingId> {
        self.0.iter().map(|resident| resident.thing)
    }

    /// Whether a thing stands here.
    pub fn holds(&self, thing: ThingId) -> bool {
        self.things().any(|resident| resident == thing)
    }

    /// The leaf as it would be without one thing.
    pub fn without(&self, thing: ThingId) -> Self {
        Self(self.0.iter().copied().filter(|resident| resident.thing != thing).collect())
    }
}
