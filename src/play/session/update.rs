//! What each event does to a session. Nothing here changes the knowledge.

use super::form::Step;
use super::more::More;
use super::{Event, Refusal, Session, View};
use crate::knowledge::{Distinction, Kind, Lesson, Likeness, Name, check_text};
use crate::play::typed_name::is_shrug;
use crate::play::{Engine, Objection};

/// What an event asks of the knowledge.
pub(super) enum Change {
    None,
    /// Take back the session's lesson, if it has given one.
    Forget,
    /// Learn this, in place of any earlier lesson of the session.
    Learn(Box<Lesson>),
}

impl Session {
    pub(super) fn update(&mut self, event: Event, engine: &Engine) -> Result<Change, Refusal> {
        match (event, self.view(engine)) {
            (Event::Answer(answer), View::Asking(_)) => {
                engine.answer(&mut self.game, answer);
                return Ok(self.lesson_of_win(engine));
            }
            (Event::Answer(answer), View::More { .. }) => return Ok(self.answer_more(answer, engine)),
            (Event::More(is_wanted), View::Taught { .. } | View::Won { .. } | View::More { .. }) => {
                self.form.more.is_wanted = is_wanted;
            }
            (Event::Back, View::More { .. }) => return Ok(self.back_in_more(engine)),
            (Event::Back, View::Taught { .. }) if self.has_answered_more() => {
                return Ok(self.back_in_more(engine));
            }
            (Event::JumpTo(turns), _) if turns < self.game.turns().len() => {
                self.game.rewind(turns);
                self.form.start_over();
                return Ok(Change::Forget);
            }
            (
                Event::Back,
                View::Choosing { .. }
                | View::Qualifying { .. }
                | View::Known { .. }
                | View::Distinguishing { .. }
                | View::Taught { .. },
            )
            | (Event::UndoLesson, View::Taught { .. }) => {
                self.form.start_over();
                return Ok(Change::Forget);
            }
            (Event::Back, _) => {
                self.game.back();
                self.form.start_over();
                return Ok(if self.game.hit().is_some() {
                    self.lesson_of_win(engine)
                } else {
                    Change::Forget
                });
            }
            (Event::Tell, _) if engine.knowledge().kind() == Kind::Guessing => {
                self.game.stop();
                self.form.start_over();
                return Ok(Change::Forget);
            }
            (Event::KeepTrying, View::Conceded { .. }) => self.game.keep_trying(),

            (Event::SetLearning(true), View::Won { .. }) => return Ok(self.lesson_of_win(engine)),
            (Event::SetLearning(false), View::Won { .. }) => return Ok(Change::Forget),
            (Event::MarkSlip(question, is_slip), View::Won { slips, .. } | View::Known { slips, .. }) => {
                let meant = slips.iter().find(|slip| is_slip && slip.question == question);
                self.form.slips.retain(|slip| slip.0 != question);
                self.form.slips.extend(meant.map(|slip| (question, slip.expected.into())));
                if self.record(engine.knowledge()).is_some() {
                    return Ok(self.lesson_of_win(engine));
                }
            }

            (Event::Type(text), View::Naming { typed, .. }) if text != typed => {
                (self.form.name, self.form.article) = (text, None);
            }
            (Event::Type(text), View::Qualifying { .. }) => self.form.which = text,
            (Event::Type(text), View::Distinguishing { .. }) => self.form.question = text,
            (Event::ChooseArticle(article), View::Naming { .. }) => self.form.article = Some(article),
            (Event::ChooseAnswer(answer), View::Distinguishing { .. }) => {
                self.form.answer = Some(answer.into())
            }

            (Event::Submit, View::Naming { name, .. }) => {
                check_text("the name", name.text())?;
                if is_shrug(name.text()) && engine.knowledge().find_thing(name.text()).is_none() {
                    return Err(Refusal::NoName);
                }
                return Ok(match &self.namesakes(engine)[..] {
                    [] => self.name(&name, engine),
                    [only] if only.likeness <= Likeness::OtherName && !only.was_refused => {
                        self.name(&only.name, engine)
                    }
                    _ => self.go_to(Step::Choosing),
                });
            }
            (Event::Pick(Some(at)), View::Choosing { namesakes, .. }) if at < namesakes.len() => {
                return Ok(self.name(&namesakes[at].name, engine));
            }
            (Event::Pick(None), View::Choosing { .. } | View::Known { .. }) => {
                let name = self.form.typed_name(engine.knowledge());
                let is_taken = engine.knowledge().thing_named(name.text()).is_some();
                return Ok(if is_taken { self.go_to(Step::Qualifying) } else { self.name(&name, engine) });
            }
            (Event::Submit, View::Qualifying { typed, name, .. }) => {
                check_text("this", &typed)?;
                check_text("the name", name.text())?;
                return Ok(self.name(&name, engine));
            }
            (Event::Submit, View::Known { .. }) => return Ok(self.ask_for_question(engine)),

            (Event::SkipQuestion, View::Distinguishing { thing, .. }) => {
                return Ok(self.lesson(engine, thing, None));
            }
            (
                event @ (Event::Submit | Event::CorrectRival | Event::TeachAnyway),
                View::Distinguishing { thing, rival, typed, answer, objection },
            ) => {
                check_text("the question", &typed)?;
                let taught = Distinction {
                    question: typed,
                    answer: answer.ok_or(Refusal::NoAnswer)?,
                    rival: rival.text().to_owned(),
                };
                return match (event, objection) {
                    (_, None) | (Event::CorrectRival, Some(Objection::RivalAgrees { .. })) => {
                        Ok(self.lesson(engine, thing, Some(taught)))
                    }
                    (Event::TeachAnyway, Some(_)) => {
                        Ok(self.lesson_in_spite_of_objection(engine, thing, taught))
                    }
                    (_, Some(objection)) => Err(objection.into()),
                };
            }
            _ => {}
        }
        Ok(Change::None)
    }

    fn go_to(&mut self, step: Step) -> Change {
        self.form.step = step;
        Change::None
    }

    /// Settles which thing the game was about.
    fn name(&mut self, name: &Name, engine: &Engine) -> Change {
        self.form.settle(name.text());
        match self.form.known(engine.knowledge()) {
            Some(thing) if self.game.hit() == Some(thing) => {
                self.game.back();
                self.lesson_of_win(engine)
            }
            Some(_) => self.go_to(Step::Known),
            None => self.ask_for_question(engine),
        }
    }

    /// Asks for a question if one is needed, and otherwise learns the game as it is.
    fn ask_for_question(&mut self, engine: &Engine) -> Change {
        let knowledge = engine.knowledge();
        // Once a slip is put right, Classic's tree was right all along.
        let is_explained = engine.walks(&self.game) && !self.form.slips.is_empty();
        match engine.rival(&self.as_meant(knowledge), self.form.known(knowledge)).filter(|_| !is_explained) {
            Some(rival) => {
                knowledge.thing_text(rival).clone_into(&mut self.form.rival);
                self.go_to(Step::Distinguishing)
            }
            None => self.lesson(engine, self.form.thing_name(knowledge), None),
        }
    }

    fn lesson_in_spite_of_objection(&mut self, engine: &Engine, thing: Name, taught: Distinction) -> Change {
        let knowledge = engine.knowledge();
        self.form.slips.push((taught.question.clone(), taught.answer.into()));
        let rival = self
            .form
            .rival(knowledge)
            .filter(|&rival| !engine.is_known_to_say(rival, &taught.question, taught.answer));
        let own_answer = (taught.question.clone(), taught.answer.into());
        let mut change = self.lesson(engine, thing, rival.map(|_| taught));
        if let Change::Learn(lesson) = &mut change {
            lesson.answers.push(own_answer);
        }
        change
    }

    fn lesson_of_win(&mut self, engine: &Engine) -> Change {
        let thing = self.game.hit().and_then(|id| engine.knowledge().thing(id));
        thing.map_or(Change::None, |thing| self.lesson(engine, thing.name.clone(), None))
    }

    fn lesson(&mut self, engine: &Engine, thing: Name, distinction: Option<Distinction>) -> Change {
        let knowledge = engine.knowledge();
        // Should the lesson be taken back from elsewhere, teaching starts again from the name.
        self.form.step = Step::Naming;
        self.form.more = More::default();
        let is_distinct = match knowledge.thing_named(thing.text()) {
            Some(known) => knowledge.shares_name(known),
            None => knowledge.find_thing(thing.text()).is_some(),
        };
        Change::Learn(Box::new(Lesson {
            is_distinct,
            ..engine.lesson(&self.as_meant(knowledge), thing, distinction, 0)
        }))
    }
}
