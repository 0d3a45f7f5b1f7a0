//! One game, as a state machine.

use std::rc::Rc;

use super::remaining::Remaining;
use super::{Answerer, NoSecret, Offer, Query, SavedRound, Told};
use crate::knowledge::ThingId;
use crate::knowledge::spelling::question_key;
use crate::knowledge::wording::is_blank;
use crate::play::TURNS;

/// Something that the player does. Once the game is over, none changes anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Asks a question that was offered.
    Ask(Query),
    /// Spends a turn on a hint, if there is one.
    Hint,
    /// Ends the game, to hear the secret.
    GiveUp,
}

/// What people type for a hint, and to give up.
const ACTIONS: [(&str, Event); 2] = [
    (
        "hint, hints, a hint, a clue, give me a hint, give me a clue, can i have a hint, can i have a clue, \
      i need a hint, i need a clue, i want a hint, another hint",
        Event::Hint,
    ),
    ("give up, i give up, i give in, tell me the answer, just tell me, i surrender", Event::GiveUp),
];

impl Event {
    /// The action that some typing asks for, if it is no question or guess.
    pub fn asked_for(typed: &str) -> Option<Self> {
        let key = question_key(&typed.replace(',', " "));
        let words = key.trim_start_matches("please ").trim_end_matches(" please");
        ACTIONS.into_iter().find(|action| action.0.split(", ").any(|it| it == words)).map(|action| action.1)
    }
}

/// A secret, and all that has been asked about it.
#[derive(Clone, Debug)]
pub struct Round {
    pub(super) answerer: Rc<Answerer>,
    pub(super) saved: SavedRound,
    pub(super) secret: ThingId,
    pub(super) remaining: Remaining,
    /// The earlier question that was just asked again.
    pub(super) repeated: Option<usize>,
}

impl Round {
    /// Begins a game or carries one on.
    pub fn new(answerer: Rc<Answerer>, saved: SavedRound) -> Result<Self, NoSecret> {
        let secret = answerer.knowledge().find_thing(&saved.secret).ok_or(NoSecret::Unknown)?;
        Ok(Self {
            remaining: Remaining::after(&answerer, &saved.told),
            answerer,
            saved,
            secret,
            repeated: None,
        })
    }

    /// The game in words.
    pub fn saved(&self) -> &SavedRound {
        &self.saved
    }

    /// What it is played on.
    pub fn answerer(&self) -> &Rc<Answerer> {
        &self.answerer
    }

    /// Takes one step.
    pub fn handle(&mut self, event: Event) {
        if self.saved.is_over() {
            return;
        }
        match event {
            Event::Ask(query) => self.tell(query, false),
            Event::Hint => self.hint().into_iter().for_each(|hint| self.tell(hint, true)),
            Event::GiveUp => self.saved.give_up(),
        }
    }

    fn tell(&mut self, query: Query, is_hint: bool) {
        self.repeated = self.saved.place_of(&query);
        if self.repeated.is_none() {
            let reply = self.answerer.test(&query)(self.secret);
            let told = Told { query, reply, is_hint };
            self.remaining.narrow(&self.answerer, std::slice::from_ref(&told));
            self.saved.told.push(told);
        }
    }

    pub(super) fn is_last_turn(&self) -> bool {
        self.saved.used() + 1 == TURNS
    }

    /// What to offer for some typing, best first. On the last turn only a guess can win, so only guesses are offered.
    pub fn offers(&self, typed: &str) -> Vec<Offer> {
        match is_blank(typed) {
            true => self.taps(),
            false => self.answerer.offers(typed, &self.remaining, self.is_last_turn()),
        }
    }
}
