//! What the player has entered to teach a game. It is all in words, so it outlives any edit or reload.

use serde::{Deserialize, Serialize};

use super::more::More;
use crate::knowledge::spelling::thing_key;
use crate::knowledge::{Answer, Article, Knowledge, Name, ThingId};
use crate::play::typed_name::{without_end_mark, without_lead_in};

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
    /// The words of the name. A known name may begin or end like a sentence, and is then kept whole.
    pub fn name_words(&self, knowledge: &Knowledge) -> &str {
        let known = knowledge.thing_named(&self.name).map_or("", |id| knowledge.thing_text(id));
        let words = if without_end_mark(known) == known { without_end_mark(&self.name) } else { &self.name };
        if knowledge.find_thing(words).is_some() { words } else { without_lead_in(words) }
    }

    /// The name as it was typed, with its article.
    pub fn typed_name(&self, knowledge: &Knowledge) -> Name {
        self.with_chosen_article(Name::new(self.name_words(knowledge)))
    }

    /// The name to show while it is typed. With no capital or article to go by, it is spelt as the tree has it.
    pub fn previewed_name(&self, knowledge: &Knowledge) -> Name {
        let words = self.name_words(knowledge);
        let typed = Name::new(words);
        let is_plain = typed.bare() == typed.text() && !words.contains(char::is_uppercase);
        let known = knowledge.find_thing(words).and_then(|id| knowledge.thing(id)).and_then(|thing| {
            let key = thing_key(words);
            let other = thing.aliases.iter().find(|alias| thing_key(alias) == key);
            other
                .map(|alias| Name::new(alias))
                .or_else(|| (thing_key(thing.name.text()) == key).then(|| thing.name.clone()))
        });
        self.with_chosen_article(known.filter(|_| is_plain).unwrap_or(typed))
    }

    fn with_chosen_article(&self, name: Name) -> Name {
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
            None => Name::new(&self.thing).with_article(self.typed_name(knowledge).article()),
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
