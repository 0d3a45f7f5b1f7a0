//! Learning from a finished game, and forgetting one.

use std::collections::HashSet;

use super::draft::check_text;
use super::undo::Change;
use super::{Answer, Contrast, EditError, GameId, GameRecord, Kind, Knowledge, Name, QuestionId, ThingId};
use crate::tree::{Branch, Node, NodeId, TreeError};

/// A question that tells the player's thing from a wrong guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distinction {
    /// The question, new or known.
    pub question: String,
    /// The answer for the player's thing.
    pub answer: Branch,
    /// The name of the wrong guess, which answers the other way.
    pub rival: String,
}

/// A finished game, ready to learn from.
///
/// It names things and questions by their words, so that it means the same in another tab, or on a
/// later edition of a built-in tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Which game this was.
    pub id: GameId,
    /// Days since 1970, or 0 if unknown.
    pub day: u32,
    /// Whether Twigged guessed it within its turns.
    pub guessed: bool,
    /// Questions and guesses used.
    pub turns: u32,
    /// What the player was thinking of, new or known.
    pub thing: Name,
    /// The answers, in the order given. Where a question comes twice, the later answer is learned.
    pub answers: Vec<(String, Answer)>,
    /// What the player taught, if anything.
    pub distinction: Option<Distinction>,
}

impl Knowledge {
    /// The lesson that would teach a recorded game to other knowledge.
    pub fn lesson_of(&self, game: &GameRecord) -> Lesson {
        let worded = |question| self.question_text(question).to_owned();
        Lesson {
            id: game.id,
            day: game.day,
            guessed: game.guessed,
            turns: game.turns,
            thing: self.thing(game.thing).map_or_else(|| Name::new(""), |thing| thing.name.clone()),
            answers: game.answers.iter().map(|&(question, answer)| (worded(question), answer)).collect(),
            distinction: game.contrast.and_then(|contrast| {
                Some(Distinction {
                    question: worded(contrast.question),
                    answer: game.answer_to(contrast.question)?.lean()?,
                    rival: self.thing_text(contrast.rival).to_owned(),
                })
            }),
        }
    }

    pub(super) fn learn(&mut self, lesson: &Lesson) -> Result<(), EditError> {
        if self.kind == Kind::Guide {
            return Err(EditError::GuidesDoNotLearn);
        }
        if self.games.iter().any(|game| game.id == lesson.id) {
            return Ok(());
        }
        check_text("the name", lesson.thing.text())?;
        let is_new = self.find_thing(lesson.thing.text()).is_none();
        let thing = self.intern_thing(lesson.thing.clone());

        let taught = lesson.distinction.iter().map(|taught| (&taught.question, taught.answer.into()));
        let mut answers = Vec::with_capacity(lesson.answers.len() + 1);
        for (text, answer) in lesson.answers.iter().map(|(text, answer)| (text, *answer)).chain(taught) {
            check_text("the question", text)?;
            answers.push((self.intern_question(text), answer));
        }
        let contrast = lesson.distinction.as_ref().and_then(|taught| {
            let rival = self.find_thing(&taught.rival).filter(|&rival| rival != thing)?;
            Some(Contrast { question: self.find_question(&taught.question)?, rival })
        });

        if is_new {
            self.place_thing(thing, &answers, contrast)?;
        } else if let Some(contrast) = contrast {
            self.tell_apart(thing, &answers, contrast)?;
        }

        let Lesson { id, day, guessed, turns, .. } = *lesson;
        let game = GameRecord { id, day, guessed, turns, thing, answers: latest_of_each(answers), contrast };
        self.write(Change::InsertGame(self.games.len(), game));
        Ok(())
    }

    pub(super) fn forget(&mut self, id: GameId) -> Result<(), EditError> {
        let Some(at) = self.games.iter().position(|game| game.id == id) else { return Ok(()) };
        let GameRecord { thing, contrast, .. } = self.games[at];
        self.write(Change::RemoveGame(at));

        let leaves: Vec<NodeId> = self.leaves_of(thing).collect();
        if let Some(Contrast { question, .. }) = contrast.filter(|_| leaves.len() > 1) {
            let is_witnessed = |leaf| self.witnessed_places().any(|place| place == (leaf, thing));
            let under_question =
                |leaf| self.tree.ancestors(leaf).next().is_some_and(|step| *step.question == question);
            if let Some(&leaf) = leaves.iter().rfind(|&&leaf| under_question(leaf) && !is_witnessed(leaf)) {
                self.evict(leaf, thing)?;
            }
        }
        // The rival may have outlived its own game only because this one mentioned it.
        for thing in [thing].into_iter().chain(contrast.map(|contrast| contrast.rival)) {
            if self.is_baseless(thing) {
                for leaf in self.leaves_of(thing).collect::<Vec<_>>() {
                    self.evict(leaf, thing)?;
                }
                self.write(Change::Thing(thing, None));
            }
        }
        if let Some(Contrast { question, .. }) =
            contrast.filter(|contrast| !self.questions_in_use()[contrast.question.index()])
        {
            self.write(Change::Question(question, None));
        }
        Ok(())
    }

    /// Takes a thing out of one leaf, and the leaf out of the tree if that empties it.
    pub(super) fn evict(&mut self, leaf: NodeId, thing: ThingId) -> Result<(), TreeError> {
        let rest = self.tree.leaf(leaf).ok_or(TreeError::Missing)?.without(thing);
        if rest.0.is_empty() { self.tree.prune(leaf) } else { self.tree.set(leaf, Node::Leaf(rest)) }
    }

    /// Whether nobody has said anything about a thing, not even that it exists.
    fn is_baseless(&self, id: ThingId) -> bool {
        self.thing(id).is_some_and(|thing| thing.facts.is_empty() && thing.popularity == 0)
            && !self.games.iter().any(|game| game.mentions(id))
            && !self.witnessed_places().any(|(_, thing)| thing == id)
    }
}

pub(super) fn latest_of_each(mut answers: Vec<(QuestionId, Answer)>) -> Vec<(QuestionId, Answer)> {
    let mut seen = HashSet::new();
    answers.reverse();
    answers.retain(|&(question, _)| seen.insert(question));
    answers.reverse();
    answers
}
