//! What to offer when nothing is typed, so that a player who only taps can win.
//!
//! Like [`Remaining`](super::remaining::Remaining), this never looks at the secret.

use super::offers::OFFERS;
use super::{Form, Offer, Round};
use crate::play::TURNS;

/// With this few turns left, a guess is among the offers however many things fit.
const FEW_TURNS: usize = 5;

/// With this few, guesses come first.
const LAST_TURNS: usize = 2;

impl Round {
    pub(super) fn taps(&self) -> Vec<Offer> {
        let (answerer, told) = (&self.answerer, &self.saved.told);
        let guess = |name: &str| {
            Some(Offer::of(Form::Guess, name, false)).filter(|it| self.saved.place_of(&it.query).is_none())
        };
        if let Some(choices) = told.iter().find(|told| told.query.form == Form::Among) {
            return choices.query.words.split('\t').filter_map(guess).collect();
        }
        let (fitting, turns) = (self.remaining.fitting(), TURNS.saturating_sub(self.saved.used()));
        let mut guesses: Vec<_> =
            fitting.iter().filter_map(|&thing| guess(&answerer.phrase(thing))).take(OFFERS).collect();
        let is_time = turns <= LAST_TURNS || fitting.len() <= OFFERS.min(turns);
        let count = match turns {
            ..=1 => 0,
            _ if is_time => (OFFERS - guesses.len()).max(usize::from(fitting.len() > turns)),
            _ if turns <= FEW_TURNS => OFFERS / 2,
            _ => OFFERS,
        };
        let questions = self.remaining.splitters(answerer, told, self.saved.id.0, count);
        let mut questions = answerer.question_offers(&questions);
        // "Is it a bird?" may be both.
        questions.retain(|it| {
            count == OFFERS || guesses.iter().all(|guess| guess.query.text() != it.query.text())
        });
        guesses.truncate(OFFERS - questions.len());
        if is_time { [guesses, questions] } else { [questions, guesses] }.concat()
    }
}
