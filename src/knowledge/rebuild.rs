//! Regrowing a guessing tree from all that is known.
//!
//! In a taught tree most answers are unknown, and a thing put under a question that nobody has
//! answered for it would be lost to half the players of Classic. So a question is asked only where
//! every thing still in play has an answer to it: a known one, or the one that leads to it today.

use std::cmp::Reverse;
use std::fmt;

use super::grow::{Seed, Vote, grow};
use super::wording::grouped;
use super::{Evidence, Facts, Kind, Knowledge, KnowledgeTree, Resident, Tally, ThingId, limits};
use crate::tree::{Node, NodeId, Place};

/// The most answers that all paths together may hold, since each becomes a stated fact.
const MOST_STEPS: usize = 10_000_000;

/// A number with two decimal places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hundredths(pub usize);

impl fmt::Display for Hundredths {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}.{:02}", grouped(self.0 / 100), self.0 % 100)
    }
}

/// How long Classic takes to get to a thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Depths {
    /// Turns before the right guess, with popular things counting for more. Where things share a
    /// leaf, each wrong guess on the way is a turn.
    pub mean: Hundredths,
    /// Questions on the longest path.
    pub deepest: usize,
}

/// A better shape for the same knowledge. Apply it with [`Edit::Replace`](super::Edit::Replace).
#[derive(Clone, Debug)]
pub struct Rebuilt {
    /// The depths as they are.
    pub before: Depths,
    /// The depths as they would be.
    pub after: Depths,
    /// Every thing, fact and game, with the new shape.
    pub knowledge: Knowledge,
}

/// Why a tree is left as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RebuildError {
    /// The order of a guide's questions is its author's.
    #[error("a guide is followed exactly as it was written, so it cannot be rebuilt")]
    Guide,
    /// The new shape would save less than 1% of the turns, which is not worth the room that it takes.
    #[error("with what is known so far, rebuilding would not make games shorter by enough to notice")]
    NoBetter,
    /// Keeping what every path says would take too much room.
    #[error("this tree is too big or too deep to rebuild: its paths hold too many answers to keep as facts")]
    TooDeep,
}

/// A leaf at which a thing stands.
#[derive(Clone, Copy)]
struct Stand {
    leaf: NodeId,
    depth: usize,
    /// How many things are guessed first at this leaf.
    behind: usize,
}

impl Knowledge {
    /// How long Classic takes with the tree as it is.
    pub fn depths(&self) -> Depths {
        let evidence = self.evidence();
        let (mut turns, mut weight) = (0.0, 0.0);
        for (id, stands) in (0..).zip(self.stands()).filter(|(_, stands)| !stands.is_empty()) {
            let popularity = f64::from(evidence.popularity(ThingId(id)));
            let total: f64 = stands.iter().map(|stand| (stand.depth + stand.behind) as f64).sum();
            turns += popularity * total / stands.len() as f64;
            weight += popularity;
        }
        let mean = Hundredths((100.0 * turns / weight.max(1.0)).round() as usize);
        Depths { mean, deepest: self.tree.depth() }
    }

    /// Regrows the tree by information gain, with each thing in one place and popular things
    /// nearer the top. What the old paths said is kept as stated facts.
    pub fn rebuild(&self) -> Result<Rebuilt, RebuildError> {
        if self.kind == Kind::Guide {
            return Err(RebuildError::Guide);
        }
        let stands = self.stands();
        if self.knows_only_its_shape(&stands) {
            return Err(RebuildError::NoBetter);
        }
        let steps = stands.iter().flatten().fold(0, |steps, stand| stand.depth.saturating_add(steps));
        if steps > MOST_STEPS {
            return Err(RebuildError::TooDeep);
        }

        let evidence = self.evidence();
        let seeds = self.things().map(|(id, _)| self.seed(id, &stands[id.index()], &evidence)).collect();
        let mut knowledge = self.clone();
        knowledge.tree = KnowledgeTree::new();
        grow(&mut knowledge.tree, vec![(Place::Root, seeds)], self.question_limit());

        let mut facts: usize = self.games.iter().map(|game| game.answers.len()).sum();
        for (id, _) in self.things() {
            let Some(thing) = knowledge.things.get_mut(id.0) else { continue };
            thing.facts = evidence.taught(id);
            thing.popularity = thing.popularity.saturating_add(evidence.witnessed_at(id).len() as u32);
            facts += thing.facts.len();
        }
        let (before, after) = (self.depths(), knowledge.depths());
        if before.mean.0.saturating_sub(after.mean.0) < before.mean.0.div_ceil(100).max(1) {
            Err(RebuildError::NoBetter)
        } else if facts > limits::FACTS {
            Err(RebuildError::TooDeep)
        } else {
            Ok(Rebuilt { before, after, knowledge })
        }
    }

    /// Where each thing stands, by [`ThingId::index`].
    fn stands(&self) -> Vec<Vec<Stand>> {
        let mut stands = vec![Vec::new(); self.thing_limit()];
        for visit in self.tree.preorder() {
            let (Some(leaf), Some(Node::Leaf(things))) = (visit.id, visit.node) else { continue };
            for (behind, thing) in things.things().enumerate() {
                stands[thing.index()].push(Stand { leaf, depth: visit.depth, behind });
            }
        }
        stands
    }

    /// Whether each question is known only for the things below its one place, so that regrowing
    /// could give nothing but the same tree. This spares a long chain its quadratic paths.
    fn knows_only_its_shape(&self, stands: &[Vec<Stand>]) -> bool {
        let mut asked = vec![false; self.question_limit()];
        let is_plain = self.tree.preorder().all(|visit| match visit.node {
            Some(Node::Question(question)) => !std::mem::replace(&mut asked[question.index()], true),
            Some(Node::Leaf(leaf)) => leaf.0.len() == 1,
            None => false,
        });
        self.things().next().is_none()
            || is_plain
                && self.games.is_empty()
                && self.things().all(|(id, thing)| thing.facts.is_empty() && stands[id.index()].len() == 1)
    }

    /// A thing's votes, which cover one whole path of the present tree. Any two things then have
    /// votes on the question at which their paths part, so there is always one to ask.
    fn seed(&self, thing: ThingId, stands: &[Stand], evidence: &Evidence) -> Seed {
        let facts = evidence.facts(thing);
        let mut seed = Seed::new(Resident { thing, witnessed: false }, evidence.popularity(thing), &facts);
        seed.insists = true;
        if self.settles_a_path(&facts) {
            return seed;
        }
        let paths = stands.iter().map(|stand| self.answers_to(stand.leaf));
        let Some((fit, home)) = paths.map(|path| (Fit::of(&path, &facts), path)).max_by_key(|rated| rated.0)
        else {
            return seed;
        };
        // No player gets to the end of a path that contradicts itself, so that is no way in to keep.
        seed.insists = fit.is_consistent;
        let votes = facts.iter().chain(home.iter()).collect::<Facts>();
        let votes = votes.iter().map(|(question, _)| {
            let known = facts.get(question);
            match home.get(question).lean().filter(|&branch| known.lean() != Some(branch)) {
                Some(branch) => Vote { question, branch, doubt: u8::MAX },
                None => Vote::new(question, known),
            }
        });
        seed.votes = votes.collect();
        seed
    }

    /// Whether the facts answer every question from the root to some leaf.
    fn settles_a_path(&self, facts: &Facts) -> bool {
        let mut place = Place::Root;
        // A longer path repeats a question, and following each such path could take quadratic time.
        for _ in 0..=facts.len() {
            let Some(id) = self.tree.at(place) else { return false };
            let Some(&question) = self.tree.question(id) else { return true };
            let Some(branch) = facts.get(question).lean() else { return false };
            place = Place::Under(id, branch);
        }
        false
    }

    fn answers_to(&self, leaf: NodeId) -> Facts {
        self.tree.ancestors(leaf).map(|step| (*step.question, Tally::from(step.branch))).collect()
    }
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
    fn of(path: &Facts, facts: &Facts) -> Self {
        let mut fit = Self { is_consistent: true, against: Reverse(0), surprise: Reverse(0) };
        for (question, said) in path.iter() {
            let known = if said.yes > 0 { facts.get(question) } else { facts.get(question).opposite() };
            let one = f64::from(Tally::ONE);
            let chance = (f64::from(known.yes) + one / 2.0) / (f64::from(known.total()) + one);
            fit.is_consistent &= said.yes == 0 || said.no == 0;
            fit.against.0 += usize::from(known.no > known.yes);
            fit.surprise.0 += (-1000.0 * chance.log2()) as u64;
        }
        fit
    }
}
