//! The figures by which a question of the tree would be chosen today, and those of its runners-up.

use super::grow::{Grower, Poll};
use super::seed::Seed;
use crate::knowledge::{Facts, Knowledge, QuestionId, Resident};
use crate::tree::{Branch, NodeId, Place};

/// The most answers that are gathered from paths. A long chain has a quadratic number of them.
const MOST_STEPS: usize = 300_000;

/// How one question divides the things under a place.
pub struct Weighed {
    pub question: QuestionId,
    /// The popularity of each thing that says yes, and of each that says no.
    pub sides: [Vec<u64>; 2],
    /// The bits that people's disagreement costs it.
    pub cost: f64,
    /// What growing goes by: its gain, times the share of the weight that has an answer, less the cost.
    pub score: f64,
}

/// The questions that could be asked at one place.
pub struct Weighing {
    /// The one that is asked, then the best of the others.
    pub questions: Vec<Weighed>,
    /// How many different things are under the place, and their popularity in all.
    pub things: usize,
    pub weight: u64,
    /// Whether the paths were too long to read, so that no other question was tried.
    pub is_too_deep: bool,
}

impl Knowledge {
    /// Weighs the question at a node against so many `others`, unless the node holds none.
    pub(crate) fn weigh(&self, id: NodeId, others: usize) -> Option<Weighing> {
        let (&asked, place) = (self.tree.question(id)?, self.tree.place_of(id)?);
        let mut sides = vec![None; self.thing_limit()];
        for branch in Branch::BOTH {
            let below = self.tree.preorder_from(Place::Under(id, branch));
            for leaf in below.filter_map(|visit| self.tree.leaf(visit.id?)) {
                leaf.things().for_each(|thing| sides[thing.index()] = Some(branch));
            }
        }
        let is_evidence = |it: &&Resident| it.witnessed && sides[it.thing.index()].is_some();
        let steps = self.tree.preorder().filter_map(|visit| {
            Some(visit.depth * self.tree.leaf(visit.id?)?.0.iter().filter(is_evidence).count())
        });
        let is_too_deep = steps.fold(0, usize::saturating_add) > MOST_STEPS;

        let evidence = self.evidence();
        let seeds = self.things().filter_map(|(thing, _)| {
            let side = sides[thing.index()]?;
            let facts =
                if is_too_deep { Facts::from_iter([(asked, side.into())]) } else { evidence.facts(thing) };
            Some(Seed::new(Resident { thing, witnessed: false }, evidence.popularity(thing), &facts))
        });
        let mut group = Grower::new(self.question_limit()).gather(&self.tree, place, seeds.collect());
        let weight: u64 = group.seeds.iter().map(|seed| u64::from(seed.weight)).sum();

        let weighed = |question, poll: Poll| {
            let mut sides = [Vec::new(), Vec::new()];
            for seed in &group.seeds {
                if let Some(branch) = seed.votes.on(question) {
                    sides[branch as usize].push(u64::from(seed.weight));
                }
            }
            let all = weight.max(1) as f64;
            Weighed { question, sides, cost: poll.cost() / all, score: poll.gain() / all }
        };
        let own = group.polls.iter().position(|poll| poll.0 == asked).map(|at| group.polls.swap_remove(at).1);
        let mut questions = vec![weighed(asked, own.unwrap_or_default())];
        for _ in 0..others {
            let Some(best) = Poll::best(group.polls.iter()) else { break };
            let at = group.polls.iter().position(|poll| poll.0 == best)?;
            questions.push(weighed(best, group.polls.swap_remove(at).1));
        }
        Some(Weighing { questions, things: group.seeds.len(), weight, is_too_deep })
    }
}
