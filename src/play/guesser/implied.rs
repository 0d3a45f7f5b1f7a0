//! Spotting questions that an earlier answer has settled, such as "Does it have fur?" after
//! "Is it a bird?". They can only catch a slip, and they make the guesser look as if it had not listened.

use super::belief::Belief;
use super::kinds::holds_others_back;
use super::model::Model;
use crate::knowledge::QuestionId;

/// A pattern is a rule only if chance alone would have given it this many exceptions.
const EXPECTED_EXCEPTIONS: f32 = 7.0;

/// The share of those that a rule may really have. Mammals do not lay eggs, whatever the platypus does.
const TOLERANCE: f32 = 0.06;

/// A thing is an exception if it would break the rule this often.
const BREAKS: f32 = 0.55;

/// A question is fair after all once the exceptions have this much weight.
const SUSPECTED: f32 = 0.1;

/// It is also fair once the things that share the earlier answer have less weight than this, as the
/// other answers have then put that one in doubt.
const TRUSTED: f32 = 0.45;

/// A yes to a kind is held for longer: until the things against it weigh this many times those that
/// share it. The doubt is for another kind's question to settle, so those come back first.
const KIND_DOUBTED: f32 = 1.0;
const KIND_ABANDONED: f32 = 3.0;

/// The things that clearly share an answer, and those that clearly do not.
#[derive(Clone, Debug)]
pub struct Sides {
    pub sharers: ThingSet,
    pub dissenters: ThingSet,
    /// Whether the answer was a yes that settled what kind of thing it is.
    pub is_of_kind: bool,
}

/// Some things, as a bit for each id.
#[derive(Clone, Debug)]
pub struct ThingSet(Vec<u64>);

impl ThingSet {
    pub fn empty(thing_limit: usize) -> Self {
        Self(vec![0; thing_limit.div_ceil(64)])
    }

    pub fn insert_if(&mut self, thing: usize, belongs: bool) {
        self.0[thing / 64] |= u64::from(belongs) << (thing % 64);
    }

    fn count_shared(&self, other: &Self) -> f32 {
        self.0.iter().zip(&other.0).map(|(a, b)| (a & b).count_ones()).sum::<u32>() as f32
    }

    fn weigh_shared(&self, other: &Self, weights: &[f32]) -> f32 {
        let mut sum = 0.0;
        for ((a, b), weights) in self.0.iter().zip(&other.0).zip(weights.chunks(64)) {
            let mut bits = a & b;
            while bits != 0 {
                sum += weights[bits.trailing_zeros() as usize];
                bits &= bits - 1;
            }
        }
        sum
    }
}

/// Whether the things that share some earlier answer nearly all answer this question alike.
pub fn is_implied(model: &Model, belief: &Belief, question: QuestionId) -> bool {
    let [mut yes, mut no] = [(); 2].map(|()| ThingSet::empty(model.profiles.len()));
    let response = model.reliability.response(question);
    let mut share = 0.0;
    for (thing, estimate) in model.estimates(question).into_iter().enumerate() {
        share += belief.weights[thing] * estimate.share();
        // No rule can rest on things of which nobody was asked.
        let chance = response.chance(estimate.share());
        yes.insert_if(thing, !estimate.is_known() || chance >= BREAKS);
        no.insert_if(thing, !estimate.is_known() || 1.0 - chance >= BREAKS);
    }
    if model.kinds.settles(question) && holds_others_back(share) {
        return false;
    }
    let rules_out = |Sides { sharers, dissenters, is_of_kind }: &Sides, side: &ThingSet, rate: f32| {
        let [shared, dissent] =
            [sharers, dissenters].map(|things| things.weigh_shared(things, &belief.weights));
        let is_trusted = match (is_of_kind, model.kinds.settles(question)) {
            (false, _) => shared >= TRUSTED,
            (true, true) => dissent < KIND_DOUBTED * shared,
            (true, false) => dissent < KIND_ABANDONED * shared,
        };
        let expected = rate * sharers.count_shared(sharers);
        expected >= EXPECTED_EXCEPTIONS
            && sharers.count_shared(side) <= TOLERANCE * expected
            && sharers.weigh_shared(side, &belief.weights) < SUSPECTED
            && is_trusted
    };
    let rate = model.patterns.rate(question);
    belief.sides.iter().any(|sides| rules_out(sides, &yes, rate) || rules_out(sides, &no, 1.0 - rate))
}
