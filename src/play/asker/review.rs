//! After a game: how Twigged would have done, and correcting an answer that was wrong.

use super::{Form, Query, Reply, Round, Told};
use crate::knowledge::wording::counted;
use crate::knowledge::{Edit, Knowledge, Name};
use crate::play::{Game, Mode, Phase, Prompt};

/// Twigged's own try at the secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// Its questions and guesses.
    pub told: Vec<Told>,
    /// How it did beside the player, in a sentence or two.
    pub verdict: String,
}

/// A fact to put right, in words, so that it fits the player's own copy of the tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correction {
    thing: Name,
    question: String,
}

impl Correction {
    /// The answers that a correction can give.
    pub const REPLIES: [Reply; 5] =
        [Reply::Yes, Reply::Mostly, Reply::Sometimes, Reply::NotUsually, Reply::No];

    /// The edit that makes a tree say `reply`, unless the tree no longer has the thing.
    pub fn edit(&self, knowledge: &Knowledge, reply: Reply) -> Option<Edit> {
        let (thing, question) = (knowledge.thing_named(self.thing.text())?, self.question.clone());
        Some(match reply {
            Reply::Sometimes | Reply::SortOf | Reply::MadeUp => Edit::SplitFact(thing, question),
            _ => Edit::AddFact(thing, question, reply.as_answer()),
        })
    }
}

impl Round {
    /// Has the guesser play for the secret, with the answers that the player would have had.
    pub fn replay(&self) -> Replay {
        let (answerer, engine) = (&self.answerer, &self.answerer.engine);
        let (mut game, mut told) = (Game::new(Mode::Guesser, self.saved.id), Vec::new());
        while let Phase::Playing(prompt) = engine.phase(&game) {
            let (query, reply) = match prompt {
                Prompt::Ask(id) => (
                    Query::new(Form::Question, engine.knowledge().question_text(id)),
                    answerer.fact(self.secret, id),
                ),
                Prompt::Guess(id) => {
                    let reply = if id == self.secret { Reply::Right } else { Reply::No };
                    (Query::new(Form::Guess, &answerer.phrase(id)), reply)
                }
            };
            engine.answer(&mut game, reply.as_answer());
            told.push(Told { query, reply, is_hint: false });
        }
        let result = self.saved.result();
        let (mine, yours) =
            (game.hit().map(|_| told.len()), result.is_solved().then_some(result.marks.len()));
        let remark = match (mine, yours) {
            (None, None) => return Replay { told, verdict: "I would not have got it either.".to_owned() },
            (None, Some(_)) => {
                return Replay { told, verdict: "I would not have got it at all. You beat me!".to_owned() };
            }
            (Some(mine), Some(yours)) if yours < mine => " You beat me!",
            (Some(mine), Some(yours)) if yours == mine => " A draw!",
            _ => "",
        };
        Replay { verdict: format!("I would have got it in {}.{remark}", counted(told.len(), "turn")), told }
    }

    /// How to correct the answer to a query, if it came from one fact.
    pub fn correction(&self, told: &Told) -> Option<Correction> {
        let knowledge = self.answerer.knowledge();
        let is_fact = told.query.form == Form::Question && told.reply != Reply::Right;
        let question = knowledge.find_question(&told.query.words).filter(|_| is_fact)?;
        let question = knowledge.question_text(self.answerer.source(self.secret, question)).to_owned();
        Some(Correction { thing: knowledge.thing(self.secret)?.name.clone(), question })
    }
}
