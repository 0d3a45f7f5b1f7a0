//! Carrying facts, leaves and games from one tree's ids to another's.

use std::cell::RefCell;
use std::collections::HashSet;

use crate::knowledge::learn::latest_of_each;
use crate::knowledge::{Contrast, Facts, GameRecord, Leaf, QuestionId, Resident, Tally, ThingId};

/// The new id for each old one. An id may have none, and two may get the same.
#[derive(Debug, Default)]
pub(crate) struct Translation {
    pub things: Vec<Option<ThingId>>,
    pub questions: Vec<Option<QuestionId>>,
    /// The latest unlisted facts and their translation, since thousands of things have the same.
    unlisted: RefCell<[Facts; 2]>,
}

impl Translation {
    pub fn new(things: Vec<Option<ThingId>>, questions: Vec<Option<QuestionId>>) -> Self {
        Self { things, questions, unlisted: RefCell::default() }
    }

    pub fn thing(&self, id: ThingId) -> Option<ThingId> {
        *self.things.get(id.index())?
    }

    pub fn question(&self, id: QuestionId) -> Option<QuestionId> {
        *self.questions.get(id.index())?
    }

    /// Call it only once the questions' ids are complete.
    pub fn facts(&self, facts: &Facts) -> Facts {
        let translated = |facts: &mut dyn Iterator<Item = (QuestionId, Tally)>| -> Vec<_> {
            facts.filter_map(|(id, tally)| Some((self.question(id)?, tally))).collect()
        };
        let (count, usual) = facts.unlisted();
        let is_in_place = || facts.listed().iter().all(|fact| self.question(fact.0) == Some(fact.0));
        if count == 0 {
            return if is_in_place() { facts.clone() } else { translated(&mut facts.iter()).into() };
        }
        let [from, to] = &mut *self.unlisted.borrow_mut();
        if !facts.has_unlisted_of(from) {
            *from = facts.only_unlisted();
            let moved = translated(&mut from.iter());
            // Two questions that become one have the tally twice, so that one is listed.
            *to = Facts::from(moved).unlisting(usual);
        }
        if to.has_unlisted_of(from) && to.listed().is_empty() && is_in_place() {
            return facts.clone();
        }
        if !to.listed().is_empty() {
            return Facts::from(translated(&mut facts.iter())).unlisting(usual);
        }
        let (among, beyond) = facts.split_listed();
        to.with(translated(&mut among.iter().copied())).plus(translated(&mut beyond.iter().copied()))
    }

    /// The leaf with each thing once. It may come out empty.
    pub fn leaf(&self, leaf: &Leaf) -> Leaf {
        let mut seen = HashSet::new();
        let residents = leaf.0.iter().filter_map(|resident| {
            let thing = self.thing(resident.thing)?;
            (leaf.0.len() == 1 || seen.insert(thing)).then_some(Resident { thing, ..*resident })
        });
        Leaf(residents.collect())
    }

    /// The game, less whatever no longer makes sense.
    pub fn game(&self, game: &GameRecord) -> Option<GameRecord> {
        let answers = game.answers.iter().filter_map(|&(id, answer)| Some((self.question(id)?, answer)));
        let mut translated = GameRecord {
            thing: self.thing(game.thing)?,
            answers: latest_of_each(answers.collect()),
            contrast: None,
            ..*game
        };
        translated.contrast = game.contrast.and_then(|contrast| {
            let (question, rival) = (self.question(contrast.question)?, self.thing(contrast.rival)?);
            translated.answer_to(question)?.lean()?;
            (rival != translated.thing).then_some(Contrast { question, rival })
        });
        Some(translated)
    }
}
