//! What stands above the first question: a title, and in a guide the introduction.

use std::ops::Range;

use super::line::note;
use super::reader::Item;
use crate::formats::text::is_comment;
use crate::knowledge::wording::is_blank;

/// How many of the unindented lines come before the tree.
pub(super) fn remarks(items: &[Item], tops: &[usize], is_guide: bool) -> usize {
    let is_list_entry = |&child: &usize| {
        let Item { line, children, .. } = &items[child];
        line.is_bulleted && line.label.is_none() && children.is_empty()
    };
    let is_remark = |&&index: &&usize| {
        let Item { line, children, .. } = &items[index];
        let asks = line.ends_as_question() && !line.is_heading && !line.words.starts_with('#');
        let starts_list = line.words.ends_with(':') && children.iter().all(is_list_entry);
        !asks
            && if is_guide {
                children.is_empty() || starts_list
            } else {
                children.is_empty() && line.label.is_none()
            }
    };
    match tops.iter().take_while(is_remark).count() {
        // The last is the first question, as far as it has been typed.
        all if all == tops.len() && is_guide => all.saturating_sub(1),
        all if all == tops.len() => 0,
        some => some,
    }
}

/// The words on these lines, with or without `>` before them. A blank line parts paragraphs.
pub(super) fn introduction(text: &str, numbers: Range<usize>) -> String {
    let lines = text.lines().take(numbers.end.saturating_sub(1)).skip(numbers.start - 1);
    let mut lines: Vec<_> =
        lines.filter(|line| !is_comment(line)).skip_while(|line| is_blank(line)).collect();
    while lines.pop_if(|line| is_blank(line)).is_some() {}
    lines.into_iter().map(|line| note(line).unwrap_or(line)).collect::<Vec<_>>().join("\n")
}
