//! Which further question would teach the most about a thing, once its game is over.

use super::belief::Belief;
use super::gain::gains;
use super::model::Model;
use super::ranking::top;
use super::tune;
use crate::knowledge::{Facts, QuestionId, Tally, ThingId};
use crate::play::{Prompt, Turn};

/// The question that best parts the thing from those that it would be taken for, and of which
/// little is `known`. `belief` holds the game's answers.
pub fn follow_up(model: &Model, opening: &Belief, belief: &Belief, thing: ThingId, known: &Facts) -> Option<QuestionId> {
    let mut rivals = belief.clone();
    rivals.widen_without(thing, tune!("WIDEN", 0.5));
    let mut scored = gains(model, &rivals, 0.5);
    model.kinds.order(&mut scored, &belief.turns);
    let mut general = vec![0.0; model.question_limit()];
    gains(model, opening, 0.5).into_iter().for_each(|it| general[it.question.index()] = it.gain);
    let is_asked = |question| belief.turns.iter().any(|turn: &Turn| turn.prompt == Prompt::Ask(question));
    let worth = scored.into_iter().filter(|it| !is_asked(it.question)).map(|it| {
        let answers = known.get(it.question).total() as f32 / f32::from(Tally::ONE);
        let gain = it.gain + tune!("GENERAL", 0.0) * general[it.question.index()];
        (it.question, gain * model.reliability.answerable(it.question) / (1.0 + tune!("OLD", 1.0) * answers))
    });
    top(worth.filter(|entry| entry.1 > 0.0), 1).pop().map(|entry| entry.0)
}
