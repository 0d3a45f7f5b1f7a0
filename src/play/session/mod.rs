//! One game and its teaching, as a state machine: [`Event`]s in, a [`View`] out.

mod form;
mod more;
mod remarks;
mod saved;
mod update;
mod version_1;
mod view;

use serde::{Deserialize, Serialize};

pub use more::MORE_QUESTIONS;
pub use saved::Saved;
pub use view::{Namesake, Slip, Taught, View};

use super::{Engine, Game, Objection, Phase, Prompt, Suggester};
use crate::knowledge::{
    Answer, Article, Edit, EditError, Flaw, GameId, GameRecord, Knowledge, Lesson, Name, Receipt,
};
use crate::tree::{Branch, NodeId};
use form::Form;
use update::Change;

/// What a session needs from the program that runs it.
pub trait Host {
    /// Looks at the knowledge being played.
    fn with_engine<T>(&self, look: impl FnOnce(&Engine) -> T) -> T;
    /// Changes it. Ids may mean something else afterwards.
    fn apply(&mut self, edit: Edit) -> Result<(), EditError>;
    /// An id that no game has had, on any device.
    fn new_game_id(&mut self) -> GameId;
    /// Days since 1970.
    fn today(&self) -> u32;
}

/// Something that the player does. One that does not fit the [`View`] changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Answers the question or guess.
    Answer(Answer),
    /// Takes back the last step, be it an answer, a step of teaching or the lesson itself.
    Back,
    /// Returns to the moment when this many turns had been taken.
    JumpTo(usize),
    /// Lets Twigged go on after it has conceded.
    KeepTrying,
    /// Ends the guessing, or takes back a win, to say what the thing was.
    Tell,
    /// Changes the text of the view's one field.
    Type(String),
    /// Corrects the article of the name as it now is.
    ChooseArticle(Article),
    /// Gives the answer for the player's thing to the question being taught.
    ChooseAnswer(Branch),
    /// Says that the thing is this one of the namesakes, or with `None` that it is a different one.
    Pick(Option<usize>),
    /// Says whether the answer to this question was a slip.
    MarkSlip(String, bool),
    /// Says whether to learn from a game that was won.
    SetLearning(bool),
    /// Goes on with what has been entered.
    Submit,
    /// Teaches the question in spite of [`Objection::RivalAgrees`]: what was known of the rival is wrong.
    CorrectRival,
    /// Teaches the question without asking about any [`Objection`]. The answer replaces the thing's
    /// earlier one, and a rival that is known to agree keeps its own.
    TeachAnyway,
    /// Learns the game without a question.
    SkipQuestion,
    /// Starts or stops the further questions about a learned game's thing.
    More(bool),
    /// Takes back a taught lesson with all its further answers, where Back would take only the last.
    UndoLesson,
}

/// Why an event changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// What was typed is blank or too long.
    #[error(transparent)]
    Text(#[from] Flaw),
    /// The player typed that they do not know.
    #[error("I can only learn a thing by its name, so skip this one if it has none")]
    NoName,
    /// The question has no answer yet.
    #[error("choose Yes or No")]
    NoAnswer,
    /// The question would not tell the things apart.
    #[error(transparent)]
    Objection(#[from] Objection),
    /// The knowledge cannot take the lesson.
    #[error(transparent)]
    Edit(#[from] EditError),
}

/// A game, what the player has entered to teach it, and what was learned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    game: Game,
    form: Form,
    learned: Option<Learned>,
}

/// A lesson that the session has given. It counts only while its record is in the knowledge, from
/// which Undo or another tab may take it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Learned {
    receipt: Receipt,
    taught: Taught,
}

impl Session {
    /// Begins with a game, and chooses its first prompt.
    pub fn new(mut game: Game, engine: &Engine) -> Self {
        engine.record_prompt(&mut game);
        Self { game, form: Form::default(), learned: None }
    }

    /// The turns so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Does what the player asked, which may teach the host a lesson or take one back.
    pub fn handle(&mut self, event: Event, host: &mut impl Host) -> Result<(), Refusal> {
        let mut next = self.clone();
        match host.with_engine(|engine| next.update(event, engine))? {
            Change::None => {}
            Change::Forget => next.forget(host)?,
            Change::Learn(lesson) => {
                next.forget(host)?;
                // Each lesson has an id of its own, so a game that two tabs carry on is learned from both.
                next.learn(Lesson { id: host.new_game_id(), day: host.today(), ..*lesson }, host)?;
            }
        }
        host.with_engine(|engine| {
            engine.record_prompt(&mut next.game);
            next.choose_more(engine);
        });
        *self = next;
        Ok(())
    }

    /// Whether a game has begun and has not been seen through.
    pub fn is_under_way(&self, engine: &Engine) -> bool {
        self.game.can_go_back()
            && self.record(engine.knowledge()).is_none()
            && matches!(engine.phase(&self.game), Phase::Playing(_) | Phase::Conceded | Phase::Stumped)
    }

    /// The node that stands for the game: where it has got to, or the leaf of the thing it was about.
    pub fn trail_end(&self, engine: &Engine) -> Option<NodeId> {
        let knowledge = engine.knowledge();
        match self.record(knowledge).map(|record| record.thing).or(self.game.hit()) {
            Some(thing) => knowledge.nearest_leaf(thing, &self.game.answers()),
            None if self.game.turns().is_empty() => None,
            None => engine.position(&self.game),
        }
    }

    /// The known questions that might tell the player's thing from its rival.
    pub fn question_suggester(&self, engine: &Engine, wordings: &str) -> Suggester {
        let knowledge = engine.knowledge();
        let useless = self
            .form
            .rival(knowledge)
            .map(|rival| engine.useless_questions(&self.as_meant(knowledge), rival));
        Suggester::of_questions(knowledge, wordings, &useless.unwrap_or_default())
    }

    /// The question that the game's lesson taught, with the thing for yes and the thing for no.
    pub fn split(&self, engine: &Engine) -> Option<(String, [Name; 2])> {
        let knowledge = engine.knowledge();
        let record = self.record(knowledge)?;
        let (question, side) = record.taught_answer()?;
        let name = |id| Some(knowledge.thing(id)?.name.clone());
        let (thing, rival) = (name(record.thing)?, name(record.contrast?.rival)?);
        let sides = if side == Branch::Yes { [thing, rival] } else { [rival, thing] };
        Some((knowledge.question_text(question).to_owned(), sides))
    }

    fn record<'k>(&self, knowledge: &'k Knowledge) -> Option<&'k GameRecord> {
        let id = self.learned.as_ref()?.receipt.game;
        knowledge.games().iter().rfind(|record| record.id == id)
    }

    /// The game with each slip put right.
    fn as_meant(&self, knowledge: &Knowledge) -> Game {
        let mut game = self.game.clone();
        for (text, meant) in &self.form.slips {
            let prompt = knowledge.find_question(text).map(Prompt::Ask);
            game.shown
                .iter_mut()
                .filter(|turn| Some(turn.prompt) == prompt)
                .for_each(|turn| turn.answer = *meant);
        }
        game
    }

    fn learn(&mut self, lesson: Lesson, host: &mut impl Host) -> Result<(), EditError> {
        let (receipt, was_known) = host.with_engine(|engine| {
            let knowledge = engine.knowledge();
            (knowledge.receipt_for(&lesson), knowledge.thing_named(lesson.thing.text()).is_some())
        });
        self.apply(Edit::Learn(lesson), host)?;
        let taught = if was_known { Taught::Known } else { Taught::New };
        self.learned = Some(Learned { receipt, taught });
        if let Some(is_found) = host.with_engine(|engine| self.is_found_by_classic(engine)) {
            self.learned
                .iter_mut()
                .for_each(|it| it.taught = if is_found { Taught::Placed } else { Taught::OutOfReach });
        }
        Ok(())
    }

    /// Whether the same answers now find the thing, if the game was a Classic one.
    fn is_found_by_classic(&self, engine: &Engine) -> Option<bool> {
        let record = self.record(engine.knowledge()).filter(|_| engine.walks(&self.game))?;
        let answers = [&self.as_meant(engine.knowledge()).answers()[..], &record.answers].concat();
        Some(engine.classic_finds(record.thing, &answers))
    }

    fn forget(&mut self, host: &mut impl Host) -> Result<(), EditError> {
        self.learned.take().map_or(Ok(()), |learned| self.apply(Edit::Forget(learned.receipt), host))
    }

    /// Makes an edit, and carries the game over it by its words.
    fn apply(&mut self, edit: Edit, host: &mut impl Host) -> Result<(), EditError> {
        let game = host.with_engine(|engine| saved::SavedGame::of(&self.game, engine.knowledge()));
        host.apply(edit)?;
        self.game = host.with_engine(|engine| game.resume(engine.knowledge()));
        Ok(())
    }
}
