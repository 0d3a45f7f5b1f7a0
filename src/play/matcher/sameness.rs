//! Whether some typing says what a question says, and neither more nor less.

use super::meanings::is_slip_of;
use super::stem::stem;
use super::vocabulary::Vocabulary;
use super::words::{OBJECT, is_filler, meaningful_with, plain, words};

/// What follows these only explains a question: "Is it a rodent, like a rat?".
const BEFORE_EXAMPLE: [&str; 4] = [", like ", ", such as ", ", as in ", ", rather than "];

/// A text as the words that cannot be left out.
struct Gist<'t> {
    words: Vec<&'t str>,
    /// Whether its verb is "be", if it has one. "Is it a drink?" is not "Can it drink?".
    is_being: Option<bool>,
    /// Whether it begins like "is it a". A fly is not all that can fly.
    has_article: bool,
}

impl<'t> Gist<'t> {
    fn of(plain: &'t str) -> Self {
        let mut kept = meaningful_with(plain, &["and", "or"]);
        kept.iter_mut().filter(|it| matches!(**it, "has" | "got")).for_each(|it| *it = "have");
        kept.dedup_by(|one, other| *one == "have" && *other == "have");
        let padding = match kept[..] {
            ["kind" | "sort" | "type", "of", _, ..] => 2,
            // "Do people ride it?" is "Can you ride it?".
            ["people", .., OBJECT] | ["and" | "or", ..] => 1,
            _ => 0,
        };
        kept.drain(..padding);
        let lead = || words(plain).take_while(|word| is_filler(word));
        let is_being = lead().find_map(|word| match word {
            "is" | "iz" | "isit" | "its" | "are" | "r" | "am" | "was" | "were" => Some(true),
            "do" | "does" | "dose" | "did" | "can" | "could" | "will" | "would" => Some(false),
            _ => None,
        });
        Self { words: kept, is_being, has_article: lead().any(|word| matches!(word, "a" | "an")) }
    }
}

/// Fillers, pronouns, inflections, spaces and plain slips of spelling make no difference.
pub(super) fn says(question: &str, typed: &str, vocabulary: &Vocabulary) -> bool {
    let question = BEFORE_EXAMPLE.iter().fold(question, |text, it| text.split(it).next().unwrap_or(text));
    let (question, typed) = (plain(question), plain(typed));
    let (known, typed) = (Gist::of(&question), Gist::of(&typed));
    if typed.is_being.zip(known.is_being).is_some_and(|(one, other)| one != other)
        || (typed.has_article && !known.has_article)
    {
        return false;
    }
    let known = match &known.words[..] {
        // "Feathers?"
        ["have", rest @ ..] if typed.is_being.is_none() && typed.words.first() != Some(&"have") => rest,
        all => all,
    };
    let is_same = |(word, known): (&&str, &&str)| {
        let term = vocabulary.with_stem(&stem(known));
        match vocabulary.with_stem(&stem(word)) {
            None => term.is_some_and(|term| is_slip_of(word, term, vocabulary)),
            own => own == term,
        }
    };
    stem(&typed.words.concat()) == stem(&known.concat())
        || (typed.words.len() == known.len() && typed.words.iter().zip(known).all(is_same))
}
