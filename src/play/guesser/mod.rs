//! The guesser: weighs every thing against every answer so far.

use super::{Prompt, Turn};
use crate::knowledge::{Facts, GameRecord, Knowledge, QuestionId, Tally, ThingId};

/// A thing that may be the player's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate {
    /// Which thing.
    pub thing: ThingId,
    /// How likely it is, from 0 to 1.
    pub chance: f32,
}

/// Estimates derived from some knowledge.
#[derive(Debug)]
pub struct Guesser {
    things: Vec<(ThingId, Facts)>,
    questions: Vec<QuestionId>,
}

impl Guesser {
    /// Derives the estimates.
    pub fn new(knowledge: &Knowledge) -> Self {
        let evidence = knowledge.evidence();
        Self {
            things: knowledge.things().map(|(id, _)| (id, evidence.facts(id))).collect(),
            questions: knowledge.questions().map(|(id, _)| id).collect(),
        }
    }

    /// Catches up with a game that `knowledge` has just learned.
    pub fn learn(&mut self, knowledge: &Knowledge, _game: &GameRecord) {
        *self = Self::new(knowledge);
    }

    /// The next move, unless nothing is left to try.
    pub fn next(&mut self, turns: &[Turn], _seed: u64) -> Option<Prompt> {
        let leaders = self.leaders(turns, 50);
        let best = *leaders.first()?;
        let fresh =
            self.questions.iter().filter(|&&q| turns.iter().all(|turn| turn.prompt != Prompt::Ask(q)));
        let spread = |q| {
            let yes: f32 = leaders.iter().map(|c| c.chance * (self.expects(c.thing, q) - 0.5).max(0.0)).sum();
            let no: f32 = leaders.iter().map(|c| c.chance * (0.5 - self.expects(c.thing, q)).max(0.0)).sum();
            yes * no
        };
        let question = fresh.map(|&q| (spread(q), q)).max_by(|a, b| a.0.total_cmp(&b.0));
        Some(match question {
            Some((gain, q)) if gain > 0.0 && best.chance < 0.7 && turns.len() < 17 => Prompt::Ask(q),
            _ => Prompt::Guess(best.thing),
        })
    }

    /// How near a right guess seems, from 0 at the start to 1.
    pub fn warmth(&mut self, turns: &[Turn]) -> f32 {
        self.leaders(turns, 1).first().map_or(0.0, |best| best.chance)
    }

    /// The likeliest things that have not been rejected, best first.
    pub fn leaders(&mut self, turns: &[Turn], count: usize) -> Vec<Candidate> {
        let fit = |thing, turn: &Turn| match (turn.prompt, Tally::from(turn.answer).share()) {
            (Prompt::Ask(q), Some(yes)) => {
                yes * self.expects(thing, q) + (1.0 - yes) * (1.0 - self.expects(thing, q))
            }
            _ => 1.0,
        };
        let open = self
            .things
            .iter()
            .map(|entry| entry.0)
            .filter(|&t| turns.iter().all(|turn| turn.miss() != Some(t)));
        let mut all: Vec<_> = open
            .map(|thing| Candidate { thing, chance: turns.iter().map(|turn| fit(thing, turn)).product() })
            .collect();
        let total: f32 = all.iter().map(|c| c.chance).sum();
        all.iter_mut().for_each(|c| c.chance /= total);
        all.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        all.truncate(count);
        all
    }

    /// The chance that somebody thinking of `thing` says yes to `question`.
    pub fn expects(&self, thing: ThingId, question: QuestionId) -> f32 {
        let facts = self.things.binary_search_by_key(&thing, |entry| entry.0).ok();
        facts.and_then(|at| self.things[at].1.get(question).share()).map_or(0.5, |share| 0.08 + 0.84 * share)
    }

    /// Whether enough is known to tell two things apart without a new question.
    pub fn tells_apart(&mut self, thing: ThingId, rival: ThingId) -> bool {
        self.questions
            .iter()
            .filter(|&&q| (self.expects(thing, q) - self.expects(rival, q)).abs() > 0.6)
            .count()
            >= 2
    }
}
