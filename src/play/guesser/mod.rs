//! The guesser: weighs every thing against every answer so far.
//!
//! `accounts` gathers who said what, `patterns` finds how questions go together, and `model` turns
//! both into the share of yes for each thing and question, which `reliability` makes a chance. In a
//! game, `belief` weighs the things, `gain` scores the questions, `kinds` and `implied` hold back the
//! silly ones, and `choice` picks the move. `reasons` gives its figures to whoever asks why.
//! `docs/guesser.md` gives the reasons.

pub(super) mod accounts;
mod answered;
mod belief;
mod choice;
mod follow_up;
mod gain;
mod implied;
mod kin;
pub(super) mod kinds;
mod lanes;
mod listed;
mod model;
mod patterns;
mod ranking;
mod reasons;
mod reliability;

use super::{Prompt, Turn};
use crate::knowledge::{Facts, GameRecord, Knowledge, QuestionId, ThingId};
use belief::Belief;
use model::Model;
pub use reasons::{Reasons, Shortlisted};

/// Two things clearly differ on a question if their chances of a yes are this far apart.
const APART: f32 = 0.6;

/// A thing that may be the player's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate {
    /// Which thing.
    pub thing: ThingId,
    /// How likely it is, from 0 to 1.
    pub chance: f32,
}

/// Estimates derived from some knowledge.
///
/// Methods that take turns depend on nothing but their arguments and the knowledge. They borrow
/// mutably only to keep their work, so that a game with one more turn costs one more step.
#[derive(Debug)]
pub struct Guesser {
    model: Model,
    opening: Belief,
    latest: Belief,
    /// The move last chosen from `latest`, and the seed that it was chosen with.
    chosen: Option<(u64, Option<Prompt>)>,
}

impl Guesser {
    /// Derives the estimates.
    pub fn new(knowledge: &Knowledge) -> Self {
        let model = Model::new(knowledge);
        let opening = Belief::new(&model, knowledge.games());
        Self { model, latest: opening.clone(), opening, chosen: None }
    }

    /// Catches up with a game that `knowledge` has just learned.
    ///
    /// On large knowledge this revises only the things in the game, so other estimates may differ
    /// slightly from those of a new guesser.
    pub fn learn(&mut self, knowledge: &Knowledge, game: &GameRecord) {
        self.model.learn(knowledge, game);
        self.opening = Belief::new(&self.model, knowledge.games());
        self.restart();
    }

    /// The next move, unless nothing is left to try. The seed varies the opening.
    pub fn next(&mut self, turns: &[Turn], seed: u64) -> Option<Prompt> {
        self.catch_up(turns);
        self.chosen.take_if(|chosen| chosen.0 != seed);
        self.chosen.get_or_insert_with(|| (seed, choice::choose(&self.model, &self.latest, seed))).1
    }

    /// The figures for a question as the next move, and for so many `others` from the shortlist.
    pub fn reasons(&mut self, turns: &[Turn], seed: u64, asked: QuestionId, others: usize) -> Reasons {
        self.catch_up(turns);
        reasons::reasons(&self.model, &self.latest, seed, asked, others)
    }

    /// How near a right guess seems, from 0 at the start to 1: the share of the doubt that is gone.
    pub fn warmth(&mut self, turns: &[Turn]) -> f32 {
        self.catch_up(turns);
        match (self.latest.bits_left(), self.opening.bits_left()) {
            (Some(left), Some(all)) if all > 0.0 => (1.0 - left / all).clamp(0.0, 1.0),
            (Some(_), _) => 1.0,
            (None, _) => 0.0,
        }
    }

    /// The likeliest things that have not been rejected, best first.
    pub fn leaders(&mut self, turns: &[Turn], count: usize) -> Vec<Candidate> {
        self.catch_up(turns);
        self.latest.leaders(count).into_iter().map(|(thing, chance)| Candidate { thing, chance }).collect()
    }

    /// The further question that would teach the most about a game's thing, of which `known` is known.
    pub fn follow_up(&mut self, game: &GameRecord, known: &Facts) -> Option<QuestionId> {
        let turns =
            game.answers.iter().map(|&(question, answer)| Turn { prompt: Prompt::Ask(question), answer });
        self.catch_up(&Vec::from_iter(turns));
        follow_up::follow_up(&self.model, &self.latest, game.thing, known)
    }

    /// The chance that somebody thinking of `thing` says yes to `question`.
    pub fn expects(&self, thing: ThingId, question: QuestionId) -> f32 {
        self.model.reliability.response(question).chance(self.model.estimate(thing.index(), question).share())
    }

    /// Whether enough is known to tell two things apart without a new question: they clearly differ
    /// on two, so that one slip cannot mix them up.
    pub fn tells_apart(&self, thing: ThingId, rival: ThingId) -> bool {
        let differs = |&question: &QuestionId| {
            let [one, other] = [thing, rival].map(|thing| self.model.estimate(thing.index(), question));
            let span = self.model.reliability.response(question).span;
            one.is_known() && other.is_known() && span * (one.share() - other.share()).abs() >= APART
        };
        (0..self.model.question_limit() as u32).map(QuestionId).filter(differs).nth(1).is_some()
    }

    fn catch_up(&mut self, turns: &[Turn]) {
        if !turns.starts_with(&self.latest.turns) {
            self.restart();
        }
        for &turn in &turns[self.latest.turns.len()..] {
            self.latest.take_in(&self.model, turn);
            self.chosen = None;
        }
    }

    fn restart(&mut self) {
        self.latest = self.opening.clone();
        self.chosen = None;
    }
}
