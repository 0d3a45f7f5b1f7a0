//! The list of what a link would give away.

use std::collections::HashSet;

use super::original;
use crate::knowledge::{GameId, Kind, Knowledge, QuestionId, ThingId};

/// A thing that somebody added, taught a question about or described.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TaughtThing {
    /// Which thing.
    pub id: ThingId,
    /// Its games, oldest first.
    pub games: Vec<GameId>,
    /// The questions taught with it, and any in its games whose teacher has been removed.
    pub questions: Vec<QuestionId>,
}

impl Knowledge {
    /// The things that a sender may leave out of a link, newest first. `built_in` is the tree that
    /// this one grew from, if any. A guide has none, since it would be unfinished without an outcome.
    pub fn taught_things(&self, built_in: Option<&Knowledge>) -> Vec<TaughtThing> {
        if self.kind == Kind::Guide {
            return Vec::new();
        }
        let (evidence, unclaimed) = (self.evidence(), self.unclaimed_questions(built_in));
        let taught = self.things().filter_map(|(id, thing)| {
            let games: Vec<_> = evidence.games(id).iter().filter(|game| game.thing == id).collect();
            let mut questions: Vec<_> =
                games.iter().filter_map(|game| Some(game.contrast?.question)).collect();
            let answered = games.iter().flat_map(|game| &game.answers).map(|&(question, _)| question);
            questions.extend(answered.filter(|question| unclaimed.contains(question)));
            questions.sort_unstable();
            questions.dedup();
            let is_as_it_came = original(built_in, id, thing).is_some_and(|original| {
                (&original.aliases, &original.emoji, &original.note)
                    == (&thing.aliases, &thing.emoji, &thing.note)
            });
            let games = games.iter().map(|game| game.id).collect();
            (!is_as_it_came || !questions.is_empty()).then_some(TaughtThing { id, games, questions })
        });
        let mut taught: Vec<_> = taught.collect();
        taught.reverse();
        taught
    }

    /// The questions that games answer, but whose teacher's game is gone.
    fn unclaimed_questions(&self, built_in: Option<&Knowledge>) -> HashSet<QuestionId> {
        let answered = self.games.iter().flat_map(|game| &game.answers).map(|&(question, _)| question);
        let mut questions = &answered.collect() - &self.questions_between_witnesses();
        for contrast in self.games.iter().filter_map(|game| game.contrast) {
            questions.remove(&contrast.question);
        }
        questions.retain(|&id| !self.is_built_in(id, built_in) && !self.is_column(id));
        questions
    }
}
