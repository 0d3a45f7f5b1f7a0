//! A game and its teaching, driven by events as the page and the terminal drive it.

#![cfg(feature = "game")]

mod lessons;
mod more;
mod names;
mod prompts;
mod properties;
mod remarks;
#[path = "../support/mod.rs"]
mod support;

use twigged::Branch;
use twigged::internals::formats::compact;
use twigged::internals::packs::{Edition, Editions};
use twigged::internals::play::{Engine, Event, Game, Host, Mode, Prompt, Saved, Session, View};
use twigged::knowledge::{Answer, Edit, EditError, GameId, Knowledge};

/// What a tab has open.
struct Open {
    engine: Engine,
    ids: fastrand::Rng,
}

impl Host for Open {
    fn with_engine<T>(&self, look: impl FnOnce(&Engine) -> T) -> T {
        look(&self.engine)
    }

    fn apply(&mut self, edit: Edit) -> Result<(), EditError> {
        self.engine.apply(edit).map(drop)
    }

    fn new_game_id(&mut self) -> GameId {
        GameId(self.ids.u64(..))
    }

    fn today(&self) -> u32 {
        20_000
    }
}

struct Tab {
    open: Open,
    session: Session,
}

impl Tab {
    fn new(mode: Mode, knowledge: Knowledge) -> Self {
        let engine = Engine::new(knowledge);
        let session = Session::new(Game::new(mode, GameId(1)), &engine);
        Self { open: Open { engine, ids: fastrand::Rng::with_seed(1) }, session }
    }

    /// The guesser on 64 things, of which thing `n` says yes to `bit{k}?` for each bit of `n`, and
    /// to `odd{k}?` where two neighbouring bits differ.
    fn guesser() -> Self {
        let sign = |bit: u32| if bit & 1 == 1 { '+' } else { '-' };
        let facts = |n: u32| {
            (0..6).map(move |k| format!(" {}bit{k}? {}odd{k}?", sign(n >> k), sign((n ^ n >> 1) >> k)))
        };
        let rows: Vec<_> = (0..64).map(|n| format!("t{n}{}", facts(n).collect::<String>())).collect();
        Self::new(Mode::Guesser, support::grown(&rows.iter().map(String::as_str).collect::<Vec<_>>()))
    }

    /// Answers the same to every question, up to the next guess.
    fn reach_guess(&mut self, letter: &str) -> &mut Self {
        while matches!(self.view(), View::Asking(Prompt::Ask(_))) {
            self.answer(letter);
        }
        self
    }

    /// Classic on a tree written as for [`support::taught`].
    fn classic(words: &str) -> Self {
        Self::new(Mode::Classic, support::taught(words))
    }

    fn known(&self) -> &Knowledge {
        self.open.engine.knowledge()
    }

    fn view(&self) -> View {
        self.session.view(&self.open.engine)
    }

    fn saved(&self) -> Saved {
        serde_json::from_str(&serde_json::to_string(&self.session.save(&self.open.engine)).unwrap()).unwrap()
    }

    fn start(&mut self) -> &mut Self {
        let game = Game::new(self.session.game().mode(), self.open.new_game_id());
        self.session = Session::new(game, &self.open.engine);
        self
    }

    /// Keeps nothing but what storage would.
    fn reload(&mut self) -> &mut Self {
        let saved = self.saved();
        self.open.engine = Engine::new(
            compact::read(&compact::write(self.known(), &Edition::empty()), &Editions::embedded())
                .unwrap()
                .knowledge,
        );
        self.session = Session::resume(&saved, &self.open.engine);
        self
    }

    /// Makes a change as the editor or another tab would.
    fn edit(&mut self, edit: Edit) {
        let saved = self.saved();
        self.open.apply(edit).unwrap();
        self.session = Session::resume(&saved, &self.open.engine);
    }

    #[track_caller]
    fn send(&mut self, event: Event) -> &mut Self {
        self.session.handle(event, &mut self.open).unwrap();
        self
    }

    /// Answers with y, n, p (probably) or d (don't know).
    #[track_caller]
    fn answer(&mut self, letters: &str) -> &mut Self {
        for letter in letters.chars() {
            assert!(matches!(self.view(), View::Asking(_)), "{:?}", self.view());
            self.send(Event::Answer(Answer::ALL["ypdun".find(letter).unwrap()]));
        }
        self
    }

    #[track_caller]
    fn enter(&mut self, text: &str) -> &mut Self {
        self.send(Event::Type(text.to_owned())).send(Event::Submit)
    }

    #[track_caller]
    fn teach(&mut self, question: &str, answer: Branch) -> &mut Self {
        self.send(Event::ChooseAnswer(answer)).enter(question)
    }

    /// The words of the prompt, or the name of the view.
    fn showing(&self) -> String {
        match self.view() {
            View::Asking(Prompt::Ask(question)) => self.known().question_text(question).to_owned(),
            View::Asking(Prompt::Guess(thing)) => self.known().thing_text(thing).to_owned(),
            other => format!("{other:?}").split([' ', '(']).next().unwrap().to_owned(),
        }
    }

    fn shape(&self) -> String {
        support::words(self.known())
    }

    fn lean(&self, thing: &str, question: &str) -> Option<Branch> {
        let known = self.known();
        known.facts_of(known.find_thing(thing).unwrap()).get(known.find_question(question)?).lean()
    }
}
