//! A thing on its way to a place, with the side of each question on which it belongs.

use crate::knowledge::parts::facts::in_order;
use crate::knowledge::{Facts, QuestionId, Resident, Tally};
use crate::tree::Branch;

/// A thing to place. One thing may have several seeds.
#[derive(Clone)]
pub(in crate::knowledge) struct Seed {
    pub resident: Resident,
    pub weight: u32,
    /// Whether the thing may only be put under questions that it has a vote on.
    pub insists: bool,
    /// Whether Classic must be able to get to it in one game.
    pub stays_in_reach: bool,
    pub votes: Votes,
}

/// A thing's votes on all questions.
#[derive(Clone)]
pub(in crate::knowledge) struct Votes {
    /// In order of question. Questions that can no longer split the thing's group get dropped.
    pub(super) listed: Vec<Vote>,
    /// How many of the first questions get a firm no unless they are listed.
    pub(super) noes: usize,
}

/// The side of a question on which a thing belongs.
#[derive(Clone, Copy)]
pub(in crate::knowledge) struct Vote {
    pub question: QuestionId,
    /// `None` if it has no side.
    pub branch: Option<Branch>,
    /// From 0, when everyone agreed, to 255, when people split evenly or nobody said.
    pub doubt: u8,
}

impl Vote {
    pub fn new(question: QuestionId, tally: Tally) -> Self {
        let doubt = match (f32::from(tally.yes), f32::from(tally.no)) {
            _ if tally.yes == 0 || tally.no == 0 => 0,
            (yes, no) => (4.0 * 255.0 * yes * no / ((yes + no) * (yes + no))) as u8,
        };
        Self { question, branch: (tally.total() > 0).then(|| (tally.yes > tally.no).into()), doubt }
    }
}

impl Votes {
    /// A firm no for each fact that is an unlisted no. Any other fact, and each of `more`, is put to `vote`.
    pub fn new(facts: &Facts, mut more: Vec<QuestionId>, vote: &dyn Fn(QuestionId, Tally) -> Vote) -> Self {
        let (count, usual) = facts.unlisted();
        let noes = if usual.yes == 0 && facts.gaps().len() <= count / 2 { count } else { 0 };
        // The usual case for a built-in thing, which needs no sorting or looking up.
        if noes > 0 && more.is_empty() && facts.gaps().is_empty() {
            return Self { listed: facts.listed().iter().map(|fact| vote(fact.0, fact.1)).collect(), noes };
        }
        match noes {
            0 => more.extend(facts.iter().map(|fact| fact.0)),
            _ => more.extend(facts.listed().iter().map(|fact| &fact.0).chain(facts.gaps())),
        }
        Self {
            listed: in_order(more).into_iter().map(|question| vote(question, facts.get(question))).collect(),
            noes,
        }
    }

    pub(super) fn on(&self, question: QuestionId) -> Option<Branch> {
        match self.listed.binary_search_by_key(&question, |vote| vote.question) {
            Ok(at) => self.listed[at].branch,
            Err(_) => (question.index() < self.noes).then_some(Branch::No),
        }
    }
}

impl Seed {
    pub(super) fn new(resident: Resident, weight: u32, facts: &Facts) -> Self {
        let votes = Votes::new(facts, Vec::new(), &Vote::new);
        // A witnessed path is evidence, so it must not gain an answer that nobody gave.
        Self { resident, weight, insists: resident.witnessed, stays_in_reach: false, votes }
    }

    /// Most things answer most questions with no, so that is where the unknown go.
    pub(super) fn side(&self, question: QuestionId) -> Branch {
        self.votes.on(question).unwrap_or(Branch::No)
    }
}
