//! A typed question as the terms that it may mean, and how well a known question's phrases fit it.

use super::meanings::{halves, meanings};
use super::stem::stem;
use super::vocabulary::{Term, Vocabulary, WEAK_WEIGHT};
use super::words::{is_weak, meaningful};

/// Each typed word fills two slots, since its halves may be words too. Words past the last slot are not read.
const SLOTS: usize = u32::BITS as usize;

/// What a word weighs that no question has anything like.
const UNKNOWN_WEIGHT: f32 = 1.6;

/// What a typed word counts if it is only in another phrase of the same question.
const ELSEWHERE: f32 = 0.7;

/// The share of its score that a phrase gets however little of it was typed.
const PART_OF_PHRASE: f32 = 0.4;

/// The share that a phrase loses if its words were typed in another order.
const DISORDER: f32 = 0.12;

/// The share that a question loses if its own text, which is all that the player sees, has nothing that was typed.
const UNSEEN: f32 = 0.12;

/// What any other phrase counts beside that text.
const OTHER_WORDING: f32 = 0.98;

/// How well nothing but weak words must fit, as in "can you go in it".
const LEAST_WEAK_FIT: f32 = 0.85;

/// The slots that stand for a term, a bit for each, and how well.
#[derive(Clone, Copy, Default)]
struct Hit {
    slots: u32,
    likeness: f32,
}

pub(super) struct Reading<'v> {
    vocabulary: &'v Vocabulary,
    /// By slot.
    weights: Vec<f32>,
    /// By term.
    hits: Vec<Hit>,
    is_all_weak: bool,
}

impl<'v> Reading<'v> {
    pub fn of(plain: &str, vocabulary: &'v Vocabulary) -> Self {
        let mut words = meaningful(plain);
        words.truncate(SLOTS / 2);
        let hits = vec![Hit::default(); vocabulary.term_limit()];
        let is_all_weak = words.iter().all(|word| is_weak(word));
        let mut reading = Self { vocabulary, weights: Vec::new(), hits, is_all_weak };
        for (at, word) in words.iter().enumerate() {
            reading.add_word(word, at + 1 == words.len() && plain.ends_with(word));
        }
        for (at, pair) in words.windows(2).enumerate() {
            if let Some(compound) = vocabulary.with_stem(&stem(&pair.concat())) {
                reading.hit(compound, 0b1111 << (2 * at), 1.0);
            }
        }
        reading
    }

    fn add_word(&mut self, word: &str, is_unfinished: bool) {
        let (vocabulary, slot) = (self.vocabulary, self.weights.len());
        let (mut likest, mut weight) = (0.0, UNKNOWN_WEIGHT);
        meanings(word, is_unfinished, vocabulary, &mut |term, likeness| {
            self.hit(term, 0b11 << slot, likeness);
            if likeness > likest && vocabulary.is_used(term) {
                // A doubtful reading should not outweigh the words that are sure.
                (likest, weight) = (likeness, vocabulary.weight(term) * (0.5 + 0.5 * likeness));
            }
        });
        // A word with a meaning of its own is seldom its halves: "carpet".
        let likeness = if likest > 0.7 { 0.7 } else { 0.9 };
        for [start, end] in halves(word, vocabulary) {
            self.hit(start, 0b01 << slot, likeness);
            self.hit(end, 0b10 << slot, likeness);
        }
        self.weights.extend([if is_weak(word) { WEAK_WEIGHT } else { weight }; 2]);
    }

    fn hit(&mut self, term: Term, slots: u32, likeness: f32) {
        let hit = &mut self.hits[term.index()];
        if likeness > hit.likeness {
            *hit = Hit { slots, likeness };
        } else if likeness == hit.likeness {
            hit.slots |= slots;
        }
    }

    /// How well the best of one question's phrases fits, from 0 to 1.
    pub fn score(&self, terms: &[Term]) -> f32 {
        let is_telling = |&term: &Term| {
            self.hits[term.index()].slots != 0
                && (self.is_all_weak || self.vocabulary.weight(term) > WEAK_WEIGHT)
        };
        if !terms.iter().any(is_telling) {
            return 0.0;
        }
        let elsewhere = self.likenesses(terms, [0.0; SLOTS]).map(|likeness| likeness * ELSEWHERE);
        let (mut best, mut seen) = (0.0, 0.0);
        let phrases = terms.split(|&term| term == Term::END).enumerate();
        for (at, phrase) in phrases.filter(|(_, phrase)| phrase.iter().any(is_telling)) {
            let fit = self.explained(phrase, elsewhere) * self.covered(phrase);
            if at == 0 {
                (best, seen) = (fit, self.explained(phrase, [0.0; SLOTS]));
            } else {
                best = f32::max(best, fit * OTHER_WORDING);
            }
        }
        if self.is_all_weak && best < LEAST_WEAK_FIT { 0.0 } else { best * (1.0 - UNSEEN + UNSEEN * seen) }
    }

    /// Raises each slot's likeness to that of the likest of these terms.
    fn likenesses(&self, terms: &[Term], mut likenesses: [f32; SLOTS]) -> [f32; SLOTS] {
        for hit in terms.iter().map(|term| self.hits[term.index()]) {
            for slot in hit.slots.trailing_zeros()..u32::BITS - hit.slots.leading_zeros() {
                if hit.slots >> slot & 1 == 1 {
                    likenesses[slot as usize] = hit.likeness.max(likenesses[slot as usize]);
                }
            }
        }
        likenesses
    }

    /// The share of the typing that a phrase accounts for, where each slot counts at `least` so much.
    fn explained(&self, phrase: &[Term], least: [f32; SLOTS]) -> f32 {
        let (mut explained, mut whole) = (0.0, 0.0);
        for (weight, likeness) in self.weights.iter().zip(self.likenesses(phrase, least)) {
            explained += weight * likeness;
            whole += weight;
        }
        explained / whole
    }

    /// What a phrase keeps of its score for how much of it was typed, and in what order.
    fn covered(&self, phrase: &[Term]) -> f32 {
        let (mut covered, mut whole, mut last_slots, mut order) = (0.0, 0.0, 0, 1.0);
        for &term in phrase {
            let (hit, weight) = (self.hits[term.index()], self.vocabulary.weight(term));
            covered += weight * hit.likeness.sqrt();
            whole += weight;
            if hit.slots != 0 && weight > WEAK_WEIGHT {
                order = if hit.slots < last_slots { 1.0 - DISORDER } else { order };
                last_slots = hit.slots;
            }
        }
        (PART_OF_PHRASE + (1.0 - PART_OF_PHRASE) * covered / whole) * order
    }
}
