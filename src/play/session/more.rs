//! A few more questions about a thing, after its game is learned. Each answer joins that game's lesson.

use serde::{Deserialize, Serialize};

use super::update::Change;
use super::{Session, View};
use crate::knowledge::{Answer, QuestionId};
use crate::play::Engine;

/// The most further questions about one game's thing.
pub const MORE_QUESTIONS: usize = 5;

/// The further questions, in words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct More {
    answered: Vec<(String, Answer)>,
    /// The question that waits for its answer.
    pending: Option<String>,
    /// Whether the player has asked for them, and not stopped them.
    pub is_wanted: bool,
}

impl Session {
    pub(super) fn more_view(&self, engine: &Engine) -> Option<View> {
        let (knowledge, more) = (engine.knowledge(), &self.form.more);
        let question = knowledge.find_question(more.pending.as_ref().filter(|_| more.is_wanted)?)?;
        let thing = knowledge.thing(self.record(knowledge)?.thing)?.name.clone();
        Some(View::More { thing, question, answered: more.answered.len() })
    }

    /// Whether [`Event::More`](super::Event::More) would bring a question.
    pub fn has_more(&self, engine: &Engine) -> bool {
        self.next_more(engine).is_some()
    }

    fn next_more(&self, engine: &Engine) -> Option<QuestionId> {
        let record =
            self.record(engine.knowledge()).filter(|_| self.form.more.answered.len() < MORE_QUESTIONS);
        engine.follow_up(record?)
    }

    /// Records the next question if one is wanted, so that a reload cannot change it.
    pub(super) fn choose_more(&mut self, engine: &Engine) {
        if self.form.more.is_wanted && self.more_view(engine).is_none() {
            self.form.more.pending =
                self.next_more(engine).map(|id| engine.knowledge().question_text(id).to_owned());
            self.form.more.is_wanted = self.form.more.pending.is_some();
        }
    }

    pub(super) fn answer_more(&mut self, answer: Answer, engine: &Engine) -> Change {
        let more = &mut self.form.more;
        let Some(question) = more.pending.take() else { return Change::None };
        more.answered.push((question.clone(), answer));
        self.amended(engine, |answers| answers.push((question, answer)))
    }

    /// Takes back the last answer, or with none, leaves the further questions.
    pub(super) fn back_in_more(&mut self, engine: &Engine) -> Change {
        let more = &mut self.form.more;
        more.pending = more.answered.pop().map(|(question, _)| question);
        more.is_wanted = more.pending.is_some();
        let Some(question) = more.pending.clone() else { return Change::None };
        self.amended(engine, |answers| answers.retain(|said| said.0 != question))
    }

    /// Whether [`Event::Back`](super::Event::Back) would take back a further answer, and not the whole lesson.
    pub fn has_answered_more(&self) -> bool {
        !self.form.more.answered.is_empty()
    }

    fn amended(&self, engine: &Engine, amend: impl FnOnce(&mut Vec<(String, Answer)>)) -> Change {
        let Some(record) = self.record(engine.knowledge()) else { return Change::None };
        let mut lesson = engine.knowledge().lesson_of(record);
        amend(&mut lesson.answers);
        Change::Learn(Box::new(lesson))
    }
}
