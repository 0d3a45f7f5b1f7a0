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

pub(super) fn words(plain: &str) -> impl Iterator<Item = &str> {
    plain.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

/// The words of a [`plain`] text, less its fillers. If it has nothing else, as in "is it a he", the last stays.
pub(super) fn meaningful(plain: &str) -> Vec<&str> {
    meaningful_with(plain, &[])
}

/// The same, with some `fillers` kept.
pub(super) fn meaningful_with<'t>(plain: &'t str, fillers: &[&str]) -> Vec<&'t str> {
    let (mut kept, mut last, mut names_people) = (Vec::new(), "", false);
    for word in words(plain) {
        let may_be_object = last == "than" || (kept.last() == Some(&last) && !is_weak(last));
        match (last, word) {
            ("the" | "your" | "ur" | "this" | "my", _) if kept.is_empty() && is_secret(word) => {}
            ("a", "can") => kept.push("cans"),
            (_, "it" | "them" | "him" | "em") if may_be_object => kept.push(OBJECT),
            // "Can I eat you?" is put to the secret, and "Can it eat you?" is about it.
            (_, "you" | "u" | "me") if may_be_object => {
                kept.push(if names_people { OBJECT } else { "people" })
            }
            _ if is_filler(word) && !fillers.contains(&word) => {}
            _ => kept.push(word),
        }
        names_people |= matches!(word, "i" | "we" | "people" | "humans");
        last = word;
    }
    if kept.is_empty() && !last.is_empty() {
        kept.push(last);
    }
    kept
}

/// Whether the pronoun of a [`plain`] text is one for a person, if it is either that or "it".
pub(super) fn is_about_person(plain: &str) -> Option<bool> {
    words(plain).find_map(|word| match word {
        "it" | "its" => Some(false),
        "he" | "she" | "they" | "his" | "her" | "their" => Some(true),
        _ => None,
    })
}

/// Whether a word may stand for whatever is being guessed, as in "Is your animal big?".
fn is_secret(word: &str) -> bool {
    matches!(word, "animal" | "creature" | "character" | "person" | "thing" | "object" | "item")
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
        | "considered" | "able" | "tend" | "primarily" | "basically" | "then" | "thinking" | "guess" | "wonder" | "possible"
        | "always" | "fairly" | "rather" | "relatively" | "slightly" | "somewhat" | "currently" | "originally"
        | "likely" | "whether" | "anything" | "wud" | "teh")
}

/// Whether a word helps to choose between questions, but could not alone suggest one.
#[rustfmt::skip]
pub(super) fn is_weak(word: &str) -> bool {
    matches!(word,
        OBJECT | "in" | "on" | "at" | "of" | "for" | "from" | "to" | "with" | "by" | "into" | "than" | "about"
        | "up" | "out" | "off" | "when" | "where" | "have" | "has" | "had" | "having" | "got" | "get" | "gets"
        | "not" | "no" | "isnt" | "doesnt" | "dont" | "cant" | "cannot" | "like" | "kind" | "sort" | "type"
        | "thing" | "things" | "one" | "very" | "lot" | "lots" | "more" | "most" | "much" | "all" | "well"
        | "find" | "found" | "go" | "goes" | "come" | "comes" | "use" | "used" | "uses" | "known" | "good"
        | "think" | "alot" | "extremely" | "bit" | "only" | "other" | "belong")
}
