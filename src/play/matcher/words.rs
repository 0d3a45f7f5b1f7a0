//! Cutting a question into the words that carry its meaning.

use crate::knowledge::spelling::search_key;

/// Stands for a pronoun after a verb, which is all that tells "can you eat it" from "can it eat".
pub(super) const OBJECT: &str = "_";

/// The text in small letters, without accents or apostrophes.
pub(super) fn plain(text: &str) -> String {
    if text.is_ascii() {
        let mut plain = text.to_ascii_lowercase();
        plain.retain(|c| !matches!(c, '\'' | '.'));
        return plain;
    }
    // Chinese, Japanese and Thai have no spaces, so each of their characters counts as a word.
    let mut spaced = String::new();
    for c in search_key(text).chars() {
        spaced.push(c);
        if matches!(c, '\u{e00}'..='\u{eff}' | '\u{3040}'..='\u{9fff}') {
            spaced.push(' ');
        }
    }
    spaced
}

/// The words of a [`plain`] text, less its fillers. If it has nothing else, as in "is it a he", the last stays.
pub(super) fn meaningful(plain: &str) -> Vec<&str> {
    let (mut words, mut last, mut follows_word) = (Vec::new(), None, false);
    for word in plain.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty()) {
        let is_kept = !is_filler(word);
        if is_kept {
            words.push(word);
        } else if follows_word && matches!(word, "it" | "them" | "him" | "em") {
            words.push(OBJECT);
        }
        (last, follows_word) = (Some(word), is_kept && !is_weak(word));
    }
    if words.is_empty() {
        words.extend(last);
    }
    words
}

/// Whether a word only makes the sentence a question, or pads it.
#[rustfmt::skip]
pub(super) fn is_filler(word: &str) -> bool {
    matches!(word,
        "a" | "an" | "the" | "is" | "iz" | "are" | "r" | "am" | "was" | "were" | "be" | "been" | "do" | "does"
        | "dose" | "doe" | "dos" | "duz" | "did" | "can" | "could" | "would" | "will" | "should" | "might" | "may"
        | "it" | "its" | "itself" | "isit" | "he" | "hes" | "she" | "shes" | "they" | "theyre" | "them" | "em"
        | "him" | "his" | "her" | "their" | "you" | "u" | "ya" | "your" | "ur" | "youre" | "youd" | "i" | "im"
        | "me" | "my" | "we" | "our" | "this" | "that" | "these" | "those" | "there" | "which" | "who" | "what"
        | "and" | "or" | "but" | "if" | "so" | "as" | "any" | "some" | "usually" | "often" | "mostly" | "mainly"
        | "normally" | "typically" | "generally" | "commonly" | "sometimes" | "ever" | "really" | "actually"
        | "quite" | "just" | "also" | "maybe" | "perhaps" | "probably" | "please" | "pls" | "ok" | "okay" | "um"
        | "hmm" | "hey" | "lol" | "kinda" | "sorta" | "something" | "someone" | "somebody" | "somewhere"
        | "considered" | "able" | "tend" | "primarily" | "basically" | "then")
}

/// Whether a word helps to choose between questions, but could not alone suggest one.
#[rustfmt::skip]
pub(super) fn is_weak(word: &str) -> bool {
    matches!(word,
        OBJECT | "in" | "on" | "at" | "of" | "for" | "from" | "to" | "with" | "by" | "into" | "than" | "about"
        | "up" | "out" | "off" | "when" | "where" | "have" | "has" | "had" | "having" | "got" | "get" | "gets"
        | "not" | "no" | "isnt" | "doesnt" | "dont" | "cant" | "cannot" | "like" | "kind" | "sort" | "type"
        | "thing" | "things" | "one" | "very" | "lot" | "lots" | "more" | "most" | "much" | "all" | "well"
        | "find" | "found" | "go" | "goes" | "come" | "comes" | "use" | "used" | "uses" | "known" | "good")
}
