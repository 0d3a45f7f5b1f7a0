//! Which further question would teach the most about a thing, once its game is over.

use super::belief::Belief;
use super::choice::SHORTLIST;
use super::gain::{Scored, gains};
use super::implied::is_implied;
use super::model::Model;
use super::ranking::top;
use crate::knowledge::{Facts, QuestionId, Tally, ThingId};
use crate::play::Prompt;

/// The next player will answer somewhat differently, so the game's answers count only this much.
const TRUST: f32 = 0.35;

/// The question that best parts the thing from those that it would be taken for, and on which
/// little is `known` of it. `belief` holds the game's answers.
pub fn follow_up(model: &Model, belief: &Belief, thing: ThingId, known: &Facts) -> Option<QuestionId> {
    let mut scored = gains(model, belief, 0.5);
    model.kinds.order(&mut scored, &belief.turns);
    let mut is_apt = vec![model.kinds.is_empty(); model.question_limit()];
    scored.iter().for_each(|it| is_apt[it.question.index()] = true);

    let is_open = |it: &Scored| {
        is_apt[it.question.index()] && belief.turns.iter().all(|turn| turn.prompt != Prompt::Ask(it.question))
    };
    let worth = |Scored { question, gain, .. }| {
        let answers = known.get(question).total() as f32 / f32::from(Tally::ONE);
        (question, gain * model.reliability.answerable(question) / (1.0 + answers))
    };
    let open = gains(model, &belief.rivals_of(thing, TRUST), 0.5).into_iter().filter(is_open).map(worth);
    let mut best = top(open.filter(|entry| entry.1 > 0.0), SHORTLIST).into_iter().map(|entry| entry.0);
    best.find(|&question| !is_implied(model, belief, question))
}
