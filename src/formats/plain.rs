//! A guide's question in words alone, for guessing trees and for formats that know only yes and no.

use std::borrow::Cow;

use crate::knowledge::wording::QUESTION_MARKS;
use crate::knowledge::{Edit, Knowledge, Question};
use crate::tree::Branch;

/// Asks for a choice between two labels that say it all, as a field key's leads do.
pub(super) const WHICH: &str = "Which fits?";

/// The question with its labels in its words, so that yes and no can answer it.
pub(super) fn yes_or_no(question: &Question) -> String {
    let bare = |words| str::trim_end_matches(words, ['.', ',', ';', ':', '?', ' ']);
    let subject = if question.text == WHICH { "" } else { &question.text };
    match Branch::BOTH.map(|branch| question.labels.own(branch)) {
        ["", ""] => question.text.clone(),
        [yes, ""] => [&question.text, " (Yes: ", yes, ")"].concat(),
        ["", no] => [&question.text, " (No: ", no, ")"].concat(),
        [yes, no] => {
            let gap = match bare(subject) {
                "" => "",
                _ if subject.ends_with(QUESTION_MARKS) => "? ",
                _ => ": ",
            };
            [bare(subject), gap, bare(yes), "? (No: ", bare(no), ")"].concat()
        }
    }
}

/// The tree with every question worded by [`yes_or_no`].
pub(super) fn answerable(knowledge: &Knowledge) -> Cow<'_, Knowledge> {
    let mut plain = Cow::Borrowed(knowledge);
    for (id, question) in knowledge.questions().filter(|(_, question)| !question.labels.is_plain()) {
        let words = yes_or_no(question).chars().take(crate::knowledge::limits::TEXT).collect();
        _ = plain.to_mut().apply(Edit::Reword(id, words));
    }
    plain
}

/// Steps and a question as one text.
pub(super) fn sentences(parts: &[&str]) -> String {
    let mut text = String::new();
    for part in parts {
        if !text.is_empty() {
            text.push_str(if text.ends_with(['.', '!', '?', ':', '。']) { " " } else { ". " });
        }
        text.push_str(part);
    }
    text
}
