//! Hints, each of which costs a turn: true facts, the first letter, and at last a few things to choose from.

use super::answers::letter_of;
use super::{Form, Query, Reply, Round};
use crate::knowledge::QuestionId;

/// What to say when there is none.
pub const NO_HINT: &str = "No hint would help now, so that costs nothing.";

/// How many facts come before the first letter.
const FACTS: usize = 2;

/// How many things the last hint names.
const CHOICES: usize = 4;

/// The last hint all but ends the game, so it waits for this many turns while any other would help.
const TURNS_BEFORE_CHOICES: usize = 10;

/// How like the secret a thing must be to pass for it. Fitting the answers, or the letter, adds as much.
const PLAUSIBLE: f32 = 0.3;

impl Round {
    pub(super) fn has_hint(&self) -> bool {
        self.may_hint()
            && (self.would_choices_help() || self.letter().or_else(|| self.telling_fact()).is_some())
    }

    /// The next hint: a question whose answer is yes, and rules something out.
    pub(super) fn hint(&self) -> Option<Query> {
        if !self.may_hint() {
            return None;
        }
        let hints = self.saved.told.iter().filter(|told| told.is_hint).count();
        let choices = || self.would_choices_help().then(|| self.choices());
        let (letter, fact) = (|| self.letter(), || self.telling_fact());
        if hints < FACTS {
            fact().or_else(letter).or_else(choices)
        } else if self.saved.used() < TURNS_BEFORE_CHOICES {
            letter().or_else(fact).or_else(choices)
        } else {
            letter().or_else(choices).or_else(fact)
        }
    }

    fn may_hint(&self) -> bool {
        let has_choices = self.saved.told.iter().any(|told| told.query.form == Form::Among);
        !(has_choices || self.is_last_turn() || self.saved.is_over())
    }

    /// Fewer things are all among the offers already.
    fn would_choices_help(&self) -> bool {
        self.remaining.fitting().len() > CHOICES
    }

    fn letter(&self) -> Option<Query> {
        let letter = letter_of(&self.saved.secret, Form::Starts).filter(|_| !self.has_letter())?;
        Some(Query::new(Form::Starts, &letter.to_uppercase().to_string())).filter(|it| self.narrows(it))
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
        questions.retain(|&id| self.narrows(&query(id)));
        questions.into_iter().min_by_key(distance).map(query)
    }

    /// Whether the answer is a plain yes that rules something out. "Is it a bird?" is no hint for a bird.
    fn narrows(&self, query: &Query) -> bool {
        let test = self.answerer.test(query);
        test(self.secret) == Reply::Yes
            && self.remaining.fitting().iter().any(|&thing| Reply::Yes.rules_out(test(thing)))
    }

    /// The secret, among the things that could best be taken for it.
    pub(super) fn choices(&self) -> Query {
        let answerer = &self.answerer;
        let letter = |thing| letter_of(answerer.knowledge().thing_text(thing), Form::Starts);
        let (own_letter, has_letter) = (letter(self.secret), self.has_letter());
        let score = |thing| {
            let likeness = answerer.likeness(thing, self.secret);
            let is_spelt_alike = has_letter && likeness >= PLAUSIBLE && letter(thing) == own_letter;
            likeness + PLAUSIBLE * f32::from(u8::from(self.remaining.fits(thing)) + u8::from(is_spelt_alike))
        };
        let mut others = Vec::from_iter(answerer.by_popularity.iter().map(|&thing| (thing, score(thing))));
        let mut names = vec![answerer.phrase(self.secret)];
        while names.len() < CHOICES
            && let Some(best) = (0..others.len()).max_by_key(|&at| others[at].1.to_bits())
        {
            let name = answerer.phrase(others.swap_remove(best).0);
            if !names.contains(&name) && self.saved.told.iter().all(|told| told.query.words != name) {
                names.push(name);
            }
        }
        fastrand::Rng::with_seed(self.saved.id.0).shuffle(&mut names);
        Query::new(Form::Among, &names.join("\t"))
    }

    fn has_letter(&self) -> bool {
        self.saved.told.iter().any(|told| told.query.form == Form::Starts && told.reply == Reply::Yes)
    }
}
