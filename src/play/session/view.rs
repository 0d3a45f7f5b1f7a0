//! What a session shows.

use serde::{Deserialize, Serialize};

use super::Session;
use super::form::Step;
use crate::knowledge::{Answer, Likeness, Name, QuestionId, ThingId};
use crate::play::{Engine, GUESSES, Objection, Phase, Prompt};
use crate::tree::Branch;

/// The most things that a name is compared with.
const MOST_NAMESAKES: usize = 6;

/// One moment of a game or its teaching.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum View {
    /// A question or guess waits for its answer.
    Asking(Prompt),
    /// The last guess was right.
    Won {
        /// What it was.
        thing: ThingId,
        /// Whether the game is learned.
        is_learned: bool,
        /// Where the answers differ from what was known.
        slips: Vec<Slip>,
    },
    /// The player has won, and Twigged could go on.
    Conceded {
        /// Whether the guesses ran out, rather than the turns.
        is_out_of_guesses: bool,
    },
    /// What was the player thinking of?
    Naming {
        /// The field's text.
        typed: String,
        /// That text as a name, with its article.
        name: Name,
    },
    /// Is it one of these known things?
    Choosing {
        /// What was typed.
        name: Name,
        /// What it might mean, closest first.
        namesakes: Vec<Namesake>,
        /// Whether the first is very likely what was meant.
        is_likely: bool,
    },
    /// Another thing has that name, so which one is the player's?
    Qualifying {
        /// The other thing.
        other: Name,
        /// The field's text.
        typed: String,
        /// The whole name, as it would be.
        name: Name,
    },
    /// It is a known thing.
    Known {
        /// Which.
        thing: Name,
        /// What was typed, if that is one of its other names.
        other_name: Option<String>,
        /// Where the answers differ from what was known.
        slips: Vec<Slip>,
    },
    /// Which question tells the thing from its rival?
    Distinguishing {
        /// The player's thing.
        thing: Name,
        /// The thing that it was taken for.
        rival: Name,
        /// The field's text.
        typed: String,
        /// The answer for the player's thing.
        answer: Option<Branch>,
        /// What is wrong with that question and answer.
        objection: Option<Objection>,
    },
    /// A game that was not won is learned.
    Taught {
        /// What it was.
        thing: Name,
        /// What came of it.
        result: Taught,
    },
    /// A further question about a learned game's thing waits for its answer.
    More {
        /// What the game was about.
        thing: Name,
        /// The question.
        question: QuestionId,
        /// How many such questions have been answered.
        answered: usize,
    },
    /// A guide has reached an outcome.
    Outcome(ThingId),
    /// A guide has reached a branch that is not written yet.
    Unfinished,
}

/// An answer that differs from what was known, and so may have been a slip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The question.
    pub question: String,
    /// What the player said.
    pub said: Answer,
    /// What Twigged had.
    pub expected: Branch,
    /// Whether the player says that it was a slip, so that `expected` is learned.
    pub is_marked: bool,
}

/// A known thing that a typed name might mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Namesake {
    /// Its own name.
    pub name: Name,
    /// How that resembles what was typed.
    pub likeness: Likeness,
    /// Whether it was guessed in this game, and the player said no.
    pub was_refused: bool,
}

/// What a lesson did, so that no more is promised than is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Taught {
    /// The guesser has a new thing to weigh.
    New,
    /// The guesser has more answers about a known thing.
    Known,
    /// The same answers will lead Classic to the thing.
    Placed,
    /// Classic would run out of turns or guesses first.
    OutOfReach,
}

impl Taught {
    /// The words that go before and after the thing's name.
    pub fn words(self) -> [&'static str; 2] {
        match self {
            Self::New => ["Now I know ", "."],
            Self::Known => ["Now I know more about ", "."],
            Self::Placed => ["I will remember ", " next time."],
            Self::OutOfReach => [
                "I have learned about ",
                ", but in Classic these answers would use up my turns or guesses first.",
            ],
        }
    }
}

impl Session {
    /// What to show.
    pub fn view(&self, engine: &Engine) -> View {
        if let Some(more) = self.more_view(engine) {
            return more;
        }
        let record = self.record(engine.knowledge());
        let taught =
            record.and_then(|record| engine.knowledge().thing(record.thing)).zip(self.learned.as_ref());
        match (engine.phase(&self.game), taught) {
            (Phase::Won(thing), _) => {
                View::Won { thing, is_learned: record.is_some(), slips: self.slips(engine, thing) }
            }
            (_, Some((thing, learned))) => View::Taught { thing: thing.name.clone(), result: learned.taught },
            (Phase::Playing(prompt), _) => View::Asking(prompt),
            (Phase::Conceded, _) => {
                View::Conceded { is_out_of_guesses: self.game.misses().count() >= GUESSES }
            }
            (Phase::Outcome(outcome), _) => View::Outcome(outcome),
            (Phase::Unfinished, _) => View::Unfinished,
            // An edit may have removed a thing that a later step is about.
            (Phase::Stumped, _) => self.later_step(engine).unwrap_or_else(|| View::Naming {
                typed: self.form.name.clone(),
                name: self.form.previewed_name(engine.knowledge()),
            }),
        }
    }

    fn later_step(&self, engine: &Engine) -> Option<View> {
        let (knowledge, form) = (engine.knowledge(), &self.form);
        let name_of = |id| knowledge.thing(id).map(|thing| thing.name.clone());
        Some(match form.step {
            Step::Naming => return None,
            Step::Choosing => {
                let namesakes = self.namesakes(engine);
                let first = namesakes.first()?;
                let is_likely = match first.likeness {
                    Likeness::Name | Likeness::Alike => true,
                    Likeness::OtherName => !first.was_refused,
                    Likeness::Shared | Likeness::Misspelt => false,
                };
                View::Choosing { name: form.typed_name(knowledge), namesakes, is_likely }
            }
            Step::Qualifying => View::Qualifying {
                other: name_of(knowledge.thing_named(form.name_words(knowledge))?)?,
                typed: form.which.clone(),
                name: form.typed_name(knowledge).told_apart(&form.which),
            },
            Step::Known => {
                let thing = form.known(knowledge)?;
                let is_other_name = knowledge.find_thing(form.name_words(knowledge)) == Some(thing)
                    && knowledge.thing_named(form.name_words(knowledge)).is_none();
                let other_name = is_other_name.then(|| form.typed_name(knowledge).bare().to_owned());
                View::Known { thing: name_of(thing)?, other_name, slips: self.slips(engine, thing) }
            }
            Step::Distinguishing => {
                let (rival, answer) = (form.rival(knowledge)?, form.answer.and_then(Answer::lean));
                let check = |answer| {
                    engine.check_distinction(&self.as_meant(knowledge), rival, &form.question, answer).err()
                };
                View::Distinguishing {
                    thing: form.thing_name(knowledge),
                    rival: name_of(rival)?,
                    typed: form.question.clone(),
                    answer,
                    objection: answer.and_then(check),
                }
            }
        })
    }

    pub(super) fn namesakes(&self, engine: &Engine) -> Vec<Namesake> {
        let knowledge = engine.knowledge();
        let found = knowledge.namesakes(self.form.name_words(knowledge)).into_iter().take(MOST_NAMESAKES);
        let described = found.filter_map(|(id, likeness)| {
            let was_refused = self.game.misses().any(|miss| miss == id);
            Some(Namesake { name: knowledge.thing(id)?.name.clone(), likeness, was_refused })
        });
        described.collect()
    }

    fn slips(&self, engine: &Engine, thing: ThingId) -> Vec<Slip> {
        let knowledge = engine.knowledge();
        let differences = engine.differences(&self.game, thing, self.record(knowledge)).into_iter();
        let slips = differences.map(|difference| {
            let question = knowledge.question_text(difference.question).to_owned();
            let is_marked = self.form.slips.iter().any(|slip| slip.0 == question);
            Slip { question, said: difference.said, expected: difference.expected, is_marked }
        });
        slips.collect()
    }
}
