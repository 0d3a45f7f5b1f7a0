//! Hints, each of which costs a turn: two true facts, the first letter, and at last a few things to choose from.

use super::answers::letter_of;
use super::{Form, Query, Reply, Round};
use crate::knowledge::QuestionId;

/// How many facts come before the first letter.
const FACTS: usize = 2;

/// How many things the last hint names. It lets a child who cannot type make a guess.
const CHOICES: usize = 4;

/// The last hint all but ends the game, so it waits for this many turns.
const TURNS_BEFORE_CHOICES: usize = 10;

impl Round {
    pub(super) fn has_hint(&self) -> bool {
        let has_choices = self.saved.told.iter().any(|told| told.query.form == Form::Among);
        !(has_choices || self.is_last_turn() || self.saved.is_over())
    }

    /// The next hint: a question whose answer is yes.
    pub(super) fn hint(&self) -> Option<Query> {
        let told = &self.saved.told;
        let has_letter = told.iter().any(|told| told.query.form == Form::Starts && told.reply == Reply::Yes);
        let hints = told.iter().filter(|told| told.is_hint).count();
        let letter = || {
            let letter = letter_of(&self.saved.secret, Form::Starts).filter(|_| !has_letter)?;
            Some(Query::new(Form::Starts, &letter.to_uppercase().to_string()))
        };
        let fact =
            || self.telling_fact().filter(|_| hints < FACTS || self.saved.used() < TURNS_BEFORE_CHOICES);
        let hint = if hints < FACTS { fact().or_else(letter) } else { letter().or_else(fact) };
        self.has_hint().then(|| hint.unwrap_or_else(|| self.choices()))
    }

    /// The sure yes that comes nearest to leaving a quarter of the likely things.
    fn telling_fact(&self) -> Option<Query> {
        let answerer = &self.answerer;
        let query = |id| Query::new(Form::Question, answerer.knowledge().question_text(id));
        let distance = |id: &QuestionId| {
            let doubt = answerer.knowledge().question(*id).map_or(0, |question| question.traits.stray_yes);
            ((self.remaining.share(*id) - 0.25).abs() * 100.0) as u32 + 2 * u32::from(doubt)
        };
        let mut questions = self.remaining.sensible(answerer, &self.saved.told);
        questions
            .retain(|&id| answerer.stated(self.secret, id) == Reply::Yes && self.remaining.share(id) < 0.9);
        // "Is it a bird?" is no hint if the secret is a bird.
        questions.retain(|&id| answerer.test(&query(id))(self.secret) == Reply::Yes);
        questions.into_iter().min_by_key(distance).map(query)
    }

    fn choices(&self) -> Query {
        let answerer = &self.answerer;
        let is_new = |phrase: &String| self.saved.told.iter().all(|told| told.query.words != *phrase);
        let others = self.remaining.sample.iter().filter(|&&thing| thing != self.secret);
        let mut names: Vec<_> =
            others.map(|&thing| answerer.phrase(thing)).filter(is_new).take(CHOICES - 1).collect();
        names.push(answerer.phrase(self.secret));
        fastrand::Rng::with_seed(self.saved.id.0).shuffle(&mut names);
        Query::new(Form::Among, &names.join("\t"))
    }
}
