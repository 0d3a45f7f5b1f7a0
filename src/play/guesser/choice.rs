//! Choosing the next move: which question, or whether to guess.

use super::belief::Belief;
use super::gain::gains;
use super::implied::Implications;
use super::lanes::doubt;
use super::model::Model;
use super::ranking::top;
use crate::knowledge::{QuestionId, ThingId};
use crate::play::{GUESSES, Prompt, TURNS, Turn};

/// A favourite this likely is guessed at once.
const SURE: f32 = 0.85;

/// The same for the last guess, which ends the game if it is wrong.
const SURE_OF_LAST: f32 = 0.97;

/// After conceding, the most questions between one guess and the next.
const OVERTIME_QUESTIONS: usize = 4;

/// A favourite this likely is guessed unless a question tells [`WORTH_A_TURN`] of what the guess would.
const LIKELY: f32 = 0.5;
const WORTH_A_TURN: f32 = 0.25;

/// Nobody minds this many questions, so until then any useful one is worth its turn.
const PATIENCE: usize = 6;

/// A question that tells fewer bits than this is never asked.
const USELESS: f32 = 0.01;

/// How many of the most telling questions get a closer look.
const SHORTLIST: usize = 8;

/// In the first turns, a question's gain is raised at random by up to this share.
const VARIETY: f32 = 0.15;
const OPENING_TURNS: usize = 2;

/// The last questions are chosen for how often the remaining guesses would then win.
const CLOSING_QUESTIONS: usize = 3;
const CLOSING_THINGS: usize = 24;

/// What is left of the gain of a question that an earlier answer settles. It is only good for
/// catching a slip, and is annoying, so nearly anything else comes first.
const IMPLIED: f32 = 0.2;

/// The next move, unless every thing has been rejected.
pub fn choose(model: &Model, belief: &Belief, seed: u64) -> Option<Prompt> {
    let &(favourite, weight) = belief.leaders(1).first()?;
    let turns = &belief.turns;
    let (questions, guesses) = allowance(turns);
    if questions == 0 || weight >= if guesses > 1 { SURE } else { SURE_OF_LAST } {
        return Some(Prompt::Guess(favourite));
    }

    let mut random =
        fastrand::Rng::with_seed(seed ^ (turns.len() as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15));
    let shortlist = shortlist(model, belief, &mut random);
    let needed = if weight >= LIKELY && guesses > 1 && turns.len() >= PATIENCE { WORTH_A_TURN * doubt(weight) } else { USELESS };
    let Some(&(best, _)) = shortlist.first().filter(|best| best.1 >= needed) else {
        return Some(Prompt::Guess(favourite));
    };
    if questions > CLOSING_QUESTIONS {
        return Some(Prompt::Ask(best));
    }
    let leaders = belief.leaders(CLOSING_THINGS);
    let reach = guesses + (questions - 1) * guesses / 2;
    let closing =
        shortlist.iter().filter(|entry| entry.1 >= 0.5 * shortlist[0].1).map(|&(question, gain)| {
            (question, wins_after(model, belief, &leaders, question, reach) + 0.1 * gain)
        });
    Some(Prompt::Ask(top(closing, 1)[0].0))
}

/// How many questions and guesses are left, when every guess has a turn kept for it.
fn allowance(turns: &[Turn]) -> (usize, usize) {
    let misses = turns.iter().filter_map(|turn| turn.miss()).count();
    if turns.len() < TURNS && misses < GUESSES {
        let guesses = GUESSES - misses;
        ((TURNS - turns.len()).saturating_sub(guesses), guesses)
    } else {
        let since_guess = turns.iter().rev().take_while(|turn| turn.miss().is_none()).count();
        (OVERTIME_QUESTIONS.saturating_sub(since_guess), GUESSES)
    }
}

/// The few best questions not yet asked, best first.
fn shortlist(model: &Model, belief: &Belief, random: &mut fastrand::Rng) -> Vec<(QuestionId, f32)> {
    let mut is_asked = vec![false; model.question_limit()];
    for turn in &belief.turns {
        if let Prompt::Ask(question) = turn.prompt {
            is_asked.get_mut(question.index()).into_iter().for_each(|is_asked| *is_asked = true);
        }
    }
    let variety = if belief.turns.len() < OPENING_TURNS { VARIETY } else { 0.0 };
    let fresh = gains(model, belief, random.f32()).into_iter().filter(|entry| !is_asked[entry.0.index()]);
    let worth =
        |(question, gain)| (question, gain * model.answerable(question) * (1.0 + variety * random.f32()));
    let implications = Implications::new(model, belief);
    let (mut checked, mut passed) = (Vec::new(), 0);
    for (question, gain) in top(fresh.map(worth), 4 * SHORTLIST) {
        let is_implied = implications.settle(question);
        checked.push((question, if is_implied { IMPLIED * gain } else { gain }));
        passed += usize::from(!is_implied);
        if passed == SHORTLIST {
            break;
        }
    }
    top(checked.into_iter(), SHORTLIST)
}

/// The chance that the secret is among the `reach` likeliest things once a question is answered.
fn wins_after(
    model: &Model,
    belief: &Belief,
    leaders: &[(ThingId, f32)],
    question: QuestionId,
    reach: usize,
) -> f32 {
    let mut outcomes = [Vec::new(), Vec::new(), Vec::new()];
    for &(thing, weight) in leaders {
        let is_known = model.estimate(&model.profiles[thing.index()], question).is_known();
        let shrug = weight * belief.shrug_chances(thing.index())[usize::from(is_known)];
        let yes = (weight - shrug) * belief.chance(model, thing, question);
        for (outcome, share) in outcomes.iter_mut().zip([yes, weight - shrug - yes, shrug]) {
            outcome.push((thing, share));
        }
    }
    outcomes.into_iter().flat_map(|outcome| top(outcome.into_iter(), reach)).map(|entry| entry.1).sum()
}
