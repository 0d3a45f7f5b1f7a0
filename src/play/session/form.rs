//! What the player has entered to teach a game. It is all in words, so it outlives any edit or reload.

use serde::{Deserialize, Serialize};

use super::more::More;
use crate::knowledge::{Answer, Article, Knowledge, Name, ThingId};

/// How far teaching has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Step {
    #[default]
    Naming,
    Choosing,
    Qualifying,
    Known,
    Distinguishing,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Form {
    pub step: Step,
    pub name: String,
    pub article: Option<Article>,
    /// The words that tell the thing from another of its name.
    pub which: String,
    /// The name that the lesson is for, once that is settled.
    pub thing: String,
    pub rival: String,
    pub question: String,
    pub answer: Option<Answer>,
    /// Questions answered by mistake, with the answer that was meant.
    pub slips: Vec<(String, Answer)>,
    pub more: More,
}

impl Form {
    /// The name as it was typed, with its article.
    pub fn typed_name(&self) -> Name {
        let name = Name::new(&self.name);
        match self.article {
            Some(article) => name.with_article(article),
            None => name,
        }
    }

    /// The settled thing, if it is a known one.
    pub fn known(&self, knowledge: &Knowledge) -> Option<ThingId> {
        knowledge.thing_named(&self.thing).and(knowledge.find_thing(&self.thing))
    }

    /// The settled thing's name.
    pub fn thing_name(&self, knowledge: &Knowledge) -> Name {
        match self.known(knowledge).and_then(|id| knowledge.thing(id)) {
            Some(thing) => thing.name.clone(),
            None => Name::new(&self.thing).with_article(self.typed_name().article()),
        }
    }

    pub fn rival(&self, knowledge: &Knowledge) -> Option<ThingId> {
        knowledge.find_thing(&self.rival)
    }

    /// Settles which thing the lesson is about. Slips and the taught answer were about the last one.
    pub fn settle(&mut self, name: &str) {
        if self.thing != name {
            self.answer = None;
            name.clone_into(&mut self.thing);
        }
        self.slips.clear();
    }

    /// Returns to the first step. Typed words stay.
    pub fn start_over(&mut self) {
        self.step = Step::Naming;
        self.more = More::default();
        self.slips.clear();
    }
}
