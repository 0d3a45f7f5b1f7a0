//! What each typed word may stand for, and how well a question's phrases fit them all.

use super::stem::{sound, stem};
use super::vocabulary::{Spelling, Term, Vocabulary, WEAK_WEIGHT, letter_set};
use super::words::{is_filler, is_weak, meaningful, plain};

/// Words after these are not read.
const MOST_WORDS: usize = 16;

/// What a word weighs that no question has anything like.
const UNKNOWN_WEIGHT: f32 = 1.6;

/// What a typed word counts if it is in another phrase of the same question.
const ELSEWHERE: f32 = 0.7;

/// The share of its score that a phrase gets however little of it was typed.
const PART_OF_PHRASE: f32 = 0.4;

/// The share that a phrase loses if its words were typed in another order.
const DISORDER: f32 = 0.12;

/// The share that any other phrase loses to the question's own text.
const OTHER_WORDING: f32 = 0.03;

/// The typed words that stand for a term, a bit for each, and how well.
#[derive(Clone, Copy, Default)]
struct Hit {
    words: u32,
    likeness: f32,
}

pub(super) struct Reading<'v> {
    vocabulary: &'v Vocabulary,
    /// Each typed word's weight.
    weights: Vec<f32>,
    /// By term.
    hits: Vec<Hit>,
}

impl<'v> Reading<'v> {
    pub fn of(typed: &str, vocabulary: &'v Vocabulary) -> Self {
        let plain = plain(typed);
        let mut words = meaningful(&plain);
        words.truncate(MOST_WORDS);
        let hits = vec![Hit::default(); vocabulary.term_limit()];
        let mut reading = Self { vocabulary, weights: Vec::new(), hits };
        for (at, word) in words.iter().enumerate() {
            let is_unfinished = at + 1 == words.len() && plain.ends_with(word) && !is_filler(word);
            let (mut likest, mut weight) = (0.0, UNKNOWN_WEIGHT);
            meanings(word, is_unfinished, vocabulary, &mut |term, likeness| {
                reading.hit(term, 1 << at, likeness);
                if likeness > likest && vocabulary.is_used(term) {
                    // A doubtful reading should not outweigh the words that are sure.
                    (likest, weight) = (likeness, vocabulary.weight(term) * (0.5 + 0.5 * likeness));
                }
            });
            reading.weights.push(if is_weak(word) { WEAK_WEIGHT } else { weight });
        }
        for (at, pair) in words.windows(2).enumerate() {
            if let Some(compound) = vocabulary.with_stem(&stem(&pair.concat())) {
                reading.hit(compound, 0b11 << at, 1.0);
            }
        }
        reading
    }

    fn hit(&mut self, term: Term, words: u32, likeness: f32) {
        let hit = &mut self.hits[term.index()];
        if likeness > hit.likeness {
            *hit = Hit { words, likeness };
        } else if likeness == hit.likeness {
            hit.words |= words;
        }
    }

    /// How well the best of one question's phrases fits, from 0 to 1.
    pub fn score(&self, phrases: &[Term]) -> f32 {
        let is_telling =
            |&term: &Term| self.hits[term.index()].words != 0 && self.vocabulary.weight(term) > WEAK_WEIGHT;
        if !phrases.iter().any(is_telling) {
            return 0.0;
        }
        let anywhere = self.likenesses(phrases);
        let mut best = 0.0;
        for (at, phrase) in phrases.split(|&term| term == Term::END).enumerate() {
            if phrase.iter().any(is_telling) {
                let share = if at == 0 { 1.0 } else { 1.0 - OTHER_WORDING };
                best = f32::max(best, share * self.fit(phrase, &anywhere));
            }
        }
        best
    }

    /// For each typed word, its likeness to the likest of these terms.
    fn likenesses(&self, terms: &[Term]) -> [f32; MOST_WORDS] {
        let mut likenesses = [0.0; MOST_WORDS];
        for hit in terms.iter().map(|term| self.hits[term.index()]).filter(|hit| hit.words != 0) {
            for (at, likeness) in likenesses.iter_mut().enumerate() {
                if hit.words >> at & 1 == 1 {
                    *likeness = hit.likeness.max(*likeness);
                }
            }
        }
        likenesses
    }

    fn fit(&self, phrase: &[Term], anywhere: &[f32; MOST_WORDS]) -> f32 {
        let here = self.likenesses(phrase);
        let (mut explained, mut typed) = (0.0, 0.0);
        for (at, weight) in self.weights.iter().enumerate() {
            explained += weight * here[at].max(ELSEWHERE * anywhere[at]);
            typed += weight;
        }
        let (mut covered, mut whole, mut last_words, mut order) = (0.0, 0.0, 0, 1.0);
        for &term in phrase {
            let (hit, weight) = (self.hits[term.index()], self.vocabulary.weight(term));
            covered += weight * hit.likeness.sqrt();
            whole += weight;
            if hit.words != 0 && weight > WEAK_WEIGHT {
                order = if hit.words < last_words { 1.0 - DISORDER } else { order };
                last_words = hit.words;
            }
        }
        explained / typed * (PART_OF_PHRASE + (1.0 - PART_OF_PHRASE) * covered / whole) * order
    }
}

/// Every term that a typed word may stand for, with its likeness.
fn meanings(word: &str, is_unfinished: bool, vocabulary: &Vocabulary, found: &mut dyn FnMut(Term, f32)) {
    let mut with_relatives = |term, likeness: f32| {
        found(term, likeness);
        vocabulary.relatives(term, &mut |other, kinship| found(other, likeness * kinship));
    };
    let stem = stem(word);
    let known = vocabulary.with_stem(&stem);
    if let Some(term) = known {
        with_relatives(term, 1.0);
    }
    if is_weak(word) && !is_unfinished {
        return;
    }
    vocabulary.derivations(&stem, &mut with_relatives);
    if is_unfinished && word.len() > 1 {
        let trust = if known.is_some() { 0.55 } else { 0.95 };
        for spelling in vocabulary.spellings().iter().filter(|it| it.word.starts_with(word)) {
            with_relatives(spelling.term, trust * (0.7 + 0.3 * word.len() as f32 / spelling.word.len() as f32));
        }
    }
    if known.is_none() && !is_filler(word) {
        misspelt(word, vocabulary, &mut with_relatives);
        run_together(word, vocabulary, &mut with_relatives);
    }
}

/// The words of which this may be a slip of the fingers, or a spelling by ear.
fn misspelt(word: &str, vocabulary: &Vocabulary, found: &mut dyn FnMut(Term, f32)) {
    let (length, letters, sound) = (word.chars().count(), letter_set(word), sound(word));
    let is_near = |it: &&Spelling| {
        it.sound == sound || ((it.letters ^ letters).count_ones() <= 3 && it.word.len().abs_diff(word.len()) <= 2)
    };
    for spelling in vocabulary.spellings().iter().filter(is_near) {
        let starts_alike = spelling.word.chars().next() == word.chars().next();
        let likeness = match (strsim::osa_distance(word, &spelling.word), spelling.sound == sound) {
            (1, true) if length > 2 => 0.88,
            (1, _) if length > 4 || (length > 2 && spelling.letters == letters) => 0.82,
            (1, _) if length > 2 && starts_alike => 0.6,
            (2, true) if length > 3 => 0.7,
            (3, true) if length > 5 => 0.65,
            (2, _) if length > 6 && starts_alike => 0.62,
            _ => continue,
        };
        found(spelling.term, likeness);
    }
}

/// The two known words of which this one is made, as in "seawater" or "itfly".
fn run_together(word: &str, vocabulary: &Vocabulary, found: &mut dyn FnMut(Term, f32)) {
    let term = |part: &str| vocabulary.with_stem(&stem(part)).filter(|_| part.len() > 2);
    for (start, end) in (2..word.len().min(12)).filter_map(|at| word.split_at_checked(at)) {
        if let Some(last) = term(end).filter(|_| term(start).is_some() || is_filler(start)) {
            [last].into_iter().chain(term(start)).for_each(|part| found(part, 0.7));
        }
    }
}
