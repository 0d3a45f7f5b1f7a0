//! Guessing at labels: whether words before a colon are one, as “Windows” may be and “Warning” seldom is,
//! and which label the other answer will have.

use crate::formats::advice::advises;
use crate::knowledge::wording::{capitalized, is_open_question};
use crate::tree::Branch;
use crate::word_list::has_phrase;

const NOES: &str = "no,nope,not yet,not really,not at all,not always,not any more,never,none,neither";
const OTHER_ANSWERS: &str =
    "not sure,always,sometimes,maybe,unsure,don t know,i don t know,both,otherwise,else";

/// `question` is the line that the label would answer.
pub(super) fn is_surely_meant(label: &str, question: &str, is_beside_label: bool) -> bool {
    let is_instruction = advises(label);
    let (label, question) = (label.to_lowercase(), question.to_lowercase());
    let asks = |word| words(&question).contains(&word);
    // “Is it wet or hot?” takes yes or no too, so the label must be one of the choices.
    let is_choice = asks("or") && words(&label).last().is_some_and(|word| asks(word));
    let is_answer = is_no(&label) || has_phrase(OTHER_ANSWERS, &words(&label).join(" "));
    is_answer || is_choice || (!is_instruction && (is_beside_label || is_open_question(&question)))
}

/// A label for the answer beside this one. With none at all, the first would be read as mere words.
pub(super) fn counterpart(label: &str, question: &str) -> String {
    let lower = label.to_lowercase();
    if is_no(&lower) {
        Branch::Yes.label().to_owned()
    } else if lower == "other" {
        Branch::No.label().to_owned()
    } else {
        other_choice(&lower, question).map_or("Other".to_owned(), capitalized)
    }
}

/// “Mac” for “windows”, if the question ends in “Windows or Mac?”.
fn other_choice<'q>(label: &str, question: &'q str) -> Option<&'q str> {
    let mut asked = words(question);
    asked.retain(|word| !matches!(*word, "a" | "an" | "the"));
    let [.., first, "or", second] = asked[..] else { return None };
    let is_label = |choice: &str| choice.to_lowercase() == label;
    let other = if is_label(first) { second } else { is_label(second).then_some(first)? };
    (other != "not").then_some(other)
}

/// Whether the words are like “No” or “Not yet”.
pub(super) fn is_no(label: &str) -> bool {
    has_phrase(NOES, &words(&label.to_lowercase()).join(" "))
}

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}
