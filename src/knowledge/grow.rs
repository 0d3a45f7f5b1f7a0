//! Growing a tree from facts by information gain (ID3).

use std::collections::BTreeMap;

use super::{Facts, Knowledge, KnowledgeTree, Leaf, QuestionId, Resident, ThingId};
use crate::tree::{Branch, Node, Place, Unfinished};

/// What a bit of disagreement among people costs, against a bit gained by an even split.
const DOUBT_COST: f64 = 0.4;

/// A thing to place.
struct Seed {
    resident: Resident,
    weight: u32,
    /// In order of question. Questions that can no longer split the thing's group get dropped.
    votes: Vec<Vote>,
}

#[derive(Clone, Copy)]
struct Vote {
    question: QuestionId,
    branch: Branch,
    /// From 0, when everyone agreed, to 255, when people split evenly.
    doubt: u8,
}

impl Seed {
    fn new(resident: Resident, weight: u32, facts: &Facts) -> Self {
        let votes = facts.iter().filter_map(|(question, tally)| {
            let share = tally.share()?;
            let doubt = (4.0 * share * (1.0 - share) * 255.0) as u8;
            Some(Vote { question, branch: (share > 0.5).into(), doubt })
        });
        Self { resident, weight, votes: votes.collect() }
    }

    /// Most things answer most questions with no, so that is where the unknown go.
    fn side(&self, question: QuestionId) -> Branch {
        self.votes
            .binary_search_by_key(&question, |vote| vote.question)
            .map_or(Branch::No, |at| self.votes[at].branch)
    }
}

/// One question's votes within a group, by weight.
#[derive(Clone, Copy, Default)]
struct Poll {
    sides: [i64; 2],
    doubt: i64,
}

impl Poll {
    fn count(&mut self, vote: Vote, weight: i64) {
        self.sides[vote.branch as usize] += weight;
        self.doubt += weight * i64::from(vote.doubt);
    }

    fn splits(&self) -> bool {
        self.sides.iter().all(|&weight| weight > 0)
    }

    /// Bits gained, times the weight of the things that have an answer.
    fn gain(&self) -> f64 {
        let [yes, no] = self.sides.map(|weight| weight as f64);
        let split = -yes * (yes / (yes + no)).log2() - no * (no / (yes + no)).log2();
        split - DOUBT_COST * self.doubt as f64 / 255.0
    }
}

impl Knowledge {
    /// Gives each of these things a leaf. They follow their facts down the tree, and where several
    /// end up together, or meet a thing that was there, questions grow between them.
    pub(super) fn place_all(&mut self, things: &[ThingId]) {
        if things.is_empty() {
            return;
        }
        let evidence = self.evidence();
        let seed = |resident: Resident| {
            Seed::new(resident, evidence.popularity(resident.thing), &evidence.facts(resident.thing))
        };
        let mut groups = BTreeMap::new();
        for &thing in things {
            let newcomer = seed(Resident { thing, witnessed: false });
            let place = match self.tree.walk(|&question| newcomer.side(question) == Branch::Yes) {
                Ok(reached) => self.tree.place_of(reached.id).unwrap_or(Place::Root),
                Err(Unfinished(place)) => place,
            };
            let residents =
                self.tree.at(place).and_then(|id| self.tree.leaf(id)).into_iter().flat_map(|leaf| &leaf.0);
            groups
                .entry(place)
                .or_insert_with(|| residents.copied().map(seed).collect::<Vec<_>>())
                .push(newcomer);
        }
        let question_limit = self.question_limit();
        grow(&mut self.tree, groups.into_iter().collect(), question_limit);
    }
}

/// Replaces the leaf or gap at each place with questions that split its group, heavier things
/// nearer the top. Things that nothing tells apart share a leaf, heaviest first.
///
/// After each split the larger side keeps the polls, less the smaller side's votes. So a vote is
/// counted a logarithmic number of times, however lopsided the tree must be.
fn grow(tree: &mut KnowledgeTree, mut pending: Vec<(Place, Vec<Seed>)>, question_limit: usize) {
    let mut polls = vec![Poll::default(); question_limit];
    while let Some((mut place, mut group)) = pending.pop() {
        tree.clear(place);
        let polled = open_polls(&mut polls, &group);
        let mut open = polled.clone();
        while let Some(question) = best_question(&polls, &mut open) {
            let id = tree.attach(place, Node::Question(question));
            let (yes, no): (Vec<_>, Vec<_>) =
                group.into_iter().partition(|seed| seed.side(question) == Branch::Yes);
            let (larger_side, larger, mut smaller) =
                if yes.len() > no.len() { (Branch::Yes, yes, no) } else { (Branch::No, no, yes) };
            withdraw(&mut polls, &mut smaller);
            pending.push((Place::Under(id, !larger_side), smaller));
            (place, group) = (Place::Under(id, larger_side), larger);
        }
        for question in polled {
            polls[question.index()] = Poll::default();
        }
        group.sort_unstable_by_key(|seed| (u32::MAX - seed.weight, seed.resident.thing));
        tree.attach(place, Node::Leaf(Leaf(group.iter().map(|seed| seed.resident).collect())));
    }
}

/// Counts a group's votes, and lists the questions that got any.
fn open_polls(polls: &mut [Poll], group: &[Seed]) -> Vec<QuestionId> {
    let mut polled = Vec::new();
    for seed in group.iter().filter(|_| group.len() > 1) {
        for &vote in &seed.votes {
            let poll = &mut polls[vote.question.index()];
            if poll.sides == [0, 0] {
                polled.push(vote.question);
            }
            poll.count(vote, seed.weight.into());
        }
    }
    polled
}

fn best_question(polls: &[Poll], open: &mut Vec<QuestionId>) -> Option<QuestionId> {
    open.retain(|question| polls[question.index()].splits());
    let gains = open.iter().map(|&question| (polls[question.index()].gain(), question));
    gains.max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(&a.1))).map(|(_, question)| question)
}

fn withdraw(polls: &mut [Poll], leaving: &mut [Seed]) {
    for seed in &mut *leaving {
        seed.votes.retain(|vote| polls[vote.question.index()].splits());
    }
    for seed in leaving {
        for &vote in &seed.votes {
            polls[vote.question.index()].count(vote, -i64::from(seed.weight));
        }
    }
}
