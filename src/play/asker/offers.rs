//! The questions to offer for what has been typed. The player picks one, so Twigged never answers a
//! question that they have not seen.

use super::guesses::{Guesses, article_of};
use super::kinship::is_for_women;
use super::names::Entry;
use super::questions::Questions;
use super::remaining::Remaining;
use super::{Answerer, Form, Query};
use crate::knowledge::spelling::{question_key, search_key};
use crate::knowledge::wording::is_blank;
use crate::knowledge::{Article, Name, QuestionId};
use crate::word_list::is_among;

/// How many are offered at once.
pub const OFFERS: usize = 4;

/// Typing beyond this many characters is not read.
const LONGEST: usize = 300;

/// The words that may come before a guess.
pub(super) const LEAD_INS: &str = "is it its he she they are you your this that could would might be am i think guess \
    maybe secret animal thing character called named";
const BIGGER: &str = "bigger larger biger taller heavier longer";
const SMALLER: &str = "smaller littler tinier smaler shorter lighter";
const FIRST: &str = "start starts starting begin begins beginning first";
const LAST: &str = "end ends ending last";

const GUESS_NOTE: &str = " (a guess)";

/// A question that the player may pick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// What it asks.
    pub query: Query,
    /// Whether it says just what was typed, so that Enter may ask it.
    pub is_sure: bool,
    /// How it differs from what was typed, where its words could hide that.
    pub(super) note: &'static str,
}

impl Offer {
    pub(super) fn of(form: Form, words: &str, is_sure: bool) -> Self {
        Self { query: Query::new(form, words), is_sure, note: "" }
    }

    /// Its words as the player sees them.
    pub fn label(&self) -> String {
        self.query.text() + self.note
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
        let Guesses { mut named, mut near, article, is_shortened } = self.guesses(&words);
        let mut offers = Vec::new();
        if !only_guesses {
            let Questions { good, mut poor, is_strong } = self.questions(&typed, remaining);
            let sure = good.first().filter(|it| it.is_sure);
            let is_bare = words.len() == 1 || !is_among(LEAD_INS, words[0]);
            offers
                .extend(letter(&words).into_iter().chain(self.kind(&words)).chain(self.comparisons(&words)));
            offers.retain(|it| it.is_sure || sure.is_none());
            if !(offers.is_empty() && named.is_empty()) {
                poor.clear();
            }
            // "Is it real" is not the start of Real Madrid.
            if sure.is_some() && article.is_none() && !is_bare {
                near.clear();
            }
            let first_name = named.first().or(near.first());
            let is_kind = first_name.is_some_and(|it| it.query.form == Form::Kind);
            let is_question =
                !is_bare && named.first().is_some_and(|it| self.only_looks_like(it, &typed, sure));
            // "Is it orange" asks about the colour, and "is it an orange" guesses.
            let is_guess =
                match (article, first_name.filter(|_| !is_kind).and_then(|it| article_of(&it.query.words))) {
                    _ if is_question || (named.is_empty() && sure.is_some()) => false,
                    // "Are they known for acting?" leaves out half of "is she an actress".
                    _ if sure.is_none() && named.first().is_some_and(|it| is_for_women(&it.query.words)) => {
                        true
                    }
                    (Some(_), own) => own == article || (!named.is_empty() && !is_strong),
                    _ if named.is_empty() => false,
                    _ if is_bare && !is_kind => true,
                    (None, Some(_)) => !is_strong,
                    _ => sure.is_none(),
                };
            if let Some(guess) = named.first_mut().filter(|_| is_question) {
                (guess.is_sure, guess.note) = (false, GUESS_NOTE);
            }
            // "Orange" may be a question as well as a name.
            if let Some(guess) = named.first_mut().filter(|_| article.is_none()) {
                let has_rival = sure.is_some_and(|it| it.query.text() != guess.query.text());
                guess.is_sure &= !(has_rival || (is_shortened && is_strong && !is_bare));
            }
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
            let key = search_key(&offer.query.text());
            if distinct.len() < OFFERS && distinct.iter().all(|it| search_key(&it.query.text()) != key) {
                distinct.push(offer);
            }
        }
        distinct
    }

    /// Whether some typing only looks like a guess, as "is he happy" and "is it a pet" do.
    fn only_looks_like(&self, guess: &Offer, typed: &str, sure: Option<&Offer>) -> bool {
        let name = guess.query.words.as_str();
        let last =
            typed.trim_end_matches(|c: char| !c.is_alphabetic()).rsplit(' ').next().unwrap_or_default();
        // Typed with its capital, or after "the", the word is a name.
        let describes = name.starts_with(char::is_uppercase)
            && name.split(" from ").next().is_some_and(|it| it != last && it.eq_ignore_ascii_case(last))
            && article_of(typed.rsplit(' ').nth(1).unwrap_or_default()) != Some(Article::The)
            && self.matcher().has_opposite(last);
        let asks = |sure: &Offer| {
            article_of(name) == Some(Article::A)
                && sure.query.text() != guess.query.text()
                && self.is_word_for(name, &sure.query.words)
        };
        guess.query.form == Form::Guess && (describes || sure.is_some_and(asks))
    }

    fn kind(&self, words: &[&str]) -> Option<Offer> {
        let at = words
            .windows(2)
            .position(|pair| is_among("kind type sort breed species form", pair[0]) && pair[1] == "of")?;
        let name = words[at + 2..].join(" ");
        let is_all = only_leads_in(&words[..at], "");
        if let Some((_, name)) = self.notes.kind_named(&name) {
            return Some(Offer::of(Form::Kind, name, is_all));
        }
        let (entry, is_sure) = self.things_meant(&name).into_iter().next()?;
        let phrase = Name::new(&entry.phrase(self.knowledge()));
        Some(Offer::of(Form::Kind, phrase.bare(), is_sure && is_all))
    }

    fn comparisons(&self, words: &[&str]) -> Vec<Offer> {
        let compares = |pair: &[&str]| {
            is_among("than then", pair[1]) && (is_among(BIGGER, pair[0]) || is_among(SMALLER, pair[0]))
        };
        let Some(at) = words.windows(2).position(compares) else { return Vec::new() };
        let form = if is_among(BIGGER, words[at]) { Form::Bigger } else { Form::Smaller };
        let is_size = is_among("bigger larger smaller", words[at]) && only_leads_in(&words[..at], "");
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
            // "Bigger than me" is not the start of a mermaid.
            _ if is_among("me you us i", name) => Vec::new(),
            Some(&entry) => vec![(entry, true)],
            None => self.names().near(name, OFFERS).into_iter().map(|entry| (entry, false)).collect(),
        }
    }
}

/// Whether words add nothing to a question, as "is its tail" and "is it not" do.
fn only_leads_in(words: &[&str], others: &str) -> bool {
    let lists = [LEAD_INS, "a an the some any do does his her their", others];
    words.iter().all(|word| lists.iter().any(|list| is_among(list, word)))
}

fn letter(words: &[&str]) -> Option<Offer> {
    let (last, before) = words.split_last()?;
    let letter = last.trim_matches('"');
    let has = |list| before.iter().any(|word| is_among(list, word));
    let form = if has(FIRST) { Form::Starts } else { has(LAST).then_some(Form::Ends)? };
    let is_letter = letter.chars().count() == 1 && letter.chars().all(char::is_alphabetic);
    let is_ours = |word: &&str| is_among(FIRST, word) || is_among(LAST, word);
    let is_all = before.iter().filter(|word| is_ours(word)).count() == 1
        && before.split(is_ours).all(|part| only_leads_in(part, "name word letter with in on of"));
    is_letter.then(|| Offer::of(form, &letter.to_uppercase(), is_all))
}
