//! Finding things and questions in a tree by their words.

use std::collections::HashSet;

use crate::knowledge::spelling::{likeness_key, search_key};
use crate::knowledge::{Knowledge, QuestionId, ThingId};
use crate::tree::{NodeId, Place};

/// Something that can be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A thing or outcome.
    Thing(ThingId),
    /// A question, which the tree may not ask anywhere.
    Question(QuestionId),
}

impl Target {
    /// Its main spelling, unless it was removed.
    pub fn words(self, knowledge: &Knowledge) -> Option<&str> {
        match self {
            Self::Thing(id) => knowledge.thing(id).map(|thing| thing.name.text()),
            Self::Question(id) => knowledge.question(id).map(|question| question.text.as_str()),
        }
    }

    /// The place of the target that comes after `current`, going round to the first.
    pub fn next_place(self, knowledge: &Knowledge, current: Option<NodeId>) -> Option<Place> {
        let ids = self.nodes(knowledge);
        let next = ids.iter().position(|&id| Some(id) == current).map_or(0, |at| (at + 1) % ids.len());
        knowledge.tree().place_of(*ids.get(next)?)
    }

    /// Every node at which the target stands.
    pub fn nodes(self, knowledge: &Knowledge) -> Vec<NodeId> {
        match self {
            Self::Thing(thing) => knowledge.leaves_of(thing).collect(),
            Self::Question(question) => knowledge.places_asking(question).collect(),
        }
    }
}

/// One result of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hit {
    /// What was found.
    pub target: Target,
    /// Its main spelling.
    pub text: String,
}

impl Hit {
    /// A target as a list shows it.
    pub fn new(knowledge: &Knowledge, target: Target) -> Self {
        let text = match target {
            Target::Question(id) => knowledge.shown_question(id),
            Target::Thing(id) => knowledge.thing_text(id).to_owned(),
        };
        Self { target, text }
    }
}

/// Every spelling in a tree, prepared once so that each keystroke is a plain scan.
#[derive(Debug, PartialEq, Eq)]
pub struct SearchIndex {
    /// The spellings of one target are together.
    keys: Vec<(String, Target)>,
    /// The distinct words that may have other forms.
    words: Vec<String>,
}

impl SearchIndex {
    /// Indexes names, other names and wordings.
    pub fn new(knowledge: &Knowledge) -> Self {
        let names = knowledge.things().flat_map(|(id, thing)| {
            let names = [thing.name.text()].into_iter().chain(thing.aliases.iter().map(String::as_str));
            names.map(move |name| (name, Target::Thing(id)))
        });
        Self::of(names.chain(wordings(knowledge)))
    }

    /// Indexes only the questions.
    pub fn of_questions(knowledge: &Knowledge) -> Self {
        Self::of(wordings(knowledge))
    }

    fn of<'k>(spellings: impl Iterator<Item = (&'k str, Target)>) -> Self {
        let keys: Vec<_> = spellings.map(|(text, target)| (search_key(text), target)).collect();
        let words = keys.iter().flat_map(|(key, _)| split(key));
        let mut seen = HashSet::with_capacity(keys.len());
        let words = words.filter(|&word| !word.ends_with(char::is_numeric) && seen.insert(word));
        Self { words: words.map(str::to_owned).collect(), keys }
    }

    /// Every match: exact ones, then those that differ only as "fox" does from "foxes", then those that
    /// start as typed, then those that hold every typed word.
    pub fn matches(&self, typed: &str) -> Vec<Target> {
        let typed = search_key(typed);
        let words: Vec<_> = typed.split_whitespace().map(|word| (word, self.other_forms(word))).collect();
        if words.is_empty() {
            return Vec::new();
        }
        let unspaced = typed.replace(' ', "");
        let rank = |key: &str| {
            let is_form =
                |word: &str, (typed, forms): &(&str, Vec<&str>)| word == *typed || forms.contains(&word);
            let holds = |typed: &(&str, Vec<&str>)| {
                key.contains(typed.0) || (!typed.1.is_empty() && split(key).any(|word| is_form(word, typed)))
            };
            if !words.iter().all(holds) {
                return key.bytes().filter(|&byte| byte != b' ').eq(unspaced.bytes()).then_some(1);
            }
            let is_alike = split(key).zip(&words).all(|(word, typed)| is_form(word, typed))
                && split(key).count() == words.len();
            [key == typed, is_alike, key.starts_with(&typed), true].into_iter().position(|is_so| is_so)
        };
        let mut ranks: [Vec<Target>; 4] = Default::default();
        for spellings in self.keys.chunk_by(|one, other| one.1 == other.1) {
            if let Some(best) = spellings.iter().filter_map(|(key, _)| rank(key)).min() {
                ranks[best].push(spellings[0].1);
            }
        }
        ranks.concat()
    }

    /// The indexed words that are a typed word's singular, plural, or short or long form.
    fn other_forms(&self, typed: &str) -> Vec<&str> {
        // Such forms start alike, which saves working out the likeness of most words.
        let initial = |word: &str| word.chars().next().map(|c| if c == '&' { 'a' } else { c });
        let likeness = likeness_key(typed);
        let words = self.words.iter().map(String::as_str);
        words
            .filter(|&word| {
                word != typed && initial(word) == initial(typed) && likeness_key(word) == likeness
            })
            .collect()
    }
}

/// The words of a key. They are too short to gain from the search that [`str::split`] sets up.
fn split(key: &str) -> impl Iterator<Item = &str> {
    key.split_ascii_whitespace()
}

fn wordings(knowledge: &Knowledge) -> impl Iterator<Item = (&str, Target)> {
    knowledge.questions().flat_map(|(id, question)| {
        [&question.text]
            .into_iter()
            .chain(&question.aliases)
            .map(move |text| (text.as_str(), Target::Question(id)))
    })
}

#[cfg(test)]
mod tests {
    use super::super::samples::taught;
    use super::*;

    #[test]
    fn closer_matches_come_first() {
        let known = taught(["is it a big cat?", "bobcat", "wet?", "catfish", "a Cat"]);
        let found = |typed| -> Vec<_> {
            SearchIndex::new(&known)
                .matches(typed)
                .into_iter()
                .map(|target| Hit::new(&known, target).text)
                .collect()
        };
        assert_eq!(found("CAT"), ["a Cat", "catfish", "bobcat", "Is it a big cat?"]);
        assert_eq!(found("cat big"), ["Is it a big cat?"]);
        assert!(found(" ").is_empty());
    }

    #[test]
    fn accents_plurals_short_forms_and_invisible_marks_hide_nothing() {
        let names = "fox|wolf|puppy|cookie|crème brûlée|Saint Bernard|St. Lucia|İnek|ca\u{200b}mel|sea horse|foxglove";
        let words = names.split('|').enumerate().flat_map(|(n, name)| [format!("q{n}?"), name.to_owned()]);
        let known = taught(words.chain(["Does it eat mice?", "owl", "cow"].map(str::to_owned)));
        let index = SearchIndex::new(&known);
        let typings =
            "foxes|wolves|puppies|cookies|creme bru|St Bernard|saint lucia|inek|camel|seahorse|fox\u{200d}g";
        for (typed, name) in typings.split('|').zip(names.split('|')).chain([("mouse", "Does it eat mice?")])
        {
            let first =
                index.matches(typed).first().map(|&target| search_key(&Hit::new(&known, target).text));
            assert_eq!(first, Some(search_key(name)), "{typed}");
        }
        assert_eq!(index.matches("q").len(), 11);
    }

    #[test]
    fn the_places_of_a_thing_are_visited_in_turn() {
        let known = taught("a? cat b? dog cat".split(' '));
        let cat = Target::Thing(known.find_thing("cat").unwrap());
        let next = |current| known.tree().at(cat.next_place(&known, current).unwrap());
        assert_ne!(next(None), next(next(None)));
        assert_eq!(next(None), next(next(next(None))));
    }
}
