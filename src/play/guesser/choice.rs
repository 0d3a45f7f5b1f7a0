//! Choosing the next move: which question, or whether to guess.

use fastrand::Rng;

use super::belief::Belief;
use super::gain::{Scored, gains};
use super::implied::is_implied;
use super::lanes::doubt;
use super::model::Model;
use super::ranking::top;
use crate::knowledge::{QuestionId, ThingId};
use crate::play::{GUESSES, Prompt, TURNS, Turn};

/// A favourite this likely is guessed at once.
const SURE: f32 = 0.85;

/// The same for the last guess, which ends the game if it is wrong.
const SURE_OF_LAST: f32 = 0.97;

/// A favourite this likely is guessed unless a question tells [`WORTH_A_TURN`] of what the guess would.
const LIKELY: f32 = 0.5;
const WORTH_A_TURN: f32 = 0.25;

/// Nobody minds this many questions, so until then any that suits the favourite is worth its turn.
const PATIENCE: usize = 6;

/// One that nobody has answered about it comes from another branch of a small tree, and a favourite
/// only this likely is enough to pass it over.
const PLAUSIBLE: f32 = 0.3;

/// A question that tells fewer bits than this is never asked.
const USELESS: f32 = 0.01;

/// After conceding, the most questions between one guess and the next.
const OVERTIME_QUESTIONS: usize = 4;

/// How many of the most telling questions are considered.
pub const SHORTLIST: usize = 32;

/// In the first turns, a question's gain is raised at random by up to this share.
const VARIETY: f32 = 0.15;
const OPENING_TURNS: usize = 2;

/// The last few questions are chosen, from a few, for how often the remaining guesses would then win.
const CLOSING_TURNS: usize = 3;
const CLOSING_QUESTIONS: usize = 8;
const CLOSING_THINGS: usize = 24;

/// What a bit of gain is worth then, against a win.
const CLOSING_GAIN: f32 = 0.2;

/// The next move, unless every thing has been rejected.
pub fn choose(model: &Model, belief: &Belief, seed: u64) -> Option<Prompt> {
    let &(favourite, weight) = belief.leaders(1).first()?;
    let question = question_worth_asking(model, belief, seed, favourite, weight);
    Some(question.map_or(Prompt::Guess(favourite), Prompt::Ask))
}

fn question_worth_asking(
    model: &Model,
    belief: &Belief,
    seed: u64,
    favourite: ThingId,
    weight: f32,
) -> Option<QuestionId> {
    let (turns, guesses) = allowance(&belief.turns);
    if turns == 1 || weight >= if guesses > 1 { SURE } else { SURE_OF_LAST } {
        return None;
    }
    let mut apt =
        shortlist(model, belief, seed).into_iter().filter(|entry| !is_implied(model, belief, entry.0));
    let (best, most) = apt.next()?;

    let suits_favourite = model.estimate(favourite.index(), best).is_known();
    let is_guessable = if belief.turns.len() < PATIENCE {
        weight >= PLAUSIBLE && !suits_favourite
    } else {
        weight >= LIKELY
    };
    if is_guessable && guesses > 1 && most < WORTH_A_TURN * doubt(weight) {
        return None;
    }
    if !is_closing(&belief.turns) {
        return Some(best);
    }

    // Each further question will bring about half as many things again within reach of the guesses.
    let reach = guesses.min(turns - 1) + (turns - 1).saturating_sub(guesses) * guesses / 2;
    let leaders = belief.leaders(CLOSING_THINGS);
    let contenders = [(best, most)].into_iter().chain(apt.take_while(|entry| entry.1 >= 0.5 * most));
    let scored = contenders.take(CLOSING_QUESTIONS).map(|(question, gain)| {
        let wins = wins_after(model, belief, &leaders, question, reach);
        ((question, wins), wins + CLOSING_GAIN * gain)
    });
    let ((question, wins), _) = top(scored, 1).pop()?;
    // With no turn to spare, the question takes the place of a guess, and must win more than it would.
    (turns > guesses || wins > leaders.iter().take(turns).map(|entry| entry.1).sum()).then_some(question)
}

/// Whether luck has a part in the choice.
pub fn is_opening(turns: &[Turn]) -> bool {
    turns.len() < OPENING_TURNS
}

/// Whether the choice goes by the chance of winning.
pub fn is_closing(turns: &[Turn]) -> bool {
    let (turns, guesses) = allowance(turns);
    turns <= guesses + CLOSING_TURNS
}

/// How many turns and guesses are left. Overtime is played in short rounds, each ending in a guess.
fn allowance(turns: &[Turn]) -> (usize, usize) {
    let misses = turns.iter().filter_map(|turn| turn.miss()).count();
    if turns.len() < TURNS && misses < GUESSES {
        (TURNS - turns.len(), GUESSES - misses)
    } else {
        let since_guess = turns.iter().rev().take_while(|turn| turn.miss().is_none()).count();
        (OVERTIME_QUESTIONS.saturating_sub(since_guess) + 1, 2)
    }
}

/// The most telling questions not yet asked, with their gains, best first.
pub fn shortlist(model: &Model, belief: &Belief, seed: u64) -> Vec<(QuestionId, f32)> {
    let mut is_asked = vec![false; model.question_limit()];
    for turn in &belief.turns {
        if let Prompt::Ask(question) = turn.prompt
            && let Some(is_asked) = is_asked.get_mut(question.index())
        {
            *is_asked = true;
        }
    }
    let mut random = Rng::with_seed(seed ^ Rng::with_seed(belief.turns.len() as u64).u64(..));
    let mut scored = gains(model, belief, random.f32());
    model.kinds.order(&mut scored, &belief.turns);
    let worthwhile = scored.into_iter().filter(|it| it.gain >= USELESS && !is_asked[it.question.index()]);
    let weighed = worthwhile.map(|Scored { question, gain, .. }| {
        let luck = if is_opening(&belief.turns) { 1.0 + VARIETY * random.f32() } else { 1.0 };
        (question, gain * model.reliability.answerable(question) * luck)
    });
    top(weighed, SHORTLIST)
}

/// The chance that the secret is among the `reach` likeliest things once a question is answered.
fn wins_after(
    model: &Model,
    belief: &Belief,
    leaders: &[(ThingId, f32)],
    question: QuestionId,
    reach: usize,
) -> f32 {
    let mut outcomes = [(); 3].map(|()| Vec::with_capacity(leaders.len()));
    for &(thing, weight) in leaders {
        for (outcome, share) in outcomes.iter_mut().zip(belief.replies(model, thing, weight, question)) {
            outcome.push((thing, share));
        }
    }
    outcomes.into_iter().flat_map(|outcome| top(outcome.into_iter(), reach)).map(|entry| entry.1).sum()
}
