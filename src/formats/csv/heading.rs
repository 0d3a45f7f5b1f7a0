//! Telling a question from a name, and wording a column's name as a question.

use std::borrow::Cow;

use crate::formats::label::visible_end;
use crate::knowledge::spelling::question_key;
use crate::knowledge::wording::{QUESTION_MARKS, as_question};
use crate::word_list::is_among;

/// How a question starts when it has no question mark.
const VERBS: &str = "is are has have can does do was";
/// How a question starts that takes other answers than yes and no.
const OPEN_WORDS: &str = "how what which where when who";

/// A name as short as “pH” or “BMI” keeps its spelling.
const SHORT: usize = 3;

fn is_verb(word: &str) -> bool {
    is_among(VERBS, word)
}

/// Whether a heading reads as a question rather than as a thing's name.
pub(super) fn asks(text: &str) -> bool {
    let text = question(text);
    visible_end(&text).ends_with(QUESTION_MARKS)
        || text.split_once(' ').is_some_and(|(word, _)| is_verb(word))
}

/// “Is sweet?” for a program's `is_sweet`, `is-sweet` or `isSweet`. Other headings stay as they are.
pub(super) fn question(text: &str) -> Cow<'_, str> {
    let name = text.strip_suffix('?').unwrap_or(text);
    let is_identifier = name.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '-'));
    let second_word = name.char_indices().skip(1).find(|(_, c)| !c.is_lowercase()).map(|(at, _)| at);
    let starts_with_verb = second_word.is_some_and(|at| is_verb(&name[..at]));
    if !is_identifier || !(starts_with_verb || name.trim_matches('_').contains('_')) {
        return text.into();
    }
    as_question(&spaced(name)).into()
}

/// Whether a column's heading is a question, which not every program's name for one is.
pub(super) fn is_question(text: &str) -> bool {
    visible_end(text).ends_with(QUESTION_MARKS)
        || words(text).split_once(' ').is_some_and(|(word, _)| is_verb(word))
}

/// Whether it is an English question that takes yes or no, or a word or two with a question mark.
pub(super) fn asks_yes_or_no(text: &str) -> bool {
    let words = words(text);
    let first = words.split(' ').next().unwrap_or_default();
    is_question(text) && (is_verb(first) || (words.split(' ').count() <= 2 && !is_among(OPEN_WORDS, first)))
}

/// A heading as it stands within a sentence: “petal width” for `Petal.Width` or `petalWidth`.
pub(super) fn words(text: &str) -> String {
    let is_identifier = text.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '-' | '.'));
    let is_short = text.chars().count() <= SHORT;
    let text = if is_identifier && !is_short { spaced(&text.replace('.', "_")) } else { text.to_owned() };
    let is_plain = |word: &str| {
        let (length, rest) = (word.chars().count(), || word.chars().skip(1));
        (length > 1 && !rest().any(char::is_uppercase)) || (length > SHORT && rest().all(char::is_uppercase))
    };
    let words = text
        .split_whitespace()
        .map(|word| if is_plain(word) { word.to_lowercase() } else { word.to_owned() });
    Vec::from_iter(words).join(" ")
}

/// A heading as it stands before a colon: “Play tennis” for `PlayTennis` or “play tennis?”.
pub(super) fn label(text: &str) -> String {
    let mut label = words(text.trim_end_matches(QUESTION_MARKS));
    let is_plain = !label.chars().take_while(|&c| c != ' ').any(char::is_uppercase);
    if let Some(initial) = label.get_mut(..1).filter(|_| is_plain) {
        initial.make_ascii_uppercase();
    }
    label
}

/// What the spellings of one heading share.
pub(super) fn key(text: &str) -> String {
    question_key(text).replace([' ', '_', '-'], "")
}

/// The words of a program's name for something.
fn spaced(name: &str) -> String {
    let (mut words, mut last) = (String::new(), ' ');
    for c in name.trim_matches('_').chars() {
        match c {
            '_' => words.push(' '),
            '-' if !name.contains('_') => words.push(' '),
            _ if c.is_uppercase() && last.is_lowercase() && !name.contains('_') => {
                words.push(' ');
                words.extend(c.to_lowercase());
            }
            _ => words.push(c),
        }
        last = c;
    }
    words
}
