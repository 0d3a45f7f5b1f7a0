//! The known words that one typed word may stand for.

use super::stem::{sound, stem};
use super::vocabulary::{Spelling, Term, Vocabulary, letter_set};
use super::words::{is_filler, is_weak};

/// No word is longer, so nothing longer is compared.
const MOST_BYTES: usize = 60;

/// The synonyms of a more doubtful reading would be two guesses away from what was typed.
const LEAST_FOR_RELATIVES: f32 = 0.75;

/// A correction this much less likely than the likeliest is dropped.
const LEAST_SHARE_OF_LIKELIEST: f32 = 0.8;

/// Gives each term that the word may stand for, with its likeness. The same word's is 1.
pub(super) fn meanings(
    word: &str,
    is_unfinished: bool,
    vocabulary: &Vocabulary,
    found: &mut dyn FnMut(Term, f32),
) {
    let mut with_relatives = |term, likeness: f32| {
        found(term, likeness);
        if likeness >= LEAST_FOR_RELATIVES {
            vocabulary.relatives(term, &mut |other, kinship| found(other, likeness * kinship));
        }
    };
    let stem = stem(word);
    let known = vocabulary.with_stem(&stem);
    if let Some(term) = known {
        with_relatives(term, 1.0);
    }
    if is_filler(word) || word.len() > MOST_BYTES {
        return;
    }
    if is_unfinished && word.len() > 1 && !is_weak(word) {
        let trust = if known.is_some() { 0.45 } else { 0.95 };
        for spelling in vocabulary.spellings().iter().filter(|it| it.word.starts_with(word)) {
            let share_typed = word.len() as f32 / spelling.word.len() as f32;
            with_relatives(spelling.term, trust * (0.7 + 0.3 * share_typed));
        }
    }
    if is_weak(word) {
        return;
    }
    vocabulary.derivations(&stem, &mut with_relatives);
    if !known.is_some_and(|term| vocabulary.is_used(term)) {
        // A real word that no question uses may still be a slip: "dessert" for "desert".
        let trust = if known.is_some() { 0.6 } else { 1.0 };
        let corrections = corrections(word, vocabulary);
        let least =
            corrections.iter().fold(0.0, |least, it| f32::max(least, it.1 * LEAST_SHARE_OF_LIKELIEST));
        for (term, likeness) in corrections.into_iter().filter(|it| it.1 >= least) {
            with_relatives(term, trust * likeness);
        }
    }
}

/// Whether a word that nothing knows can hardly be anything but this term, misspelt.
pub(super) fn is_slip_of(word: &str, term: Term, vocabulary: &Vocabulary) -> bool {
    let least = match word.len() {
        5..=6 => 0.82,
        7..=MOST_BYTES => 0.8,
        _ => return false,
    };
    corrections(word, vocabulary).iter().any(|it| it.0 == term && it.1 >= least)
}

/// The words of which this may be a slip of the fingers, or a spelling by ear.
fn corrections(word: &str, vocabulary: &Vocabulary) -> Vec<(Term, f32)> {
    let (length, letters, sound) = (word.chars().count(), letter_set(word), sound(word));
    let is_near = |it: &&Spelling| {
        let differing = (it.letters ^ letters).count_ones();
        it.sound == sound || (differing <= 3 && it.word.len().abs_diff(word.len()) <= 2)
    };
    let correction = |known: &Spelling| {
        let starts_alike = known.word.chars().next() == word.chars().next();
        // The shorter a word, the more real words are a slip away from it.
        let likeness = match (strsim::osa_distance(word, &known.word), known.sound == sound, length) {
            (1, true, 3..) => 0.88,
            (1, _, 3..) if known.letters == letters => 0.82,
            (1, _, 5..) if starts_alike => 0.8,
            (2, true, 5..) => 0.8,
            (1, _, 7..) | (3, true, 6..) => 0.68,
            (2, _, 7..) if starts_alike => 0.62,
            (1, _, 3..) | (2, true, 4) if starts_alike || known.word.len() > word.len() => 0.5,
            (1, _, 5..) => 0.45,
            _ => return None,
        };
        Some((known.term, likeness))
    };
    vocabulary.spellings().iter().filter(is_near).filter_map(correction).collect()
}

/// Each pair of known words from which this one may be run together, as in "starwars".
pub(super) fn halves(word: &str, vocabulary: &Vocabulary) -> impl Iterator<Item = [Term; 2]> {
    let term = |part: &str| (part.len() > 2).then(|| vocabulary.with_stem(&stem(part))).flatten();
    let splits = (3..word.len().min(12)).filter_map(|at| word.split_at_checked(at));
    splits.filter_map(move |(start, end)| Some([term(start)?, term(end)?]))
}
