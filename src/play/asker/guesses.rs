//! The guesses to offer for what has been typed.

use super::names::Entry;
use super::offers::LEAD_INS;
use super::{Answerer, Form, OFFERS, Offer};
use crate::knowledge::{Article, Name};
use crate::word_list::is_among;

/// The things that some typing may name.
pub(super) struct Guesses {
    /// Those that it names.
    pub named: Vec<Offer>,
    /// Those that it nearly names.
    pub near: Vec<Offer>,
    /// The article that was typed.
    pub article: Option<Article>,
    /// Whether the first was named without the words that say which, as "Link" for "Link from Zelda".
    pub is_shortened: bool,
}

impl Answerer {
    pub(super) fn guesses(&self, words: &[&str]) -> Guesses {
        let lead = words.iter().take_while(|word| is_among(LEAD_INS, word)).count().min(words.len() - 1);
        let (name, article) = (words[lead..].join(" "), article_of(words[lead]));
        let phrase = |entry: &Entry| entry.phrase(self.knowledge());
        // A name may begin with one of those words: "your mother".
        let whole =
            (lead.saturating_sub(1)..=lead).flat_map(|start| self.names().alike(&words[start..].join(" ")));
        let has_article = |entry: &Entry| article_of(&phrase(entry)) == article;
        // "Is it a thing" does not name Thing from the Addams Family.
        let shortened =
            self.names().shortened_to(&name).filter(|it| article != Some(Article::A) || has_article(it));
        let mut entries: Vec<(&Entry, bool)> = Vec::new();
        for (entry, is_whole) in whole.map(|it| (it, true)).chain(shortened.map(|it| (it, false))) {
            if entries.iter().all(|it| it.0.thing != entry.thing) {
                entries.push((entry, is_whole));
            }
        }
        // "The rock" is sooner the wrestler than a rock.
        if let Some(at) = entries.iter().position(|it| article.is_some() && has_article(it.0)) {
            entries[..=at].rotate_right(1);
        }
        let guess = |entry: &Entry, is_sure| Offer::of(Form::Guess, &phrase(entry), is_sure);
        let mut named = Vec::from_iter(entries.iter().map(|it| guess(it.0, it.1 || entries.len() == 1)));
        if named.is_empty() {
            // "Is it a boy" is asked as it was typed, and not as "Is it a kind of boy?".
            let as_typed = |kind: &str| {
                if article == Some(Article::A) { Name::new(kind).phrase() } else { kind.to_owned() }
            };
            named.extend(
                self.notes.kind_named(&name).map(|(_, kind)| Offer::of(Form::Kind, &as_typed(kind), true)),
            );
        }
        let mut near = self.names().near(&name, OFFERS);
        near.retain(|entry| entries.iter().all(|it| it.0.thing != entry.thing));
        let near = near.into_iter().map(|entry| guess(entry, false)).collect();
        Guesses { named, near, article, is_shortened: entries.first().is_some_and(|it| !it.1) }
    }
}

/// The article with which a phrase begins. People mix up "a" and "an", so those are one.
pub(super) fn article_of(phrase: &str) -> Option<Article> {
    match phrase.split(' ').next()? {
        "a" | "an" => Some(Article::A),
        "the" | "The" => Some(Article::The),
        _ => None,
    }
}
