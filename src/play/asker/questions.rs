//! The tree's own questions to offer for what has been typed.

use super::remaining::Remaining;
use super::{Answerer, Form, OFFERS, Offer};
use crate::knowledge::QuestionId;
use crate::play::matcher::Match;

/// How many of the matcher's questions are looked through for one that says just what was typed.
const CANDIDATES: usize = 12;

/// A known question that fits the typing this well may be what was meant, whatever else fits.
const STRONG: f32 = 0.82;

/// One that fits less well comes after the names that the typing is near.
const GOOD: f32 = 0.5;

const OPPOSITE_NOTE: &str = " (the opposite)";

/// The known questions for some typing.
#[derive(Default)]
pub(super) struct Questions {
    /// Those that fit well. Any that says just what was typed is first.
    pub good: Vec<Offer>,
    pub poor: Vec<Offer>,
    /// Whether any is [`STRONG`].
    pub is_strong: bool,
}

impl Answerer {
    /// The question that says just what some words do.
    pub(super) fn question_saying(&self, words: &str) -> Option<QuestionId> {
        self.exact_among(&self.matcher().find(words, CANDIDATES, &|_| 1.0), words)
    }

    /// The question that decides the kind which some typing ends with, after its article.
    fn question_of_kind(&self, typed: &str) -> Option<QuestionId> {
        let (_, name) = typed.split_once(" a ").or_else(|| typed.split_once(" an "))?;
        self.notes.kind_named(name)?.0.question
    }

    fn exact_among(&self, matches: &[Match], typed: &str) -> Option<QuestionId> {
        let is_exact = |id: &QuestionId| self.matcher().is_exactly(*id, typed);
        self.knowledge().find_question(typed).or_else(|| matches.iter().map(|it| it.question).find(is_exact))
    }

    /// A question that is only near the typing. If it asks the opposite, it is turned round or says so.
    fn near_offer(&self, question: QuestionId, typed: &str) -> Offer {
        let text = self.knowledge().question_text(question);
        let offer = Offer::of(Form::Question, text, false);
        match self.yardstick(question) {
            _ if !self.matcher().is_opposite(question, text, typed) => offer,
            Some(yardstick) => Offer::of(Form::Smaller, yardstick, false),
            None => Offer { note: OPPOSITE_NOTE, ..offer },
        }
    }

    pub(super) fn questions(&self, typed: &str, remaining: &Remaining) -> Questions {
        // Of two questions that fit, the one about the things that are left comes first.
        let bias = |id: QuestionId| {
            let kind = self.kinds.needed_by(id).map_or(0.0, |kind| remaining.share(kind));
            if remaining.yeses(id) == 0 { 0.88 } else { 0.96 + 0.04 * kind }
        };
        let sure = |id| Offer::of(Form::Question, self.knowledge().question_text(id), true);
        let (matcher, mut found) = (self.matcher(), Questions::default());
        let matches = matcher.find(typed, CANDIDATES, &bias);
        let opposite = || {
            let (text, _) = self.notes.opposites.iter().find(|it| matcher.says(&it.0, typed))?;
            Some(Offer::of(Form::Question, text, true))
        };
        let smaller = || {
            let yardsticks = matches.iter().filter_map(|it| self.yardstick(it.question));
            let mut offers = yardsticks.map(|yardstick| Offer::of(Form::Smaller, yardstick, true));
            offers.find(|it| matcher.says(&it.query.text(), typed))
        };
        found.good.extend(self.exact_among(&matches, typed).map(sure).or_else(opposite).or_else(smaller));
        let has_exact = !found.good.is_empty();
        if !has_exact && let Some((first, _)) = typed.split_once(" or ") {
            // Only one half of "is it a boy or a girl" can be answered.
            let question = self.question_saying(first).or_else(|| self.question_of_kind(first));
            found.good.extend(question.map(|id| Offer { is_sure: false, ..sure(id) }));
        }
        found.is_strong = has_exact || matches.iter().any(|it| it.score >= STRONG);
        for &Match { question, score } in matches.iter().take(OFFERS) {
            if score >= STRONG || !has_exact {
                let list = if score >= GOOD { &mut found.good } else { &mut found.poor };
                list.push(self.near_offer(question, typed));
            }
        }
        found
    }
}
