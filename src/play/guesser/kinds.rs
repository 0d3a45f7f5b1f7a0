//! Asking in a human order: what kind of thing it is first, and then what applies to that kind.

use super::gain::Scored;
use crate::knowledge::{Knowledge, QuestionId};
use crate::play::{Prompt, Turn};
use crate::tree::Branch;

/// A kind is established while it has this share of the belief: once the player has said yes to it,
/// once they did not know, once they have said no, and before it is asked.
const CONFIRMED: f32 = 0.3;
const UNDECIDED: f32 = 0.5;
const DENIED: f32 = 0.75;
const INFERRED: f32 = 0.82;

/// A kind with this share is worth settling for the sake of the questions that wait for it.
const LIKELY: f32 = 0.5;

/// How much a question that settles a kind is preferred to one that tells as much.
const KIND_FIRST: f32 = 1.15;

/// Only this many kinds are waited for, so that a file in which every question is one is still quick.
const MOST_KINDS: usize = 256;

/// Whether a kind with this share of the belief is likely, and yet its questions wait until it is asked.
pub fn holds_others_back(share: f32) -> bool {
    (LIKELY..INFERRED).contains(&share)
}

/// Which questions settle a kind, and which wait for one.
#[derive(Clone, Debug, Default)]
pub struct Kinds {
    /// By question id.
    settles: Vec<bool>,
    /// By question id, the question that settles the kind which it needs.
    needs: Vec<Option<QuestionId>>,
}

impl Kinds {
    pub fn new(knowledge: &Knowledge) -> Self {
        let settlers: Vec<_> =
            knowledge.questions().filter(|(_, it)| !it.traits.settles.is_empty()).collect();
        let limit = if settlers.is_empty() { 0 } else { knowledge.question_limit() };
        let mut kinds = Self { settles: vec![false; limit], needs: vec![None; limit] };
        for (id, question) in knowledge.questions().take_while(|_| limit > 0) {
            let settler =
                settlers.iter().take(MOST_KINDS).find(|it| it.1.traits.settles == question.traits.needs);
            kinds.settles[id.index()] = !question.traits.settles.is_empty();
            kinds.needs[id.index()] = settler.map(|it| it.0);
        }
        kinds
    }

    /// Drops the questions whose kind is not established, and favours those that settle one.
    pub fn order(&self, scored: &mut Vec<Scored>, turns: &[Turn]) {
        if self.is_empty() {
            return;
        }
        let mut shares = vec![0.0; self.settles.len()];
        for it in scored.iter().filter(|it| self.settles(it.question)) {
            shares[it.question.index()] = it.share;
        }
        let is_established = |kind: QuestionId| {
            let said = turns.iter().find(|turn| turn.prompt == Prompt::Ask(kind));
            let needed = match said.map(|turn| turn.answer.lean()) {
                Some(Some(Branch::Yes)) => CONFIRMED,
                Some(None) => UNDECIDED,
                Some(Some(Branch::No)) => DENIED,
                None => INFERRED,
            };
            shares[kind.index()] >= needed
        };
        let mut waiting = vec![0.0_f32; self.settles.len()];
        scored.retain(|it| {
            let awaited = self.needed_by(it.question).filter(|&kind| !is_established(kind));
            awaited.inspect(|kind| waiting[kind.index()] = waiting[kind.index()].max(it.gain)).is_none()
        });
        for it in scored.iter_mut().filter(|it| self.settles(it.question)) {
            let unlocked = if it.share >= LIKELY { waiting[it.question.index()] } else { 0.0 };
            it.gain = unlocked.max(it.gain * KIND_FIRST);
        }
    }

    /// Whether no question settles a kind.
    pub fn is_empty(&self) -> bool {
        self.settles.is_empty()
    }

    /// The question that settles the kind which this one needs.
    pub fn needed_by(&self, question: QuestionId) -> Option<QuestionId> {
        self.needs.get(question.index()).copied().flatten()
    }

    pub fn settles(&self, question: QuestionId) -> bool {
        self.settles.get(question.index()) == Some(&true)
    }
}
