//! `twigged play --json`: one line of JSON in, one line out.

use std::io::{BufRead, Write};

use serde::{Deserialize, Serialize};

use super::console::read_line;
use super::{Session, today};
use crate::cli::output::Outcome;
use crate::knowledge::{Answer, Distinction, Edit, Kind, Name, ThingId};
use crate::play::{Game, Phase, Prompt, TeachError};
use crate::tree::Branch;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
enum Request {
    Start,
    Answer { answer: Answer },
    Reveal { thing: String },
    Teach { question: String, answer: Answer },
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Reply {
    Ask(String),
    Guess(String),
    Over(&'static str),
    TellApartFrom(String),
    Error(String),
}

/// What the last reply left open.
enum State {
    Idle,
    /// A question or guess is waiting for its answer.
    Playing(Game),
    /// A guide's outcome was offered as a guess.
    AtOutcome,
    /// The game was won or lost, and the thing may still be revealed.
    Over(Game),
    Revealed {
        game: Game,
        thing: Name,
        rival: ThingId,
    },
}

pub(super) fn serve(session: &mut Session, input: &mut dyn BufRead, out: &mut dyn Write) -> Outcome {
    let mut server = Server { session, state: State::Idle };
    while let Some(line) = read_line(input)? {
        let reply = match serde_json::from_slice(&line) {
            // Serde would also take a list for a request.
            Ok(_) if !line.trim_ascii_start().starts_with(b"{") => error("a request is a JSON object"),
            Ok(request) => server.reply(request)?,
            Err(reason) => error(format!("not a request: {reason}")),
        };
        serde_json::to_writer(&mut *out, &reply).map_err(std::io::Error::from)?;
        out.write_all(b"\n")?;
        out.flush()?;
    }
    server.learn_revealed(None)
}

struct Server<'s> {
    session: &'s mut Session,
    state: State,
}

impl Server<'_> {
    /// A request that gets an error changes nothing.
    fn reply(&mut self, request: Request) -> Outcome<Reply> {
        match request {
            Request::Start => {
                self.learn_revealed(None)?;
                let game = self.session.new_game();
                self.advance(game)
            }
            Request::Answer { answer } => self.answer(answer),
            Request::Reveal { thing } => self.reveal(&thing),
            Request::Teach { question, answer } => self.teach(question, answer),
        }
    }

    fn answer(&mut self, answer: Answer) -> Outcome<Reply> {
        match std::mem::replace(&mut self.state, State::Idle) {
            State::Playing(mut game) => {
                self.session.engine.answer(&mut game, answer);
                self.advance(game)
            }
            State::AtOutcome => {
                Ok(Reply::Over(if answer.lean() == Some(Branch::Yes) { "won" } else { "stumped" }))
            }
            other => {
                self.state = other;
                Ok(error("nothing is being asked. Send start for a new game"))
            }
        }
    }

    fn advance(&mut self, mut game: Game) -> Outcome<Reply> {
        game.keep_trying();
        let phase = self.session.engine.phase(&game);
        let knowledge = self.session.engine.knowledge();
        let (reply, state) = match phase {
            Phase::Playing(Prompt::Ask(id)) => {
                (Reply::Ask(knowledge.question_text(id).to_owned()), State::Playing(game))
            }
            Phase::Playing(Prompt::Guess(id)) => (Reply::Guess(self.bare_name(id)), State::Playing(game)),
            Phase::Outcome(id) => (Reply::Guess(knowledge.thing_text(id).to_owned()), State::AtOutcome),
            Phase::Won(_) => {
                self.session.learn_win(&game)?;
                (Reply::Over("won"), State::Over(game))
            }
            Phase::Conceded | Phase::Stumped | Phase::Taught(_) | Phase::Unfinished => {
                (Reply::Over("stumped"), State::Over(game))
            }
        };
        self.state = state;
        Ok(reply)
    }

    fn reveal(&mut self, name: &str) -> Outcome<Reply> {
        let engine = &self.session.engine;
        if engine.knowledge().kind() == Kind::Guide {
            return Ok(error("a guide does not learn from games"));
        }
        let (State::Playing(game) | State::Over(game) | State::Revealed { game, .. }) = &self.state else {
            return Ok(error("no game is under way. Send start first"));
        };
        let revealed = match engine.reveal(game, name) {
            Ok(revealed) => revealed,
            Err(reason) => return Ok(error(reason)),
        };
        let (game, thing) = (game.clone(), Name::new(name));
        if let Phase::Won(guessed) = engine.phase(&game) {
            if revealed.known == Some(guessed) {
                return Ok(Reply::Over("learned"));
            }
            // The yes to the last guess was a slip.
            self.session.apply(Edit::Forget(game.id()))?;
        }
        match revealed.rival {
            Some(rival) => {
                self.state = State::Revealed { game, thing, rival };
                Ok(Reply::TellApartFrom(self.bare_name(rival)))
            }
            None => {
                self.state = State::Idle;
                self.session.apply(Edit::Learn(self.session.engine.lesson(&game, thing, None, today())))?;
                Ok(Reply::Over("learned"))
            }
        }
    }

    fn teach(&mut self, question: String, answer: Answer) -> Outcome<Reply> {
        let State::Revealed { game, rival, .. } = &self.state else {
            return Ok(error("teach comes only after a reply of tell_apart_from"));
        };
        let Some(answer) = answer.lean() else { return Ok(error("the answer to teach must be yes or no")) };
        let engine = &self.session.engine;
        // A program cannot be asked which of two answers it meant, so its later one wins.
        if let Err(TeachError::Text(flaw)) = engine.check_distinction(game, &question, answer) {
            return Ok(error(flaw));
        }
        let rival = engine.knowledge().thing_text(*rival).to_owned();
        self.learn_revealed(Some(Distinction { question, answer, rival }))?;
        Ok(Reply::Over("learned"))
    }

    /// Ends the game, learning its thing if that was revealed and is still waiting for a question.
    fn learn_revealed(&mut self, distinction: Option<Distinction>) -> Outcome {
        let State::Revealed { game, thing, .. } = std::mem::replace(&mut self.state, State::Idle) else {
            return Ok(());
        };
        self.session.apply(Edit::Learn(self.session.engine.lesson(&game, thing, distinction, today())))
    }

    fn bare_name(&self, id: ThingId) -> String {
        self.session.engine.knowledge().thing(id).map_or("", |thing| thing.name.bare()).to_owned()
    }
}

fn error(reason: impl ToString) -> Reply {
    Reply::Error(reason.to_string())
}
