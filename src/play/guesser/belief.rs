//! How likely each thing is, given the game so far.
//!
//! The player may see a thing as people do on average, or as one account of it has it. Both are
//! weighed, so a player who follows one teacher's odd path to "cat" is still heading for "cat".

use super::implied::{Sides, ThingSet};
use super::kin::closeness;
use super::model::{Model, Profile, look_up};
use super::ranking::top;
use crate::knowledge::{Answer, GameRecord, QuestionId, ThingId};
use crate::play::{Prompt, Turn};

/// The most games' worth of popularity that every thing is granted.
const MOST_LEVELLING: f32 = 20.0;

/// Popularity is only ever an estimate, and answers are weighed warily. At full strength it would
/// drown them, and leave no turns for a player who picks something rare on purpose.
const POPULARITY_POWER: f32 = 0.6;

/// Players come back to see whether it has learned. So a thing that it missed in the latest games
/// starts at least this likely, however many others there are.
const REMATCH: f32 = 0.01;
const RECENT_GAMES: usize = 10;

/// The chance of "Don't know" for a question that others answered about the thing, and how many
/// answers it takes for the player's own habit to matter as much.
const KNOWN_SHRUG: f32 = 0.05;
const KNOWN_SHRUG_WORTH: f32 = 20.0;

/// The same for a question that nobody answered about the thing. Some players answer anything,
/// and others find most such questions senseless, so the first few answers settle it.
const UNKNOWN_SHRUG: f32 = 0.1;
const UNKNOWN_SHRUG_WORTH: f32 = 0.5;

/// How far "Probably" leans to its side, where a plain yes leans 1.
const HEDGED_LEAN: f32 = 0.8;

/// How much more often a player hedges or shrugs where people split than where they agree.
const HEDGING: f32 = 2.0;

/// No run of answers takes a thing below this weight.
const FLOOR: f32 = 1e-20;

/// How often a player said "Don't know".
#[derive(Clone, Copy, Debug, Default)]
struct Shrugs {
    shrugged: u16,
    asked: u16,
}

/// The state of one thing.
#[derive(Clone, Copy, Debug, Default)]
struct Suspect {
    /// Where its accounts start in [`Belief::views`].
    first_view: u32,
    /// If it is the secret: over questions that nobody answered about it, then the others.
    shrugs: [Shrugs; 2],
}

impl Suspect {
    fn shrug_chance(&self, is_known: bool) -> f32 {
        let (usual, worth) =
            if is_known { (KNOWN_SHRUG, KNOWN_SHRUG_WORTH) } else { (UNKNOWN_SHRUG, UNKNOWN_SHRUG_WORTH) };
        let Shrugs { shrugged, asked } = self.shrugs[usize::from(is_known)];
        (f32::from(shrugged) + usual * worth) / (f32::from(asked) + worth)
    }
}

/// The guesser's state in one game.
#[derive(Clone, Debug)]
pub struct Belief {
    /// The turns taken in.
    pub turns: Vec<Turn>,
    /// By thing id. They add up to 1, or are all 0 when every thing has been rejected.
    pub weights: Vec<f32>,
    /// One for each answer.
    pub sides: Vec<Sides>,
    suspects: Vec<Suspect>,
    /// For each account, the chance that the player sees the thing that way, if it is the secret.
    views: Vec<f32>,
}

/// A thing clearly shares an answer that it would give at least this often.
const CLEARLY: f32 = 0.7;

impl Belief {
    /// The belief before any answer, after these games.
    pub fn new(model: &Model, games: &[GameRecord]) -> Self {
        let levelling = levelling(&model.profiles);
        let (mut weights, mut suspects, mut views) = (Vec::new(), Vec::new(), Vec::new());
        for profile in &model.profiles {
            let popularity = if profile.popularity > 0.0 { profile.popularity + levelling } else { 0.0 };
            weights.push(popularity.powf(POPULARITY_POWER));
            suspects.push(Suspect { first_view: views.len() as u32, ..Suspect::default() });
            views.resize(views.len() + profile.accounts.len(), profile.view);
        }
        let mut belief = Self { turns: Vec::new(), weights, sides: Vec::new(), suspects, views };
        belief.normalize();
        for missed in games.iter().rev().take(RECENT_GAMES).filter(|game| !game.guessed) {
            if let Some(weight) = belief.weights.get_mut(missed.thing.index()) {
                *weight = weight.max(REMATCH);
            }
        }
        belief.normalize();
        belief
    }

    pub fn take_in(&mut self, model: &Model, turn: Turn) {
        if let Prompt::Ask(question) = turn.prompt {
            self.hear(model, question, turn.answer);
        } else if let Some(weight) = turn.miss().and_then(|thing| self.weights.get_mut(thing.index())) {
            *weight = 0.0;
        }
        if let Some(guess) = turn.close_miss() {
            for (weight, closeness) in self.weights.iter_mut().zip(closeness(model, guess)) {
                *weight *= closeness;
            }
        }
        self.normalize();
        self.turns.push(turn);
    }

    /// The belief without one thing, and with the rest evened by raising their weights to a `power` below 1.
    pub fn rivals_of(&self, thing: ThingId, power: f32) -> Self {
        let mut rivals = self.clone();
        rivals.weights.get_mut(thing.index()).into_iter().for_each(|weight| *weight = 0.0);
        rivals.weights.iter_mut().for_each(|weight| *weight = weight.powf(power));
        rivals.normalize();
        rivals
    }

    /// The likeliest things that have not been rejected, likeliest first.
    pub fn leaders(&self, count: usize) -> Vec<(ThingId, f32)> {
        let weights = self.weights.iter().zip(0..).filter(|entry| *entry.0 > 0.0);
        top(weights.map(|(&weight, id)| (ThingId(id), weight)), count)
    }

    /// The entropy of the weights, unless every thing has been rejected.
    pub fn bits_left(&self) -> Option<f32> {
        let open = self.weights.iter().filter(|&&weight| weight > 0.0);
        open.map(|weight| -weight * weight.log2()).reduce(|sum, bits| sum + bits)
    }

    /// The chance that the player sees a thing as each account has it.
    pub fn views(&self, thing: usize, profile: &Profile) -> &[f32] {
        &self.views[self.suspects[thing].first_view as usize..][..profile.accounts.len()]
    }

    /// The chance that this player says yes, if they are thinking of this thing and can answer.
    pub fn chance(&self, model: &Model, thing: ThingId, question: QuestionId) -> f32 {
        let profile = &model.profiles[thing.index()];
        let accounts = profile.accounts.iter().zip(self.views(thing.index(), profile));
        let pull: f32 = accounts.filter_map(|(account, view)| Some(view * look_up(account, question)?)).sum();
        model.reliability.response(question).chance(model.estimate(thing.index(), question).share() + pull)
    }

    /// How a thing's weight divides between yes, no and "Don't know".
    pub fn replies(&self, model: &Model, thing: ThingId, weight: f32, question: QuestionId) -> [f32; 3] {
        let is_known = model.estimate(thing.index(), question).is_known();
        let shrug = weight * self.shrug_chances(thing.index())[usize::from(is_known)];
        let yes = (weight - shrug) * self.chance(model, thing, question);
        [yes, weight - shrug - yes, shrug]
    }

    /// The chance of "Don't know" for a thing, where nobody has answered and where somebody has.
    pub fn shrug_chances(&self, thing: usize) -> [f32; 2] {
        [false, true].map(|is_known| self.suspects[thing].shrug_chance(is_known))
    }

    fn hear(&mut self, model: &Model, question: QuestionId, answer: Answer) {
        let lean = match answer {
            Answer::Yes => 1.0,
            Answer::Probably => HEDGED_LEAN,
            Answer::Unsure => 0.0,
            Answer::ProbablyNot => -HEDGED_LEAN,
            Answer::No => -1.0,
        };
        let fit = |chance: f32| 0.5 + lean * (chance - 0.5);
        let shrugged = answer == Answer::Unsure;
        let is_hedged = !matches!(answer, Answer::Yes | Answer::No);
        let mut pulls = Vec::new();
        let mut sharers = ThingSet::empty(model.profiles.len());
        let mut dissenters = sharers.clone();
        let response = model.reliability.response(question);
        for (thing, (profile, estimate)) in model.profiles.iter().zip(model.estimates(question)).enumerate() {
            let suspect = &mut self.suspects[thing];
            let mut likelihood = fit(response.chance(estimate.share()));
            sharers.insert_if(thing, likelihood >= CLEARLY && profile.popularity > 0.0);
            dissenters.insert_if(thing, likelihood <= 1.0 - CLEARLY);

            if estimate.is_known() && !shrugged && !profile.accounts.is_empty() {
                let views = &mut self.views[suspect.first_view as usize..][..profile.accounts.len()];
                let average = likelihood;
                pulls.clear();
                for (account, view) in profile.accounts.iter().zip(&*views) {
                    let pull = lean * response.span * look_up(account, question).unwrap_or_default();
                    likelihood += view * pull;
                    pulls.push(pull);
                }
                // Rounding must not let the views add up to more than 1 over a long game.
                let scale = 0.9999 / likelihood;
                views.iter_mut().zip(&pulls).for_each(|(view, pull)| *view *= (average + pull) * scale);
            }

            let shrug = suspect.shrug_chance(estimate.is_known());
            let count = &mut suspect.shrugs[usize::from(estimate.is_known())];
            count.asked = count.asked.saturating_add(1);
            count.shrugged = count.shrugged.saturating_add(shrugged.into());
            if is_hedged && profile.has_facts && estimate.is_known() {
                likelihood *= 1.0 + HEDGING * 4.0 * estimate.share() * (1.0 - estimate.share());
            }
            let weight = &mut self.weights[thing];
            if *weight > 0.0 {
                *weight = (*weight * likelihood * if shrugged { shrug } else { 1.0 - shrug }).max(FLOOR);
            }
        }
        self.sides.push(Sides {
            sharers,
            dissenters,
            is_of_kind: lean > 0.0 && model.kinds.settles(question),
        });
    }

    fn normalize(&mut self) {
        let total: f64 = self.weights.iter().copied().map(f64::from).sum();
        if total > 0.0 {
            let scale = total.recip() as f32;
            self.weights.iter_mut().for_each(|weight| *weight *= scale);
        }
    }
}

/// The popularity to add to every thing. Counts that differ no more than chance would make them
/// say nothing about what comes next, and are levelled; the rest is kept (a gamma-Poisson fit).
fn levelling(profiles: &[Profile]) -> f32 {
    let (mut count, mut sum, mut squares) = (0.0, 0.0, 0.0);
    for popularity in profiles.iter().map(|profile| f64::from(profile.popularity)).filter(|&p| p > 0.0) {
        count += 1.0;
        sum += popularity;
        squares += popularity * popularity;
    }
    let mean = sum / count;
    let excess = squares / count - mean * mean - mean;
    if excess > 0.0 { ((mean * mean / excess) as f32).min(MOST_LEVELLING) } else { MOST_LEVELLING }
}
