//! `twigged play --json`: one line of JSON in, one line out.

use std::io::{BufRead, Write};

use serde::{Deserialize, Serialize};

use super::Run;
use super::console::read_line;
use super::guess::answerer_for;
use crate::cli::output::CommandResult;
use crate::knowledge::{Answer, Kind, Question, check_text};
use crate::packs::EVERY_WORDING;
use crate::play::{Event, Prompt, Refusal, SUGGESTIONS, Session, View};
use crate::tree::Branch;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
enum Request {
    Start,
    Answer { answer: Given },
    More,
    Reveal { thing: String },
    Teach { question: String, answer: Answer },
    Suggest { text: String },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Given {
    Yes,
    Probably,
    Unsure,
    ProbablyNot,
    No,
    Close,
}

impl From<Given> for Answer {
    fn from(given: Given) -> Self {
        Self::ALL.get(given as usize).copied().unwrap_or(Self::CLOSE)
    }
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Reply {
    Ask(String),
    Guess(String),
    Over(&'static str),
    TellApartFrom(String),
    Questions(Vec<String>),
    Error(String),
    #[serde(untagged)]
    Annotated {
        ask: String,
        note: String,
        labels: Labels,
    },
}

#[derive(Serialize)]
struct Labels {
    yes: String,
    no: String,
}

impl From<&Question> for Reply {
    fn from(question: &Question) -> Self {
        let ask = question.text.clone();
        if !question.is_annotated() {
            return Self::Ask(ask);
        }
        let [yes, no] = Branch::BOTH.map(|branch| question.labels.of(branch).to_owned());
        Self::Annotated { ask, note: question.note.clone(), labels: Labels { yes, no } }
    }
}

const LEARNED: Reply = Reply::Over("learned");

pub(super) fn serve(run: &mut Run, input: &mut dyn BufRead, out: &mut dyn Write) -> CommandResult {
    let mut server = Server { run, session: None, is_taught: false };
    while let Some(line) = read_line(input)? {
        let reply = match serde_json::from_slice(&line) {
            // Serde would also take a list for a request.
            Ok(_) if !line.trim_ascii_start().starts_with(b"{") => error("a request is a JSON object"),
            Ok(request) => server.reply(request).unwrap_or_else(error),
            Err(reason) => error(format!("not a request: {reason}")),
        };
        server.run.save()?;
        serde_json::to_writer(&mut *out, &reply).map_err(std::io::Error::from)?;
        out.write_all(b"\n")?;
        out.flush()?;
    }
    server.end_game().map_err(crate::cli::output::CommandError::new)?;
    server.run.save()
}

struct Server<'r> {
    run: &'r mut Run,
    session: Option<Session>,
    /// Whether the session's thing has been revealed and learned, so that only `more` is left.
    is_taught: bool,
}

impl Server<'_> {
    fn view(&self) -> Option<View> {
        self.session.as_ref().map(|session| session.view(&self.run.engine))
    }

    fn send(&mut self, events: impl IntoIterator<Item = Event>) -> Result<(), Refusal> {
        let Some(session) = &mut self.session else { return Ok(()) };
        events.into_iter().try_for_each(|event| session.handle(event, self.run))
    }

    /// A request that gets an error changes nothing.
    fn reply(&mut self, request: Request) -> Result<Reply, Refusal> {
        match (request, self.view()) {
            (Request::Suggest { text }, view) => Ok(self.suggest(&text, view)),
            (Request::Start, _) => {
                self.end_game()?;
                (self.session, self.is_taught) = (Some(self.run.new_session()), false);
                self.next_move()
            }
            (Request::Answer { answer: Given::Close }, view)
                if !matches!(view, Some(View::Asking(Prompt::Guess(_)))) =>
            {
                Ok(error("only a guess can be close"))
            }
            (Request::Answer { answer }, Some(View::Asking(_))) => {
                self.send([Event::Answer(answer.into())])?;
                self.next_move()
            }
            (Request::Answer { answer }, Some(View::More { .. })) => {
                self.send([Event::Answer(answer.into()), Event::More(false)])?;
                Ok(LEARNED)
            }
            (Request::More, Some(View::Won { .. } | View::Taught { .. } | View::More { .. })) => self.more(),
            (Request::More, _) if self.is_taught => Ok(LEARNED),
            (Request::More, _) => Ok(error("more comes only after a game is learned")),
            (Request::Answer { answer }, Some(View::Outcome(_))) => {
                self.session = None;
                Ok(Reply::Over(if Answer::from(answer).lean() == Some(Branch::Yes) {
                    "won"
                } else {
                    "stumped"
                }))
            }
            (Request::Answer { .. }, _) => Ok(error("nothing is being asked. Send start for a new game")),
            (Request::Reveal { .. }, _) if self.run.engine.knowledge().kind() == Kind::Guide => {
                Ok(error("a guide does not learn from games"))
            }
            (Request::Reveal { thing }, Some(_)) if !self.is_taught => self.reveal(thing),
            (Request::Reveal { .. }, _) => Ok(error("no game is under way. Send start first")),
            (Request::Teach { question, answer }, Some(View::Distinguishing { .. })) => match answer.lean() {
                Some(answer) => self.teach(question, answer),
                None => Ok(error("the answer to teach must be yes or no")),
            },
            (Request::Teach { .. }, _) => Ok(error("teach comes only after a reply of tell_apart_from")),
        }
    }

    fn next_move(&mut self) -> Result<Reply, Refusal> {
        let knowledge = self.run.engine.knowledge();
        Ok(match self.view() {
            Some(View::Asking(Prompt::Ask(id))) => {
                knowledge.question(id).map_or(Reply::Over("stumped"), Reply::from)
            }
            Some(View::Asking(Prompt::Guess(id))) => {
                Reply::Guess(knowledge.thing(id).map_or("", |thing| thing.name.bare()).to_owned())
            }
            Some(View::Outcome(id)) => Reply::Guess(knowledge.thing_text(id).to_owned()),
            Some(View::Won { .. }) => Reply::Over("won"),
            Some(View::Conceded { .. }) => {
                self.send([Event::KeepTrying])?;
                return self.next_move();
            }
            _ => Reply::Over("stumped"),
        })
    }

    /// What the page offers: while a question is taught, known ones, and otherwise all that a player may ask.
    fn suggest(&mut self, text: &str, view: Option<View>) -> Reply {
        if let (Some(session), Some(View::Distinguishing { .. })) = (&self.session, view) {
            let suggester = session.question_suggester(&self.run.engine, EVERY_WORDING);
            return Reply::Questions(
                suggester.complete(text, SUGGESTIONS).into_iter().map(str::to_owned).collect(),
            );
        }
        let (knowledge, source) = (self.run.engine.knowledge(), &self.run.source);
        let answerer = self.run.answerer.get_or_insert_with(|| answerer_for(knowledge.clone(), source));
        Reply::Questions(answerer.first_offers(text).iter().map(|offer| offer.query.text()).collect())
    }

    fn more(&mut self) -> Result<Reply, Refusal> {
        self.send([Event::More(true)])?;
        Ok(match self.view() {
            Some(View::More { question, .. }) => {
                Reply::Ask(self.run.engine.knowledge().question_text(question).to_owned())
            }
            _ => LEARNED,
        })
    }

    /// A program cannot be asked what it meant, so each step takes its likeliest answer.
    fn reveal(&mut self, name: String) -> Result<Reply, Refusal> {
        check_text("the name", &name)?;
        self.send([Event::Tell, Event::Type(name), Event::Submit])?;
        loop {
            match self.view() {
                Some(View::Choosing { is_likely, .. }) => self.send([Event::Pick(is_likely.then_some(0))])?,
                Some(View::Known { .. }) => self.send([Event::Submit])?,
                Some(View::Distinguishing { rival, .. }) => {
                    return Ok(Reply::TellApartFrom(rival.bare().to_owned()));
                }
                Some(View::Won { .. }) => return Ok(LEARNED),
                _ => {
                    self.is_taught = true;
                    return Ok(LEARNED);
                }
            }
        }
    }

    fn teach(&mut self, question: String, answer: Branch) -> Result<Reply, Refusal> {
        self.send([Event::Type(question), Event::ChooseAnswer(answer), Event::TeachAnyway])?;
        self.is_taught = true;
        Ok(LEARNED)
    }

    /// Learns the game's thing if that was revealed and is still waiting for a question.
    fn end_game(&mut self) -> Result<(), Refusal> {
        self.send([Event::SkipQuestion])
    }
}

fn error(reason: impl ToString) -> Reply {
    Reply::Error(reason.to_string())
}
