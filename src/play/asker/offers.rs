//! The questions to offer for what has been typed. The player picks one, so Twigged never answers a
//! question that they have not seen.

use super::names::Entry;
use super::remaining::Remaining;
use super::{Answerer, Form, Query};
use crate::knowledge::spelling::question_key;
use crate::knowledge::wording::is_blank;
use crate::knowledge::{Article, Name, QuestionId};
use crate::play::matcher::Match;

/// How many are offered at once.
pub const OFFERS: usize = 4;

/// Typing beyond this many characters is not read.
const LONGEST: usize = 300;

/// A known question that fits the typing this well is surely what was meant.
const SURE: f32 = 0.9;

/// One that fits less well comes after the names that the typing is near.
const GOOD: f32 = 0.5;

/// The words that may come before a guess.
const LEAD_INS: &str = "is it its he she they are you your this that could would might be am i think guess \
    maybe secret animal thing character called named";
const BIGGER: &str = "bigger larger biger taller heavier longer";
const SMALLER: &str = "smaller littler tinier smaler shorter lighter";
const FIRST: &str = "start starts starting begin begins beginning first";
const LAST: &str = "end ends ending last";

/// A question that the player may pick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// What it asks.
    pub query: Query,
    /// Whether it says just what was typed, so that Enter may ask it.
    pub is_sure: bool,
}

impl Offer {
    pub(super) fn of(form: Form, words: &str, is_sure: bool) -> Self {
        Self { query: Query::new(form, words), is_sure }
    }
}

impl Answerer {
    /// What a new game offers for some typing, best first.
    pub fn first_offers(&self, typed: &str) -> Vec<Offer> {
        let remaining = Remaining::after(self, &[]);
        match is_blank(typed) {
            true => self.question_offers(&remaining.splitters(self, &[], 0, OFFERS)),
            false => self.offers(typed, &remaining, false),
        }
    }

    pub(super) fn question_offers(&self, questions: &[QuestionId]) -> Vec<Offer> {
        questions
            .iter()
            .map(|&id| Offer::of(Form::Question, self.knowledge().question_text(id), false))
            .collect()
    }

    pub(super) fn offers(&self, typed: &str, remaining: &Remaining, only_guesses: bool) -> Vec<Offer> {
        let typed: String = typed.chars().take(LONGEST).collect();
        let key = question_key(&typed).replace('\'', "");
        let words: Vec<_> = key.split(' ').collect();
        let (named, near, article) = self.guesses(&words);
        let mut offers = Vec::new();
        if !only_guesses {
            let (good, mut poor) = self.questions(&typed, &words, remaining);
            offers
                .extend(letter(&words).into_iter().chain(self.kind(&words)).chain(self.comparisons(&words)));
            if !(offers.is_empty() && named.is_empty()) || good.first().is_some_and(|it| it.is_sure) {
                poor.clear();
            }
            let name = named.first().or(near.first()).map(|offer| offer.query.words.split(' ').next());
            // "Is it orange" asks about the colour, and "is it an orange" guesses.
            let is_guess = match (article, name.flatten().and_then(article_of)) {
                (Some(_), own) => own == article,
                (None, Some(_)) if words.len() > 1 && is_among(LEAD_INS, words[0]) => false,
                _ => !named.is_empty() && !good.first().is_some_and(|it| it.is_sure),
            };
            let (first, rest) = good.split_at(good.len().min(usize::from(!is_guess)));
            let names = if named.is_empty() && is_guess {
                &near[..near.len().min(1)]
            } else {
                &named[..named.len().min(2)]
            };
            let rest = rest.split_at(rest.len().min(2));
            for part in [first, names, rest.0, &near[..near.len().min(2)], rest.1, &poor] {
                offers.extend_from_slice(part);
            }
            // Where a question has the same words, its facts know best.
            for offer in &mut offers {
                if let Some(id) = self.knowledge().find_question(&offer.query.text()) {
                    offer.query = Query::new(Form::Question, self.knowledge().question_text(id));
                }
            }
        }
        let mut distinct: Vec<Offer> = Vec::new();
        for offer in offers.into_iter().chain(named).chain(near) {
            if distinct.len() < OFFERS && distinct.iter().all(|it| it.query.text() != offer.query.text()) {
                distinct.push(offer);
            }
        }
        distinct
    }

    /// The known questions that fit the typing well, and those that fit it poorly.
    fn questions(&self, typed: &str, words: &[&str], remaining: &Remaining) -> (Vec<Offer>, Vec<Offer>) {
        // Of two questions that fit, the one about the things that are left comes first.
        let bias = |id: QuestionId| {
            let kind = self.kinds.needed_by(id).map_or(0.0, |kind| remaining.share(kind));
            if remaining.yeses(id) == 0 { 0.88 } else { 0.96 + 0.04 * kind }
        };
        let offer = |id, is_sure| Offer::of(Form::Question, self.knowledge().question_text(id), is_sure);
        let exact = self.knowledge().find_question(typed);
        let (mut good, mut poor) = (Vec::from_iter(exact.map(|id| offer(id, true))), Vec::new());
        for Match { question, score } in self.matcher().find(typed, OFFERS, &bias) {
            let is_sure = score >= SURE && has_words(self.knowledge().question_text(question), words);
            if score >= GOOD { &mut good } else { &mut poor }.push(offer(question, is_sure));
        }
        (good, poor)
    }

    /// The things that the words name, those that they nearly name, and the article that was typed.
    fn guesses(&self, words: &[&str]) -> (Vec<Offer>, Vec<Offer>, Option<Article>) {
        let lead = words.iter().take_while(|word| is_among(LEAD_INS, word)).count().min(words.len() - 1);
        let guess = |entry: &Entry, is_sure| Offer::of(Form::Guess, &entry.phrase(self.knowledge()), is_sure);
        let name = words[lead..].join(" ");
        // A name may begin with one of those words: "your mother".
        let whole =
            (lead.saturating_sub(1)..=lead).map(|start| self.names().alike(&words[start..].join(" ")));
        let mut named: Vec<_> = whole.flatten().map(|entry| guess(entry, true)).collect();
        if named.is_empty() {
            named.extend(self.notes.kind_named(&name).map(|(_, name)| Offer::of(Form::Kind, name, true)));
        }
        let near = self.names().near(&name, OFFERS).into_iter().map(|entry| guess(entry, false));
        (named, near.collect(), article_of(words[lead]))
    }

    fn kind(&self, words: &[&str]) -> Option<Offer> {
        let at = words
            .windows(2)
            .position(|pair| is_among("kind type sort breed species form", pair[0]) && pair[1] == "of")?;
        let name = words[at + 2..].join(" ");
        if let Some((_, name)) = self.notes.kind_named(&name) {
            return Some(Offer::of(Form::Kind, name, true));
        }
        let (entry, is_sure) = self.things_meant(&name).into_iter().next()?;
        let phrase = Name::new(&entry.phrase(self.knowledge()));
        Some(Offer::of(Form::Kind, phrase.bare(), is_sure))
    }

    fn comparisons(&self, words: &[&str]) -> Vec<Offer> {
        let compares = |pair: &[&str]| {
            is_among("than then", pair[1]) && (is_among(BIGGER, pair[0]) || is_among(SMALLER, pair[0]))
        };
        let Some(at) = words.windows(2).position(compares) else { return Vec::new() };
        let form = if is_among(BIGGER, words[at]) { Form::Bigger } else { Form::Smaller };
        let is_size = is_among("bigger larger smaller", words[at]);
        let things =
            self.things_meant(&words[at + 2..].join(" ")).into_iter().filter(|it| self.has_size(it.0.thing));
        things
            .take(2)
            .map(|(entry, is_sure)| Offer::of(form, &entry.phrase(self.knowledge()), is_sure && is_size))
            .collect()
    }

    /// The things of this name or else of a near one, and whether it is their very name.
    fn things_meant(&self, name: &str) -> Vec<(&Entry, bool)> {
        match self.names().alike(name).first() {
            Some(&entry) => vec![(entry, true)],
            None => self.names().near(name, OFFERS).into_iter().map(|entry| (entry, false)).collect(),
        }
    }
}

/// Whether a question has the start of each word that matters. If not, it may even mean the opposite, as
/// "Is it made up?" does of "is it real".
fn has_words(question: &str, words: &[&str]) -> bool {
    let question = question_key(question);
    let has = |word: &str| question.split(' ').any(|known| known.starts_with(word.get(..3).unwrap_or(word)));
    words
        .iter()
        .all(|word| is_among(LEAD_INS, word) || is_among("a an the do does can has have", word) || has(word))
}

/// People mix up "a" and "an", so those are one.
fn article_of(word: &str) -> Option<Article> {
    is_among("a an", word).then_some(Article::A).or((word == "the").then_some(Article::The))
}

fn letter(words: &[&str]) -> Option<Offer> {
    let (last, before) = words.split_last()?;
    let letter = last.trim_matches('"');
    let has = |list| before.iter().any(|word| is_among(list, word));
    let form = if has(FIRST) { Form::Starts } else { has(LAST).then_some(Form::Ends)? };
    let is_letter = letter.chars().count() == 1 && letter.chars().all(char::is_alphabetic);
    is_letter.then(|| Offer::of(form, &letter.to_uppercase(), true))
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
