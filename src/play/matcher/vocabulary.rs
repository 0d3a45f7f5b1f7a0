//! Every word that a tree's questions or the lexicon use: how rare it is, and which words are like it.

use std::collections::HashMap;

use super::lexicon;
use super::stem::{roots, sound, stem};
use super::words::{is_weak, meaningful, plain};

/// How far a word stands for another, where the same word counts 1.
const SYNONYM: f32 = 0.8;
const DERIVED: f32 = 0.75;
const OPPOSITE: f32 = 0.62;

/// What a weak word weighs. Others weigh from 1 to 3.
pub(super) const WEAK_WEIGHT: f32 = 0.3;

/// Names a word in all its inflections.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Term(u32);

impl Term {
    /// Ends a phrase.
    pub const END: Self = Self(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug, Default)]
struct Entry {
    stem: String,
    is_weak: bool,
    /// How many questions use it, and the number of the last.
    uses: u32,
    last_use: u32,
    /// The lexicon's groups that hold it, each with its side.
    groups: Vec<(usize, bool)>,
}

/// One way in which a term is written.
#[derive(Debug)]
pub(super) struct Spelling {
    pub word: String,
    pub sound: String,
    /// See [`letter_set`].
    pub letters: u32,
    pub term: Term,
}

#[derive(Debug, Default)]
pub(super) struct Vocabulary {
    entries: Vec<Entry>,
    spellings: Vec<Spelling>,
    by_word: HashMap<String, u32>,
    by_stem: HashMap<String, u32>,
    groups: Vec<Vec<(Term, bool)>>,
    questions: u32,
}

impl Vocabulary {
    /// The lexicon's words, which no question uses yet.
    pub fn new() -> Self {
        let mut all = Self { entries: vec![Entry::default()], ..Self::default() };
        for (variant, word) in lexicon::variants() {
            let term = all.add_word(word);
            all.by_stem.insert(stem(variant), term.0);
            all.add_word(variant);
        }
        for (number, group) in lexicon::groups().enumerate() {
            let mut members = Vec::new();
            for (word, side) in group {
                let term = all.add_word(word);
                all.entries[term.index()].groups.push((number, side));
                members.push((term, side));
            }
            all.groups.push(members);
        }
        all
    }

    /// Adds a phrase's terms to `terms`, and ends it.
    pub fn add_phrase(&mut self, phrase: &str, terms: &mut Vec<Term>) {
        terms.extend(meaningful(&plain(phrase)).into_iter().map(|word| self.add_word(word)));
        terms.push(Term::END);
    }

    /// Notes all the terms of one question.
    pub fn count_question(&mut self, terms: &[Term]) {
        self.questions += 1;
        for term in terms {
            let entry = &mut self.entries[term.index()];
            entry.uses += u32::from(entry.last_use != self.questions);
            entry.last_use = self.questions;
        }
    }

    fn add_word(&mut self, word: &str) -> Term {
        if let Some(&known) = self.by_word.get(word) {
            return Term(known);
        }
        let stem = stem(word);
        let term = self.with_stem(&stem).unwrap_or_else(|| {
            let id = self.entries.len() as u32;
            self.by_stem.insert(stem.clone(), id);
            self.entries.push(Entry { stem, is_weak: is_weak(word), ..Entry::default() });
            Term(id)
        });
        self.by_word.insert(word.to_owned(), term.0);
        self.spellings.push(Spelling {
            word: word.to_owned(),
            sound: sound(word),
            letters: letter_set(word),
            term,
        });
        term
    }

    /// One more than the largest [`Term::index`].
    pub fn term_limit(&self) -> usize {
        self.entries.len()
    }

    pub fn spellings(&self) -> &[Spelling] {
        &self.spellings
    }

    pub fn with_stem(&self, stem: &str) -> Option<Term> {
        self.by_stem.get(stem).copied().map(Term)
    }

    pub fn is_used(&self, term: Term) -> bool {
        self.entries[term.index()].uses > 0
    }

    /// How much a term says about which question is meant.
    pub fn weight(&self, term: Term) -> f32 {
        let entry = &self.entries[term.index()];
        if entry.is_weak { WEAK_WEIGHT } else { 1.0 + 12.0 / (5 + entry.uses.max(1)) as f32 }
    }

    /// The terms that a stem is made from, or that are made from it, each with its likeness.
    pub fn derivations(&self, stem: &str, found: &mut dyn FnMut(Term, f32)) {
        for root in roots(stem).iter().filter_map(|root| self.with_stem(root)) {
            found(root, DERIVED);
        }
        let start = stem.strip_suffix('e').unwrap_or(stem);
        for (id, entry) in (0..).zip(&self.entries) {
            if entry.stem.starts_with(start)
                && start.len() > 2
                && roots(&entry.stem).iter().any(|it| it == stem)
            {
                found(Term(id), DERIVED);
            }
        }
    }

    /// Each group of opposites that holds a stem, with its side.
    pub fn sides(&self, stem: &str) -> impl Iterator<Item = (usize, bool)> {
        let groups = self.with_stem(stem).map_or(&[][..], |term| &self.entries[term.index()].groups);
        groups.iter().copied().filter(|&(group, _)| self.groups[group].iter().any(|member| member.1))
    }

    /// A term's synonyms and opposites, each with its likeness.
    pub fn relatives(&self, term: Term, found: &mut dyn FnMut(Term, f32)) {
        for &(group, side) in &self.entries[term.index()].groups {
            for &(other, other_side) in &self.groups[group] {
                found(other, if side == other_side { SYNONYM } else { OPPOSITE });
            }
        }
    }
}

/// A bit for each letter in a word. One slip changes at most two, which rules most words out cheaply.
pub(super) fn letter_set(word: &str) -> u32 {
    word.chars().fold(0, |set, letter| set | 1 << (letter as u32 % 32))
}
