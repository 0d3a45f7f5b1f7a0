//! Growing a tree from facts by information gain (ID3).

use std::collections::HashSet;
use std::mem::take;

use super::seed::Seed;
use crate::knowledge::reach::is_in_reach;
use crate::knowledge::{Knowledge, KnowledgeTree, Leaf, QuestionId, Resident, ThingId};
use crate::tree::information::bits;
use crate::tree::{Branch, Node, Place};

/// What a bit of disagreement among people costs, against a bit gained by an even split.
const DOUBT_COST: f64 = 0.4;

/// One question's votes within a group.
#[derive(Clone, Copy, Default)]
pub(super) struct Poll {
    /// The weight on each side.
    sides: [u64; 2],
    doubt: u64,
    /// How many of the voters insist.
    insisting: usize,
}

impl Poll {
    fn splits(&self) -> bool {
        self.sides[0] > 0 && self.sides[1] > 0
    }

    /// Bits gained, times the weight of the things that have an answer.
    pub fn gain(&self) -> f64 {
        bits(self.sides.into_iter().map(|weight| weight as f64)) - self.cost()
    }

    /// What disagreement takes off the gain.
    pub fn cost(&self) -> f64 {
        DOUBT_COST * self.doubt as f64 / 255.0
    }

    /// The question that gains most. The earliest wins a tie.
    pub fn best<'p>(polls: impl Iterator<Item = &'p (QuestionId, Self)>) -> Option<QuestionId> {
        let gains = polls.map(|(question, poll)| (poll.gain(), *question));
        gains.max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(&a.1))).map(|(_, question)| question)
    }
}

/// Things on their way to leaves at or below one place.
pub(super) struct Group {
    place: Place,
    pub seeds: Vec<Seed>,
    /// The questions that split the seeds.
    pub polls: Vec<(QuestionId, Poll)>,
}

impl Group {
    fn may_fail(&self) -> bool {
        self.seeds.iter().any(|seed| seed.stays_in_reach)
    }

    fn best_question(&self) -> Option<QuestionId> {
        if self.seeds.windows(2).all(|pair| pair[0].resident.thing == pair[1].resident.thing) {
            return None;
        }
        let insisting = self.seeds.iter().filter(|seed| seed.insists).count();
        Poll::best(self.polls.iter().filter(|(_, poll)| poll.insisting == insisting))
    }
}

/// Grows branches. It holds scratch space with an entry for each question, blank between uses.
pub(in crate::knowledge) struct Grower {
    polls: Vec<Poll>,
    is_open: Vec<bool>,
}

impl Grower {
    pub fn new(question_limit: usize) -> Self {
        Self { polls: vec![Poll::default(); question_limit], is_open: vec![false; question_limit] }
    }

    /// Replaces the leaf or gap at a place, which is `depth` questions down, with questions that split
    /// the seeds, heavier things nearer the top. Things that nothing tells apart share a leaf.
    ///
    /// Gives up, leaving the branch unfinished, as soon as a seed that must stay in reach does not.
    pub fn grow(&mut self, tree: &mut KnowledgeTree, place: Place, depth: usize, seeds: Vec<Seed>) -> bool {
        tree.clear(place);
        let mut pending = vec![(self.gather(tree, place, seeds), depth)];
        // Groups that cannot fail wait for the others, so that giving up wastes no work on them.
        let mut safe = Vec::new();
        'groups: while let Some((mut group, mut depth)) = pending.pop().or_else(|| safe.pop()) {
            while let Some(question) = group.best_question() {
                let id = tree.attach(group.place, Node::Question(question));
                depth += 1;
                if !is_in_reach(depth, 0) && group.may_fail() {
                    return false;
                }
                let smaller = self.divide(&mut group, question, |branch| Place::Under(id, branch));
                if smaller.may_fail() { &mut pending } else { &mut safe }.push((smaller, depth));
                if !pending.is_empty() && !group.may_fail() {
                    safe.push((group, depth));
                    continue 'groups;
                }
            }
            let mut seeds = group.seeds;
            seeds.sort_unstable_by_key(|seed| {
                (!seed.stays_in_reach, u32::MAX - seed.weight, seed.resident.thing)
            });
            if seeds.len() > 1 {
                let mut seen = HashSet::new();
                seeds.retain(|seed| seen.insert(seed.resident.thing));
            }
            if seeds
                .iter()
                .rposition(|seed| seed.stays_in_reach)
                .is_some_and(|last| !is_in_reach(depth, last))
            {
                return false;
            }
            tree.attach(group.place, Node::Leaf(Leaf(seeds.iter().map(|seed| seed.resident).collect())));
        }
        true
    }

    /// Counts a group's votes from nothing, leaving out the questions on the way to its place.
    pub(super) fn gather(&mut self, tree: &KnowledgeTree, place: Place, mut seeds: Vec<Seed>) -> Group {
        let mut asked = Vec::new();
        for vote in seeds.iter().flat_map(|seed| &seed.votes.listed) {
            if !std::mem::replace(&mut self.is_open[vote.question.index()], true) {
                asked.push(vote.question);
            }
        }
        if let Place::Under(parent, _) = place {
            for question in tree.ancestors(parent).map(|step| step.question).chain(tree.question(parent)) {
                self.is_open[question.index()] = false;
            }
        }
        self.count(&mut seeds, &asked);
        let polls = asked.into_iter().map(|question| (question, self.close(question)));
        Group { place, seeds, polls: polls.filter(|(_, poll)| poll.splits()).collect() }
    }

    /// Moves the smaller side of a question into a group of its own.
    ///
    /// Only that side is counted, and the larger keeps the difference. So a vote is counted a
    /// logarithmic number of times, however lopsided the tree must be.
    fn divide(&mut self, group: &mut Group, question: QuestionId, under: impl Fn(Branch) -> Place) -> Group {
        let mut seeds = Vec::from_iter(group.seeds.extract_if(.., |seed| seed.side(question) == Branch::Yes));
        let smaller_side = Branch::from(seeds.len() <= group.seeds.len());
        if smaller_side == Branch::No {
            std::mem::swap(&mut seeds, &mut group.seeds);
        }
        group.place = under(!smaller_side);

        let open = Vec::from_iter(group.polls.iter().map(|poll| poll.0));
        open.iter().for_each(|question| self.is_open[question.index()] = true);
        self.count(&mut seeds, &open);
        let mut polls = Vec::new();
        group.polls.retain_mut(|(question, rest)| {
            let part = self.close(*question);
            polls.extend(part.splits().then_some((*question, part)));
            rest.sides = [rest.sides[0] - part.sides[0], rest.sides[1] - part.sides[1]];
            rest.doubt -= part.doubt;
            rest.insisting -= part.insisting;
            rest.splits()
        });
        Group { place: under(smaller_side), seeds, polls }
    }

    /// Adds up the votes on those `questions` that are open, and drops the others.
    fn count(&mut self, seeds: &mut [Seed], questions: &[QuestionId]) {
        // Unlisted noes are counted for many seeds at once, and taken back where one lists a vote.
        for alike in seeds.chunk_by(|one, next| one.votes.noes == next.votes.noes) {
            let noes = alike[0].votes.noes;
            if noes == 0 {
                continue;
            }
            let weight: u64 = alike.iter().map(|seed| u64::from(seed.weight)).sum();
            let insisting = alike.iter().filter(|seed| seed.insists).count();
            for at in questions.iter().map(|it| it.index()).filter(|&at| at < noes && self.is_open[at]) {
                self.polls[at].sides[Branch::No as usize] += weight;
                self.polls[at].insisting += insisting;
            }
        }
        for seed in seeds {
            let (weight, insists, noes) =
                (u64::from(seed.weight), usize::from(seed.insists), seed.votes.noes);
            seed.votes.listed.retain(|vote| {
                let at = vote.question.index();
                let poll = &mut self.polls[at];
                if self.is_open[at] && at < noes {
                    poll.sides[Branch::No as usize] -= weight;
                    poll.insisting -= insists;
                }
                if let Some(branch) = vote.branch.filter(|_| self.is_open[at]) {
                    poll.sides[branch as usize] += weight;
                    poll.doubt += weight * u64::from(vote.doubt);
                    poll.insisting += insists;
                }
                self.is_open[at]
            });
        }
    }

    fn close(&mut self, question: QuestionId) -> Poll {
        self.is_open[question.index()] = false;
        take(&mut self.polls[question.index()])
    }
}

/// For each question, where things go that have no answer to it: to no, unless only the yes side
/// has a gap waiting for them.
fn fallback_sides(tree: &KnowledgeTree) -> Vec<Branch> {
    let mut has_gap = vec![[false; 2]; tree.id_limit()];
    for gap in tree.preorder().filter(|visit| visit.id.is_none()) {
        let mut place = gap.place;
        while let Place::Under(id, branch) = place
            && !std::mem::replace(&mut has_gap[id.index()][branch as usize], true)
        {
            place = tree.place_of(id).unwrap_or(Place::Root);
        }
    }
    has_gap.iter().map(|&[yes, no]| Branch::from(yes && !no)).collect()
}

impl Knowledge {
    /// Gives each of these things a leaf. They follow their facts down the tree, and where several
    /// end up together, or meet a thing that was there, questions grow between them.
    pub(in crate::knowledge) fn place_all(&mut self, things: &[ThingId]) {
        self.place_all_without(things, None);
    }

    /// Like [`Knowledge::place_all`], with one question that is not to be asked anywhere new.
    pub(in crate::knowledge) fn place_all_without(
        &mut self,
        things: &[ThingId],
        unwanted: Option<QuestionId>,
    ) {
        if things.is_empty() {
            return;
        }
        let evidence = self.evidence();
        let seed = |resident: Resident| {
            Seed::new(resident, evidence.popularity(resident.thing), &evidence.facts(resident.thing))
        };
        let mut plots: Vec<(Place, Vec<Seed>)> = Vec::new();
        let mut plot_under = vec![[None; 2]; self.tree.id_limit()];
        let mut plot_at_root = None;
        let fallbacks = fallback_sides(&self.tree);
        for &thing in things {
            let newcomer = seed(Resident { thing, witnessed: false });
            let mut place = Place::Root;
            while let Some((id, &question)) =
                self.tree.at(place).and_then(|id| Some((id, self.tree.question(id)?)))
            {
                place = Place::Under(id, newcomer.votes.on(question).unwrap_or(fallbacks[id.index()]));
            }
            let plot = match place {
                Place::Root => &mut plot_at_root,
                Place::Under(id, branch) => &mut plot_under[id.index()][branch as usize],
            };
            let plot = *plot.get_or_insert_with(|| {
                let leaf = self.tree.at(place).and_then(|id| self.tree.leaf(id));
                plots.push((place, leaf.into_iter().flat_map(|leaf| &leaf.0).copied().map(seed).collect()));
                plots.len() - 1
            });
            plots[plot].1.push(newcomer);
        }
        let mut grower = Grower::new(self.question_limit());
        for (place, mut seeds) in plots {
            if let Some(unwanted) = unwanted {
                seeds.iter_mut().for_each(|seed| seed.votes.listed.retain(|vote| vote.question != unwanted));
            }
            grower.grow(&mut self.tree, place, 0, seeds);
        }
    }
}
