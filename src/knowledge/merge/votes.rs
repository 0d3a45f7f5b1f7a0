//! Letting the majority of the trees in one merge count.
//!
//! Trees that agree may all have heard it from one person, so they add nothing to each other. Where
//! they differ, each side counts at least one answer for each tree that takes it. That is a floor and
//! not a sum, so the same trees, or some of them, have nothing to add a second time.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use super::paths::{LONGEST_WALK, steps_to};
use crate::knowledge::reach::spots;
use crate::knowledge::spelling::{question_key, thing_key};
use crate::knowledge::{Facts, Knowledge, KnowledgeTree, QuestionId, Tally, Thing, ThingId};
use crate::tree::{Branch, Node, Place};

/// The vote of a tree that has this tally.
pub(super) fn vote(tally: Tally) -> Tally {
    tally.lean().map(Tally::from).unwrap_or_default()
}

/// A tally with the votes on it counted.
pub(super) fn with_votes(tally: Tally, votes: Tally) -> Tally {
    if votes.yes.min(votes.no) == 0 && votes.lean() == tally.lean() {
        return tally;
    }
    // One tree alone has its say already, and it may have said less than a firm answer.
    let floor = |votes| if votes > Tally::ONE { votes } else { 0 };
    Tally { yes: tally.yes.max(floor(votes.yes)), no: tally.no.max(floor(votes.no)) }
}

/// The trees that have voted. A copy of one, under any title and in any order, has no second vote.
#[derive(Debug, Default)]
pub(super) struct Voters(HashSet<u64>);

impl Voters {
    /// Tells whether the tree is a new voter.
    pub fn admit(&mut self, tree: &Knowledge) -> bool {
        let (mut things, mut questions) = (vec![0; tree.thing_limit()], vec![0; tree.question_limit()]);
        tree.things().for_each(|(id, thing)| things[id.index()] = hash(thing_key(thing.name.text())));
        tree.questions()
            .for_each(|(id, question)| questions[id.index()] = hash(question_key(&question.text)));

        let shape = tree.tree.preorder().map(|visit| match visit.node {
            Some(Node::Question(id)) => questions[id.index()],
            Some(Node::Leaf(leaf)) => sum(leaf.things().map(|id| things[id.index()])),
            None => 0,
        });
        // Weighing each question's hash lets the unlisted facts, which most things share, be added up once.
        let weigh = |(question, tally): (QuestionId, Tally)| {
            questions[question.index()].wrapping_mul(u64::from(tally.yes) << 16 | u64::from(tally.no))
        };
        let (mut unlisted, mut of_unlisted) = (Facts::default(), 0);
        let facts = tree.things().map(|(id, Thing { facts, .. })| {
            if !facts.has_unlisted_of(&unlisted) {
                unlisted = facts.only_unlisted();
                of_unlisted = sum(unlisted.iter().map(weigh));
            }
            let listed = facts
                .listed()
                .iter()
                .map(|&fact| weigh(fact).wrapping_sub(weigh((fact.0, unlisted.get(fact.0)))));
            hash((things[id.index()], sum(listed).wrapping_add(of_unlisted)))
        });
        let games = tree.games.iter().map(|game| hash(game.id));
        self.0.insert(hash((Vec::from_iter(shape), sum(facts), sum(games))))
    }
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

fn sum(hashes: impl Iterator<Item = u64>) -> u64 {
    hashes.fold(0, u64::wrapping_add)
}

/// The answers that lost a vote.
#[derive(Debug, Default)]
pub(super) struct Outvoted(pub HashSet<(ThingId, QuestionId, Branch)>);

impl Outvoted {
    /// Whether a path to a thing takes one of them.
    pub fn is_on(&self, thing: ThingId, steps: impl Iterator<Item = (QuestionId, Branch)>) -> bool {
        let mut steps = steps.take(LONGEST_WALK);
        !self.0.is_empty() && steps.any(|(question, branch)| self.0.contains(&(thing, question, branch)))
    }

    /// Has a thing guessed last where they lead to it, if the majority's answers find it elsewhere.
    pub fn guess_last(&self, tree: &mut KnowledgeTree, thing_limit: usize) {
        if self.0.is_empty() {
            return;
        }
        let mut last = HashSet::new();
        for (thing, spots) in (0..).map(ThingId).zip(spots(tree, thing_limit)) {
            let (lost, won): (Vec<_>, Vec<_>) = spots.into_iter().partition(|spot| {
                self.is_on(thing, steps_to(tree, tree.place_of(spot.leaf).unwrap_or(Place::Root)))
            });
            if won.iter().any(|spot| spot.is_in_reach()) {
                last.extend(lost.iter().map(|spot| (spot.leaf, thing)));
            }
        }
        for id in HashSet::<_>::from_iter(last.iter().map(|place| place.0)) {
            let Some(leaf) = tree.leaf_mut(id) else { continue };
            leaf.0.sort_by_key(|resident| last.contains(&(id, resident.thing)));
        }
    }
}
