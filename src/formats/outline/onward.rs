//! Questions that stand one below another, where an answer such as “No → Continue” leads to the next.

use super::reader::Item;
use crate::formats::key;

/// Puts each top question under the one answer above that goes on to it, and returns the other tops.
pub(super) fn join(items: &mut [Item], tops: &[usize]) -> Vec<usize> {
    let mut left = Vec::from_iter(tops.first().copied());
    for (&above, &next) in tops.iter().zip(tops.iter().skip(1)) {
        let is_question = items[next].line.label.is_none() && !items[next].children.is_empty();
        let mut onward = (above + 1..next).filter(|&at| goes_on(&items[at]));
        match (is_question.then(|| onward.next()).flatten(), onward.next()) {
            (Some(answer), None) => {
                items[answer].line.words = "";
                items[answer].children.push(next);
            }
            _ => left.push(next),
        }
    }
    left
}

fn goes_on(Item { line, note, children }: &Item) -> bool {
    let is_bare = note.is_empty() && children.is_empty();
    is_bare && line.label.is_some() && !line.is_escaped && key::says_continue(line.words)
}
