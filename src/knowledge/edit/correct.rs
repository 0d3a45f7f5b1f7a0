//! Correcting one fact, and the changes to evidence that other edits share.
//!
//! A fact is the sum of paths, a stated tally and games, so a correction must reach all three,
//! without disturbing what they say about anything else.

use crate::knowledge::draft::check_text;
use crate::knowledge::edit::undo::Change;
use crate::knowledge::{
    Answer, EditError, GameRecord, Knowledge, QuestionId, Resident, Tally, Thing, ThingId,
};
use crate::tree::{Node, NodeId, Place, TreeError};

/// How many players' answers a correction is worth: as many as a built-in fact.
const CORRECTION_WEIGHT: u16 = 20;

/// How many answers one edit may copy off paths. In a deep tree they grow with depth squared.
const MOST_COPIED: usize = 2_000_000;

/// Answers read off paths that are about to change, on their way to becoming stated facts.
pub(in crate::knowledge) struct Salvage {
    by_thing: Vec<Salvaged>,
    effort: usize,
}

#[derive(Clone, Default)]
struct Salvaged {
    facts: Vec<(QuestionId, Tally)>,
    /// Each witnessed place also counts towards popularity.
    places: u32,
}

impl Salvage {
    pub fn new(knowledge: &Knowledge) -> Self {
        Self { by_thing: vec![Salvaged::default(); knowledge.thing_limit()], effort: 0 }
    }

    /// Keeps all that the path to a witnessed place says about its thing.
    pub fn keep_path(
        &mut self,
        knowledge: &Knowledge,
        leaf: NodeId,
        thing: ThingId,
    ) -> Result<(), EditError> {
        self.by_thing[thing.index()].places += 1;
        for step in knowledge.tree.ancestors(leaf) {
            self.spend()?;
            self.by_thing[thing.index()].facts.push((*step.question, step.branch.into()));
        }
        Ok(())
    }

    /// Keeps the answer that the things across from a leaf gave to the question above it.
    fn keep_other_side(&mut self, knowledge: &Knowledge, leaf: NodeId) -> Result<(), EditError> {
        let Some(step) = knowledge.tree.ancestors(leaf).next() else { return Ok(()) };
        for (_, resident) in knowledge.residents_under(Place::Under(step.id, !step.branch)) {
            self.spend()?;
            if resident.witnessed {
                self.by_thing[resident.thing.index()].facts.push((*step.question, (!step.branch).into()));
            }
        }
        Ok(())
    }

    /// Adds what was kept to each thing.
    pub fn state(self, knowledge: &mut Knowledge) {
        for (id, kept) in (0..).zip(self.by_thing).filter(|(_, kept)| !kept.facts.is_empty()) {
            knowledge.restate(ThingId(id), &mut |thing| {
                thing.facts = thing.facts.plus(kept.facts.iter().copied());
                thing.popularity = thing.popularity.saturating_add(kept.places);
            });
        }
    }

    fn spend(&mut self) -> Result<(), EditError> {
        self.effort += 1;
        if self.effort > MOST_COPIED { Err(EditError::TooMuchToMove) } else { Ok(()) }
    }
}

impl Knowledge {
    pub(super) fn set_fact(
        &mut self,
        thing: ThingId,
        question: QuestionId,
        answer: Answer,
    ) -> Result<(), EditError> {
        self.thing(thing).and(self.question(question)).ok_or(TreeError::Missing)?;
        // A path can say only yes or no, so it agrees with nothing softer.
        let is_firm = matches!(answer, Answer::Yes | Answer::No);
        let mut salvage = Salvage::new(self);
        let mut contradicted = Vec::new();
        for (id, said) in self.answers_on_paths(thing, question) {
            let Some(mut leaf) = self.tree.leaf(id).cloned() else { continue };
            if answer.lean().is_some_and(|lean| said[!lean as usize]) {
                contradicted.push(id);
            } else if is_firm {
                continue;
            }
            if let Some(resident) =
                leaf.0.iter_mut().find(|resident| resident.thing == thing && resident.witnessed)
            {
                resident.witnessed = false;
                salvage.keep_path(self, id, thing)?;
                self.tree.set(id, Node::Leaf(leaf))?;
            }
        }
        for id in contradicted {
            if self.tree.leaf(id).is_some_and(|leaf| leaf.0.len() == 1) {
                salvage.keep_other_side(self, id)?;
            }
            self.evict(id, thing)?;
        }
        salvage.state(self);

        self.unsay(question, &|about, _| about == thing);
        let Tally { yes, no } = answer.into();
        let tally = Tally { yes: yes * CORRECTION_WEIGHT, no: no * CORRECTION_WEIGHT };
        self.restate(thing, &mut |thing| thing.facts.set(question, tally));

        let first_leaf = self.leaves_of(thing).next();
        match (first_leaf, answer.lean()) {
            (None, _) => self.place_all(&[thing]),
            (Some(leaf), Some(branch)) if is_firm && self.stands_out(leaf, thing, question) => {
                self.divide(leaf, question, &[thing], branch)?;
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn add_fact(
        &mut self,
        thing: ThingId,
        text: &str,
        answer: Answer,
    ) -> Result<QuestionId, EditError> {
        check_text("the question", text)?;
        let question = self.intern_question(text);
        self.set_fact(thing, question, answer).map(|()| question)
    }

    pub(super) fn split_fact(&mut self, thing: ThingId, text: &str) -> Result<(), EditError> {
        let question = self.add_fact(thing, text, Answer::Unsure)?;
        self.restate(thing, &mut |thing| {
            thing.facts.set(question, Tally::from_share(0.5, CORRECTION_WEIGHT))
        });
        Ok(())
    }

    /// The leaves of a thing whose paths ask a question, and whether each path says yes, and no.
    fn answers_on_paths(&self, thing: ThingId, question: QuestionId) -> Vec<(NodeId, [bool; 2])> {
        let mut found = Vec::new();
        let mut said_above = vec![[false; 2]; self.tree.id_limit()];
        for visit in self.tree.preorder() {
            let (Place::Under(parent, branch), Some(id)) = (visit.place, visit.id) else { continue };
            let mut said = said_above[parent.index()];
            said[branch as usize] |= self.tree.question(parent) == Some(&question);
            said_above[id.index()] = said;
            if said != [false; 2] && self.tree.leaf(id).is_some_and(|leaf| leaf.holds(thing)) {
                found.push((id, said));
            }
        }
        found
    }

    /// Whether a thing shares its leaf, and all the others there answer a question the other way.
    fn stands_out(&self, leaf: NodeId, thing: ThingId, question: QuestionId) -> bool {
        let is_asked = self.tree.ancestors(leaf).any(|step| *step.question == question);
        let Some(shared) = self.tree.leaf(leaf).filter(|leaf| leaf.0.len() > 1 && !is_asked) else {
            return false;
        };
        let evidence = self.evidence();
        let lean = |thing| evidence.facts(thing).get(question).lean();
        let opposite = lean(thing).map(|branch| !branch);
        shared.things().all(|other| other == thing || lean(other) == opposite)
    }

    /// Takes the answers to a question that `is_wrong` picks out of the games.
    ///
    /// A taught answer speaks of two things. If it is wrong about only one, the other keeps its half
    /// as a stated fact.
    pub(super) fn unsay(&mut self, question: QuestionId, is_wrong: &dyn Fn(ThingId, Tally) -> bool) {
        let said = |game: &GameRecord| -> Vec<(ThingId, Tally)> {
            game.tallies().filter(|said| said.1 == question).map(|(thing, _, tally)| (thing, tally)).collect()
        };
        let mut orphans = Vec::new();
        self.rewrite_games(
            &|game| said(game).iter().any(|&(thing, tally)| is_wrong(thing, tally)),
            &mut |game| {
                let said = said(game);
                game.contrast.take_if(|contrast| contrast.question == question);
                if said.iter().any(|&(thing, tally)| thing == game.thing && is_wrong(thing, tally)) {
                    game.answers.retain(|&(asked, _)| asked != question);
                    orphans.extend(said.into_iter().filter(|&(thing, tally)| !is_wrong(thing, tally)));
                }
            },
        );
        for (thing, tally) in orphans {
            self.restate(thing, &mut |thing| thing.facts.set(question, thing.facts.get(question) + tally));
        }
    }

    /// Changes each game that `needs_it`.
    pub(super) fn rewrite_games(
        &mut self,
        needs_it: &dyn Fn(&GameRecord) -> bool,
        change: &mut dyn FnMut(&mut GameRecord),
    ) {
        for at in 0..self.games.len() {
            if needs_it(&self.games[at]) {
                let mut game = self.games[at].clone();
                change(&mut game);
                self.write(Change::ReplaceGame(at, game));
            }
        }
    }

    /// Changes one thing.
    pub(in crate::knowledge) fn restate(&mut self, id: ThingId, change: &mut dyn FnMut(&mut Thing)) {
        if let Some(mut thing) = self.thing(id).cloned() {
            change(&mut thing);
            self.write(Change::Thing(id, Some(thing)));
        }
    }

    /// The stated tally of each thing that has one for a question.
    pub(super) fn stated_answers(&self, question: QuestionId) -> Vec<(ThingId, Tally)> {
        let tallies = self.things().map(|(id, thing)| (id, thing.facts.get(question)));
        tallies.filter(|(_, tally)| tally.total() > 0).collect()
    }

    /// Every thing at or below a place, with its leaf.
    pub fn residents_under(&self, place: Place) -> impl Iterator<Item = (NodeId, Resident)> {
        let leaves = self.tree.preorder_from(place).filter_map(|visit| match (visit.id, visit.node) {
            (Some(id), Some(Node::Leaf(leaf))) => Some((id, leaf)),
            _ => None,
        });
        leaves.flat_map(|(id, leaf)| leaf.0.iter().map(move |&resident| (id, resident)))
    }
}
