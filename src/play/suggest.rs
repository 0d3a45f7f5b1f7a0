//! Suggesting known things and questions while somebody types.

use super::matcher::{Match, Matcher};
use super::typed_name::without_lead_in;
use crate::knowledge::spelling::{likeness_key, question_key, search_key};
use crate::knowledge::{Knowledge, QuestionId, ThingId};

/// How many suggestions are shown at once.
pub const SUGGESTIONS: usize = 4;

/// The most that a plural or a short form changes a name's length.
const LIKENESS_SLACK: usize = 4;

/// Known texts, prepared once so that each keystroke is a plain scan.
#[derive(Debug)]
pub enum Suggester {
    /// Each name's key with the text to offer for it and its thing, most used first.
    Things(Vec<(String, String, ThingId)>),
    /// With each question's text by id, which is empty if it is not to be offered.
    Questions(Box<Matcher>, Vec<String>),
}

impl Suggester {
    /// Suggests things, by any of their names.
    pub fn of_things(knowledge: &Knowledge) -> Self {
        let things = knowledge
            .evidence()
            .by_popularity()
            .into_iter()
            .filter_map(|id| Some((id, knowledge.thing(id)?)));
        let entries = things.flat_map(|(id, thing)| {
            let names = [thing.name.bare()].into_iter().chain(thing.aliases.iter().map(String::as_str));
            names.map(move |name| (search_key(name), name.to_owned(), id))
        });
        Self::Things(entries.collect())
    }

    /// Suggests questions by their meaning. [`Matcher::new`] describes the `wordings`.
    pub fn of_questions(knowledge: &Knowledge, wordings: &str, left_out: &[QuestionId]) -> Self {
        let mut texts = vec![String::new(); knowledge.question_limit()];
        knowledge.questions().for_each(|(id, question)| texts[id.index()].clone_from(&question.text));
        left_out.iter().for_each(|id| texts[id.index()].clear());
        Self::Questions(Box::new(Matcher::new(knowledge, wordings)), texts)
    }

    /// Up to `count` texts for what has been typed so far, best first.
    pub fn complete(&self, typed: &str, count: usize) -> Vec<&str> {
        self.offers(typed, count, |_| true)
    }

    /// The text to ask about with "Did you mean…?", unless `typed` is that very text.
    pub fn near_miss(&self, typed: &str) -> Option<&str> {
        let best = self.offers(typed, 1, Match::is_close).pop();
        best.filter(|text| question_key(text) != question_key(typed))
    }

    fn offers(&self, typed: &str, count: usize, is_wanted: fn(Match) -> bool) -> Vec<&str> {
        match self {
            Self::Things(entries) => match complete_name(entries, typed, count) {
                none if none.is_empty() && without_lead_in(typed) != typed => {
                    complete_name(entries, without_lead_in(typed), count)
                }
                names => names,
            },
            Self::Questions(matcher, texts) => {
                let matches = matcher.find(typed, count, &|id| f32::from(!texts[id.index()].is_empty()));
                matches
                    .into_iter()
                    .filter(|&it| is_wanted(it))
                    .map(|it| &*texts[it.question.index()])
                    .collect()
            }
        }
    }
}

/// Up to `count` things, each by one name: those alike to `typed`, those that start so, then those with a word
/// starting as each typed word.
fn complete_name<'e>(entries: &'e [(String, String, ThingId)], typed: &str, count: usize) -> Vec<&'e str> {
    let (likeness, typed) = (likeness_key(typed), search_key(typed));
    if typed.is_empty() {
        return Vec::new();
    }
    let words = Vec::from_iter(typed.as_bytes().split(|&byte| byte == b' '));
    let has_word =
        |key: &str, word| key.as_bytes().split(|&byte| byte == b' ').any(|own| own.starts_with(word));
    let is_alike = |key: &str| {
        key.bytes().next() == typed.bytes().next()
            && key.len().abs_diff(typed.len()) <= LIKENESS_SLACK
            && likeness_key(key) == likeness
    };
    let exact = entries.iter().filter(|(key, ..)| is_alike(key));
    let by_start = entries.iter().filter(|(key, ..)| key.starts_with(&typed));
    let by_words = entries.iter().filter(|(key, ..)| words.iter().all(|&word| has_word(key, word)));
    let (mut found, mut things) = (Vec::new(), Vec::new());
    for (_, text, thing) in exact.chain(by_start).chain(by_words) {
        if found.len() == count {
            break;
        } else if !(things.contains(thing) || found.contains(&text.as_str())) {
            things.push(*thing);
            found.push(text.as_str());
        }
    }
    found
}
