//! Telling a tree of advice from a tree of things, where its file does not say.

use crate::knowledge::Knowledge;
use crate::word_list::is_among;

/// First words that start an instruction or a verdict, and seldom a name.
const OPENINGS: &str = "add apply ask avoid bring buy call change check choose clean click close configure connect \
    consider consult contact continue create delete disable do don't don’t enable ensure enjoy escalate fit fix \
    follow get give go install investigate keep leave let make mend move nothing open pick please plug prefer \
    press proceed put read reboot reinstall relax remove repair replace report reset restart retry return review \
    run see seek select send set skip start stay stop switch take tell tighten try turn unplug update upgrade use \
    verify wait wear write you you're";

/// Second words that follow a verb, whichever it is.
const OBJECTS: &str = "a an the your it them us";

/// No name is this long.
const SENTENCE_WORDS: usize = 7;

/// Whether at least half the ends read as advice, or half the questions ask what the reader needs.
pub(super) fn is_advice(knowledge: &Knowledge) -> bool {
    let (mut ends, mut advice, mut questions, mut personal) = (0, 0, 0, 0);
    for (_, thing) in knowledge.things() {
        ends += 1;
        advice += usize::from(advises(thing.name.text()));
    }
    for (id, _) in knowledge.questions() {
        let starts = |start| super::text::after(start, knowledge.question_text(id)).is_some();
        questions += 1;
        personal += usize::from(["do you need ", "do you want ", "do i ", "should "].into_iter().any(starts));
    }
    (advice > 0 && 2 * advice >= ends) || (personal > 0 && 2 * personal >= questions)
}

/// Whether some words read as an instruction or a verdict.
pub(crate) fn advises(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    let mut words = text.split(' ').map(|word| word.trim_end_matches([',', '.', '!', ':']));
    let (Some(first), Some(second)) = (words.next(), words.next()) else { return false };
    // “It is a cat” and “Winnie the Pooh” name things.
    if is_among("is it it's it’s i", first) || !first.chars().all(|c| c.is_alphabetic() || "'’".contains(c))
    {
        return false;
    }
    let has_object = is_among(OBJECTS, second)
        && !words.clone().next().is_some_and(|word| word.starts_with(char::is_uppercase));
    let is_sentence = 2 + words.filter(|word| word.starts_with(char::is_lowercase)).count() >= SENTENCE_WORDS;
    is_among(OPENINGS, first) || has_object || is_sentence
}
