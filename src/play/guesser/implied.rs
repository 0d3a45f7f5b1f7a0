//! Spotting questions that an earlier answer has settled, such as "Does it have fur?" after
//! "Is it a bird?".

use super::belief::Belief;
use super::model::Model;
use crate::knowledge::QuestionId;

/// A rule with no exceptions counts if chance alone would have made this many.
const EXPECTED_EXCEPTIONS: f32 = 5.0;

/// An answer is trusted while the things that share it have this much weight. Below that, the other
/// answers have put it in doubt, and a question that checks it is fair.
const TRUSTED: f32 = 0.5;

/// A thing is an exception to a rule if it would break it this often.
const POSSIBLY: f32 = 0.35;

/// What the trusted answers of a game imply.
pub struct Implications<'a> {
    model: &'a Model,
    agreements: &'a [u32],
    /// For each bit of the agreements, how many things share that answer, if it is trusted.
    support: [f32; 32],
}

impl<'a> Implications<'a> {
    pub fn new(model: &'a Model, belief: &'a Belief) -> Self {
        let (mut things, mut weights) = ([0.0; 32], [0.0; 32]);
        for (&(mut agreements), weight) in belief.agreements.iter().zip(&belief.weights) {
            while agreements != 0 {
                let bit = agreements.trailing_zeros() as usize;
                things[bit] += 1.0;
                weights[bit] += weight;
                agreements &= agreements - 1;
            }
        }
        let support = std::array::from_fn(|bit| if weights[bit] >= TRUSTED { things[bit] } else { 0.0 });
        Self { model, agreements: &belief.agreements, support }
    }

    /// Whether all the things that share some answer also agree on this question, and are too many
    /// for that to be chance.
    pub fn settle(&self, question: QuestionId) -> bool {
        let rules = |rate: f32| -> u32 {
            (0..32).map(|bit| u32::from(self.support[bit] * rate >= EXPECTED_EXCEPTIONS) << bit).sum()
        };
        let rate = self.model.patterns.rate(question);
        let (mut never_yes, mut never_no) = (rules(rate), rules(1.0 - rate));
        for (profile, &agreements) in self.model.profiles.iter().zip(self.agreements) {
            if never_yes | never_no == 0 {
                break;
            }
            if agreements & (never_yes | never_no) != 0 {
                let chance = self.model.estimate(profile, question).chance();
                never_yes &= if chance >= POSSIBLY { !agreements } else { !0 };
                never_no &= if 1.0 - chance >= POSSIBLY { !agreements } else { !0 };
            }
        }
        never_yes | never_no != 0
    }
}
