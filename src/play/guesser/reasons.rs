//! The figures behind a question that the guesser asks, and behind those that came next.

use super::belief::Belief;
use super::choice::{is_closing, is_opening, shortlist};
use super::implied::is_implied;
use super::model::Model;
use crate::knowledge::{QuestionId, ThingId};
use crate::tree::information::bits;

/// What one reply would do.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reply {
    /// How likely it is.
    pub chance: f64,
    /// The entropy of the belief after it.
    pub bits_left: f64,
}

/// A question that could be asked now.
#[derive(Clone, Debug)]
pub struct Shortlisted {
    /// Which.
    pub question: QuestionId,
    /// Yes, no and "Don't know", worked out over every thing.
    pub replies: [Reply; 3],
    /// What the choice goes by, unless the question is off the shortlist.
    pub score: Option<f64>,
    /// Whether it is favoured for settling what kind of thing it is.
    pub settles_kind: bool,
}

/// Why a question is asked.
#[derive(Clone, Debug)]
pub struct Reasons {
    /// The question, then the best of the others.
    pub questions: Vec<Shortlisted>,
    /// The entropy of the belief.
    pub bits_left: f64,
    /// How many things have not been rejected.
    pub things: usize,
    /// Whether luck has a part in the scores.
    pub is_opening: bool,
    /// Whether the chance of winning counts for more than the scores.
    pub is_closing: bool,
}

pub fn reasons(model: &Model, belief: &Belief, seed: u64, asked: QuestionId, others: usize) -> Reasons {
    let listed = shortlist(model, belief, seed);
    let score = listed.iter().find(|entry| entry.0 == asked).map(|entry| entry.1);
    let rest = listed.iter().filter(|entry| entry.0 != asked && !is_implied(model, belief, entry.0));
    let rest = rest.take(others).map(|&(question, score)| (question, Some(score)));
    let questions = [(asked, score)].into_iter().chain(rest).map(|(question, score)| Shortlisted {
        question,
        replies: replies(model, belief, question),
        score: score.map(f64::from),
        settles_kind: model.kinds.settles(question),
    });
    Reasons {
        questions: questions.collect(),
        bits_left: bits(belief.weights.iter().copied().map(f64::from)),
        things: belief.weights.iter().filter(|&&weight| weight > 0.0).count(),
        is_opening: is_opening(&belief.turns),
        is_closing: is_closing(&belief.turns),
    }
}

fn replies(model: &Model, belief: &Belief, question: QuestionId) -> [Reply; 3] {
    let open = (0..).map(ThingId).zip(&belief.weights).filter(|entry| *entry.1 > 0.0);
    let shares = Vec::from_iter(open.map(|(thing, &weight)| belief.replies(model, thing, weight, question)));
    [0, 1, 2].map(|reply| {
        let weights = shares.iter().map(|shares| f64::from(shares[reply]));
        let chance: f64 = weights.clone().sum();
        Reply { chance, bits_left: if chance > 0.0 { bits(weights) / chance } else { 0.0 } }
    })
}
