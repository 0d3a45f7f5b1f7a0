//! Choosing the places of a thing that a rebuild has to keep a way to.

use std::cmp::Reverse;

use crate::knowledge::reach::Spot;
use crate::knowledge::shape::seed::{Seed, Vote, Votes};
use crate::knowledge::{Facts, KnowledgeTree, Resident, Tally, ThingId};
use crate::tree::{NodeId, Place};

/// A thing with answers that must go on leading to it. They cover one whole path of the present
/// tree, so any two routes have votes on the question at which their paths part.
#[derive(Clone)]
pub(super) struct Path {
    /// The end of that path, and the thing's turn there.
    pub leaf: NodeId,
    pub behind: usize,
    pub seed: Seed,
}

/// What a rebuild keeps of one thing's places.
pub(super) struct Kept {
    pub routes: Vec<Path>,
    /// How many places go that some player could get to.
    pub dropped: usize,
}

/// Keeps every place that goes against no majority, so both sides of a tie. If those are all out
/// of reach, it also keeps the likeliest place that is not.
pub(super) fn keep(tree: &KnowledgeTree, thing: ThingId, spots: &[Spot], facts: &Facts, weight: u32) -> Kept {
    let mut rated: Vec<_> = spots.iter().map(|&spot| (Fit::of(tree, spot.leaf, facts), spot)).collect();
    rated.sort_by_key(|rated| Reverse(rated.0));
    let usual = rated.iter().take_while(|(fit, _)| fit.is_usual()).count();
    let (kept, others) = rated.split_at(usual);
    let mut kept = kept.to_vec();

    let majority_leaf = majority_leaf(tree, facts).filter(|_| kept.is_empty());
    if !kept.iter().any(|(_, spot)| spot.is_in_reach()) {
        kept.extend(others.iter().find(|(_, spot)| spot.is_in_reach()));
    }
    if kept.is_empty() && majority_leaf.is_none() {
        kept.extend(others.first());
    }
    let playable = |places: &[(Fit, Spot)]| places.iter().filter(|(fit, _)| fit.is_consistent).count();
    let dropped = playable(&rated) - playable(&kept);

    let weight = weight.div_ceil(kept.len().max(1) as u32);
    let route = |leaf, behind, insists, stays_in_reach| {
        let votes = votes(&answers_to(tree, leaf), facts);
        let resident = Resident { thing, witnessed: false };
        Path { leaf, behind, seed: Seed { resident, weight, insists, stays_in_reach, votes } }
    };
    // No player gets to the end of a path that contradicts itself, so that has no answers to insist on.
    let kept =
        kept.iter().map(|(fit, spot)| route(spot.leaf, spot.behind, fit.is_consistent, spot.is_in_reach()));
    Kept {
        routes: kept.chain(majority_leaf.map(|leaf| route(leaf, usize::MAX, true, false))).collect(),
        dropped,
    }
}

/// Whether most people's answers lead to one of these places within a game.
pub(super) fn is_usually_found(tree: &KnowledgeTree, spots: &[Spot], facts: &Facts) -> bool {
    spots.iter().any(|spot| spot.is_in_reach() && Fit::of(tree, spot.leaf, facts).is_usual())
}

/// The path's answers, and elsewhere the majority's. A tie is no vote, so nothing new hangs on one.
fn votes(path: &Facts, facts: &Facts) -> Votes {
    Votes::new(facts, path.iter().map(|step| step.0).collect(), &|question, known| match path
        .get(question)
        .lean()
        .filter(|&branch| known.lean() != Some(branch))
    {
        Some(branch) => Vote { question, branch: Some(branch), doubt: u8::MAX },
        None => Vote { branch: known.lean(), ..Vote::new(question, known) },
    })
}

/// The leaf that most people's answers lead to, if they settle every question on the way.
fn majority_leaf(tree: &KnowledgeTree, facts: &Facts) -> Option<NodeId> {
    let mut place = Place::Root;
    // A longer path repeats a question, and following each such path could take quadratic time.
    for _ in 0..=facts.len() {
        let id = tree.at(place)?;
        let Some(&question) = tree.question(id) else { return Some(id) };
        place = Place::Under(id, facts.get(question).lean()?);
    }
    None
}

fn answers_to(tree: &KnowledgeTree, leaf: NodeId) -> Facts {
    tree.ancestors(leaf).map(|step| (*step.question, Tally::from(step.branch))).collect()
}

/// How well a path suits a thing. Greater is better, and earlier fields matter more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// Whether it never takes both answers to one question.
    is_consistent: bool,
    /// Answers that go against what most people said.
    against: Reverse<usize>,
    /// How unlikely a player is to give all its answers, in thousandths of a bit. Each tally is
    /// softened by half an answer each way, so a short path beats a long one that one player took.
    surprise: Reverse<u64>,
}

impl Fit {
    fn of(tree: &KnowledgeTree, leaf: NodeId, facts: &Facts) -> Self {
        let mut fit = Self { is_consistent: true, against: Reverse(0), surprise: Reverse(0) };
        for (question, said) in answers_to(tree, leaf).iter() {
            let known = if said.yes > 0 { facts.get(question) } else { facts.get(question).opposite() };
            let one = f64::from(Tally::ONE);
            let chance = (f64::from(known.yes) + one / 2.0) / (f64::from(known.total()) + one);
            fit.is_consistent &= said.yes == 0 || said.no == 0;
            fit.against.0 += usize::from(known.no > known.yes);
            fit.surprise.0 += (-1000.0 * chance.log2()) as u64;
        }
        fit
    }

    fn is_usual(self) -> bool {
        self.is_consistent && self.against.0 == 0
    }
}
